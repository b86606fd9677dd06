"""Chigg's rules: every worked example, every ruling and every refusal."""

import random
from itertools import product

import pytest

from game.cartridges.chigg.rules import RULES, RoundEnded, State
from game.cartridges.chigg.rules.scoring import answer_values, readings
from game.core.dice import Dice
from game.core.header import Header, Seat
from game.core.match import Match
from game.core.move import FACES, IllegalMoveError, Move
from game.core.notation import read_move

CALLER, ANSWER = 0, 1
FIRST_CALLS = "rolloff 6 1"
LOST_BY_ANSWER = "roll 1 1 1; call chigg; roll 2 3 4; stand"
LOST_BY_CALLER = "roll 2 3 4; call more 9; roll 1 1 1; stand"


def play(lines, coins=None):
    match = Match(RULES, Header((Seat("Ann"), Seat("Ben")), coins))
    for line in filter(str.strip, lines.split(";")):
        match.play(read_move(RULES, line))
    return match


def after(lines, coins=None):
    """The position after these moves, in a game in which seat 0 calls first."""
    return play(f"{FIRST_CALLS}; {lines}", coins).state


def throwing(dice, throws):
    return "roll 2 3 4;" * (throws - 1) + f"roll {dice}"


def one_round(dice, throws, call, answer, answer_throws):
    match = play(
        f"{FIRST_CALLS}; {throwing(dice, throws)}; call {call};"
        f"{throwing(answer, answer_throws)}; stand"
    )
    (ended,) = match.steps[-1].events
    return ended


@pytest.mark.parametrize(
    ("dice", "throws", "call", "answer", "answer_throws", "counted", "winner"),
    [
        ("6 6 3", 1, "more 123", "6 1 5", 1, 66, CALLER),
        ("6 6 3", 1, "more 123", "6 6 4", 1, 124, ANSWER),
        ("6 6 3", 1, "more 69", "1 2 2", 1, 104, ANSWER),
        ("6 6 1", 2, "more 220", "1 1 6", 2, 260, ANSWER),
        ("6 6 1", 2, "more 121", "1 1 6", 2, 62, CALLER),
        ("3 4 5", 2, "more 12", "4 4 4", 1, 12, ANSWER),
        ("3 4 5", 2, "more 12", "4 4 4", 2, 12, CALLER),
        ("1 2 2", 1, "less 5", "1 1 2", 1, 4, ANSWER),
        ("6 6 6", 1, "more 180", "1 1 6", 1, 62, CALLER),
        ("6 6 6", 3, "more 180", "1 1 1", 3, "chigg", ANSWER),
        ("1 1 1", 2, "chigg", "1 1 1", 2, "chigg", CALLER),
        ("1 1 1", 2, "chigg", "1 1 1", 1, "chigg", ANSWER),
        # The bar on 100 holds only against "more", and "less" is answered at face value.
        ("6 6 3", 1, "less 123", "1 1 6", 1, 8, ANSWER),
        ("1 1 2", 1, "less 4", "1 1 1", 1, "chigg", ANSWER),
        ("1 2 2", 2, "less 5", "1 1 3", 1, 5, ANSWER),
        ("1 2 2", 2, "less 5", "1 1 3", 2, 5, CALLER),
        ("1 2 2", 2, "less 5", "2 2 2", 1, 6, CALLER),
        ("1 1 1", 3, "chigg", "1 1 6", 1, 260, CALLER),
    ],
)
def test_worked_examples(dice, throws, call, answer, answer_throws, counted, winner):
    ended = one_round(dice, throws, call, answer, answer_throws)
    hand = ended.hands[ANSWER]
    assert ("chigg" if hand.dice == (1, 1, 1) else hand.number) == counted
    assert ended.best.seat == winner


@pytest.mark.parametrize(
    ("answer", "throws", "winner"),
    [
        ("1 1 1", 2, ANSWER),
        ("4 4 5", 2, ANSWER),
        ("4 4 4", 1, ANSWER),
        ("4 4 4", 2, CALLER),
        ("4 4 3", 1, CALLER),
    ],
)
def test_an_answer_wins_by_a_chigg_by_its_number_or_by_fewer_throws(answer, throws, winner):
    assert one_round("3 4 5", 2, "more 12", answer, throws).best.seat == winner


@pytest.mark.parametrize(
    ("rolloffs", "caller"),
    [("rolloff 5 2", 0), ("rolloff 2 5", 1), ("rolloff 4 4", None), ("rolloff 4 4;rolloff 1 2", 1)],
)
def test_the_higher_die_calls_first_and_a_tie_is_thrown_again(rolloffs, caller):
    assert play(rolloffs).state.to_move == caller


def test_ones_and_sixes_are_counted_die_by_die():
    assert set(readings((6, 6, 1))) == {13, 67, 121, 112, 166, 220}
    assert set(readings((2, 3, 4))) == {9}


def test_a_number_tells_how_each_die_was_counted():
    for dice in product(FACES, repeat=3):
        counts = {1: (1, 100), 6: (6, 60)}
        for values in product(*(counts.get(face, (face,)) for face in dice)):
            assert sorted(readings(dice)[sum(values)]) == sorted(values)


def test_a_saved_die_is_not_thrown():
    state = after("roll 6 2 3; hold 6; roll 5 4")
    assert (state.saved, state.thrown, state.throws) == ((6,), (5, 4), 2)


def test_a_saved_die_can_be_released():
    assert after("roll 6 2 3; hold 6; roll 5 4; hold 5; roll 2 2").dice == (5, 2, 2)


def test_a_hold_lasts_for_one_roll():
    assert after("roll 6 2 3; hold 6; roll 5 4; roll 2 2 2").dice == (2, 2, 2)


def test_sixes_are_turned_while_two_remain_and_never_into_a_chigg():
    assert after("roll 6 6 6; flip").dice == (1, 6, 6)
    twice = after("roll 6 6 6; flip; flip")
    assert twice.dice == (1, 1, 6)
    assert not twice.may_flip


def test_a_turned_six_is_an_ordinary_one():
    assert after("roll 6 6 2; flip; call more 162").call.values == (100, 60, 2)
    assert after("roll 6 6 1; flip; hold 1 1; roll 1; call chigg").call.throws == 2


def test_the_answer_may_turn_a_six_too():
    state = after("roll 6 5 5; call more 70; roll 6 6 2; flip")
    assert sum(answer_values(state.call, state.dice)) == 162


@pytest.mark.parametrize(
    ("coins", "lines", "expected"),
    [
        ((0, 0), LOST_BY_ANSWER, (0, 1)),
        ((0, 0), LOST_BY_CALLER, (1, 0)),
        ((1, 1), LOST_BY_CALLER, (2, 1)),
        ((2, 0), LOST_BY_ANSWER, (2, 1)),
        ((2, 1), LOST_BY_ANSWER, (1, 2)),
        ((1, 2), LOST_BY_CALLER, (2, 1)),
    ],
)
def test_the_loser_takes_a_coin_and_calls_next(coins, lines, expected):
    last = play(f"{FIRST_CALLS}; {lines}", coins).steps[-1]
    (ended,) = last.events
    assert isinstance(ended, RoundEnded)
    assert last.after == State(expected, to_move=ended.worst.seat)


@pytest.mark.parametrize("coins", [(2, 0), (2, 1)])
def test_three_coins_lose_the_game(coins):
    assert after(LOST_BY_CALLER, coins) == State((3, 0), to_move=None, winners=(1,))


def test_a_new_game_keeps_the_tally_and_starts_with_a_roll_off():
    rematch = play(f"{FIRST_CALLS}; {LOST_BY_CALLER}", (2, 0)).rematch()
    assert rematch.tally == (0, 1)
    assert rematch.state == State((0, 0))
    assert RULES.legal_moves(rematch.state) == [Move("rolloff")]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("rolloff 3 4", "decided already"),
        ("roll 1 2", "takes 3 dice, not 2"),
        ("roll", "takes 3 dice, not 0"),
        ("call more 9", "throw the dice first"),
        ("flip", "throw the dice first"),
        ("hold 1", "throw the dice first"),
        ("roll 2 3 4; hold 2; roll 1 1 1", "takes 2 dice, not 3"),
        ("roll 2 3 4; hold 2 3; roll 1 1", "takes 1 die, not 2"),
        ("roll 2 3 4; hold 5", "5 is not among the dice 2 3 4"),
        ("roll 2 3 4; hold 2 2", "2 2 is not among"),
        ("roll 2 3 4; hold 2; hold 2", "a roll must follow a hold"),
        ("roll 2 3 4; hold 2; call more 9", "a roll must follow a hold"),
        ("roll 6 6 4; hold 6 6; flip", "a roll must follow a hold"),
        (throwing("2 3 4", 4), "only 3 throws"),
        (throwing("2 3 4", 3) + "; hold 2", "only 3 throws"),
        ("roll 2 3 4; call more 9; roll 2 2 2; roll 3 3 3", "as many throws as the call: 1"),
        ("roll 2 3 4; call more 9; roll 2 2 2; hold 2", "as many throws as the call: 1"),
        ("roll 6 2 3; flip", "two sixes"),
        ("roll 6 6 6; flip; flip; flip", "two sixes"),
        ("roll 6 2 3; hold 6; roll 6 2; flip", "two sixes from the latest throw"),
        ("roll 6 6 3; hold 6 6; roll 2; flip", "two sixes from the latest throw"),
        ("roll 6 2 3; call more 12", "6 2 3 counts 11 or 65, not 12"),
        ("roll 1 1 1; call more 300", "always called as a chigg"),
        ("roll 1 1 1; call less 3", "always called as a chigg"),
        ("roll 1 1 2; call chigg", "only three 1s"),
        ("roll 2 3 4; stand", "ends with a call"),
        ("roll 2 3 4; call more 9; stand", "throw the dice first"),
        ("roll 2 3 4; call more 9; roll 2 2 2; call more 6", "makes no call"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(lines, reason):
    allowed, _, refused = lines.rpartition(";")
    match = play(f"{FIRST_CALLS}; {allowed}")
    steps = list(match.steps)
    with pytest.raises(IllegalMoveError, match=reason):
        match.play(read_move(RULES, refused))
    assert match.steps == steps


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move("hold", (2, 3, 4)), "one or two dice"),
        (Move("hold"), "one or two dice"),
        (Move("roll", (0, 1, 7)), "1 to 6"),
        (Move("bank"), "is no move"),
        (Move("call loud", (9,)), "is no move"),
        (Move("call more"), "needs a number: 2 3 4 counts 9"),
    ],
)
def test_moves_that_no_record_can_spell_are_refused(move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        RULES.apply(after("roll 2 3 4"), move)


@pytest.mark.parametrize(
    ("line", "reason"), [("roll 1 2 3", "roll off"), ("stand", "roll off"), ("rolloff 3", "2 dice")]
)
def test_a_game_starts_with_the_roll_off(line, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play(line)


@pytest.mark.parametrize("line", ["rolloff 1 2", "roll 1 2 3", "stand"])
def test_nothing_follows_the_end(line):
    with pytest.raises(IllegalMoveError, match="the game is over"):
        after(f"{LOST_BY_CALLER}; {line}", (2, 0))


@pytest.mark.parametrize(("coins", "reason"), [((3, 0), "0 to 2"), ((2, 2), "only 3 coins")])
def test_a_handicap_must_be_possible(coins, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        RULES.start(2, coins)


@pytest.mark.parametrize("seed", range(20))
def test_listed_moves_are_legal_and_no_coin_is_lost(seed):
    chooser, dice, match = random.Random(seed), Dice(seed), play("")
    while not match.over:
        state = match.state
        moves = [dice.complete(RULES, state, move) for move in RULES.legal_moves(state)]
        for move in moves:
            following, _ = RULES.apply(state, move)
            assert min(*following.coins, following.pot) >= 0
        match.play(chooser.choice(moves))
    assert sorted(match.state.coins) == [0, 3]
