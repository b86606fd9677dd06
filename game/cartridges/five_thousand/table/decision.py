"""A decision in the making: what the chosen dice allow, and how to say what they do not."""

from typing import NamedTuple

from game.cartridges.five_thousand import words
from game.cartridges.five_thousand.rules import BANK, State, keep
from game.cartridges.five_thousand.rules.scoring import (
    Combination,
    all_that_score,
    completions,
    idle_dice,
    points,
    reading,
    selections,
)
from game.core.move import ROLL, Faces, Move, Plan
from game.core.odds import count_dice

_WORTH_BANKING = {1: 200, 2: 250, 3: 400, 4: 1000, 5: 3000, 6: 10_000}
"""The rule of thumb, by the dice that are left to roll."""


class Decision(NamedTuple):
    state: State
    chosen: Faces

    @property
    def all_that_score(self) -> Faces:
        return all_that_score(self.state.roll, self.state.house)

    @property
    def combinations(self) -> list[Combination]:
        """Those of all that score, the most valuable first."""
        parts = reading(self.all_that_score, self.state.house)
        return sorted(parts, key=lambda part: -part.points)

    @property
    def most_to_bank(self) -> Faces:
        """All that score, unless the rules would then forbid banking."""
        state = self.state
        allowed = (
            kept for kept in selections(state.roll, state.house) if not state.must_roll(kept)
        )
        return next(allowed, ())

    @property
    def turn_points(self) -> int:
        return self.state.temporary + points(self.chosen, self.state.house)

    @property
    def left_behind(self) -> int:
        return self._replace(chosen=self.most_to_bank).turn_points - self.turn_points

    @property
    def dice_to_roll(self) -> int:
        return self.state.dice_after(self.chosen)

    @property
    def shortfall(self) -> int:
        """In the last round, how many more points it takes to draw level with the leader."""
        scores = self.state.scores
        behind = max(scores) - scores[self.state.mover] - self.turn_points
        return max(behind, 0) if self.state.last_round else 0

    @property
    def usual_move(self) -> Move:
        """What most people would do with these dice. It is no advice: it only saves presses."""
        state = self.state
        if self.why_not_bank() or self.shortfall:
            return ROLL
        is_home = state.scores[state.mover] + self.turn_points >= state.house.target
        return BANK if is_home or self.turn_points >= _WORTH_BANKING[self.dice_to_roll] else ROLL

    @property
    def usual_choice(self) -> Faces:
        """Most people take all, but for keeping one die in order to roll many."""
        everything = self._replace(chosen=self.all_that_score)
        uses_every_die = everything.chosen == tuple(sorted(self.state.roll))
        if uses_every_die or everything.usual_move == BANK or everything.dice_to_roll < 2:
            return everything.chosen
        best = self.combinations[0].faces
        return best if len(best) == 1 else everything.chosen

    def plan(self, last: Move) -> Plan:
        return (keep(self.chosen), last) if self.state.roll else (last,)

    def why_not_add(self, face: int) -> str:
        """Each of these gives the reason for a refusal, or nothing if there is none."""
        roll, house = self.state.roll, self.state.house
        if not roll:
            return words.ALREADY_KEPT
        if not completions((face,), roll, house):
            return words.LONE_DIE.format(face=face)
        if completions((*self.chosen, face), roll, house):
            return ""
        return (words.SPARE_DIE if face in self.chosen else words.CLASHING_DIE).format(face=face)

    def why_not_roll(self) -> str:
        if self.state.roll and not self.chosen:
            return words.NOTHING_CHOSEN
        if idle := idle_dice(self.chosen, self.state.house):
            return words.INCOMPLETE.format(face=idle[0], set=self._set_of(idle[0]))
        return ""

    def why_not_bank(self) -> str:
        if reason := self.why_not_roll():
            return reason
        if self.state.must_roll(self.chosen):
            return words.MUST_ROLL
        if self.turn_points < self.state.least_bank:
            refusal = words.NOT_OPEN_YET if self.has_to_open else words.TOO_LITTLE
            return refusal.format(needed=self.state.least_bank, points=self.turn_points)
        return ""

    def guidance(self) -> str:
        if self.state.roll and not self.chosen:
            return words.SET_ASIDE
        if idle := idle_dice(self.chosen, self.state.house):
            return words.COMPLETE.format(set=self._set_of(idle[0]))
        dice, missing = count_dice(self.dice_to_roll), self.state.least_bank - self.turn_points
        if self.shortfall:
            return words.ROLL_TO_LEVEL.format(dice=dice, points=self.shortfall)
        if self.state.must_roll(self.chosen):
            return words.ROLL_ON.format(dice=dice)
        if missing > 0:
            text = words.ROLL_TO_OPEN if self.has_to_open else words.ROLL_TO_BANK
            return text.format(dice=dice, points=missing)
        return words.ROLL_OR_BANK.format(dice=dice, points=self.turn_points)

    @property
    def has_to_open(self) -> bool:
        """The mover's first bank takes more than any later one."""
        return self.state.least_bank > self.state.house.least_bank(is_open=True)

    def _set_of(self, face: int) -> str:
        """The combination that this die is part of, in the least that completes the choice."""
        house = self.state.house
        least = min(completions(self.chosen, self.state.roll, house), key=len, default=())
        kinds = (part.kind for part in reading(least, house) if face in part.faces)
        return words.SETS.get(next(kinds, ""), words.ANY_SET)
