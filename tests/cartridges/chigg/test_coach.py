from dataclasses import replace

import pytest

from game.cartridges.chigg import GAME
from game.cartridges.chigg.ai.planner import Aim, options
from game.core import record
from game.core.game import Feats, think
from game.core.header import Level

COACH = GAME.coach()


def after(*moves):
    lines = ["game chigg", "player Ann", "player Ben", "rolloff 6 1", *moves]
    return record.read("\n".join(lines), {"chigg": GAME.rules})


def round_chance(state):
    return think(options(state, Aim.of(state)))[0].worth


def test_the_caller_wins_the_round():
    assert round_chance(after().state) == pytest.approx(0.735833, abs=5e-7)


def test_the_first_caller_wins_the_game():
    assert think(COACH.first_seat_chance(after().state)) == pytest.approx(0.560803, abs=5e-7)


@pytest.mark.parametrize(("throws", "chance"), [(1, 0.037037), (2, 0.148062), (3, 0.292672)])
def test_answering_more_123(throws, chance):
    state = after(*["roll 6 6 3"] * throws, "call more 123").state
    assert round_chance(state) == pytest.approx(chance, abs=5e-7)


def test_winning_a_round_is_better_than_losing_it_whatever_the_coins():
    for coins in ("0 0", "0 1", "0 2", "1 0", "1 1", "1 2", "2 0", "2 1"):
        called = after("roll 4 4 4", "call more 12").state
        called = replace(called, coins=tuple(map(int, coins.split())), throws=1)
        won, lost = (think(COACH.rank(replace(called, thrown=(n,) * 3)))[0] for n in (5, 2))
        assert won.win_chance > lost.win_chance


@pytest.mark.parametrize(
    ("moves", "words", "reason"),
    [
        (["roll 1 1 1"], "Call chigg", "wins the round 100%"),
        (["roll 6 6 1"], "Turn a 6, call more 260", "The answer gets 1 throw"),
        (["roll 3 4 5", "call more 12", "roll 6 2 2"], "Stand", "win the round"),
        (["roll 3 4 5", "roll 1 1 1", "call chigg", "roll 1 1 2"], "Stand", "lose the round"),
        (
            ["roll 3 4 5", "roll 1 1 2", "call more 202", "roll 1 1 2"],
            "Stand",
            "win the round",
        ),
        (
            ["roll 3 4 5", "roll 1 1 3", "call more 203", "roll 1 1 2"],
            "Save 1 1, throw",
            "beats the call, with the throws left, 67%",
        ),
    ],
)
def test_the_best_move_in_words(moves, words, reason):
    best = think(COACH.rank(after(*moves).state))[0]
    assert best.words == words
    assert reason in best.reason


@pytest.mark.parametrize("level", Level)
def test_every_level_stands_on_a_win_and_throws_on_a_loss(level):
    def last_move(answer):
        state = after("roll 3 4 5", "roll 6 4 4", "call more 68", answer).state
        return think(GAME.computer().choose(state, level))[-1].verb

    assert (last_move("roll 1 2 2"), last_move("roll 6 2 2")) == ("stand", "roll")


def test_feats():
    match = after(
        *("roll 6 6 3", "call more 123", "roll 6 6 5", "stand"),
        *("roll 1 1 1", "call chigg", "roll 2 2 2", "stand"),
        *("roll 1 2 2", "call less 5", "roll 2 2 2", "stand"),
    )
    assert GAME.feats(match) == [Feats(0, 300, 2), Feats(0, 125, 1)]
