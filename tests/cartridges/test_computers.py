"""What holds for the computer players and the coaches of every game."""

import random
import subprocess
import sys
from itertools import product

import pytest

from game.cartridges import games
from game.core.dice import Dice
from game.core.game import think
from game.core.header import Header, Level, Seat
from game.core.match import Match
from game.core.move import Move
from game.core.odds import throws
from tools.tournament import play_out, series

GAMES = games()
FRAMES_A_SECOND = 60
STARTS = {
    "5000": [None, (4900, 4950), (0, 4500), (4500, 0), (3000, 3500)],
    "chigg": [None, (2, 1), (0, 2)],
}
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def new_match(game, levels, handicap=None):
    return Match(game.rules, Header(tuple(Seat("Bob", level) for level in levels), handicap))


def random_states(game, moves):
    """Positions that no sensible player reaches are among them."""
    choose, dice = random.Random(1).choice, Dice(1)
    for handicap in STARTS[game.rules.name]:
        match = new_match(game, [None, None], handicap)
        while not match.over and len(match.steps) < moves:
            yield match.state
            move = choose(game.rules.legal_moves(match.state))
            match.play(dice.complete(game.rules, match.state, move))


@each_game
def test_chances_obey_the_equations_of_the_rules(game):
    """A position is worth its best move, and a throw the average over its faces."""
    rules, coach = game.rules, game.coach()

    def chance(state):
        return think(coach.first_seat_chance(state))

    def after(state, move):
        throw = rules.next_throw(state)
        if not throw or move != Move(throw.verb):
            return chance(rules.apply(state, move)[0])
        # The two dice of a roll-off are told apart, so each throw counts in both directions.
        orders = (1, -1) if state.to_move is None else (1,)
        return sum(
            odds * chance(rules.apply(state, Move(throw.verb, faces[::order]))[0]) / len(orders)
            for faces, odds in throws(throw.dice)
            for order in orders
        )

    for state in random_states(game, moves=20):
        best = min if state.to_move else max
        expected = best(after(state, move) for move in rules.legal_moves(state))
        assert chance(state) == pytest.approx(expected, abs=1e-6), state


@each_game
def test_the_coach_ranks_every_legal_plan_and_master_plays_the_first(game):
    rules, coach, computer = game.rules, game.coach(), game.computer()

    def plans(state):
        for move in rules.legal_moves(state):
            if move.verb in {"keep", "flip", "hold"}:
                yield from ((move, *rest) for rest in plans(rules.apply(state, move)[0]))
            else:
                yield (move,)

    for state in random_states(game, moves=60):
        if state.to_move is not None:
            choices = think(coach.rank(state))
            chances = [round(choice.win_chance, 8) for choice in choices]
            assert {choice.plan for choice in choices} == set(plans(state))
            assert chances == sorted(chances, reverse=True)
            assert think(computer.choose(state, Level.MASTER)) == choices[0].plan
            for level in Level:
                assert think(computer.choose(state, level)) in set(plans(state))


@pytest.mark.parametrize(
    ("name", "handicap", "count"),
    [("chigg", None, 170), ("5000", None, 10), ("5000", (4500,) * 2, 45)],
)
def test_two_thousand_games_between_all_levels_end(name, handicap, count):
    game, dice = GAMES[name], Dice(2)
    computer = game.computer()
    for levels, _ in product(product(Level, repeat=2), range(count)):
        assert len(play_out(new_match(game, levels, handicap), computer, dice).steps) < 1000


@pytest.mark.parametrize("seats", [1, 3, 10])
def test_5000_ends_at_any_table(seats):
    for first in range(len(Level)):
        [(match, _)] = series(GAMES["5000"], ([*Level] * 4)[first : first + seats], 1, seed=first)
        assert max(match.state.scores) >= 5000


@each_game
def test_one_seed_gives_the_same_faces_at_every_level(game):
    for level in Level:
        match = play_out(new_match(game, [level] * 2), game.computer(), Dice(7))
        rolls = [step.move for step in match.steps if step.move.verb.startswith("roll")]
        faces = tuple(face for roll in rolls for face in roll.numbers)
        assert faces == Dice(7).throw(len(faces))


def test_nothing_loads_early_and_the_first_thought_takes_under_a_second_of_frames():
    script = """if True:
        import sys
        from game.cartridges import games
        from game.cartridges.five_thousand.rules import State
        from game.core.header import Level
        game = games()["5000"]
        assert not [name for name in sys.modules if name.endswith((".chances", ".turn"))]
        hopeless = State((90_000, 0), 1, roll=(1, 1, 5, 3, 4))
        print(len(list(game.computer().choose(hopeless, Level.MASTER))))
        assert not {"numpy", "pyxel"} & set(sys.modules)"""
    slices = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert 10 < int(slices) < FRAMES_A_SECOND
