"""What must hold for any rules, tried on random legal games."""

import random
from collections import Counter

import pytest

from game.cartridges import games, rulebooks
from game.core import record
from game.core.dice import Dice
from game.core.game import think
from game.core.header import Assistance, Header, Level, Seat
from game.core.match import Match
from game.core.move import FACES, IllegalMoveError, Move
from game.core.rules import require_legal
from tests.pig import PIG
from tests.random_games import random_match

RULEBOOKS = {**rulebooks(), "pig": PIG.game.rules}
every_game = pytest.mark.parametrize("rules", RULEBOOKS.values(), ids=RULEBOOKS)
CHI_SQUARED_LIMIT = 20.5  # five degrees of freedom: fair dice pass 999 times in 1000


@every_game
def test_random_games_end_with_a_winner_and_nothing_left_to_do(rules):
    for seed in range(20):
        match = random_match(rules, seed, seats=rules.seats[seed % len(rules.seats)])
        assert match.state.winners
        assert match.state.to_move is None
        assert rules.legal_moves(match.state) == []
        assert rules.next_throw(match.state) is None


@every_game
def test_every_prefix_round_trips_through_its_record(rules):
    match = random_match(rules, seed=3, seats=rules.seats[0])
    for moves in range(len(match.steps) + 1):
        prefix = match.prefix(moves)
        again = record.read(record.write(prefix).encode(), RULEBOOKS)
        assert (again.header, again.steps) == (prefix.header, prefix.steps)


@pytest.mark.parametrize("rules", rulebooks().values(), ids=rulebooks())
def test_only_listed_moves_are_accepted_and_an_illegal_one_changes_nothing(rules):
    chance = random.Random(5)
    whole = random_match(rules, seed=5)
    refused = 0
    for moves in range(min(len(whole.steps), 200) + 1):
        match = whole.prefix(moves)
        match.watchers.append(changes := Changes())
        listed = rules.legal_moves(match.state)
        throw = rules.next_throw(match.state)
        for verb in [*rules.verbs, "cheat"] * 4:
            move = Move(verb, tuple(sorted(chance.choices(FACES, k=chance.randrange(6)))))
            is_throw = throw and (verb, len(move.numbers)) == (throw.verb, throw.dice)
            if is_throw or (move in listed and not (throw and verb == throw.verb)):
                rules.apply(match.state, move)
                continue
            with pytest.raises(IllegalMoveError, match=r"\w+ \w+"):
                match.play(move)
            refused += 1
        assert (match.steps, changes.count) == (whole.steps[:moves], 0)
    assert refused > 100


class Changes:
    count = 0

    def __call__(self, match):
        self.count += 1


@every_game
def test_every_listed_move_is_a_legal_plan(rules):
    for step in random_match(rules, seed=7).steps:
        moves = rules.legal_moves(step.before)
        assert moves
        for move in moves:
            require_legal(rules, step.before, (move,))


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_each_face_is_equally_likely_in_long_computer_games(game):
    rules, computer, dice, faces = game.rules, game.computer(), Dice(11), Counter()
    while faces.total() < 12_000:
        match = Match(rules, Header((Seat("A", Level.STEADY), Seat("B", Level.STEADY))))
        while not match.over:
            state = match.state
            nobodys = state.to_move is None
            plan = (
                rules.legal_moves(state) if nobodys else think(computer.choose(state, Level.STEADY))
            )
            for move in plan:
                made = match.play(dice.complete(rules, match.state, move)).move
                faces.update(made.numbers if made != move else ())
    expected = faces.total() / len(FACES)
    assert sum((faces[face] - expected) ** 2 / expected for face in FACES) < CHI_SQUARED_LIMIT


def test_a_seed_repeats_and_the_system_source_does_not(monkeypatch):
    monkeypatch.undo()  # the real source, which the other tests replace
    assert Dice(0).throw(50) == Dice(0).throw(50)
    random.seed(1)
    first = Dice().throw(50)
    random.seed(1)
    assert Dice().throw(50) != first


def test_a_rematch_keeps_seats_tally_and_real_dice_but_not_hints():
    match = random_match(RULEBOOKS["chigg"], seed=1)
    match.mark_assisted(Assistance.HINT)
    match.mark_assisted(Assistance.REAL_DICE)
    header = match.rematch().header
    assert header.seats == match.header.seats
    assert header.tally == tuple(int(seat in match.state.winners) for seat in range(2))
    assert header.assisted == {Assistance.REAL_DICE}
