"""A decision in the making: what the chosen dice allow, and what there is to say about them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cartridges.five_thousand.rules import BANK, State, plan_of
from game.cartridges.five_thousand.rules.scoring import (
    Combination,
    all_that_score,
    completions,
    idle_dice,
    points,
    reading,
)
from game.core.language import mark, tr, tr_count
from game.core.move import ROLL, Faces, Move, Plan
from game.core.odds import percent
from game.core.rules import spell
from game.gem.input import Device

_WORTH_BANKING = {1: 200, 2: 250, 3: 400, 4: 1000, 5: 3000, 6: 10_000}
"""The rule of thumb, by the dice that are left to roll."""
_SPARE = 300
"""Good play leaves up to this much behind, to have more dice to roll."""
_TAKE_ONE = {
    Device.MOUSE: mark("Dice above a gold number score. Click one."),
    Device.TOUCH: mark("Dice above a gold number score. Tap one."),
    None: mark("Dice above a gold number score. Choose one."),
}
_TAKE_ALL = {
    Device.MOUSE: mark("Some dice score as a set. Click All for {points}."),
    Device.TOUCH: mark("Some dice score as a set. Tap All for {points}."),
    None: mark("Some dice score as a set. Choose All for {points}."),
}


class Decision(NamedTuple):
    state: State
    chosen: Faces

    @property
    def all_that_score(self) -> Faces:
        return self.state.best_selection

    @property
    def with_all(self) -> "Decision":
        return self._replace(chosen=self.all_that_score)

    @property
    def throws_a_set_away(self) -> bool:
        return self.with_all.turn_points - self.turn_points > _SPARE

    @property
    def combinations(self) -> list[Combination]:
        """Those of all that score, the most valuable first."""
        parts = reading(self.all_that_score, self.state.house)
        return sorted(parts, key=lambda part: -part.points)

    @property
    def most_to_bank(self) -> Faces:
        """All that score, unless the rules would then forbid banking."""
        return next((kept for kept in self.state.selections if not self.state.must_roll(kept)), ())

    @property
    def is_exactly_there(self) -> bool:
        """Under rules that allow no more."""
        return points(self.chosen, self.state.house) == self.state.room

    @property
    def turn_points(self) -> int:
        return self.state.in_hand(self.chosen)

    @property
    def left_behind(self) -> int:
        return self.state.in_hand(self.most_to_bank) - self.turn_points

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
        everything = self.with_all
        uses_every_die = everything.chosen == tuple(sorted(self.state.roll))
        if uses_every_die or everything.usual_move == BANK or everything.dice_to_roll < 2:
            return everything.chosen
        best = self.combinations[0].faces
        return best if len(best) == 1 else everything.chosen

    def plan(self, last: Move) -> Plan:
        return plan_of(self.chosen, last)

    def why_not_add(self, face: int) -> str:
        """Each of these gives the reason for a refusal, or nothing if there is none."""
        roll, house = self.state.roll, self.state.house
        if self.state.offer:
            return self.guidance()
        if not roll:
            return tr("The choice from this roll is made. Roll or bank.")
        if not completions((face,), roll, house):
            return tr("That {face} scores nothing. It would take three of them.", face=face)
        if self.state.completions((*self.chosen, face)):
            return ""
        if completions((*self.chosen, face), roll, house):
            return _past_the_target(self.state)
        if self.chosen.count(face) == 3:
            return tr("A fourth {face} scores nothing.", face=face)
        return tr("That {face} does not go with the dice you have chosen.", face=face)

    def why_not_roll(self) -> str:
        if self.state.roll and not self.chosen:
            return tr("Nothing chosen. Set aside a die that scores first.")
        if idle := idle_dice(self.chosen, self.state.house):
            face, dice = idle[0], spell(self._set_of(idle[0]))
            return tr("The {face} scores nothing without the rest of {dice}.", face=face, dice=dice)
        if self.chosen and self.chosen not in self.state.selections:
            return _past_the_target(self.state)
        return ""

    def why_not_bank(self) -> str:
        if self.state.offer:
            return self.guidance()
        if reason := self.why_not_roll():
            return reason
        if self.state.must_roll(self.chosen):
            return tr("Every die has scored, so by these rules you must roll on.")
        if self.turn_points >= self.state.least_bank:
            return ""
        figures = {"least": self.state.least_bank, "points": self.turn_points}
        if self.state.has_to_open:
            return tr("Not open yet. Opening takes {least} in one turn, not {points}.", **figures)
        return tr("A bank takes at least {least}, not {points}.", **figures)

    def guidance(self) -> str:
        """Beside a portrait there is room for three lines of 17 characters."""
        if offer := self.state.offer:
            return tr("Carry on with {points}, or roll afresh?", points=offer.points)
        if self.state.roll and not self.chosen:
            return tr("Set aside at least one die that scores.")
        if idle := idle_dice(self.chosen, self.state.house):
            return tr("Now the rest of {dice}.", dice=spell(self._set_of(idle[0])))
        if self._needs_the_rest:
            return tr("More dice score. All makes it {points}.", points=self.with_all.turn_points)
        if self.is_exactly_there:
            return tr("Exactly {target}! Bank it.", target=self.state.house.target)
        return self._what_a_roll_is_for()

    def _what_a_roll_is_for(self) -> str:
        dice, missing = self.dice_to_roll, self.state.least_bank - self.turn_points
        if self.shortfall:
            return tr_count(
                "Roll {n} die. You need {points} more to draw level.",
                "Roll {n} dice. You need {points} more to draw level.",
                dice,
                points=self.shortfall,
            )
        if self.state.must_roll(self.chosen):
            return tr("All have scored, so you must roll {count} dice.", count=dice)
        if missing > 0 and self.state.has_to_open:
            return tr_count(
                "Roll {n} die. You need {points} more to open.",
                "Roll {n} dice. You need {points} more to open.",
                dice,
                points=missing,
            )
        if missing > 0:
            return tr_count(
                "Roll {n} die. You need {points} more to bank.",
                "Roll {n} dice. You need {points} more to bank.",
                dice,
                points=missing,
            )
        return tr_count(
            "Roll {n} die, or bank {points}.",
            "Roll {n} dice, or bank {points}.",
            dice,
            points=self.turn_points,
        )

    def tips(self, device: Device) -> Iterator[tuple[str, str]]:
        """What a newcomer could learn from it, each under a key, the most pressing first."""
        if offer := self.state.offer:
            from game.cartridges.five_thousand.ai.odds import bust_chance

            tip = tr(
                "Carry on with {points}? That busts {risk}, a fresh roll {fresh}.",
                points=offer.points,
                risk=percent(bust_chance(self.state, *offer), 0),
                fresh=percent(bust_chance(self.state, 0, self.state.house.dice), 0),
            )
            yield f"inherit-{offer.dice}", tip
        elif self.state.roll and not self.chosen:
            yield from self._tips_on_choosing(device if device.points else None)
        elif not (
            self.why_not_roll() or self.shortfall or self._needs_the_rest or self.is_exactly_there
        ):
            yield from self._tips_on_going_on(device)

    def _tips_on_choosing(self, pointer: Device | None) -> Iterator[tuple[str, str]]:
        best, state = self.all_that_score, self.state
        if len(best) > len(self.combinations):
            yield "set", tr(_TAKE_ALL[pointer], points=points(best, state.house))
        else:
            yield "choose", tr(_TAKE_ONE[pointer])
            if len(best) > 1 and best == all_that_score(state.roll, state.house):
                yield "all", tr("All sets aside every die that scores.")
        yield "card", tr("Points table, the ?, lists all that scores.")

    def _tips_on_going_on(self, device: Device) -> Iterator[tuple[str, str]]:
        points, least, dice = self.turn_points, self.state.least_bank, self.state.house.dice
        if self.dice_to_roll == dice:
            yield "hot", tr("Every die scored! Now you get all {dice} back.", dice=dice)
        if not self.why_not_bank():
            yield "risk", tr("Bank keeps your {points}. Roll puts them at risk.", points=points)
            if device is Device.MOUSE:
                yield "pad", tr("The whole scorepad is a Bank button, too.")
        elif points < least and self.state.has_to_open:
            yield "open", tr("Your first bank takes {least}. Roll on for more.", least=least)
        elif points < least:
            yield "least", tr("A bank takes at least {least}. Roll on for more.", least=least)

    @property
    def _needs_the_rest(self) -> bool:
        """A roll would throw a set away, or look for points that lie on the table already."""
        everything = self.with_all
        opens = self.turn_points < self.state.least_bank <= everything.turn_points
        return self.throws_a_set_away or opens or self.shortfall > everything.shortfall == 0

    def _set_of(self, face: int) -> Faces:
        """The combination that this die is part of, in the least that completes the choice."""
        house = self.state.house
        least = min(self.state.completions(self.chosen), key=len, default=())
        return next((part.faces for part in reading(least, house) if face in part.faces), ())


def _past_the_target(state: State) -> str:
    return tr("That is too much. Only {points} more fit into the target.", points=int(state.room))
