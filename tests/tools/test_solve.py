"""The solved tables: against their equations, independent figures, and the coach who reads them."""

import random
from dataclasses import replace
from statistics import fmean

import pytest

from game.cartridges.chigg.ai import chances as chigg
from game.cartridges.five_thousand import GAME
from game.cartridges.five_thousand.ai import chances as five_thousand
from game.cartridges.five_thousand.ai.forecast import bust_values
from game.cartridges.five_thousand.ai.turn import Stakes, solve_turn
from game.cartridges.five_thousand.rules import FiveThousand
from game.cartridges.five_thousand.rules.house import ORIGINAL, PRESETS, HouseRules
from game.core.dice import Dice
from game.core.game import think
from game.core.header import Level
from game.core.move import ROLL, Move
from game.core.odds import throws
from tools import solve, solve_chigg, solve_custom, solve_five_thousand

FIRST_SEAT_WINS = {"1988": 0.48224, "quick": 0.47004, "10000": 0.48764, "farkle": 0.52885}
"""These and the average turns are from an independent solver."""


def average_turn(house, bust=0):
    turn = think(solve_turn(Stakes(bust, float, house.least_bank(is_open=True), house=house)))
    return turn.rolling(0, house.dice)


@pytest.mark.parametrize("preset", FIRST_SEAT_WINS)
def test_every_entry_of_a_table_solves_its_equation(preset):
    table = five_thousand.shipped(house := PRESETS[preset])
    rounding = 2e-6 if house == ORIGINAL else 2e-5
    assert solve_five_thousand.Solution(house).error_of(table) < rounding


def test_the_chigg_table_is_what_the_tool_builds():
    built = {row.name: pytest.approx(row.chances, abs=1e-11) for row in solve_chigg.solve()}
    assert dict(chigg.shipped().rows) == built


def test_the_tables_are_small():
    assert sum(path.stat().st_size for path, _ in solve.TABLES.values()) <= 300_000


@pytest.mark.parametrize(("preset", "chance"), FIRST_SEAT_WINS.items())
def test_the_first_seats_chance(preset, chance):
    start = FiveThousand(PRESETS[preset]).start(seats=2)
    assert think(GAME.coach().first_seat_chance(start)) == pytest.approx(chance, abs=2e-5)


@pytest.mark.parametrize(
    ("preset", "points"),
    [("quick", 316.349), ("10000", 354.860), ("farkle", 542.063), ("zilch", 623.017)],
)
def test_an_open_players_best_turn_without_a_penalty(preset, points):
    assert average_turn(PRESETS[preset]) == pytest.approx(points, abs=0.001)


def test_steady_reaches_the_long_run_average_that_matt_busche_published_for_zilch():
    house = PRESETS["zilch"]
    aims = think(bust_values(house))
    # Played for a bust worth a little more, a turn gains that much times its chance to bust.
    worth = [average_turn(house, aim) for aim in aims]
    busts = [
        (average_turn(house, aim + 1e-4) - at) / 1e-4 for aim, at in zip(aims, worth, strict=True)
    ]
    points = [at - aim * bust for at, aim, bust in zip(worth, aims, busts, strict=True)]
    points[2] -= house.penalty * busts[2]
    how_often = [1, busts[0], busts[0] * busts[1]]
    assert fmean(points, weights=how_often) == pytest.approx(620.855, abs=0.001)


def positions(rules, count):
    """Of random play, from the start of a game to its last turn."""
    chance, dice = random.Random(1), Dice(1)
    starts = [0, *rules.head_starts[:: len(rules.head_starts) // 4], *rules.head_starts[-8:]]
    for _ in range(count):
        state = rules.start(2, (chance.choice(starts), chance.choice(starts)))
        for _ in range(chance.randrange(1, 12)):
            move = dice.complete(rules, state, chance.choice(rules.legal_moves(state)))
            if not (after := rules.apply(state, move)[0]).winners:
                state = after
        yield state


@pytest.mark.parametrize("preset", ["quick", "10000", "farkle"])
def test_the_coachs_chances_obey_the_rules(preset):
    rules, coach = FiveThousand(PRESETS[preset]), GAME.coach()

    def chance(state):
        return think(coach.first_seat_chance(state))

    def after(state, move):
        if move != ROLL:
            return chance(rules.apply(state, move)[0])
        rolls = throws(state.dice_left)
        return sum(odds * after(state, Move("roll", faces)) for faces, odds in rolls)

    for state in positions(rules, 12):
        best = min if state.to_move else max
        expected = best(after(state, move) for move in rules.legal_moves(state))
        assert chance(state) == pytest.approx(expected, abs=5e-5), state


def test_rounding_a_table_costs_no_move_and_no_chance_a_ten_thousandth():
    rules, coach = FiveThousand(PRESETS["quick"]), GAME.coach()
    judge = solve_custom.Judge(solve_five_thousand.solution(rules.house))
    for state in positions(rules, 60):
        exact, choices = judge.chances(state), think(coach.rank(state))
        assert {each.plan: each.win_chance for each in choices} == pytest.approx(exact, abs=1e-4)
        assert max(exact.values()) - exact[choices[0].plan] < 1e-4


@pytest.mark.parametrize(
    "house",
    [HouseRules(target=1500, hot_dice="must", ending="first"), replace(ORIGINAL, target=1500)],
)
def test_without_a_table_master_is_near_perfect_and_better_than_steady(house):
    solved = solve_five_thousand.solution(house)
    master, steady = (
        solve_custom.win_rate(solved, level, games=40, seed=1).mean
        for level in (Level.MASTER, Level.STEADY)
    )
    assert 0.5 >= master > max(steady, 0.49)
