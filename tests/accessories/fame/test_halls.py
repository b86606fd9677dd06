"""Which hall opens, a hall for each set of rules, and the table of those with real dice."""

import json
from pathlib import Path

import pytest

from game.accessories.fame.gallery import Gallery
from game.core import record
from game.core.game import think
from game.core.move import Move
from game.core.rule_sets import RuleSet
from game.store import backup
from game.store.fame import Fame
from game.store.store import Store
from tests.accessories.saving.pigs import holding
from tests.store.games import FIVE, RULEBOOKS
from tests.store.test_standings import solo

SAMPLES = Path(__file__).parents[2] / "fixtures/version-3"
SUNDAY = "game 5000\nplayer Oma\nplayer Ben\nassisted real-dice\n"
CARRIED_OVER = {
    "Custom": ["1. Oma: a win in 1 turn."],
    "Custom 2": ["1. Ben: a win in 1 turn."],
    "Real dice": ["1. Oma: won 1 of 1 game.", "2. Ben: won 0 of 1 game."],
}


def sample(folder, pattern="*/*"):
    root = SAMPLES / folder
    return {path.relative_to(root).as_posix(): path.read_text() for path in root.glob(pattern)}


def visit(app):
    app.machine.go_home()
    app.use("hall-of-fame")
    app.until(lambda: isinstance(app.top, Gallery) and not app.top.fame.chore.busy)
    app.frame()


def shown(app):
    account = app.top.account()
    labels = [
        each.label.removeprefix("Rules: ") for each in account.controls if each.key == "rules"
    ]
    return "".join(labels), account.text


def every_hall(app):
    visit(app)
    halls = {}
    while shown(app)[0] not in halls:
        halls.update([shown(app)])
        app.use("rules")
    return halls


def finish(app, text, last):
    app.load(text).match.play(last)
    app.wait(60)


def test_it_opens_on_the_rules_last_played_under_their_own_name(start):
    app = start(storage=(storage := holding({"games/5000-00001.txt": solo("Ann").decode()})))
    text = solo("Oma", terms="rule target 4000\n").decode().removesuffix("bank\n")
    finish(app, text, Move("bank"))
    app = start(storage=storage)
    app.machine.keep_rules(RuleSet("Oma's {x}", record.read(text, RULEBOOKS).rules))
    visit(app)
    assert shown(app) == ("Oma's {x}", ["1. Oma: a win in 1 turn."])


def test_it_opens_on_the_cartridge_last_played(start):
    app = start()
    finish(app, "game chigg\nplayer Ann\nplayer Ben\nrolloff 5 2", Move("resign", (2,)))
    visit(app)
    assert shown(app)[1] == ["1. Ann: 1 win."]


@pytest.mark.parametrize(
    ("terms", "told"),
    [("rules quick\n", "1. Ann: a win"), ("assisted hint\n", "No game here has ranked yet.")],
)
def test_somebody_who_has_played_is_not_shown_an_empty_hall(start, terms, told):
    app = start(storage=holding({"games/5000-00001.txt": solo("Ann", terms=terms).decode()}))
    visit(app)
    assert shown(app)[1][0].startswith(told)


def test_games_that_do_not_rank_neither_add_a_hall_nor_decide_which_opens(start):
    app = start()
    for terms in ("rules quick\n", "rule target 4000\nassisted hint\n"):
        finish(app, solo("Ann", terms=terms).decode().removesuffix("bank\n"), Move("bank"))
    assert list(every_hall(app)) == ["Quick", "1988"]


def test_a_family_has_games_and_wins_for_each_name_and_a_corrected_ending_counts_once(start):
    app = start(storage=(storage := holding({})))
    finish(app, SUNDAY.replace("Oma", "OMA") + "rules quick\nturn 5000", Move("turn", (0,)))
    app.load(SUNDAY + "turn 5000")
    app.use("bust")
    app.until_ready()
    assert len(json.loads(storage.files["fame/5000.json"])["by_hand"]) == 2
    app.use("no")
    app.until_ready()
    app.type("5050")
    app.use("ok")
    app.wait(60)
    visit(app)
    assert shown(app) == ("Real dice", ["1. OMA: won 1 of 2 games.", "2. Ben: won 1 of 2 games."])
    assert "more" not in app.offered()


def test_more_than_ten_names_are_paged_through(start):
    games = (SUNDAY.replace("Ben", f"P{n}") + "turn 5000\nturn 0\n" for n in range(11))
    app = start(storage=holding({f"games/5000-{n:05}.txt": t for n, t in enumerate(games, 1)}))
    assert len(every_hall(app)["Real dice"]) == 12
    app.use("more")
    assert app.top.first == 10


@pytest.mark.parametrize("index", ["shared-hall", "."])
def test_custom_results_and_games_with_real_dice_carry_over(start, index):
    files = sample("shared-hall") | sample(index, "fame/5000.json")
    halls = every_hall(start(storage=holding(files)))
    assert {name: text for name, text in halls.items() if name != "1988"} == CARRIED_OVER


def test_the_shared_hall_stays_while_it_has_games_without_a_record(start):
    files = sample("shared-hall")
    del files["games/5000-00002.txt"]
    app = start(storage=holding(files))
    assert every_hall(app).keys() == {"1988", "Custom", "Old custom", "Real dice"}
    assert [seat.name for seat in app.top.fame.index.halls["custom"].players] == ["Oma", "Ben"]


def test_a_familys_table_comes_back_from_a_backup_once():
    here = Store(holding({}))
    text = think(backup.pack(Store(holding(sample("shared-hall"))), [FIVE], []))
    for _ in range(2):
        think(backup.restore(here, [FIVE], [], backup.read(text.encode())))
        think((fame := Fame(here, FIVE)).refresh())
        assert fame.index.family().games == 1
