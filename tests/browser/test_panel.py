"""The panel's script in Chromium, against a real machine that runs beside the browser."""

import re

import pytest

from game.core.move import ROLL
from game.core.rules import spell
from tests.browser import sights
from tests.browser.checks import axe_faults, size_faults
from tests.browser.tab import COMPUTER, PHONE, SMALLEST_PHONE, UPRIGHT_PHONE

SEED = 7
PLACES = """() => Object.fromEntries([...document.querySelectorAll("#panel button")].map(
    (each) => [each.dataset.key, JSON.stringify(each.getBoundingClientRect())]))"""
FOCUS = "document.activeElement.closest('#panel') && document.activeElement.textContent"
CHOICES = {
    "5000": ("Bank", "All", "Roll"),
    "Chigg": ("Chigg", "Stand", "More", "Less", "Throw"),
}


def first_usable(tab, names):
    for name in names:
        button = tab.page.get_by_role("button", name=re.compile(f"^{name}"), disabled=False)
        if button.count():
            return re.compile(f"^{name}")
    raise AssertionError(tab.page.locator("#panel").aria_snapshot())


@pytest.mark.parametrize(
    ("title", "size"), [("5000", SMALLEST_PHONE), ("Chigg", SMALLEST_PHONE), ("Chigg", COMPUTER)]
)
def test_a_whole_game_by_role_and_name_alone(headless_tab, site, title, size):
    tab = headless_tab(size).open(f"{site}?seed={SEED}")
    match = tab.to_the_table(title, "Zoë <b>").match
    assert match.header.names[0] == "Zoë <b>"
    places = tab.page.evaluate(PLACES)
    while tab.heading != "Result":
        if tab.button("Menu").count():
            assert tab.page.evaluate(PLACES) == places
            assert size_faults(tab.page) == []
            tab.press(first_usable(tab, CHOICES[title]))
        else:  # a question, whose first answer goes on with the move
            tab.press(first_usable(tab, (*CHOICES[title], "OK")))
        assert tab.page.evaluate(FOCUS)
    spoken = "\n".join(tab.spoken)
    assert spoken.count(match.result()) == 1
    throws = [spell(step.move.numbers) for step in match.steps if step.move.verb == ROLL.verb]
    if title == "5000":
        assert re.findall(r"rolls ([\d ]+)", spoken) == throws
    else:
        assert len(re.findall(r" has \d \d \d", spoken)) == sum(len(t) != 3 for t in throws)


def test_a_full_table_is_set_up_and_played_on_a_phone(headless_tab, site):
    tab = headless_tab(UPRIGHT_PHONE).open(f"{site}?seed={SEED}")
    tab.use("chigg", "start", "table", *["more-seats"] * 4)
    assert size_faults(tab.page) == []
    tab.use("start")
    for _ in range(2):
        panel = tab.page.locator("#panel").text_content()
        assert all(name in panel for name in tab.machine.table.match.header.names)
        # What is told of seven hands may have to be scrolled.
        assert [each for each in size_faults(tab.page) if "cut off: st-reading" not in each] == []
        tab.press(first_usable(tab, CHOICES["Chigg"]))
    assert len(tab.machine.table.state.coins) == 7


def test_every_screen_has_room_for_thumbs_and_no_fault_that_axe_knows(headless_tab, site):
    seen = sights.gather(presses=700)
    assert len(seen) > 30
    page = headless_tab(SMALLEST_PHONE).open(site).page
    page.evaluate("dicePage.panel_beside = true")
    faults = []
    for size in (SMALLEST_PHONE, UPRIGHT_PHONE, PHONE):
        page.set_viewport_size(size["viewport"])
        for name, sight in seen.items():
            sight.show(page)
            found = size_faults(page) + (axe_faults(page) if size is SMALLEST_PHONE else [])
            faults += [(size["viewport"], name, fault) for fault in found]
    assert faults == []

    # Under a small phone's bars, or in large type, a table's words may scroll. Its controls stay.
    for width, height, text in (320, 454, "100%"), (320, 568, "150%"), (390, 664, "150%"):
        page.set_viewport_size({"width": width, "height": height})
        page.add_style_tag(content=f"html {{ font-size: {text} }}")
        for name, sight in seen.items():
            if sight.panel["kind"] == "table":
                sight.show(page)
                found = [each for each in size_faults(page) if "cut off: st-reading" not in each]
                faults += [(width, height, name, fault) for fault in found]
    assert faults == []


def test_each_refusal_is_told_and_a_dialog_gives_the_focus_back(headless_tab, site):
    tab = headless_tab(COMPUTER).open(f"{site}?seed={SEED}")
    tab.to_the_table("5000")
    before = len(tab.spoken)
    tab.press("Undo", "Undo")
    assert tab.spoken[before:] == [tab.machine.table.message] * 2
    tab.press("Points table")
    assert tab.page.evaluate(FOCUS) == "Points"
    tab.press("Close")
    assert tab.page.evaluate(FOCUS).strip() == "Points table"


def test_a_screen_reader_hears_that_the_game_has_started(headless_tab, site):
    tab = headless_tab(COMPUTER).open(site)
    assert "Desktop" in tab.page.get_by_role("log").text_content()


def test_sideways_the_picture_has_the_screen_until_the_panel_is_asked_for(headless_tab, site):
    tab = headless_tab(PHONE).open(site)
    picture = tab.page.locator("#pyxel-screen")
    assert picture.bounding_box()["width"] == PHONE["viewport"]["width"]
    tab.press("Menu", "Side panel")
    tab.page.evaluate("document.activeElement.blur()")
    assert picture.bounding_box()["width"] == tab.page.locator("#panel").bounding_box()["x"] < 500
    assert tab.reload().page.locator("body.beside").count() == 1


def test_text_can_be_enlarged(headless_tab, site):
    tab = headless_tab(UPRIGHT_PHONE).open(f"{site}?seed={SEED}")
    viewport = tab.page.locator("[name=viewport]").get_attribute("content")
    assert viewport == "width=device-width, initial-scale=1"
    tab.page.add_style_tag(content="html { font-size: 200% }")
    tab.to_the_table("5000")
    assert tab.button("All").evaluate("it => getComputedStyle(it).fontSize") == "32px"
    tab.tap("All")
    assert tab.machine.table.decision.chosen


def test_half_a_double_tap_and_a_resting_thumb_press_nothing(headless_tab, site):
    tab = headless_tab(UPRIGHT_PHONE).open(f"{site}?cartridge=chigg")
    finger = """(button, [wait, hold]) => {
        const at = (event, time) => Object.defineProperty(event, "timeStamp", { value: time });
        const down = shownAt + wait;
        const tap = { bubbles: true, detail: 1 };
        button.dispatchEvent(at(new PointerEvent("pointerdown", tap), down));
        button.dispatchEvent(at(new MouseEvent("click", tap), down + hold));
    }"""
    tab.page.evaluate("""() => {
        const show = dicePage.show_panel;
        dicePage.show_panel = (data) => { window.shownAt ??= performance.now(); show(data) };
    }""")
    tab.press("Start")
    dialog = tab.heading
    for timing, heading in ([100, 50], dialog), ([9000, 3000], dialog), ([9000, 50], "Desktop"):
        tab.button("Cancel").evaluate(finger, timing)
        tab.settle()
        assert tab.heading == heading


@pytest.mark.parametrize(
    ("title", "presses"), [("5000", ["All"]), ("Chigg", ["^Throw", "^Die 1", "^Die 3 counts"])]
)
def test_a_reload_keeps_the_dice_with_their_ticks_and_tags(headless_tab, site, title, presses):
    tab = headless_tab(UPRIGHT_PHONE).open(f"{site}?seed={SEED}")
    tab.to_the_table(title)
    tab.press(*map(re.compile, presses))
    controls = tab.page.locator(".st-body .st-controls")
    before = controls.aria_snapshot()
    assert "[pressed]" in before
    tab.reload()
    assert controls.aria_snapshot() == before


def test_back_closes_each_dialog_before_it_leaves_the_site(headless_tab, site):
    tab = headless_tab(UPRIGHT_PHONE).open(f"{site}?seed={SEED}")
    tab.to_the_table("5000")
    at_the_table = tab.heading
    for way in ["Menu"], ["Menu", re.compile("^How to play")], ["Points table"]:
        tab.press(*way)
        tab.page.wait_for_function("history.state.guard")
        tab.page.evaluate("""new Promise((resolve) => {
            addEventListener("popstate", resolve);
            history.back();
        })""")
        tab.settle()
        assert tab.heading == at_the_table
    tab.page.wait_for_function("!history.state.guard")
    assert tab.reload().heading == at_the_table
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_the_control_panel_fills_the_screen(headless_tab, site):
    tab = headless_tab(COMPUTER).open(site)
    for wanted in ("true", "false"):
        tab.press(*["Menu", "Control Panel..."] * (wanted == "true"), "Full screen")
        tab.page.wait_for_function(f"dicePage.full_screen === {wanted}")


def test_the_screen_stays_awake_at_a_table_until_that_is_deserted(headless_tab, site):
    tab = headless_tab(UPRIGHT_PHONE)
    tab.page.add_init_script("""navigator.wakeLock.request = async () => {
        window.awake = true;
        return { released: false, release: () => { awake = false } };
    }""")
    tab.page.clock.install()
    assert not tab.open(site).page.evaluate("window.awake")
    tab.to_the_table("5000")
    assert tab.page.evaluate("awake")
    tab.page.clock.fast_forward("11:00")
    assert not tab.page.evaluate("awake")
    tab.use("all")
    assert tab.page.evaluate("awake")
    tab.machine.go_home()
    tab.settle()
    assert not tab.page.evaluate("awake")
