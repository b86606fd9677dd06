"""The page around the game: its picture, its pointer, and where it loads from."""

import io

import pytest
from PIL import Image

from tests.browser.tab import COMPUTER, PHONE, UPRIGHT_PHONE

CORNERS = [[0, 0], [319, 0], [0, 199], [319, 199], [161, 99]]


def screenshot(tab):
    return Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")


def test_taps_land_true_and_the_picture_fills_the_screen_in_both_orientations(new_tab, site):
    tab = new_tab(UPRIGHT_PHONE).open(site)
    assert tab.get("machine.stage.input.device.name") == "TOUCH"  # so no pointer is drawn
    for screen in (UPRIGHT_PHONE, PHONE, UPRIGHT_PHONE):
        width, height = screen["viewport"].values()
        tab.page.set_viewport_size(screen["viewport"])
        tab.wait(5)
        box, scale = tab.picture_box(), min(width / 320, height / 200)
        expected = [(width - 320 * scale) / 2, (height - 200 * scale) / 2, 320 * scale, 200 * scale]
        assert list(box.values()) == pytest.approx(expected, abs=0.5)
        assert screenshot(tab).getpixel((2, 2)) == (0, 0, 0)
        for corner in CORNERS:
            tab.click(corner)
            assert tab.get("machine.stage.input[1:3]") == corner
            tab.run("machine.go_home()")
    assert tab.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert tab.page.locator("img").count() == 0  # no virtual gamepad


def test_a_gripping_finger_blocks_no_tap_and_a_cancelled_touch_is_none(new_tab, site):
    tab = new_tab(UPRIGHT_PHONE).open(site)
    glass = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *fingers):
        points = [dict(zip("xy", tab.on_page(place), strict=True), id=n) for n, place in fingers]
        glass.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        tab.wait(3)

    grip, thumb = (0, (318, 100)), (1, tab.get("place_of(machine, 'Trash')"))
    touch("Start", thumb)
    touch("Cancel")
    tab.hurry()
    assert tab.text == ""
    touch("Start", grip)
    touch("Start", grip, thumb)
    touch("End", thumb)
    touch("End")
    assert "The trash" in tab.text

    tab.use("Pity")
    tab.click((tab.get("place_of(machine, 'Desk')")[0], -6))  # just above the picture
    assert "About dice-st..." in tab.get("list(boxes_of(machine))")


def test_mouse_and_keys_reach_the_game_on_a_site_that_asks_nothing_of_other_hosts(new_tab, site):
    tab = new_tab(COMPUTER).open(site + "own/?cartridge=chigg")
    assert tab.page.title() == "dice-st"
    assert tab.page.locator("link[rel=icon]").count() == 1
    for corner in CORNERS[:4]:
        tab.click(corner)
        assert tab.get("machine.stage.input[1:3]") == corner
    tab.page.evaluate("addEventListener('contextmenu', e => window.menu = !e.defaultPrevented)")
    tab.page.mouse.click(300, 200, button="right")
    tab.until("machine.stage.top.form.field")
    assert tab.page.evaluate("window.menu") is False

    for _ in range(12):
        tab.page.keyboard.press("Backspace")
        tab.wait(2)
    tab.page.keyboard.type("Zoe", delay=50)
    tab.wait(2)
    tab.page.keyboard.press("Enter")
    tab.until("machine.table")
    assert "player Zoe\n" in tab.record

    tab.use("File", "Quit", "Leave", "Must go", "Goodbye")
    tab.page.keyboard.press("Escape")
    tab.wait(10)
    assert tab.get("type(machine.stage.top).__name__") == "Desktop"
    assert tab.outside == []


def test_a_runtime_that_cannot_be_reached_is_named(new_tab, site):
    tab = new_tab(COMPUTER)
    tab.page.route("**/pyxel.js", lambda route: route.abort())
    tab.page.goto(site)
    assert "pyxel.js. Check the connection" in tab.page.inner_text("#notice")
    assert tab.errors.pop() == "launchPyxel is not defined"
