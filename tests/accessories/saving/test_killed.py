"""Real processes, killed without warning at random moments."""

import os
import random
import subprocess
import sys
import time
from ast import literal_eval
from pathlib import Path

import pytest

from game.accessories.saving import ChosenOptions
from game.core import record
from game.host.desktop.files import FileStorage
from game.store.store import Store
from tests.store.games import CHIGG, RULEBOOKS, FollowedGame

ROOT = Path(__file__).parents[3]

NEVER_RESTING = """
import sys
from pathlib import Path
from game.host.desktop.files import FileStorage
from game.accessories.saving import ChosenOptions
from game.store.store import Store
from tests.store.games import *

store = Store(FileStorage(Path(sys.argv[1])))
saved = FollowedGame(store, CHIGG.rules)
match = saved.find() or new_match(CHIGG)
while True:
    saved.follow(match)
    while not match.over:
        play_on(match, 1, seed=None)
        print(repr(record.write(match)))
        store.update(ChosenOptions, values=dict(moves=len(match.steps)))
    match = match.rematch()
"""

AT_THE_TABLE = """
import sys
from pathlib import Path
from game.core import record
from game.host.desktop.files import FileStorage
from tools.driver import Driver

folder, name, first_time = sys.argv[1:]
app = Driver.assembled(seed=None, storage=FileStorage(Path(folder)))
app.draw_every = 10
if first_time:
    app.load(f"game {name}\\ncomputer easy Al\\ncomputer easy Bo\\n")
else:
    app.machine.open_title(app.machine.cartridges[name])
    app.frame(right_click=True)
    app.use("resume")
table = app.table
for _ in range(3):  # too few to end the game, however late the kill comes
    moves = len(table.match.steps)
    app.until(lambda: len(table.match.steps) > moves)
    # With the step that is under way.
    print(repr(record.write(table.match.prefix(table.play.shown + 1))))
sys.stdin.read()
"""


def shown_until_killed(script, *arguments, lines, delay):
    """The records that a process printed whole, before a kill some time after that many."""
    command = [sys.executable, "-u", "-c", script, *map(str, arguments)]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, env=environment, **pipes) as process:
        early = [process.stdout.readline() for _ in range(lines)]
        time.sleep(delay)
        assert process.poll() is None
        process.kill()
        printed = early + process.stdout.readlines()
    return [literal_eval(line.decode()) for line in printed if line.endswith(b"\n")]


def stored_records(folder):
    texts = [path.read_text("utf-8") for path in folder.glob("*/*.txt")]
    for text in texts:
        assert record.write(record.read(text, RULEBOOKS)) == text
    return texts


def test_a_process_that_does_nothing_but_save_is_never_caught_half_way(tmp_path):
    chooser, shown = random.Random(1), []
    for _ in range(12):
        shown += shown_until_killed(NEVER_RESTING, tmp_path, lines=1, delay=chooser.random() / 20)
        stored = stored_records(tmp_path)
        assert all(any(text.startswith(seen) for text in stored) for seen in shown)
    store = Store(FileStorage(tmp_path))
    FollowedGame(store, CHIGG.rules).find()
    assert store.read(ChosenOptions).values["moves"]
    assert not store.notices
    finished = [path.read_text("utf-8") for path in tmp_path.glob("games/*")]
    assert len(set(finished)) == len(finished) > 0
    assert {path.parent.name for path in tmp_path.glob("*/*.txt")} <= {"saved", "games"}


@pytest.mark.parametrize("name", RULEBOOKS)
def test_a_killed_game_resumes_with_every_move_that_was_shown(tmp_path, name):
    chooser, before = random.Random(name), ""
    for life in range(3):
        first_time = "" if life else "yes"
        timing = {"lines": chooser.randint(1, 2), "delay": chooser.random() / 500}
        shown = shown_until_killed(AT_THE_TABLE, tmp_path, name, first_time, **timing)
        assert shown[0].startswith(before)
        (before,) = stored_records(tmp_path)
        assert before.startswith(shown[-1])
