"""The five dice as they lie on the table: thrown, chosen from this roll, or kept from earlier."""

import math
import random
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import pyxel

from game.cartridges.five_thousand.art import layout
from game.cartridges.five_thousand.art.colours import BONE, CREAM, FELT_DARK, GRAPHITE, PEWTER
from game.core.move import Faces
from game.gem.palette import BLACK, WHITE
from game.shell.dice.model import DieColours
from game.shell.dice.motion import Point, Pose, Slide, Toss, draw_poses, tosses
from game.shell.dice.resting import Die

DIE = Die(27, DieColours((PEWTER, BONE, CREAM, WHITE), shadow=FELT_DARK))
KEPT_DIE = Die(23, DieColours((GRAPHITE, PEWTER, BONE, CREAM), shadow=BLACK))
"""Smaller and duller, since it cannot be taken back."""
SCATTER = (2, 4)
"""How far across and down from the middle of its column a die may come to rest."""
HAND_HEIGHTS = (-8, 32)
HOP, HOPS = 0.45, 2


class Place(Enum):
    HAND = auto()
    FIELD = auto()
    CHOSEN = auto()
    KEPT = auto()


class Lying(NamedTuple):
    """A die at rest."""

    place: Place
    at: Point
    face: int

    def draw(self) -> None:
        if self.place is not Place.HAND:
            (KEPT_DIE if self.place is Place.KEPT else DIE).draw(*self.at, self.face)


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

    def toggle(self) -> None:
        """Set it aside or put it back. It counts at once, and then slides there."""
        start = self.pose[:2]
        self.place = Place.FIELD if self.place is Place.CHOSEN else Place.CHOSEN
        self.motion, self.progress = Slide(self.face, start, self.home), 0.0


class Spread:
    def __init__(self) -> None:
        self.slots = [
            Slot((x, layout.FIELD.centre[1]), (x, layout.TRAY.centre[1])) for x in layout.COLUMNS
        ]
        self.cheer = 0.0
        """The progress of a wave of hops along the dice."""
        self.swept = 0.0
        """The progress of their being swept off the table."""

    def at(self, place: Place) -> list[Slot]:
        return [slot for slot in self.slots if slot.place is place]

    @property
    def chosen(self) -> Faces:
        return tuple(sorted(slot.face for slot in self.at(Place.CHOSEN)))

    @property
    def sliding(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.progress < 1 and isinstance(slot.motion, Slide)]

    @property
    def at_rest(self) -> bool:
        return not (self.cheer or self.swept) and min([slot.progress for slot in self.slots]) >= 1

    @property
    def looks(self) -> tuple[Lying, ...]:
        """How they lie once they are at rest."""
        return tuple(Lying(slot.place, slot.home, slot.face) for slot in self.slots)

    def throw(self, faces: Faces, seed: int) -> None:
        """Start a throw of the dice that are not kept, or of all five."""
        if len(faces) == len(self.slots):
            self.gather()
        thrown = [slot for slot in self.slots if slot.place is not Place.KEPT]
        chance, (across, down) = random.Random(seed), SCATTER
        for slot in thrown:
            x, y = slot.tray[0], layout.FIELD.centre[1]
            slot.landing = x + chance.randint(-across, across), y + chance.randint(-down, down)
        ends = [slot.landing for slot in thrown]
        starts = [
            (layout.HAND_X + order * layout.HAND_SPACING, y + chance.randint(*HAND_HEIGHTS))
            for order, (_, y) in enumerate(ends)
        ]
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

    def changes(self, faces: Faces) -> list[Slot]:
        """The dice to toggle so that exactly these faces are chosen."""
        wanted = self.showing(faces)
        return [slot for slot in self.slots if (slot in wanted) != (slot.place is Place.CHOSEN)]

    def keep(self, faces: Faces) -> None:
        for slot in self.changes(faces):
            slot.toggle()
        for slot in self.at(Place.CHOSEN):
            slot.place, slot.motion = Place.KEPT, None

    def lose_kept(self) -> None:
        for slot in self.at(Place.KEPT):
            slot.place = Place.HAND

    def gather(self) -> None:
        self.cheer = self.swept = 0.0
        for slot in self.slots:
            slot.place, slot.motion = Place.HAND, None

    def seek(self, progress: float) -> None:
        """Put every die that is under way at this point of its motion."""
        for slot in self.slots:
            if slot.progress < 1:
                slot.progress = progress

    def draw(self) -> None:
        poses, moving = [], any(slot.progress < 1 for slot in self.slots)
        pyxel.camera(x=-round(layout.PLAYBOX.w * self.swept**2), y=0)
        for column, slot in enumerate(self.slots):
            if self.cheer:
                poses.append(self._hopping(slot.pose, column))
            elif slot.place is Place.KEPT:
                KEPT_DIE.draw(*slot.tray, slot.face)
            elif slot.in_roll and moving:
                poses.append(slot.pose)
            elif slot.in_roll:
                DIE.draw(*slot.home, slot.face)
        draw_poses(poses, DIE)
        pyxel.camera()

    def _hopping(self, pose: Pose, column: int) -> Pose:
        beat = 2 * HOPS * self.cheer - column / len(self.slots)
        return pose._replace(height=HOP * max(math.sin(math.pi * beat), 0) if beat > 0 else 0)
