"""The computer and the coach at a full table."""

import random
from dataclasses import replace

import pytest

from game.cartridges.chigg import GAME
from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.ai.planner import Aim, options
from game.cartridges.chigg.rules import RULES, SEATS, STAND, Chigg, round_ended
from game.cartridges.chigg.rules.scoring import Call, Direction
from game.core.game import think
from game.core.header import Level
from game.core.move import Move
from game.core.odds import throws
from tests.cartridges.chigg.test_full_table_rules import read
from tests.random_games import random_match

COACH, COMPUTER = GAME.coach(), GAME.computer()


class BruteForce:
    """Tries every legal move and every throw by the rules alone. Each seat saves its own skin."""

    def __init__(self):
        self._known = {}

    def risks(self, state):
        """Each seat's chance to have the worst hand."""
        key = replace(state, hands=(state.worst,) * len(state.hands))
        if key not in self._known:
            ways = (self.after(state, move) for move in RULES.legal_moves(state))
            self._known[key] = min(ways, key=lambda risks: risks[state.mover])
        return self._known[key]

    def after(self, state, move):
        if move.verb == "roll" and not move.numbers:
            if state.thrown:
                return self.risks(replace(state, saved=(), thrown=()))
            falls = throws(RULES.next_throw(state).dice)
            each = [(chance, self.after(state, Move("roll", faces))) for faces, chance in falls]
            return [sum(chance * risks[seat] for chance, risks in each) for seat in range(3)]
        state, events = RULES.apply(state, move)
        if ended := round_ended(events):
            return [float(seat == ended.worst.seat) for seat in range(3)]
        return self.risks(state)


@pytest.mark.parametrize(
    "call",
    [
        "roll 6 6 3; call more 123",
        "roll 1 2 2; call less 5",
        "roll 1 1 1; call chigg",
        "roll 1 6 3; call more 109",
        "roll 2 2 2; roll 6 2 2; call more 64",
        "roll 2 2 2; roll 4 5 5; call less 14",
        "roll 2 2 2; roll 2 2 2; roll 2 3 3; call more 8",
    ],
)
def test_for_three_seats_master_does_as_well_as_brute_force(call):
    state, brute = read(3, f"rolloff 6 1 1; {call}").state, BruteForce()
    caller_risks = brute.risks(state)[0]
    assert 1 - shipped().call_holds(state.call, 2) == pytest.approx(caller_risks, abs=1e-5)
    for faces, _ in throws(3):
        answering, _ = RULES.apply(state, Move("roll", faces))
        best, *_ = think(options(answering, Aim.of(answering)))
        least = brute.risks(answering)[1]
        assert 1 - best.worth == pytest.approx(least, abs=1e-5)
        assert brute.after(answering, best.plan[0])[1] == pytest.approx(least, abs=1e-5)


def test_master_minds_who_is_still_to_throw():
    def last_move(seats):
        lines = "roll 2 2 2; roll 1 1 2; call less 4; roll 2 2 2"
        state = read(seats, f"rolloff 6{' 1' * (seats - 1)}; {lines}").state
        return think(COMPUTER.choose(state, Level.MASTER))[-1].verb

    assert (last_move(2), last_move(7)) == ("roll", "stand")


def test_once_the_pot_is_empty_master_goes_for_the_best_hand_if_that_is_free():
    def plan(start):
        lines = "roll 2 2 2; roll 1 6 2; call more 162; roll 2 2 2; stand; roll 1 2 3"
        state = read(3, f"start {start}; rolloff 6 1 1; {lines}").state
        return [str(move) for move in think(COMPUTER.choose(state, Level.MASTER))]

    assert plan("1 1 1") == ["stand"]
    assert plan("2 2 1") == ["hold 1", "roll"]


def positions(count):
    chance = random.Random(1)
    for seats in SEATS:
        steps = random_match(Chigg(seats + 2), seats, seats).steps
        yield from chance.choices([step.before for step in steps if step.before.thrown], k=count)


def test_the_hint_is_masters_move_and_its_reasons_are_true():
    for state in positions(40):
        choices = think(COACH.rank(state))
        assert choices[0].plan == think(COMPUTER.choose(state, Level.MASTER))
        for choice in (each for each in choices if each.plan == (STAND,)):
            says_safe = choice.reason in {"These dice are safe.", "These dice win the round."}
            assert says_safe == state.is_safe or (says_safe and state.to_come)
            assert ("lose the round" in choice.reason) == (not state.is_safe and not state.to_come)


def test_every_seats_chance_adds_up_to_the_winners():
    for state in positions(15):
        chances = think(COACH.chances(state))
        assert all(0 <= chance <= 1 for chance in chances)
        assert sum(chances) == pytest.approx(len(chances) - state.payers, abs=0.15)
        assert all(chances[seat] == 1 for seat in set(range(len(chances))) - set(state.still_in))


def test_a_call_that_any_answer_beats_never_holds():
    assert shipped().call_holds(Call(Direction.LESS, (100, 1, 6), 1)) == 0
