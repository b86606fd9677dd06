"""A decision in the making: what the chosen dice allow, and how to say what they do not."""

from collections import Counter
from typing import NamedTuple

from game.cartridges.five_thousand import words
from game.cartridges.five_thousand.rules import OPENING, State, dice_after, keep
from game.cartridges.five_thousand.rules.scoring import STRAIGHT, all_that_score, idle_dice, points
from game.core.move import Faces, Move, Plan
from game.core.odds import count_dice


class Decision(NamedTuple):
    state: State
    chosen: Faces

    @property
    def all_that_score(self) -> Faces:
        return all_that_score(self.state.roll)

    @property
    def turn_points(self) -> int:
        return self.state.temporary + points(self.chosen)

    @property
    def left_behind(self) -> int:
        return points(self.all_that_score) - points(self.chosen)

    @property
    def dice_to_roll(self) -> int:
        return dice_after(self.state.dice_left, self.chosen)

    @property
    def shortfall(self) -> int:
        """In the last round, how many more points it takes to draw level with the leader."""
        scores = self.state.scores
        behind = max(scores) - scores[self.state.mover] - self.turn_points
        return max(behind, 0) if self.state.last_round else 0

    def plan(self, last: Move) -> Plan:
        return (keep(self.chosen), last) if self.state.roll else (last,)

    def why_not_add(self, face: int) -> str:
        """Each of these gives the reason for a refusal, or nothing if there is none."""
        if face not in self.all_that_score:
            return words.LONE_DIE.format(face=face)
        if Counter((*self.chosen, face)) - Counter(self.all_that_score):
            return words.SPARE_DIE.format(face=face)
        return ""

    def why_not_roll(self) -> str:
        if self.state.roll and not self.chosen:
            return words.NOTHING_CHOSEN
        if idle := idle_dice(self.chosen):
            return words.INCOMPLETE.format(face=idle[0], set=self._set)
        return ""

    def why_not_bank(self) -> str:
        if reason := self.why_not_roll():
            return reason
        if not self.state.may_bank(self.turn_points):
            return words.NOT_OPEN_YET.format(needed=OPENING, points=self.turn_points)
        return ""

    def guidance(self) -> str:
        if self.state.roll and not self.chosen:
            return words.SET_ASIDE
        if idle_dice(self.chosen):
            return words.COMPLETE.format(set=self._set)
        dice = count_dice(self.dice_to_roll)
        if self.shortfall:
            return words.ROLL_TO_LEVEL.format(dice=dice, points=self.shortfall)
        if self.why_not_bank():
            return words.ROLL_TO_OPEN.format(dice=dice, points=OPENING - self.turn_points)
        return words.ROLL_OR_BANK.format(dice=dice, points=self.turn_points)

    @property
    def _set(self) -> str:
        return "straight" if self.all_that_score == STRAIGHT else "triple"
