"""The page around the game: its picture, its pointer, and where it loads from."""

import io

import pytest
from PIL import Image

from tests.browser.tab import COMPUTER, PHONE, UPRIGHT_PHONE

CORNERS = [[0, 0], [319, 0], [0, 198], [319, 198], [161, 99]]
ON_THE_DESKTOP, GREEN = (300, 100), (0, 255, 0)


def colour_at(tab, place):
    picture = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
    scale = picture.width / tab.page.evaluate("innerWidth")
    return picture.getpixel([int(each * scale) for each in tab.on_page(place)])


def glass_of(tab):
    """`touch(kind, *fingers)`, where a finger is its number and its place in the picture."""
    glass = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *fingers):
        points = [dict(zip("xy", tab.on_page(place), strict=True), id=n) for n, place in fingers]
        glass.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        tab.wait(3)

    return touch


def test_taps_land_true_and_the_picture_is_as_large_as_it_can_be_in_both_orientations(
    new_tab, site
):
    tab = new_tab(UPRIGHT_PHONE).open(site)
    assert tab.get("machine.stage.input.device.name") == "TOUCH"  # so no pointer is drawn
    for screen in (UPRIGHT_PHONE, PHONE, UPRIGHT_PHONE):
        width, height = screen["viewport"].values()
        tab.page.set_viewport_size(screen["viewport"])
        tab.wait(5)
        box, scale = tab.picture_box(), min(width / 320, height / 200)
        expected = [(width - 320 * scale) / 2, 0, 320 * scale, 200 * scale]
        assert list(box.values()) == pytest.approx(expected, abs=0.5)
        assert colour_at(tab, ON_THE_DESKTOP) == GREEN
        for corner in CORNERS:
            tab.click(corner)
            assert tab.get("machine.stage.input[1:3]") == corner
            tab.run("machine.go_home()")
    assert tab.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert tab.page.locator("#pyxel-screen img").count() == 0  # no virtual gamepad


def test_a_gripping_finger_blocks_no_tap_and_a_cancelled_touch_is_none(new_tab, site):
    tab = new_tab(UPRIGHT_PHONE).open(site)
    touch = glass_of(tab)
    grip, thumb = (0, (318, 100)), (1, tab.get("place_of(machine, 'trash')"))
    touch("Start", thumb)
    touch("Cancel")
    tab.hurry()
    assert tab.text == ""
    touch("Start", grip)
    touch("Start", grip, thumb)
    touch("End", thumb)
    touch("End")
    assert "The trash" in tab.text

    tab.use("ok")
    tab.page.set_viewport_size({"width": 390, "height": 400})
    tab.click((tab.get("place_of(machine, 'Desk')")[0], -6))  # just above the picture
    assert "about" in tab.get("list(boxes_of(machine))")


def test_mouse_and_keys_reach_the_game(new_tab, site):
    tab = new_tab(COMPUTER).open(site + "?cartridge=chigg")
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

    tab.use("File", "quit", "leave")
    tab.page.keyboard.press("Escape")
    tab.wait(10)
    assert tab.get("type(machine.stage.top).__name__") == "Desktop"


@pytest.mark.parametrize("zoom", [0.8, 0.9, 1.1])
def test_the_picture_is_there_at_any_zoom(new_tab, launch, site, zoom):
    """A forced scale lays the page out as the browser's zoom does. An emulated one does not."""
    browser = launch(f"--force-device-scale-factor={zoom}", "--window-size=500,400")
    tab = new_tab({"has_touch": False, "no_viewport": True}, browser).open(site)
    assert tab.page.evaluate("devicePixelRatio") == pytest.approx(zoom)
    assert tab.page.evaluate("[canvas.width, canvas.height]") == [320, 200]
    assert colour_at(tab, ON_THE_DESKTOP) == GREEN
    tab.use("chigg")
    assert tab.get("machine.stage.top.heading") == "Chigg"


@pytest.mark.parametrize("restored", [False, True])
def test_the_picture_comes_back_when_webgl_is_lost(new_tab, site, restored):
    tab = new_tab(UPRIGHT_PHONE).open(site)
    tab.page.evaluate("""() => {
        const context = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
        (window.loss = context.getExtension("WEBGL_lose_context")).loseContext();
    }""")
    tab.wait(5)
    if restored:
        tab.page.evaluate("loss.restoreContext()")
        tab.wait(5)
    assert colour_at(tab, ON_THE_DESKTOP) == GREEN
    tab.use("chigg")
    tab.wait(5)
    assert colour_at(tab, ON_THE_DESKTOP) != GREEN
    assert tab.get("machine.stage.top.heading") == "Chigg"


def test_a_swipe_a_resting_thumb_and_a_near_miss_make_no_move(new_tab, site):
    tab = new_tab(PHONE).open(f"{site}?seed=7")
    tab.to_the_table("5000")
    tab.use("all")
    touch, before = glass_of(tab), tab.record
    x, y, w, h = tab.get("machine.table.controls.roll.outline")
    middle, away = (0, (x + w // 2, y + h // 2)), (0, (x + w // 2, y - 40))
    tab.pause()
    touch("Start", middle)
    touch("Move", away)
    touch("Move", middle)
    touch("End")
    tab.pause()
    touch("Start", middle)
    tab.page.wait_for_timeout(1200)
    touch("End")
    tab.pause()
    tab.click((x + w // 2, y - 4))
    tab.hurry()
    assert tab.record == before
    tab.use("roll")
    assert tab.record != before


def test_the_panel_and_the_phones_keyboard_work_the_real_game(new_tab, site):
    tab = new_tab(UPRIGHT_PHONE).open(f"{site}?seed=7")

    def tap(name):
        tab.pause()
        tab.page.wait_for_timeout(400)  # any sooner is half a double tap
        tab.page.locator("#panel").get_by_role("button", name=name).first.tap()
        tab.wait(3)

    for name in ("5000", "Start", "OK"):
        tap(name)
    tab.page.get_by_role("textbox").tap()
    tab.page.keyboard.type("Bo br")  # two of these are commands at the table
    tab.page.keyboard.insert_text("é")
    tab.wait(10)
    tap("Start")
    tap("All")
    assert "player Bo bré\n" in tab.record
    before = tab.get("machine.table.selection()")
    tab.reload().hurry()
    tab.wait(3)
    assert tab.get("machine.table.selection()") == before
    tap("Roll")
    assert "keep 1" in tab.record


def test_a_tab_reloads_into_its_own_game_after_another_has_begun_a_new_one(new_tab, site):
    first = new_tab(COMPUTER).open(f"{site}?seed=7")
    first.to_the_table("5000")
    first.use("all", "roll")
    first.wait(2)
    second = first.beside().open(f"{site}?seed=8")
    second.use("5000", "start", "new-game", "ok", "start")
    second.wait(2)
    for tab, game in [(first, first.record), (second, second.record)]:
        assert tab.reload().record == game


def test_a_still_page_draws_few_frames_keeps_its_clock_and_wakes_at_once(new_tab, site):
    tab = new_tab(COMPUTER).open(site)
    tab.until("host._stillness._resting")
    counts = "[__import__('pyxel').frame_count, machine.stage.ticks]"
    before = tab.get(counts)
    tab.wait(120)
    frames, ticks = (after - start for after, start in zip(tab.get(counts), before, strict=True))
    assert frames < ticks / 4
    tab.use("chigg")
    assert tab.get("machine.stage.top.heading") == "Chigg"


def test_the_page_speaks_the_browsers_language_until_another_is_chosen(new_tab, site):
    tab = new_tab(UPRIGHT_PHONE | {"locale": "de-CH"}).open(site)
    tab.page.wait_for_selector("html[lang=de] #panel >> text=Papierkorb")
    tab.use("Desk")
    tab.run("machine.stage.top.close(machine.stage.top.items[-1])")
    tab.until("machine.stage.top.heading == 'KONTROLLFELD'")
    tab.use("language-en")
    tab.page.wait_for_selector("html[lang=en] #panel >> text=Key click")
    tab.reload()
    tab.page.wait_for_selector("html[lang=en] #panel >> text=Trash")
