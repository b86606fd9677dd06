import pytest

from game.cartridges.five_thousand import GAME
from game.cartridges.five_thousand.rules import State
from game.core import record
from game.core.game import Feats, think

COACH = GAME.coach()


def test_the_first_seats_chance_before_the_first_roll():
    assert think(COACH.first_seat_chance(State((0, 0)))) == pytest.approx(0.48224, abs=5e-6)


@pytest.mark.parametrize(
    ("scores", "roll", "plan", "chance"),
    [
        ((0, 0), (1, 1, 5, 3, 4), "keep 1, roll", 0.4657),
        ((2000, 2000), (1, 1, 5, 3, 4), "keep 1, roll", 0.4584),
        ((4800, 4700), (1, 1, 3, 4, 6), "keep 1 1, roll", 0.5180),
        ((4800, 1000), (1, 1, 3, 4, 6), "keep 1 1, bank", 0.9995),
    ],
)
def test_figures_of_an_independent_solver(scores, roll, plan, chance):
    best = think(COACH.rank(State(scores, roll=roll)))[0]
    assert ", ".join(map(str, best.plan)) == plan
    assert best.win_chance == pytest.approx(chance, abs=5e-5)


@pytest.mark.parametrize("scores", [(0,), (0, 0, 0)])
def test_chances_are_given_only_for_two_seats(scores):
    state = State(scores, roll=(1, 1, 5, 3, 4))
    assert {choice.win_chance for choice in think(COACH.rank(state))} == {None}
    assert think(COACH.first_seat_chance(state)) is None


@pytest.mark.parametrize(
    ("state", "words", "reason"),
    [
        (State((0, 0), roll=(1, 1, 5, 3, 4)), "Keep a 1, roll 4 dice", "raise it to 44%"),
        (State((0, 0), 0, 400, 1), "Roll 1 die", "Opening takes 500"),
        (State((0, 0), 0, 600, 2), "Bank 600", "600 points safe and opens"),
        (State((500, 900), 0, 100, 4), "Roll 4 dice", "banking leaves you 300 behind"),
        (State((4800, 4700), 0, 200, 3), "Roll 3 dice", "a lead of 300 to catch"),
        (State((4800, 500), 0, 400, 2), "Bank 400", "sets 5200 to beat"),
        (State((5000, 4000), 1, 900, 2), "Roll 2 dice", "lose the game by 100"),
        (State((5000, 4000), 1, 1000, 1), "Bank 1000", "shares the win"),
        (State((5000, 4000), 1, 1000, 2), "Roll 2 dice", "only share the win"),
        (State((5000, 4000), 1, 1050, 5), "Bank 1050", "wins the game"),
    ],
)
def test_the_best_move_in_words(state, words, reason):
    best = think(COACH.rank(state))[0]
    assert best.words == words
    assert reason in best.reason
    assert "The risk of a bust" in best.reason


def test_feats():
    text = """game 5000 \n player Ann \n player Ben \n start 4000 0
        roll 2 2 2 3 4 \n keep 2 2 2 \n bank \n roll 2 2 3 3 4
        roll 1 1 1 3 4 \n keep 1 1 1 \n bank \n roll 2 2 3 3 4"""
    match = record.read(text, {"5000": GAME.rules})
    assert GAME.feats(match) == [Feats(5200, 1000, 0), Feats(0, 0, 2)]
