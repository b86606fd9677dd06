"""Whole games in Chromium, held against the same clicks on the desktop."""

from datetime import date
from functools import partial

import pytest

from game.gem.input import Device
from game.store.memory import MemoryStorage
from tests.browser import probe
from tests.browser.tab import COMPUTER, PHONE, UPRIGHT_PHONE

SEED = 7
LINES_BEFORE_RELOAD = 10
SAFARIS_PERMISSION = """
    window.asked = [];
    DeviceMotionEvent.requestPermission = async () => {
        asked.push(window.event.type);
        return "granted";
    };
"""
BROKEN_STORAGE = {
    "blocks storage": """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); },
    });""",
    "storage is full": """for (let size = 1 << 22, key = 0; size; key++) {
        try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
    }""",
}


class Desktop:
    """The desktop's machine, behind the few methods of a Tab that a game needs."""

    def __init__(self, start, device):
        self._assemble = partial(start, seed=SEED, device=device, storage=MemoryStorage())
        self._switch_on()

    def _switch_on(self):
        self._app = self._assemble()
        self._app.machine.seeded, self._app.machine.today = True, date.today  # as in the page

    def use(self, *keys):
        machine = self._app.machine
        for key in keys:
            probe.pause(machine)
            self._app.click(probe.place_of(machine, key))
        probe.hurry(machine)

    def reload(self):
        bookmark = self._app.table.play.bookmark
        self._switch_on()
        assert self._app.machine.go_to(bookmark)

    def to_the_table(self, game):
        self.use(game)
        while not self._app.table:
            self.use(self.next_key)

    @property
    def next_key(self):
        return probe.next_key(self._app.machine)

    @property
    def record(self):
        return probe.record_of(self._app.machine)


def play(player, game):
    player.to_the_table(game)
    while len(player.record.splitlines()) < LINES_BEFORE_RELOAD:
        player.use(player.next_key)
    before = player.record
    player.reload()
    player.use()
    assert player.record == before
    while key := player.next_key:
        player.use(key)
    return player.record


@pytest.mark.parametrize("game", ["5000", "chigg"])
@pytest.mark.parametrize("screen", [COMPUTER, PHONE], ids=["mouse", "touch"])
def test_a_whole_game_with_a_reload_gives_the_desktops_record(new_tab, site, start, screen, game):
    tab = new_tab(screen).open(f"{site}?seed={SEED}")
    played = play(tab, game)
    assert played == play(Desktop(start, Device.TOUCH if tab.touch else Device.MOUSE), game)
    assert played in tab.page.evaluate("Object.values(localStorage)")
    tab.use("quit")
    assert tab.get("type(machine.stage.top).__name__") == "Desktop"


def test_a_shake_throws_once_after_one_note_and_one_request(new_tab, site):
    tab = new_tab(UPRIGHT_PHONE)
    tab.page.add_init_script(SAFARIS_PERMISSION)
    tab.open(f"{site}?seed={SEED}").to_the_table("chigg")
    assert "Hold it tight" in tab.text
    assert tab.page.evaluate("asked") == []
    tab.use("ok")
    assert tab.page.evaluate("asked") == ["touchend"]

    before = tab.record
    tab.page.evaluate("dispatchEvent(new DeviceMotionEvent('devicemotion'))")  # all nulls
    tab.swing(peak=6, hertz=2, seconds=5)
    tab.hurry()
    assert tab.record == before
    tab.swing(peak=25, hertz=4, seconds=3)
    tab.hurry()
    assert tab.record.removeprefix(before).count("roll") == 1

    tab.use("Options", "scanlines")
    tab.reload().hurry()
    assert tab.get("machine.stage.top is machine.table")
    assert tab.page.locator("body.scanlines").count() == 1


@pytest.mark.parametrize("cause", BROKEN_STORAGE)
def test_broken_storage_is_told_once_and_play_goes_on(new_tab, site, cause):
    tab = new_tab(COMPUTER)
    tab.page.add_init_script(BROKEN_STORAGE[cause])
    tab.open(f"{site}?seed={SEED}")
    told, first = 0, ["chigg"]
    while True:
        tab.wait(2)
        if cause in tab.text:
            told += 1
            tab.use("ok")
        elif key := first.pop() if first else tab.next_key:
            tab.use(key)
        else:
            break
    assert told == 1


def test_random_taps_meet_no_fault_on_the_web_runtime(new_tab, site):
    """That runtime may be older than the desktop's Pyxel, and its Python lacks modules."""
    tab = new_tab(COMPUTER).open(f"{site}?seed={SEED}")
    seen = set()
    for seed in range(6):
        tab.run("machine.go_home()")
        seen.update(tab.get(f"roam(machine, {seed}, taps=300)"))
    assert seen >= {"ChiggTable", "FiveThousandTable", "Pager", "AdviceWindow"}
