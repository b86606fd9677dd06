"""All that is on the table at one instant."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.cartridges.chigg.art.props import Cup, Flight
from game.cartridges.chigg.rules import DICE, SEATS, RoundEnded, State
from game.cartridges.chigg.rules.scoring import CHIGG, Call, Direction, Shown, in_order
from game.cartridges.chigg.table.dice import Hand
from game.core.header import Header
from game.core.language import tr
from game.core.move import Faces
from game.gem.sound import Effect
from game.gem.text import fit_apart
from game.shell.dice.motion import Pose
from game.shell.opponent import Mood
from game.shell.options import LEVEL_NAMES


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
