"""The computer's player of Chigg."""

from game.cartridges.chigg.ai.planner import Aim, options
from game.cartridges.chigg.rules import CALL_CHIGG, DICE, STAND, State, call, hold
from game.cartridges.chigg.rules.scoring import CHIGG, RAISED, Call, Direction, readings
from game.core.game import Thinking
from game.core.header import Level
from game.core.move import ROLL, Faces, Plan

HIGH_ENOUGH, LOW_ENOUGH = 100, 7
"""Totals that most people would call rather than throw again."""


class ChiggComputer:
    def choose(self, state: State, level: Level) -> Thinking[Plan]:
        if not state.thrown:
            return (ROLL,)
        if level is Level.EASY:
            return _beginners_plan(state)
        if level is Level.STEADY:  # she looks one throw ahead, and at one rival
            duel = Aim.of(state, bonus=0)._replace(to_come=0 if state.call else 1)
            best, *_ = yield from options(state, duel, throws_ahead=1)
        else:
            best, *_ = yield from options(state, Aim.of(state))
        return best.plan


def liked_faces(against: Call | None) -> Faces:
    """What most people would save."""
    if against and against.direction is not Direction.MORE:
        return (1, 2) if against.direction is Direction.LESS else (1,)
    return (6,) if against and against.bars_hundreds else tuple(RAISED)


def _beginners_plan(state: State) -> Plan:
    """He goes for big numbers, and never thinks of turning a six."""
    lowest, highest = sum(state.dice), max(readings(state.dice))
    if state.call:
        return _throw_on(state) if state.throws_left and not state.is_safe else (STAND,)
    if state.dice == CHIGG:
        return (CALL_CHIGG,)
    if highest >= HIGH_ENOUGH:
        return (call(Direction.MORE, highest),)
    if lowest <= LOW_ENOUGH:
        return (call(Direction.LESS, lowest),)
    if state.throws_left:
        return _throw_on(state)
    return (call(Direction.MORE, highest) if highest > lowest else call(Direction.LESS, lowest),)


def _throw_on(state: State) -> Plan:
    held = tuple(sorted(face for face in state.dice if face in liked_faces(state.call)))[: DICE - 1]
    return (hold(held), ROLL) if held else (ROLL,)
