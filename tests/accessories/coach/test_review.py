import pytest

from game.cartridges import games
from game.core import record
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


@pytest.mark.parametrize(
    "text",
    [
        "game 5000\nplayer Ann\nstart 4900\nroll 1 2 3 4 6\nkeep 1\nbank",
        TIMID_GAME.replace("player Ann", "rule opening 0\nplayer Ann"),
    ],
)
def test_without_exact_chances_a_review_is_offered_too(start, text):
    app = start()
    app.load(text)
    app.until_ready()
    assert "Rematch" in app.labels() and "Review" in app.labels()
