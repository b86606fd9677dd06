"""Chigg for three to seven: the rules, the records and what always holds."""

import json
import random
from itertools import permutations, product

import pytest

from game.cartridges import rulebooks
from game.cartridges.chigg.ai.chances import HANDS
from game.cartridges.chigg.rules import RULES, SEATS, Chigg, round_ended, rules_for
from game.cartridges.chigg.rules.scoring import CHIGG, Shown, answer_values, calls, in_order
from game.commands.replay import standing
from game.core import record
from tests.random_games import random_match

A_LOSES = "roll 2 2 2; call more 6"
SAFE = "roll 4 4 4; stand"


def read(seats, lines=""):
    players = "".join(f"player {name};" for name in "ABCDEFGH"[:seats])
    return record.read(f"game chigg;{players}{lines}".replace(";", "\n"), rulebooks())


def hand(dice, throws):
    return "roll 2 3 4;" * (throws - 1) + f"roll {dice};"


@pytest.mark.parametrize(
    ("hands", "call", "best", "worst"),
    [
        ([("6 6 3", 1), ("6 1 5", 1), ("6 6 4", 1)], "more 123", (2, 124), (1, 66)),
        ([("3 4 5", 2), ("4 4 4", 1), ("4 4 4", 2)], "more 12", (1, 12), (2, 12)),
        ([("1 2 2", 1), ("1 1 1", 1), ("1 1 2", 1)], "less 5", (1, 3), (0, 5)),
        ([("1 1 1", 2), ("1 2 2", 2), ("6 6 6", 1)], "chigg", (0, 3), (1, 104)),
        # The bar comes from the call alone: an answer with two 60s bars nothing.
        ([("6 5 5", 1), ("6 6 2", 1), ("1 6 2", 1)], "more 70", (2, 162), (0, 70)),
        ([("6 6 2", 1), ("6 6 3", 1), ("1 1 6", 1)], "more 122", (1, 123), (2, 62)),
    ],
)
def test_worked_examples(hands, call, best, worst):
    first, *answers = (hand(*each) for each in hands)
    match = read(3, f"rolloff 6 1 1; {first} call {call};" + "stand;".join([*answers, ""]))
    ended = round_ended(match.steps[-1].events)
    assert [(each.seat, each.number) for each in (ended.best, ended.worst)] == [best, worst]
    assert match.state.to_move == worst[0] == match.state.coins.index(1)


def test_the_pot_has_twice_the_seats_less_one_and_the_short_game_one_a_seat():
    assert [RULES.start(seats).pot for seats in SEATS] == [3, 5, 7, 9, 11, 13]
    assert [rules_for(seats).start(seats).pot for seats in SEATS] == [3, 5, 7, 5, 6, 7]


@pytest.mark.parametrize(
    ("lines", "caller"),
    [
        ("rolloff 3 3 5", 2),
        ("rolloff 5 3 5", None),
        ("rolloff 5 3 5; rolloff 1 2 1", 1),
        ("start 0 2 3; rolloff 6 1 2", 2),
    ],
)
def test_the_one_highest_die_of_those_who_are_in_calls_first(lines, caller):
    assert read(3, lines).state.to_move == caller


def test_answers_go_round_from_the_caller_and_pass_over_whoever_is_out():
    match = read(5, f"start 2 0 3 3 1; rolloff 1 1 1 6 1; {A_LOSES}; {SAFE}; {SAFE}; {SAFE}")
    assert [hand.seat for hand in round_ended(match.steps[-1].events).hands] == [3, 4, 0, 2]
    assert match.state.coins == (2, 0, 3, 4, 0)
    assert match.state.still_in == [0, 2, 3]


def test_the_last_coin_of_the_pot_puts_out_all_who_have_none():
    state = read(4, f"start 3 3 0 0; rolloff 6 1 1 1; {A_LOSES}; {SAFE}; {SAFE}; {SAFE}").state
    assert (state.still_in, state.winners) == ([0, 1], ())


@pytest.mark.parametrize(
    ("start", "winners"),
    [("7 1 1 0 0", ()), ("9 1 1 0 0 0", (1, 3, 4, 5)), ("11 1 1 0 0 0 0", (1, 3, 4, 5, 6))],
)
def test_with_six_or_seven_seats_the_last_two_pay(start, winners):
    seats = len(start.split())
    lines = f"start {start}; rolloff 6{' 1' * (seats - 1)}; {A_LOSES}; {SAFE}; {SAFE}"
    assert read(seats, lines).state.winners == winners


@pytest.mark.parametrize(
    ("seats", "lines", "line", "reason"),
    [
        (8, "", 9, "2 to 7 players"),
        (3, "rule coins 14", 5, "3 to 13 coins"),
        (2, "rule coins 2", 4, "3 to 13 coins"),
        (3, "rule coins many", 5, "3 to 13 coins"),
        (5, "rule coins 4; tally 0 0 0 0 0", 7, "5 seats take 5 to 13 coins"),
        (3, "rule target 500", 5, "rule coins N"),
        (3, "rules farkle", 5, "no presets"),
        (3, "start 5 0 0", 5, "0 to 4 coins"),
        (3, "start 2 2 2; rule coins 5", 5, "only 5 coins"),
        (6, "start 6 5 0 0 0 0", 8, "leaves no game.*3 seats or more"),
        (3, "start 1 1", 5, "one number a seat"),
        (3, "rolloff 1 2", 5, "takes 3 dice"),
    ],
)
def test_a_record_is_refused_at_its_line_with_what_is_allowed(seats, lines, line, reason):
    with pytest.raises(record.RecordError, match=reason) as refusal:
        read(seats, lines)
    assert refusal.value.line == line


def test_a_record_keeps_its_coins_and_replay_gives_an_entry_a_seat():
    match = random_match(Chigg(7), seed=1, seats=7)
    text = record.write(match)
    assert [line for line in text.splitlines() if line.startswith("rule")] == ["rule coins 7"]
    assert record.read(text, rulebooks()).continues(match)
    told = json.loads(json.dumps(standing(match)))
    assert len(told["players"]) == len(told["coins"]) == 7
    assert told["winners"] == [seat for seat, held in enumerate(told["coins"]) if not held]


@pytest.mark.parametrize("seats", SEATS)
def test_every_game_ends_and_no_coin_is_lost_or_made(seats):
    for seed in range(6):
        coins = random.Random(seed).randint(max(seats, 3), 13) if seed else seats + 1
        match = random_match(Chigg(coins), seed, seats)
        for step in match.steps:
            before, after = step.before, step.after
            gains = sorted(now - was for was, now in zip(before.coins, after.coins, strict=True))
            moved = ([1] if before.pot else [-1, 1]) if step.events else []
            assert list(filter(None, gains)) == moved
            assert min(*after.coins, after.pot) >= 0
            assert set(after.still_in) <= set(before.still_in)
            assert after.winners or after.to_move in {None, *after.still_in}
        assert sum(match.state.coins) == coins
        assert 1 <= seats - len(match.state.winners) <= (2 if seats > 5 else 1)


def test_the_order_of_hands_is_total():
    """It is the one order of three hands that agrees with every pair of them."""
    chance = random.Random(1)
    for _ in range(2_000):
        few = chance.sample(HANDS, 3)  # so that ties are common
        call = chance.choice(calls(chance.choice(few), 3))
        answers = (answer_values(call, chance.choice(few)) for _ in range(2))
        hands = [Shown(0, call.values, 3)]
        hands += [Shown(n, each, chance.randint(2, 3)) for n, each in enumerate(answers, start=1)]
        beats = {tuple(in_order(call, sorted(pair))) for pair in permutations(hands, 2)}
        orders = [[a, b, c] for a, b, c in permutations(hands) if {(a, b), (b, c), (a, c)} == beats]
        assert orders == [in_order(call, hands)]


def answer_wins(call, dice, throws):
    """By the letter of the rules for two."""
    if CHIGG in {dice, call.values}:
        return dice == CHIGG and (call.values != CHIGG or throws < call.throws)
    over = sum(answer_values(call, dice)) - call.number
    return throws < call.throws if not over else (over > 0) == (call.direction == "more")


def test_between_two_the_order_is_the_originals_verdict():
    for call in {call for dice in HANDS for call in calls(dice, 2)}:
        for dice, throws in product(HANDS, (1, 2)):
            hands = [Shown(0, call.values, 2), Shown(1, answer_values(call, dice), throws)]
            assert in_order(call, hands)[0].seat == answer_wins(call, dice, throws)
