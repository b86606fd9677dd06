import re

import pytest

from game.accessories.coach.review import ReviewWindow
from game.cartridges import games, rulebooks
from game.core import record, verdict
from game.core.dice import Dice
from game.core.game import think
from game.core.header import Level
from game.gem.input import Device
from tools.tournament import series

TIMID_GAME = (
    "game 5000\nplayer Ann\ncomputer steady Bob\nstart 2500 4950\n"
    "roll 1 2 3 4 5\nkeep 1 2 3 4 5\nbank\nroll 2 2 3 3 4\n"
    "roll 1 1 1 5 5\nkeep 1 1 1 5 5\nbank\nroll 2 2 3 3 4"
)


def review_of(app, text):
    table = app.load(text)
    app.until_ready()
    app.use("review")
    app.until(lambda: "Details" in app.labels())
    return table


def played(name, *levels):
    [(match, _)] = series(games()[name], levels, 1, seed=5)
    return match


@pytest.mark.parametrize(("name", "device"), [("5000", Device.MOUSE), ("chigg", Device.STICK)])
def test_the_costliest_moves_open_on_the_table(start, name, device):
    app, match = start(device=device), played(name, Level.EASY, Level.STEADY)
    table = review_of(app, record.write(match))
    app.use("details")
    window = app.top
    assert len(window.review.costliest) >= 2
    for number, mistake in enumerate(window.review.costliest, start=1):
        assert f"{mistake.played.words} -{mistake.cost * 100:.2f}" in app.text
        app.use(f"show-{number}")
        assert app.top.table.state == match.state_after(mistake.moves)
        assert app.top.table.message.startswith(f"Best: {mistake.best.words}")
        app.use("done")
        assert app.top is window
    app.use("close", "ok")
    app.until(lambda: "Rematch" in app.labels())
    assert table.match.steps == match.steps
    assert not table.match.header.assisted


def test_the_figures_lead_from_the_start_to_the_result(start):
    app = start()
    review_of(app, record.write(played("chigg", Level.MASTER, Level.MASTER)))
    assert app.text.startswith("Both played equally well.") and "Difference" not in app.text
    assert "Show me" not in app.labels()
    app.use("details")
    assert "No move gave anything away." in app.text
    won = app.table.state.winners == (0,)
    assert f"from 50.0% to {'100%' if won else '0%'}" in app.text
    assert "Difference {0}50.0 +0.0 {0}50.0".format("+" if won else "-") in app.text


def test_the_review_opens_with_a_verdict_that_the_panel_reads_and_the_table_shows(start):
    app = start()
    review_of(app, TIMID_GAME)
    assert app.top.account().text[:2] == [
        "Bob played much better. Ann was luckier.",
        "Twice you banked with fresh dice to roll. Roll 5 dice. That busts 8% of the time.",
    ]
    app.use("show")
    assert app.top.table.message.startswith("Best: Keep 1 1 1 5 5, roll 5 dice")
    app.use("done", "details")
    assert app.top.account().text[2].startswith("1. Ann: Keep 1 1 1 5 5, bank 1100. That cost")


def test_the_graph_is_the_persons_and_a_helped_game_says_that_it_does_not_count(start):
    app = start()
    bob_first = "game 5000\ncomputer steady Bob\nplayer Ann\nassisted hint\nstart 4950 4000\n"
    review_of(app, bob_first + "roll 2 2 3 3 4\nroll 1 1 1 3 4\nkeep 1 1 1\nbank")
    assert re.search(r"Ann's chance to win, from \S+ to 100%", app.text)
    assert "A game with help does not count." in app.text
    app.use("next")
    assert "Bob's chance to win" in app.text and "does not count" not in app.text


@pytest.mark.parametrize(("name", "seats"), [("5000", 1), ("5000", 3), ("5000", 10)])
def test_each_of_several_seats_has_its_own_habit_graph_and_grade(start, name, seats):
    game, names = games()[name], [f"P{seat}" for seat in range(seats)]
    lines = [f"game {name}", "rule target 1500", *(f"player {each}" for each in names)]
    match, dice = record.read("\n".join(lines), rulebooks()), Dice(3)
    while not match.over:
        for move in think(game.computer().choose(match.state, Level.EASY)):
            match.play(dice.complete(match.rules, match.state, move))
    app = start()
    app.draw_every = 50
    review_of(app, record.write(match))
    review = app.top.review
    assert ("played best" in app.text and "was luckiest" in app.text) == (seats > 2)
    for seat, each in enumerate(names):
        assert re.search(f"{each}'s chance to .*, from about", app.text)
        if habit := verdict.worst_habit(review, [seat]):
            assert habit.habit.advice in app.text and f"{each}'s skill here: about" in app.text
            app.use("show")
            assert app.top.table.state.to_move == seat
            app.use("done")
        app.use("next" if seat + 1 < seats else "details")
    assert all(each in app.text for each in names)


def test_a_game_in_points_is_not_reviewed(start):
    app = start()
    app.load("game 5000\nplayer Ann\nturn 5000")
    app.until_ready()
    assert "rematch" in app.offered() and "review" not in app.offered()


def test_a_forecast_gets_one_slice_a_frame_since_each_fills_one(start):
    app, slices = start(), []

    class Forecasting(type(games()["5000"].coach())):
        def chances(self, state):
            for _ in range(12):
                slices.append(app.machine.stage.ticks)
                yield
            return (yield from super().chances(state))

    match = record.read(
        "game 5000\nplayer Ann\nstart 4900\nroll 1 2 3 4 6\nkeep 1\nbank", rulebooks()
    )
    app.machine.stage.push(ReviewWindow(app.machine, match, Forecasting()))
    app.until(lambda: len(slices) >= 12)
    assert len(set(slices[:12])) == 12
