import pytest

from game.core import record
from game.store.memory import MemoryStorage

FIVE_THOUSAND = "game 5000\nplayer Ann\ncomputer steady Bob\nroll 1 1 1 3 4\n"
CHIGG = "game chigg\nplayer Ann\ncomputer steady Bob\nrolloff 6 1\nroll 6 3 2\n"


def moves(match):
    return [str(step.move) for step in match.steps]


def can_take_back(app):
    return next(item for item in app.table.menus()["Game"] if item.key == "take-back").action


@pytest.mark.parametrize(
    ("kept", "undone"),
    [
        (FIVE_THOUSAND, "keep 1 1 1\nroll 1 2"),
        (FIVE_THOUSAND, "keep 1 1 1\nbank\nroll 2 2 3 4 6\nroll 5 2 3 4 6"),
        (CHIGG, "hold 6\nroll 4 4"),
        (CHIGG, "call more 65\nroll 2 2 3\nstand\nroll 2 2 3\ncall less 7"),
    ],
)
def test_it_returns_to_a_persons_last_decision_and_is_saved(start, kept, undone):
    app = start(storage=(storage := MemoryStorage()))
    table = app.load(kept + undone)
    app.until_ready()
    app.choose("Game", "take-back")
    assert "not rank" in app.text
    app.use("take-back")
    app.until_ready()
    saved = record.read(storage.read(f"saved/{table.cartridge.name}.txt"), app.machine.rulebooks)
    assert moves(saved) == moves(record.read(kept, app.machine.rulebooks))
    assert table.state == saved.state
    assert not saved.ranks


def test_cancelling_changes_nothing(pig):
    app = pig("roll 4")
    app.choose("Game", "take-back")
    app.use("cancel")
    assert (moves(app.table.match), app.table.match.ranks) == (["roll 4"], True)


def test_there_is_nothing_to_take_back_before_a_decision_or_after_the_end(start, pig):
    app = start()
    app.load(FIVE_THOUSAND)
    assert not can_take_back(app)
    assert not can_take_back(pig("start 29 0\nroll 2\nbank"))
