"""The dice as they lie on the table: thrown, chosen from this roll, or kept from earlier."""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

import pyxel

from game.cartridges.five_thousand.art import layout
from game.cartridges.five_thousand.art.colours import BONE, CREAM, FELT_DARK, GOLD, GRAPHITE, PEWTER
from game.cartridges.five_thousand.rules.scoring import Combination
from game.core.language import tr_as
from game.core.move import Faces
from game.gem.palette import BLACK, WHITE
from game.gem.text import SMALL, face_for
from game.shell.dice.model import DieColours
from game.shell.dice.motion import (
    SLIDE_TICKS,
    TOSS_TICKS,
    Point,
    Pose,
    Slide,
    Toss,
    draw_poses,
    tosses,
)
from game.shell.dice.resting import Die

DIE = Die(27, DieColours((PEWTER, BONE, CREAM, WHITE), shadow=FELT_DARK))
KEPT_DIE = Die(23, DieColours((GRAPHITE, PEWTER, BONE, CREAM), shadow=BLACK))
"""Smaller and duller, since it cannot be taken back."""
SCATTER = (2, 4)
"""How far across and down from the middle of its column a die may come to rest."""
HAND_HEIGHTS = (-8, 32)
SETTLING = 0.72
"""The progress of a throw from which play goes on, while the dice come to rest."""
_PLACE_CODE = 10
"""In an arrangement, a die is its face plus this many times its place."""
HOP, HOPS = 0.45, 2


class Place(Enum):
    HAND = auto()
    FIELD = auto()
    CHOSEN = auto()
    KEPT = auto()


class Worth(NamedTuple):
    """What a die would score, written in the tray below it."""

    x: int
    dice: int
    """On the table."""
    together: int
    """How many dice it takes."""
    points: int

    def draw(self) -> None:
        x, top, text = self.x, layout.TRAY.y, str(self.points)
        face = face_for(text, layout.column_width(self.dice) - 1)
        pyxel.rect(x - 9, top + 8, 19, 19, FELT_DARK)
        pyxel.tri(x, top + 2, x - 4, top + 6, x + 4, top + 6, GOLD)
        if self.together > 1:
            word = tr_as("before the number of dice that score only together", "all")
            SMALL.draw_right(x + 6, top + 11, word, CREAM)
            SMALL.draw(x + 8, top + 11, str(self.together), CREAM)
        face.draw_centred(x + 1, top + (20 if self.together > 1 else 13), text, GOLD)


@dataclass(eq=False)
class Slot:
    """One die, and the column that it keeps to."""

    landing: Point
    tray: Point
    face: int = 1
    place: Place = Place.HAND
    motion: Toss | Slide | None = None
    progress: float = 1.0

    @property
    def home(self) -> Point:
        return self.landing if self.place is Place.FIELD else self.tray

    @property
    def in_roll(self) -> bool:
        return self.place is Place.FIELD or self.place is Place.CHOSEN

    @property
    def pose(self) -> Pose:
        if self.motion and self.progress < 1:
            return self.motion.at(self.progress)
        return Pose(*self.home, self.face)

    @property
    def is_readable(self) -> bool:
        """Its face can be seen."""
        tumbles = isinstance(self.motion, Toss) and self.progress < SETTLING
        return self.place is not Place.HAND and not tumbles

    def toggle(self) -> None:
        """Set it aside or put it back. It counts at once, and then slides there."""
        start = self.pose[:2]
        self.place = Place.FIELD if self.place is Place.CHOSEN else Place.CHOSEN
        self.motion, self.progress = Slide(self.face, start, self.home), 0.0


class Spread:
    def __init__(self, dice: int) -> None:
        field, tray = layout.FIELD.centre[1], layout.TRAY.centre[1]
        self.slots = [Slot((x, field), (x, tray)) for x in layout.columns(dice)]
        self.die, self.kept_die = DIE, KEPT_DIE
        self._astray = False
        """A kept die is not the leftmost of its face, which is what a record would suggest."""
        self.cheer = 0.0
        """The progress of a wave of hops along the dice."""
        self.swept = 0.0
        """The progress of their being taken off the table."""

    def at(self, place: Place) -> list[Slot]:
        return [slot for slot in self.slots if slot.place is place]

    @property
    def chosen(self) -> Faces:
        return tuple(sorted(slot.face for slot in self.at(Place.CHOSEN)))

    @property
    def landed(self) -> bool:
        return not any(slot.progress < 1 and isinstance(slot.motion, Toss) for slot in self.slots)

    @property
    def at_rest(self) -> bool:
        return not (self.cheer or self.swept or [slot for slot in self.slots if slot.progress < 1])

    @property
    def looks(self) -> object:
        """All that their picture depends on while they are at rest."""
        return [(slot.place, slot.face, slot.landing) for slot in self.slots]

    def throw(self, faces: Faces, seed: int) -> None:
        """Start a throw of the dice that are not kept, or of all."""
        if len(faces) == len(self.slots):
            self.gather()
        thrown = [slot for slot in self.slots if slot.place is not Place.KEPT]
        chance, (across, down) = random.Random(seed), SCATTER
        across = min(across, (layout.column_width(len(self.slots)) - DIE.size) // 4)
        for slot in self.slots:  # all of them, so that where one lands does not depend on the rest
            x, y = slot.tray[0], layout.FIELD.centre[1]
            slot.landing = x + chance.randint(-across, across), y + chance.randint(-down, down)
        ends = [slot.landing for slot in thrown]
        hands = (layout.in_hand(x) for x, _ in ends)
        starts = [(x, y + chance.randint(*HAND_HEIGHTS)) for x, y in hands]
        for slot, toss in zip(thrown, tosses(faces, starts, ends, seed), strict=True):
            slot.face, slot.place, slot.motion, slot.progress = toss.face, Place.FIELD, toss, 0.0

    def showing(self, faces: Faces) -> list[Slot]:
        """Dice of this roll with these faces, the chosen ones for preference."""
        wanted, found = Counter(faces), []
        for slot in self.at(Place.CHOSEN) + self.at(Place.FIELD):
            if wanted[slot.face] > 0:
                wanted[slot.face] -= 1
                found.append(slot)
        return found

    def worths(self, parts: Sequence[Combination]) -> tuple[Worth, ...]:
        """What each die on the field would bring as part of these."""
        free, worths = self.at(Place.CHOSEN) + self.at(Place.FIELD), []
        for part in parts:
            for face in part.faces:
                slot = next(slot for slot in free if slot.face == face)
                free.remove(slot)
                if slot.place is Place.FIELD:
                    worths.append(
                        Worth(slot.tray[0], len(self.slots), len(part.faces), part.points)
                    )
        return tuple(worths)

    def changes(self, faces: Faces) -> list[Slot]:
        """The dice to toggle so that exactly these faces are chosen."""
        wanted = self.showing(faces)
        return [slot for slot in self.slots if (slot in wanted) != (slot.place is Place.CHOSEN)]

    @property
    def arrangement(self) -> tuple[int, ...]:
        """Each die's place and face, or nothing while the record and the choice say it all."""
        if not (self._astray or self._skips_a_die):
            return ()
        return tuple(slot.place.value * _PLACE_CODE + slot.face for slot in self.slots)

    def rearrange(self, arrangement: tuple[int, ...]) -> list[Slot] | None:
        """Lay the dice so, and give those yet to be toggled. None: these are other dice."""
        wanted = [divmod(code, _PLACE_CODE) for code in arrangement]
        as_thrown = [
            (Place.FIELD.value if place == Place.CHOSEN.value else place, face)
            for place, face in wanted
        ]
        lying = [
            ((Place.FIELD if slot.in_roll else slot.place).value, slot.face) for slot in self.slots
        ]
        if sorted(as_thrown) != sorted(lying):
            return None
        if as_thrown != lying:
            self._astray = True
            for slot, (place, face) in zip(self.slots, as_thrown, strict=True):
                slot.place, slot.face, slot.motion = Place(place), face, None
        pairs = zip(self.slots, wanted, strict=True)
        return [slot for slot, (place, _) in pairs if slot.place.value != place]

    def keep(self, faces: Faces) -> None:
        for slot in self.changes(faces):
            slot.toggle()
        self._astray |= self._skips_a_die
        for slot in self.at(Place.CHOSEN):
            slot.place, slot.motion = Place.KEPT, None

    def lose_kept(self) -> None:
        for slot in self.at(Place.KEPT):
            slot.place = Place.HAND

    def gather(self) -> None:
        self.cheer = self.swept = 0.0
        self._astray = False
        for slot in self.slots:
            slot.place, slot.motion = Place.HAND, None

    def seek(self, progress: float) -> None:
        """Put every die that is under way at this point of its motion."""
        for slot in self.slots:
            if slot.progress < 1:
                slot.progress = progress

    def advance(self, length: Callable[[int], int]) -> None:
        """One tick for each die that is under way. `length` scales ticks to the table's pace."""
        for slot in self.slots:
            if slot.progress < 1:
                ticks = TOSS_TICKS if isinstance(slot.motion, Toss) else SLIDE_TICKS
                slot.progress += 1 / max(length(ticks), 1)

    def draw(self) -> None:
        poses, moving = [], any(slot.progress < 1 for slot in self.slots)
        pyxel.dither(1 - self.swept)  # they fade: dragged over each other, they would flicker
        for column, slot in enumerate(self.slots):
            if self.cheer:
                poses.append(self._hopping(slot.pose, column))
            elif slot.place is Place.KEPT:
                self.kept_die.draw(*slot.tray, slot.face)
            elif slot.in_roll and moving:
                poses.append(slot.pose)
            elif slot.in_roll:
                self.die.draw(*slot.home, slot.face)
        draw_poses(poses, self.die)
        pyxel.dither(1)

    @property
    def _skips_a_die(self) -> bool:
        """A chosen die has one of its face to its left that is not."""
        return any(
            left.place is Place.FIELD and right.place is Place.CHOSEN and left.face == right.face
            for left, right in combinations(self.slots, 2)
        )

    def _hopping(self, pose: Pose, column: int) -> Pose:
        beat = 2 * HOPS * self.cheer - column / len(self.slots)
        return pose._replace(height=HOP * max(math.sin(math.pi * beat), 0) if beat > 0 else 0)
