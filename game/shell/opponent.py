"""Whoever plays for the computer, as data: a name, a face, remarks and a way of playing."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

import pyxel

from game.core.habits import Leaning
from game.core.header import Level, Seat
from game.core.language import tr
from game.core.play import Play
from game.gem.palette import Palette, nearest_colours
from game.gem.sprite import Sprite, likeness

REMARK_TICKS, TICKS_A_LETTER = 190, 2
_BLINK_EVERY, _BLINK_TICKS, _SYLLABLE_TICKS = 220, 7, 10

Place = tuple[int, int]


class Mood(Enum):
    """The names of its eyes and its mouth. A portrait also has "shut" eyes and a "talk" mouth."""

    WATCHING = "watch", "calm"
    CALM = "calm", "calm"
    THINKING = "think", "pursed"
    GLOATING = "sly", "grin"
    SUFFERING = "pain", "wail"
    SHOCKED = "wide", "gasp"


@dataclass(frozen=True, eq=False)
class Portrait:
    """A head and shoulders. A table takes one that is 40 pixels wide and up to 46 high."""

    head: Sprite
    eyes: Mapping[str, Sprite]
    eyes_at: Place
    mouths: Mapping[str, Sprite]
    mouth_at: Place
    palette: Palette
    """The one that it was drawn in. In any other it takes the nearest colours."""
    inks: Mapping[int, int] = field(default_factory=dict)
    """Other colours for eyes and mouths that several heads share."""
    spectacles: tuple[Sprite, Place] | None = None
    stand_ins: Mapping[int, int] = field(default_factory=dict)
    """What to look for in a palette that lacks a colour, where the nearest would be wrong."""

    def face(self, mood: Mood, tick: int = 0, talking: bool = False) -> "Face":
        """It blinks and talks as the ticks go by."""
        eyes, mouth = mood.value
        if mood is not Mood.SUFFERING and tick % _BLINK_EVERY >= _BLINK_EVERY - _BLINK_TICKS:
            eyes = "shut"
        if talking and tick // _SYLLABLE_TICKS % 2:
            mouth = "talk"
        return Face(self, eyes, mouth)


class Face(NamedTuple):
    portrait: Portrait
    eyes: str
    mouth: str

    def draw(self, x: int, y: int, palette: Palette, onto: pyxel.Image | None = None) -> None:
        portrait, target = self.portrait, onto or pyxel.screen
        nearest = _inks_of(portrait, palette)
        layers: list[tuple[Sprite, Place, Mapping[int, int]]] = [
            (portrait.head, (0, 0), {}),
            (portrait.eyes[self.eyes], portrait.eyes_at, portrait.inks),
            (portrait.mouths[self.mouth], portrait.mouth_at, portrait.inks),
        ]
        if portrait.spectacles:
            layers.append((*portrait.spectacles, {}))
        for sprite, (across, down), inks in layers:
            for drawn in range(len(nearest)):
                if (ink := nearest[inks.get(drawn, drawn)]) != drawn:  # seven faces may be due
                    target.pal(drawn, ink)
            sprite.draw(x + across, y + down, target)
            target.pal()

    def likeness(self) -> str:
        """For a panel, in its own colours."""
        head, palette = self.portrait.head, self.portrait.palette
        return likeness(head.w, head.h, palette, lambda canvas: self.draw(0, 0, palette, canvas))


class Occasion(NamedTuple):
    """Something worth a word. Each game has its own, and all know the few below."""

    key: str
    mood: Mood
    like: "Occasion | None" = None
    """Whoever has no lines for it says those for this."""


GREETING = Occasion("greeting", Mood.CALM)
DOES_WELL = Occasion("does-well", Mood.GLOATING)
DOES_BADLY = Occasion("does-badly", Mood.SUFFERING)
RIVAL_DOES_WELL = Occasion("rival-does-well", Mood.SHOCKED)
RIVAL_DOES_BADLY = Occasion("rival-does-badly", Mood.GLOATING)
WINS, LOSES = Occasion("wins", Mood.GLOATING), Occasion("loses", Mood.SUFFERING)
GIVES_WAY = Occasion("gives-way", Mood.GLOATING)
"""A leaning has just had its way, against the better move."""


@dataclass(frozen=True, eq=False)
class Opponent:
    name: str
    level: Level
    """Name and level are all that a record holds, so together they tell who it is."""
    portrait: Portrait | None = None
    remarks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By an occasion's key. Each line is marked for translation."""
    leanings: Mapping[str, tuple[Leaning, ...]] = field(default_factory=dict)
    """By the game's name. With any, it plays as master but for these, whatever its level."""

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.level)

    def lines_for(self, occasion: Occasion) -> tuple[str, ...]:
        own = self.remarks.get(occasion.key, ())
        return own or (self.lines_for(occasion.like) if occasion.like else ())


class Company:
    """The opponents at one table. No line comes twice before all for its occasion were heard."""

    def __init__(
        self, play: Play[Any, Any], find: Callable[[Seat], Opponent | None], chatter: random.Random
    ) -> None:
        self._play = play
        self._find = cache(find)
        self._chatter = chatter
        self._unsaid: dict[tuple[str, ...], list[str]] = {}
        self._age = 0
        self._occasion = GREETING
        self.line = ""
        """What is being said."""
        self.speaker: int | None = None

    def in_seat(self, seat: int) -> Opponent | None:
        return self._find(self._play.match.header.seats[seat])

    @property
    def talking(self) -> bool:
        return self._age < len(self.line) * TICKS_A_LETTER

    def face(self, seat: int, tick: int, heard: bool = True) -> Face | None:
        """The lips move only if the line can be `heard`, which is to say read."""
        opponent, play = self.in_seat(seat), self._play
        if not (opponent and opponent.portrait):
            return None
        if seat == self.speaker:
            return opponent.portrait.face(self._occasion.mood, tick, heard and self.talking)
        own_move = Mood.THINKING if play.thinking else Mood.CALM
        return opponent.portrait.face(
            own_move if seat == play.state.to_move else Mood.WATCHING, tick
        )

    def remark(self, seat: int, occasion: Occasion) -> None:
        opponent = self.in_seat(seat)
        telling = self.line and self._occasion is GIVES_WAY and occasion.mood is not Mood.SUFFERING
        if telling and occasion is not WINS:
            return  # a weakness is worth more than small talk
        if not (lines := opponent.lines_for(occasion) if opponent else ()):
            return
        if not self._unsaid.get(lines):
            self._unsaid[lines] = self._chatter.sample(lines, len(lines))
        self.line, self.speaker = tr(self._unsaid[lines].pop()), seat
        self._occasion, self._age = occasion, 0

    def hush(self) -> None:
        self.line, self.speaker = "", None

    def tick(self) -> None:
        self._age += 1
        if self._age == REMARK_TICKS:
            self.hush()


@cache
def _inks_of(portrait: Portrait, palette: Palette) -> tuple[int, ...]:
    wanted = (
        own if own in palette else portrait.stand_ins.get(own, own) for own in portrait.palette
    )
    return nearest_colours(tuple(wanted), palette)
