"""A position of 5000, and how the turn passes from seat to seat."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.cartridges.five_thousand.rules.house import ORIGINAL, HouseRules
from game.cartridges.five_thousand.rules.scoring import completions, points, selections
from game.core.language import tr
from game.core.move import Faces, IllegalMoveError


class Offer(NamedTuple):
    """What a banked turn leaves behind under `piggyback`."""

    points: int
    dice: int


@dataclass(frozen=True, slots=True)
class State:
    scores: tuple[int, ...]
    to_move: int | None = 0
    temporary: int = 0
    """The points set aside in this turn. Zero only before it has any."""
    dice_left: int = ORIGINAL.dice
    """How many dice the next roll throws, or the roll on the table threw."""
    roll: Faces = ()
    """The roll that waits for a keep, if there is one."""
    winners: tuple[int, ...] = ()
    house: HouseRules = ORIGINAL
    """The rules in force, so that a position can be judged by itself."""
    busts: tuple[int, ...] = ()
    """Each seat's busts in a row. Empty where there is no penalty."""
    sunk: frozenset[int] = frozenset()
    """The seats that are open although a penalty has taken them to 0 or below."""
    away: frozenset[int] = frozenset()
    """The seats that get no turns: away home, or not yet come. None has reached the target."""
    left_behind: Offer | None = None
    """By the seat before, until the mover takes it or rolls. See `offer`."""
    inherited: bool = False
    """The mover has taken an offer, and has yet to roll its dice."""
    turns: int = field(default=0, compare=False)
    """How many have ended. It changes no move, and is what a lone player is judged by."""

    @property
    def mover(self) -> int:
        if self.to_move is None:
            raise IllegalMoveError(tr("the game is over"))
        return self.to_move

    @property
    def last_round(self) -> bool:
        return max(self.scores) >= self.house.target

    @property
    def least_bank(self) -> int:
        """The fewest points that the mover may bank."""
        least = self.house.least_bank(self.is_open(self.mover))
        return int(min(least, self.house.room(self.scores[self.mover])))

    @property
    def has_to_open(self) -> bool:
        """The mover's first bank takes more than any later one."""
        return self.least_bank > self.house.least_bank(is_open=True)

    @property
    def room(self) -> float:
        """The points that the turn may still add. Only `overshoot bust` sets a limit."""
        return self.house.room(self.scores[self.mover] + self.temporary)

    @property
    def selections(self) -> tuple[Faces, ...]:
        """All that may be kept of the roll on the table, the most valuable first."""
        scoring = selections(self.roll, self.house)
        if self.house.overshoot == "may" or not scoring:
            return scoring
        return tuple(kept for kept in scoring if points(kept, self.house) <= self.room)

    @property
    def best_selection(self) -> Faces:
        return next(iter(self.selections), ())

    @property
    def offer(self) -> Offer | None:
        """What the mover may inherit now."""
        left = self.left_behind
        return left if left and self.is_open(self.mover) and left.points < self.room else None

    def completions(self, chosen: Faces) -> list[Faces]:
        """The selections that hold the chosen dice."""
        return [
            kept for kept in completions(chosen, self.roll, self.house) if kept in self.selections
        ]

    def is_open(self, seat: int) -> bool:
        return self.scores[seat] > 0 or seat in self.sunk

    def busts_of(self, seat: int) -> int:
        return self.busts[seat] if self.busts else 0

    def in_hand(self, kept: Faces) -> int:
        """The turn's points, once these are kept."""
        return self.temporary + points(kept, self.house)

    def dice_after(self, kept: Faces) -> int:
        """How many dice the next roll throws, once these are kept."""
        return self.dice_left - len(kept) or self.house.dice

    def must_roll(self, kept: Faces = ()) -> bool:
        """Once these are kept, the rules forbid banking, however many points are in hand."""
        if self.inherited:
            return True
        if self.house.hot_dice == "may" or not (kept or (self.temporary and not self.roll)):
            return False
        hits_the_target = points(kept, self.house) == self.room
        return self.dice_after(kept) == self.house.dice and not hits_the_target

    def may_bank(self, kept: Faces = ()) -> bool:
        return self.in_hand(kept) >= self.least_bank and not self.must_roll(kept)

    def later_seats(self) -> Iterator[int]:
        """Who still plays after the mover, if this turn reaches the target or one before it has."""
        if self.house.ending == "first":
            return
        before = range(self.mover) if self.house.ending == "last-turn" else ()
        for seat in (*range(self.mover + 1, len(self.scores)), *before):
            if self.scores[seat] >= self.house.target:  # this seat brought on the end
                return
            if seat not in self.away:
                yield seat

    def cleared(self) -> "State":
        """With nothing left of the turn."""
        return replace(
            self,
            temporary=0,
            dice_left=self.house.dice,
            roll=(),
            left_behind=None,
            inherited=False,
            turns=self.turns + 1,
        )

    def passed(self) -> "State":
        """The next seat's turn, or the end of the game."""
        fresh = self.cleared()
        if not self.last_round:
            seats = (*range(self.mover + 1, len(self.scores)), *range(self.mover + 1))
            return replace(fresh, to_move=next(seat for seat in seats if seat not in self.away))
        if (following := next(self.later_seats(), None)) is not None:
            return replace(fresh, to_move=following)
        best = max(self.scores)
        winners = tuple(seat for seat, score in enumerate(self.scores) if score == best)
        return replace(fresh, to_move=None, winners=winners)
