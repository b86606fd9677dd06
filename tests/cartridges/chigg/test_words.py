"""What the table and the regulars say."""

import re
from functools import cache

import pytest

from game.cartridges.chigg import regulars
from game.cartridges.chigg.ai.chances import HANDS
from game.cartridges.chigg.art import portrait
from game.cartridges.chigg.rules import (
    RULES,
    SEATS,
    STAND,
    Chigg,
    RoundEnded,
    State,
    call,
    round_ended,
)
from game.cartridges.chigg.rules.scoring import (
    CHIGG,
    Call,
    Direction,
    Shown,
    answer_values,
    in_order,
    readings,
)
from game.cartridges.chigg.table import commentary
from game.cartridges.chigg.table.decision import Decision
from game.cartridges.chigg.table.picture import typeset
from game.cartridges.chigg.table.view import Hand, longest_name
from game.core.header import Level
from game.gem.input import Device
from game.gem.text import SYSTEM, wrap
from game.shell.opponent import Occasion
from tests.random_games import random_match

MORE, LESS = Direction.MORE, Direction.LESS
CALLED_CHIGG = Call(Direction.CHIGG, CHIGG, 2)


def verdict(made, answer, throws, names=("Ann", "Ben")):
    hands = Shown(0, made.values, made.throws), Shown(1, answer_values(made, answer), throws)
    return commentary.verdict(RoundEnded(made, hands, True), State((0, 0)), names)


@pytest.mark.parametrize(
    ("made", "answer", "throws", "line"),
    [
        (Call(MORE, (60, 60, 3), 1), (6, 6, 4), 1, "Ben wins: 124 is more than 123."),
        (Call(MORE, (60, 60, 3), 1), (6, 2, 5), 1, "Ann wins: 67 is not more than 123."),
        (Call(MORE, (60, 60, 3), 1), (6, 1, 5), 1, "Ann wins: With 100 barred, 66 is under 123."),
        (Call(LESS, (1, 2, 2), 1), (1, 1, 2), 1, "Ben wins: 4 is less than 5."),
        (Call(LESS, (1, 2, 2), 1), (6, 1, 2), 1, "Ann wins: 9 is not less than 5."),
        (Call(MORE, (3, 4, 5), 2), (4, 4, 4), 1, "Ben wins: 12 too, in fewer throws."),
        (Call(MORE, (3, 4, 5), 2), (4, 4, 4), 2, "Ann wins: A tie at 12 goes to the caller."),
        (Call(MORE, (3, 4, 5), 2), CHIGG, 2, "Ben wins: A chigg beats any number."),
        (CALLED_CHIGG, CHIGG, 1, "Ben wins: A chigg too, in fewer throws."),
        (CALLED_CHIGG, CHIGG, 2, "Ann wins: A tie at chigg goes to the caller."),
        (CALLED_CHIGG, (1, 1, 6), 2, "Ann wins: No number beats a chigg."),
    ],
)
def test_it_says_who_won_and_why(made, answer, throws, line):
    assert verdict(made, answer, throws) == line


@cache
def random_steps():
    """Of games for every number of seats, the original's most often."""
    tables = [*[(RULES, 2)] * 40, *[(Chigg(seats + 2), seats) for seats in SEATS] * 2]
    matches = (random_match(rules, seed, seats) for seed, (rules, seats) in enumerate(tables))
    return [step for match in matches for step in match.steps]


def decision_in(state):
    return Decision(state, Hand.of(state))


def test_all_that_the_table_says_fits_in_the_large_font():
    said = set()
    for step in random_steps():
        state = step.after
        names = ["W" * longest_name(len(state.coins))] * len(state.coins)
        if ended := round_ended(step.events):
            said.add(commentary.after_round(ended, state, names))
        if step.move == STAND:
            said.add(commentary.stood(step, names))
        if state.to_move is not None:
            said |= {commentary.prompt(state, names[0], True), commentary.throwing(names[0], state)}
            said |= {commentary.called(names[0], state.call)} if state.call else set()
            said |= {tip for device in Device for tip in decision_in(state).tips(device).values()}
    assert [line for line in said if typeset(line)[0] is not SYSTEM] == []


def stands_safe(state, dice, throws):
    """By the rules, against all the hands so far."""
    hand = Shown(9, answer_values(state.call, dice), throws)
    return in_order(state.call, [*state.hands, hand])[-1] != hand


def need_is_true(state, tip):
    way, number, left = re.match(r"You need (over|under|a.*) (\w+) in (\d)", tip).groups()
    assert int(left) == state.throws_left
    if number == "chigg":
        return stands_safe(state, CHIGG, state.throws + 1)
    sign, last = (1 if way == "over" else -1), state.call.throws
    return all(
        stands_safe(state, dice, last) == (sign * (counted - int(number)) > 0)
        for dice in HANDS[1:]
        for counted in [sum(answer_values(state.call, dice))]
    )


def call_tip_is_true(state, tip):
    high, low = map(int, re.findall(r"\d+", tip))
    more, less = (RULES.apply(state, call(*each))[0] for each in ((MORE, high), (LESS, low)))
    return need_is_true(more, f"You need over {high} in 1") and need_is_true(
        less, f"You need under {low} in 1"
    )


def tie_tip_is_true(state, tip):
    number, throws = map(int, re.findall(r"\d+", tip))
    ties = [dice for dice in HANDS[1:] if sum(answer_values(state.call, dice)) == number]
    return state.throws + 1 < throws and all(
        stands_safe(state, dice, throws - 1) and not stands_safe(state, dice, throws)
        for dice in ties
    )


def can(state, verb):
    return any(move.verb.startswith(verb) for move in RULES.legal_moves(state))


TRUTHS = {
    "coins": lambda state, _: (len(state.coins), state.all_coins) == (2, 3),
    "pot": lambda state, _: state.pot,
    "empty": lambda state, _: not state.pot,
    "table": lambda state, _: can(state, "call more"),
    "call": call_tip_is_true,
    "safe": need_is_true,
    "answer": need_is_true,
    "save": lambda state, _: can(state, "hold") and can(state, "call less"),
    "save-to-answer": lambda state, tip: can(state, "hold") and need_is_true(state, tip),
    "turn": lambda state, _: can(state, "flip"),
    "early": lambda state, _: can(state, "call") and can(state, "roll"),
    "tags": lambda state, _: len(readings(state.dice)) > 1 and can(state, "call"),
    "tie": tie_tip_is_true,
}


def test_every_tip_comes_up_and_is_true_wherever_it_does():
    seen = set()
    for state in (step.after for step in random_steps()[::5] if step.after.to_move is not None):
        for key, tip in decision_in(state).tips(Device.MOUSE).items():
            assert TRUTHS[key](state, tip), (tip, state)
            seen.add(key)
    assert seen == TRUTHS.keys()


def test_the_verdict_at_a_full_table_names_who_got_the_coin_and_who_gave_it():
    for step in random_steps():
        if (ended := round_ended(step.events)) and not step.after.is_original:
            gains = [
                now - was for was, now in zip(step.before.coins, step.after.coins, strict=True)
            ]
            verdict, outcome = commentary.after_round(ended, step.after, "①②③④⑤⑥⑦").split("\n")
            assert "①②③④⑤⑥⑦"[gains.index(1)] in verdict
            assert (" out" in outcome) == (step.after.still_in != step.before.still_in)
            assert " out" in outcome or ("from the pot" in outcome) == (-1 not in gains)


@pytest.mark.parametrize("level", Level)
def test_each_regular_has_words_that_fit_the_bubble_for_every_occasion(level):
    remarks = regulars.REGULARS[level].remarks
    lines = [line for each in remarks.values() for line in each]
    own = {each.key for each in vars(regulars).values() if isinstance(each, Occasion) and each.like}
    assert remarks.keys() == {*own, "greeting", "wins", "loses"}
    assert len(set(lines)) == len(lines) >= 2 * len(remarks)
    for line in lines:
        assert len(wrap(line, portrait.BUBBLE_COLUMNS)) <= portrait.BUBBLE_LINES
        assert max(map(len, line.split())) <= portrait.BUBBLE_COLUMNS


@pytest.mark.parametrize("regular", regulars.MORE_REGULARS, ids=lambda each: each.name)
def test_the_other_regulars_have_a_word_for_everything_too(regular):
    for occasion in (each for each in vars(regulars).values() if isinstance(each, Occasion)):
        lines = regular.lines_for(occasion)
        assert len(lines) >= 2
        assert all(len(wrap(line, portrait.BUBBLE_COLUMNS)) <= 3 for line in lines)
