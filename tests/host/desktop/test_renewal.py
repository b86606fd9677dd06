"""A window that is left open for a week."""

import json
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.core import record
from game.host.desktop import renewal, restart
from game.store.memory import MemoryStorage

GAMES = [
    "game 5000\nplayer Ann\nroll 1 2 3 5 6\n",
    "game chigg\nplayer A\nplayer B\nrolloff 6 1\nroll 1 2 6\n",
]
AGED = """
import sys
from game.cli import main
from game.host.desktop import renewal, restart
if not restart.inherited():
    renewal.hours_open = lambda: 148
else:
    renewal.Renewal.is_due = lambda self, hours: self.machine.power_off()
    renewal.Renewal.draw = lambda self: open(sys.argv[2] + "/seen", "w").write(
        str((self.machine.table.match.header.names, renewal.sdl.pose()[0][2:]))
    )
sys.exit(main())
"""


@pytest.fixture
def aged(start):
    renewer, storage = renewal.Renewal(Path()), MemoryStorage()
    return start(extras=[renewer], storage=storage), renewer, storage


def hours_until_renewal(renewer):
    return next(hour for hour in range(149) if renewer.is_due(hour))


def test_it_waits_for_a_moment_at_which_nothing_is_lost_but_never_until_the_clock_stops(aged):
    app, renewer, _ = aged
    app.draw_every = 10**6
    app.load(GAMES[0])
    app.point(100, 100)
    assert hours_until_renewal(renewer) == renewal.LAST_CALL
    app.wait(renewal.PAUSED)
    assert hours_until_renewal(renewer) < renewal.HALF_RATE
    app.wait(renewal.AWAY)
    assert hours_until_renewal(renewer) == renewal.DUE
    app.choose("Game", "lesson-5000")
    app.wait(renewal.PAUSED)
    assert hours_until_renewal(renewer) == renewal.LAST_CALL


@pytest.mark.parametrize("game", GAMES)
def test_the_new_window_has_the_game_and_the_chosen_dice(game, aged, start):
    app, renewer, storage = aged
    table = app.load(game)
    app.until_ready()
    untouched = table.selection()
    app.use("die-1")
    again = start(storage=storage)
    renewal.show_again(again.machine, json.loads(json.dumps(renewer.sight())))
    again.until_ready()
    assert record.write(again.table.match) == record.write(table.match)
    assert again.table.selection() == table.selection() != untouched
    assert not list(storage.names("abandoned"))


def test_a_real_window_replaces_itself_with_its_streams_closed(display, tmp_path):
    flags = f"--data-dir {tmp_path} --load - --scale 1"
    command = ["sh", "-c", f'exec "$0" -c "$1" {flags} >&- 2>&-', sys.executable, AGED]
    subprocess.run(command, input=GAMES[0], text=True, env=display, timeout=120, check=True)
    assert (tmp_path / "seen").read_text() == "(['Ann'], [320, 200])"


def test_a_frozen_program_on_windows_restarts_with_its_spaces_intact(monkeypatch):
    program = r"C:\Program Files\dice-st.exe"
    for name, value in {"platform": "win32", "frozen": True, "executable": program}.items():
        monkeypatch.setattr(sys, name, value, raising=False)
    monkeypatch.setattr(sys, "argv", ["dice-st", "--data-dir", "My Games"])
    monkeypatch.setattr(subprocess, "Popen", spawn := Mock())
    with pytest.raises(SystemExit):
        restart.replace_process(Path.cwd(), {})
    assert spawn.call_args.args == ([program, "--data-dir", "My Games"],)
