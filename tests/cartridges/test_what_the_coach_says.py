"""In random positions under random rules, each deed was done and each piece of advice is true."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import pytest

from game.cartridges import chigg, five_thousand, rulebooks
from game.cartridges.five_thousand.ai.habits import DEEDS
from game.cartridges.five_thousand.rules import BANK, INHERIT, Busted, FiveThousand
from game.core import record
from game.core.game import think
from game.core.move import ROLL, Move
from game.core.odds import name_dice, percent, throws
from game.core.review import find_choice
from tests.random_games import random_house, random_match


def errors(game, match, every):
    """Each move that is worse than the best, in some of a game's positions."""
    coach = game.coach()
    for step in match.steps[::every]:
        if (state := step.before).to_move is not None:
            best, *others = think(coach.rank(state))
            for played in others:
                if best.lead_over(played) > 1e-4:
                    yield state, played, best, coach.habit(state, played, best)


def before_last(rules, state, choice):
    for move in choice.plan[:-1]:
        state, _ = rules.apply(state, move)
    return state


@cache
def risk_of(rules, state, dice):
    rolls = (
        (rules.apply(replace(state, dice_left=dice), Move("roll", faces)), odds)
        for faces, odds in throws(dice)
    )
    busts = (odds for (_, events), odds in rolls if events and isinstance(events[0], Busted))
    return percent(round(sum(busts), 9), 0)


class Turn(NamedTuple):
    """What a plan of 5000 does, by the rules alone."""

    kept: tuple
    banks: bool
    inherits: bool
    points: int
    dice: int
    wins: bool
    risk: str

    @classmethod
    def of(cls, rules, state, choice):
        ready, banks = before_last(rules, state, choice), choice.plan[-1] == BANK
        wins = banks and rules.apply(ready, BANK)[0].winners == (state.mover,)
        kept, inherits = choice.plan[0].numbers, INHERIT in choice.plan
        risk = risk_of(
            rules, ready if ready.house.overshoot == "bust" else rules.start(1), ready.dice_left
        )
        return cls(kept, banks, inherits, ready.temporary, ready.dice_left, wins, risk)


def done_in_5000(state, made, better):
    own, top, house = state.scores[state.mover], max(state.scores), state.house
    stopped, rolled = made.banks and not better.banks, not made.banks and not made.inherits
    return {
        "leaves-points": made.banks and made.points < better.points,
        "banks-too-much": made.banks and better.banks and made.points > better.points,
        "banks-fresh-dice": stopped and made.dice == house.dice,
        "banks-near-the-end": stopped and own < top >= 0.8 * house.target,
        "banks-far-behind": stopped and top - own - made.points >= 0.2 * house.target,
        "banks-too-soon": stopped,
        "risks-a-win": rolled and better.wins,
        "rolls-too-long": rolled and better.banks,
        "keeps-too-many": len(made.kept) > len(better.kept),
        "keeps-too-little": bool(Counter(better.kept) - Counter(made.kept)),
        "keeps-wrong-dice": made.kept != better.kept,
        "inherits-a-risk": made.inherits,
        "declines-a-gift": better.inherits,
    }


def test_in_5000():
    seen = set()
    for seed in range(24):
        house = random_house(seed, most_target=2000)
        rules = FiveThousand(replace(house, penalty=min(house.penalty, 100)))
        match = random_match(rules, seed, seats=1 + seed % 4)
        every = 1 + len(match.steps) // 25
        for state, played, best, habit in errors(five_thousand.GAME, match, every):
            made, better = Turn.of(rules, state, played), Turn.of(rules, state, best)
            case = state, played.words, habit
            assert done_in_5000(state, made, better)[habit.kind], case
            assert made.kept == better.kept or f"Keep {name_dice(better.kept)}," in habit.advice
            claims = {
                r"That busts (\S+) of": better.risk,
                r"the time, not (\S+)\.": made.risk,
                r"A roll of \d \w+ busts (\S+)": made.risk,
                r"A roll of (\d)": str(made.dice),
                r"That makes (\d+)": str(better.points),
                r"\d, not (\d+)\.": str(made.points),
                r"[Bb]ank (\d+)\.": better.banks and str(better.points),
                r"[Rr]oll (\d) di": not better.banks and str(better.dice),
                r"That (wins) the game": better.wins and "wins",
                r"The risk of a bust with \d \w+ is (\S+)\.": better.risk,
            }
            for claim, truth in claims.items():
                assert set(re.findall(claim, f"{habit.advice} {best.reason}")) <= {truth}, case
            seen.add(habit.kind)
    assert seen >= DEEDS.keys() - {"keeps-wrong-dice"}  # which is rare


@pytest.mark.parametrize(
    ("lines", "played", "told"),
    [
        (
            "start 9500 9500;roll 4 4 4 1 2 3",
            (1, 4, 4, 4),
            "Once you banked more than was wise. Keep 4 4 4, bank 400. "
            "That stays short of 10000, so nobody gets the last word yet.",
        ),
        (
            "start 500 500;roll 4 4 4 1 1 5",
            (1, 4, 4, 4),
            "Once you banked and left points lying. Keep 1 1 4 4 4 5, roll 6 dice. "
            "That makes 650, not 500.",
        ),
    ],
)
def test_a_bank_is_not_mistaken_for_another(lines, played, told):
    text = f"game 5000;rules farkle;player A;player B;{lines}".replace(";", "\n")
    state, coach = record.read(text, rulebooks()).state, five_thousand.GAME.coach()
    choices = think(coach.rank(state))
    habit = coach.habit(state, find_choice(choices, (Move("keep", played), BANK)), choices[0])
    assert f"{habit.told(1)} {habit.advice}" == told


class Hand(NamedTuple):
    """What a plan of Chigg does, by the rules alone."""

    last: str
    turned: int
    kept: Counter
    safe: bool

    @classmethod
    def of(cls, rules, state, choice):
        ready, last = before_last(rules, state, choice), choice.plan[-1]
        kept = () if last == ROLL and ready.thrown else ready.dice
        return cls(last.verb, choice.plan.count(Move("flip")), Counter(kept), ready.is_safe)


def done_in_chigg(state, made, better):
    calls, stands, throws = made.last.startswith("call"), made.last == "stand", made.last == "roll"
    should_call, should_throw = better.last.startswith("call"), better.last == "roll"
    return {
        "leaves-a-six": made.turned < better.turned and better.kept[1] > 0,
        "turns-a-six": made.turned > better.turned and better.kept[6] > made.kept[6],
        "calls-wrong-way": calls and should_call and made.last != better.last,
        "calls-wrong-number": calls and made.last == better.last,
        "calls-weak-dice": calls and should_throw,
        "throws-past-a-call": throws and should_call,
        "gives-up": stands and should_throw and not made.safe and not state.to_come,
        "stands-too-low": stands and should_throw and not made.safe,
        "settles-for-safe": stands and made.safe and state.best_hand_counts,
        "throws-past-a-win": throws and better.last == "stand" and better.safe,
        "throws-past-a-fair-hand": throws and better.last == "stand" and state.to_come > 0,
        "saves-too-many": throws and should_throw and made.kept.total() > better.kept.total(),
        "saves-wrong-dice": throws and should_throw and bool(better.kept - made.kept),
    }


def test_in_chigg():
    seen = set()
    for seed, seats in enumerate([*[2] * 30, *[3] * 8, 4, 4, 5]):
        rules = chigg.GAME.rules_for(seats)
        for state, played, best, habit in errors(chigg.GAME, random_match(rules, seed, seats), 1):
            made, better = Hand.of(rules, state, played), Hand.of(rules, state, best)
            assert done_in_chigg(state, made, better)[habit.kind], (state, played, best, habit)
            assert habit.advice.startswith(best.words)
            seen.add(habit.kind)
    assert len(seen) >= 12
