"""A phone that has scanned a desktop's QR code plays against it."""

import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from tests.accessories.network import stand_in
from tests.browser.tab import PHONE
from tests.link.switchboard import GAMES
from tools.driver import TODAY

ROOT = Path(__file__).parents[2]
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 200}}  # software GL is slow
HASTE = """
class Haste(Accessory):
    def draw(self):
        while machine.table.listening and not machine.table.play.caught_up:
            machine.update(machine.stage.input.idle())
StandIn(machine)
machine.accessories.append(Haste())
"""


def let_it_play(tab):
    tab.wait(2)
    if "Shake the phone" in tab.text:
        tab.click(tab.get("place_of(machine, 'ok')"))
    tab.run(Path(stand_in.__file__).read_text() + HASTE)


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_plays_a_desktop_through_a_reload(new_tab, tmp_path, game):
    command = [sys.executable, "-m", "tests.accessories.network.desktop", "accept", tmp_path, game]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as desktop:
        try:
            address = desktop.stdout.readline().strip()
            tab = new_tab(SMALL_PHONE).open(f"http://{address}/#join={game}")
            tab.until("'ask' in boxes_of(machine)")
            tab.click(tab.get("place_of(machine, 'ask')"))
            tab.until("machine.table")
            let_it_play(tab)
            tab.until("len(machine.table.match.steps) > 5")
            before = tab.record
            tab.reload()
            assert tab.record.startswith(before)
            let_it_play(tab)
            tab.until("machine.table.match.over")
            assert desktop.wait(60) == 0
        finally:
            desktop.kill()
    theirs = (tmp_path / f"accept-{game}.txt").read_text(encoding="utf-8")
    assert tab.record == theirs.replace(str(TODAY), str(date.today()))
