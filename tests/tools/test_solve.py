"""The solved tables: against their equations, independent figures, and the coach who reads them."""

import random
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from game.cartridges.chigg.ai import chances as chigg
from game.cartridges.five_thousand import GAME
from game.cartridges.five_thousand.ai import chances as five_thousand
from game.cartridges.five_thousand.ai.average import bust_values, for_points
from game.cartridges.five_thousand.ai.turn import solve_turn
from game.cartridges.five_thousand.rules import FiveThousand
from game.cartridges.five_thousand.rules.house import ORIGINAL, PRESETS, SOLVED, HouseRules
from game.core.dice import Dice
from game.core.game import think
from game.core.header import Level
from game.core.move import ROLL, Move
from game.core.odds import throws
from tools import judge, solve, solve_chigg, solve_five_thousand

FIRST_SEAT_WINS = {"1988": 0.48224, "quick": 0.47004, "10000": 0.48764, "farkle": 0.52885}
"""These and the average turns are from an independent solver."""


def average_turn(house, bust=0):
    turn = think(solve_turn(for_points(house, house.least_bank(is_open=True), bust)))
    return turn.rolling(0, house.dice)


@pytest.mark.parametrize("preset", SOLVED.values())
def test_every_entry_of_a_table_solves_its_equation(preset):
    table = five_thousand.shipped(house := PRESETS[preset])
    rounding = 2e-6 if house == ORIGINAL else 2e-5
    assert solve_five_thousand.Solution(house).error_of(table) < rounding


def test_the_chigg_table_is_what_the_tool_builds():
    built = {
        row.name: pytest.approx(row.chances, abs=max(2**-row.bits, 1e-11))
        for row in solve_chigg.solve()
    }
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


def best_move(rules, state, chance):
    """The first seat's chance by the rules alone, from that of the positions one move on."""

    def after(move):
        if move != ROLL:
            return chance(rules.apply(state, move)[0])
        return sum(odds * after(Move("roll", faces)) for faces, odds in throws(state.dice_left))

    return (min if state.to_move else max)(map(after, rules.legal_moves(state)))


@pytest.mark.parametrize("preset", ["quick", "10000", "farkle", "tavern"])
def test_the_coachs_chances_obey_the_rules(preset):
    rules, coach = FiveThousand(PRESETS[preset]), GAME.coach()

    def chance(state):
        return think(coach.first_seat_chance(state))

    for state in positions(rules, 12):
        assert chance(state) == pytest.approx(best_move(rules, state, chance), abs=5e-5), state


def test_rounding_a_table_costs_no_move_and_no_chance_a_ten_thousandth():
    rules, coach = FiveThousand(PRESETS["quick"]), GAME.coach()
    perfect = judge.Judge(solve_five_thousand.solution(rules.house))
    for state in positions(rules, 60):
        exact, choices = perfect.chances(state), think(coach.rank(state))
        assert {each.plan: each.win_chance for each in choices} == pytest.approx(exact, abs=1e-4)
        assert max(exact.values()) - exact[choices[0].plan] < 1e-4


SMALL = HouseRules(target=1000, opening=0)
UNSOLVED = {
    "must": replace(SMALL, target=1500, hot_dice="must", ending="first"),
    "opening": replace(ORIGINAL, target=1500, all_alike="wins", full_house=750),
    "overshoot": replace(SMALL, overshoot="bust", hot_dice="must", least=200, all_alike="wins"),
    "piggyback": replace(SMALL, piggyback="yes", opening=300),
    "both": replace(SMALL, piggyback="yes", overshoot="bust", ending="last-turn"),
}
solution = cache(solve_five_thousand.solution)


@pytest.mark.parametrize("house", UNSOLVED.values(), ids=UNSOLVED)
def test_an_exact_solution_obeys_the_rules(house):
    rules, perfect = FiveThousand(house), judge.Judge(solution(house))

    def chance(state):
        if state.winners:
            return (0 in state.winners) / len(state.winners)
        best = max(perfect.chances(state).values())
        return 1 - best if state.mover else best

    for state in positions(rules, 25):
        assert chance(state) == pytest.approx(best_move(rules, state, chance), abs=2e-4), state


@pytest.mark.parametrize("house", UNSOLVED.values(), ids=UNSOLVED)
def test_without_a_table_the_estimate_is_close_and_master_near_perfect(house):
    found = judge.trial(house, 2, judge.Judge(solution(house)), Level.MASTER, games=20, seed=1)
    assert fmean(found.misses) < 0.02
    assert 0.5 >= fmean(found.shares) > 0.49
