import pytest

from game.cartridges import games
from game.core import record
from game.core.header import Level
from game.gem.input import Device
from tools.tournament import series


def review_of(app, text):
    table = app.load(text)
    app.until_ready()
    app.use("Review")
    app.until(lambda: "Difference" in app.text)
    return table


def played(name, *levels):
    [(match, _)] = series(games()[name], levels, 1, seed=5)
    return match


@pytest.mark.parametrize(("name", "device"), [("5000", Device.MOUSE), ("chigg", Device.STICK)])
def test_the_costliest_moves_open_on_the_table(start, name, device):
    app, match = start(device=device), played(name, Level.EASY, Level.STEADY)
    table = review_of(app, record.write(match))
    window = app.top
    assert len(window.review.costliest) >= 2
    for number, mistake in enumerate(window.review.costliest, start=1):
        assert f"{mistake.played.words} -{mistake.cost * 100:.2f}" in app.text
        app.use(f"Show {number}")
        assert app.top.table.state == match.state_after(mistake.moves)
        assert app.top.table.message.startswith(f"Best: {mistake.best.words}")
        app.use("Done")
        assert app.top is window
    app.use("Close")
    app.until(lambda: "Rematch" in app.labels())
    assert table.match.steps == match.steps
    assert not table.match.header.assisted


def test_the_figures_lead_from_the_start_to_the_result(start):
    app = start()
    review_of(app, record.write(played("chigg", Level.MASTER, Level.MASTER)))
    assert "No move gave anything away." in app.text
    won = app.table.state.winners == (0,)
    assert f"from 50.0% to {'100%' if won else '0%'}" in app.text
    assert "Difference {0}50.0 +0.0 {0}50.0".format("+" if won else "-") in app.text


def test_a_lone_player_is_offered_no_review(start):
    app = start()
    app.load(record.write(played("5000", Level.EASY)))
    app.until_ready()
    assert app.labels() == ["Rematch", "Quit"]
