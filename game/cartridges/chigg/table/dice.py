"""The three dice as they lie before a player: which is where, ticked, and how it counts.

The rules know only faces. A hand keeps each die in its place from one throw to the next.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.cartridges.chigg.rules import DICE, FLIP, State, hold
from game.cartridges.chigg.rules.scoring import RAISED, Call, answer_values
from game.core.match import Step
from game.core.move import ROLL, Faces, Plan


class Piece(NamedTuple):
    face: int
    saved: bool = False
    raised: bool = True
    """A 1 counts as 100, or a 6 as 60."""
    fresh: bool = True
    """It fell in the latest throw."""

    @property
    def value(self) -> int:
        return RAISED.get(self.face, self.face) if self.raised else self.face


@dataclass(frozen=True)
class Hand:
    pieces: tuple[Piece, ...] = ()

    @classmethod
    def of(cls, state: State) -> "Hand":
        saved = [Piece(face, saved=True, fresh=False) for face in state.saved]
        return cls((*saved, *map(Piece, state.thrown)))

    @classmethod
    def after(cls, steps: Sequence[Step[State]]) -> "Hand":
        """As these moves have left the dice of the turn that they end in."""
        start = len(steps)
        while start and steps[start - 1].after.throws:
            start -= 1
        hand = cls()
        for step in steps[start:]:
            if step.move == FLIP:
                hand = hand.after_flip()
            elif step.move.verb == ROLL.verb:
                hand = hand.holding(step.after.saved).after_throw(step.move.numbers)
        return hand

    @property
    def faces(self) -> Faces:
        return tuple(piece.face for piece in self.pieces)

    @property
    def saved(self) -> Faces:
        return tuple(piece.face for piece in self.pieces if piece.saved)

    @property
    def loose_places(self) -> list[int]:
        """Where the dice of the next throw will land."""
        taken = {place for place, piece in enumerate(self.pieces) if piece.saved}
        return [place for place in range(DICE) if place not in taken]

    @property
    def throw(self) -> Plan:
        return (hold(self.saved), ROLL) if self.saved else (ROLL,)

    def values(self, against: Call | None) -> tuple[int, ...]:
        """A caller chooses how the dice count, and an answer is counted in its player's favour."""
        if against:
            return answer_values(against, self.faces)
        return tuple(piece.value for piece in self.pieces)

    @property
    def codes(self) -> tuple[int, ...]:
        """One small number a die, from which another screen can copy the ticks and tags."""
        return tuple(piece.face << 2 | piece.saved << 1 | piece.raised for piece in self.pieces)

    def like(self, codes: tuple[int, ...]) -> "Hand":
        """In the order of another screen's `codes`, and with its ticks and tags, if it has these
        dice. Of two equal faces, a ticked one is taken to be the older."""
        if sorted(code >> 2 for code in codes) != sorted(self.faces):
            return self
        places = sorted(range(len(codes)), key=lambda n: (codes[n] >> 2, not codes[n] & 2))
        pieces = sorted(self.pieces, key=lambda piece: (piece.face, piece.fresh))
        return Hand(
            tuple(
                piece._replace(saved=bool(codes[place] & 2), raised=bool(codes[place] & 1))
                for place, piece in sorted(zip(places, pieces, strict=True))
            )
        )

    def with_tick_switched(self, place: int) -> "Hand":
        piece = self.pieces[place]
        return self._with(place, piece._replace(saved=not piece.saved))

    def with_tag_switched(self, place: int) -> "Hand":
        piece = self.pieces[place]
        return self._with(place, piece._replace(raised=not piece.raised))

    def holding(self, faces: Faces) -> "Hand":
        """With exactly these faces ticked, moving as few ticks as it can."""
        hand, wanted = self, Counter(faces)
        for place, piece in sorted(enumerate(self.pieces), key=lambda each: not each[1].saved):
            hand = hand._with(place, piece._replace(saved=wanted[piece.face] > 0))
            wanted[piece.face] -= 1
        return hand

    def counting(self, values: tuple[int, ...]) -> "Hand":
        """With the tags set to these values, switching as few as it can."""
        hand, wanted = self, Counter(values)
        for place, piece in enumerate(self.pieces):
            if not wanted[piece.value]:
                hand = hand.with_tag_switched(place)
            wanted[hand.pieces[place].value] -= 1
        return hand

    def after_throw(self, faces: Faces) -> "Hand":
        kept = {
            place: piece._replace(fresh=False)
            for place, piece in enumerate(self.pieces)
            if piece.saved
        }
        pieces = kept | dict(zip(self.loose_places, map(Piece, faces), strict=True))
        return Hand(tuple(pieces[place] for place in range(DICE)))

    @property
    def six_to_turn(self) -> int:
        """A six of the latest throw, and for choice one that is not ticked."""
        sixes = [n for n, piece in enumerate(self.pieces) if piece.fresh and piece.face == 6]
        return min(sixes, key=lambda place: self.pieces[place].saved)

    def after_flip(self) -> "Hand":
        place = self.six_to_turn
        return self._with(place, self.pieces[place]._replace(face=1, raised=True))

    def _with(self, place: int, piece: Piece) -> "Hand":
        return Hand((*self.pieces[:place], piece, *self.pieces[place + 1 :]))
