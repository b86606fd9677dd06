from game.core.header import Assistance
from game.shell.table.result import ResultWindow, Score, placings
from tests.pig import PIG


def test_equals_share_a_place():
    scores = [Score(str(points), points) for points in (50, 900, 900, 0)]
    places = placings("ABCD", scores, (0, 1, 2, 0))
    assert [(each.place, each.name) for each in places] == [(1, "B"), (1, "C"), (3, "A"), (4, "D")]


def test_it_shows_every_place_and_the_games_won(pig):
    app = pig("start 29 7\ntally 2 5\nroll 2\nbank")
    assert app.text == "Ann wins. WINS 1. Ann 31 3 2. Porker 7 5"


def test_a_mouse_puts_it_aside_and_gets_it_back(pig):
    app = pig("start 29 0\nroll 2\nbank")
    for place in (app.widget("close").box, (2, 198)):
        app.click(place)
        app.wait(100)
        assert app.top is app.table
        app.click((10, 100))
        app.until_ready()
        assert isinstance(app.top, ResultWindow)


def test_tips_outlast_the_first_game_and_are_switched_in_the_menu(pig):
    app = pig("start 29 0\nroll 2")
    app.use("bank")
    app.until_ready()
    app.use("rematch")
    assert app.table.teaches
    app.choose("Coach", "tips")
    assert not app.table.teaches
    app.choose("Coach", "tips")
    assert app.table.teaches


def test_a_seeded_game_does_not_rank_and_resumes_with_the_dice_that_were_to_come(start):
    def rolls(moves, count):
        app = start(slots=[PIG], seed=11)
        app.machine.seeded = True
        match = app.load(f"game pig\nplayer Ann\nplayer Ben\n{moves}").match
        for _ in range(count):
            app.until_ready()
            app.wait(30)
            app.use("roll")
        assert match.header.assisted == {Assistance.SEED}
        return [str(step.move) for step in match.steps]

    whole = rolls("", 8)
    assert rolls("\n".join(whole[:3]), 5) == whole
