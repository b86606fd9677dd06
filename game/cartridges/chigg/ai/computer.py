"""The computer's player of Chigg."""

from game.cartridges.chigg.ai.planner import Aim, options
from game.cartridges.chigg.rules import CALL_CHIGG, DICE, STAND, State, call, hold
from game.cartridges.chigg.rules.scoring import CHIGG, RAISED, Direction, readings
from game.core.game import Thinking
from game.core.header import Level
from game.core.move import ROLL, Faces, Plan

LOW_FACES = (1, 2)
BEGINNER_CALLS_MORE_FROM = 100
BEGINNER_CALLS_LESS_UP_TO = 7


class ChiggComputer:
    def choose(self, state: State, level: Level) -> Thinking[Plan]:
        if not state.thrown:
            return (ROLL,)
        if level is Level.EASY:
            return _beginners_answer(state) if state.call else _beginners_call(state)
        if level is Level.STEADY:  # she looks one throw ahead, and at one rival
            duel = Aim.of(state, bonus=0)._replace(to_come=0 if state.call else 1)
            best, *_ = yield from options(state, duel, throws_ahead=1)
        else:
            best, *_ = yield from options(state, Aim.of(state))
        return best.plan


def _beginners_call(state: State) -> Plan:
    """He goes for big numbers, and never thinks of turning a six."""
    if state.dice == CHIGG:
        return (CALL_CHIGG,)
    lowest, highest = sum(state.dice), max(readings(state.dice))
    if highest >= BEGINNER_CALLS_MORE_FROM:
        return (call(Direction.MORE, highest),)
    if lowest <= BEGINNER_CALLS_LESS_UP_TO:
        return (call(Direction.LESS, lowest),)
    if state.throws_left:
        return _throw_all_but(tuple(RAISED), state)
    return (call(Direction.MORE, highest) if highest > lowest else call(Direction.LESS, lowest),)


def _beginners_answer(state: State) -> Plan:
    made = state.call
    if not made or not state.throws_left or state.is_safe:
        return (STAND,)
    if made.direction is Direction.MORE:
        return _throw_all_but((6,) if made.bars_hundreds else tuple(RAISED), state)
    return _throw_all_but(LOW_FACES if made.direction is Direction.LESS else (1,), state)


def _throw_all_but(liked: Faces, state: State) -> Plan:
    held = tuple(sorted(face for face in state.dice if face in liked))[: DICE - 1]
    return (hold(held), ROLL) if held else (ROLL,)
