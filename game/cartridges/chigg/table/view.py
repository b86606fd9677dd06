"""All that is on the table at one instant.

The rules know only faces. A `Hand` keeps each die in its place from one throw to the next.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.cartridges.chigg.art.props import Cup, Flight
from game.cartridges.chigg.rules import DICE, FLIP, SEATS, RoundEnded, State, hold
from game.cartridges.chigg.rules.scoring import (
    CHIGG,
    RAISED,
    Call,
    Direction,
    Shown,
    answer_values,
    in_order,
)
from game.core.header import Header
from game.core.language import tr
from game.core.match import Step
from game.core.move import ROLL, Faces, Plan
from game.gem.sound import Effect
from game.gem.text import fit_apart
from game.shell.dice.motion import Pose
from game.shell.opponent import Mood
from game.shell.options import LEVEL_NAMES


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


class Cast(NamedTuple):
    """What a seat's own mat shows for a while. It goes on while the next steps are shown."""

    dice: Faces
    thrown: int
    """How many of them are in the air."""
    ends: int
    """The tick."""
    sound: Effect | None
    """Of its end."""


@dataclass
class View:
    position: State
    hand: Hand = field(default_factory=Hand)
    """The large dice. At a full table the computers play on their mats instead."""
    ended: RoundEnded | None = None
    """The last round, which stays in view until the next throw."""
    poses: Sequence[Pose] = ()
    """Dice besides the hand's: those on the move, and those of the roll-off."""
    away: Sequence[int] = ()
    """The places of the hand's dice that are on the move."""
    casts: dict[int, list[Cast]] = field(default_factory=dict)
    """By seat and in order, until the last has landed."""
    roll_off: Faces = ()
    """At a full table, a die on each mat."""
    cup: Cup | None = None
    """Set while the cup is in the air."""
    flight: tuple[Flight, float] | None = None
    chigg: float | None = None
    toast: float | None = None
    """The progress of the two fanfares."""
    over: bool = False
    """The last dice lie in the pot's place, clear of the result."""
    fading: float = 0
    """How far the dice in `poses` have vanished into the cup."""
    next_toss: int = 0
    """The earliest tick at which dice may fly again."""

    @property
    def in_hand(self) -> bool:
        """All three dice lie before the mover."""
        return len(self.hand.pieces) == DICE and not self.cup and not self.ended

    @property
    def figure(self) -> str:
        """What the dice in hand count."""
        return figure(self.hand.values(self.position.call))

    @property
    def call(self) -> Call | None:
        return self.ended.call if self.ended else self.position.call

    @property
    def hands(self) -> list[Shown]:
        """Of the round in view, those whose dice have landed. The call is first."""
        hands = self.ended.hands if self.ended else self.position.hands
        return [hand for hand in hands if hand.seat not in self.casts]

    @property
    def order(self) -> list[Shown]:
        return in_order(self.call, self.hands) if self.call else []

    def land(self, now: int, play: Callable[[Effect], None]) -> None:
        """Call it at every tick, for the dice on the mats."""
        for seat, queue in list(self.casts.items()):
            while queue and queue[0].ends <= now:
                if sound := queue.pop(0).sound:
                    play(sound)
            if not queue:
                del self.casts[seat]

    def hand_of(self, seat: int) -> Shown | None:
        return next((hand for hand in self.hands if hand.seat == seat), None)

    def figure_of(self, hand: Shown) -> str:
        return signed(self.call) if self.call and hand is self.hands[0] else figure(hand.values)

    @property
    def moods(self) -> dict[int, Mood]:
        """What the round so far gives a seat to feel, if anything."""
        order, still_in = self.order, self.position.still_in
        out = (seat for seat in range(len(self.position.coins)) if seat not in still_in)
        moods = dict.fromkeys(out, Mood.GLOATING)
        if len(order) > 1:
            moods[order[-1].seat] = Mood.SUFFERING if self.ended else Mood.SHOCKED
        return moods

    @property
    def at_rest(self) -> tuple[object, ...]:
        """All that the still part of the picture depends on."""
        lifted = self.away, bool(self.cup), bool(self.flight), tuple(self.casts), self.over
        return self.position, self.hand, self.ended, self.roll_off, lifted


def figure(values: tuple[int, ...]) -> str:
    return "CHIGG" if values == CHIGG else str(sum(values))


def signed(call: Call) -> str:
    if call.direction is Direction.CHIGG:
        return "CHIGG"
    return f"{call.number} >" if call.direction is Direction.MORE else f"< {call.number}"


def longest_name(seats: int) -> int:
    return 12 if seats < SEATS[-1] else 11


def names_in(header: Header) -> list[str]:
    return fit_apart(header.names, longest_name(len(header.seats)))


def level_of(header: Header, seat: int) -> str:
    level = header.seats[seat].level
    return tr(LEVEL_NAMES[level]) if level else ""


def rival(header: Header) -> int:
    """Between two, the seat whose face is shown."""
    return 1 if header.seats[1].level else 0
