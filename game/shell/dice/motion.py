"""Dice on the move. Each motion is a pure function of its progress, from 0.0 to 1.0.

So a table may play one at any speed, or jump to its end, and the result is always the same.
"""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.shell.dice.cube import draw_cube
from game.shell.dice.model import showing
from game.shell.dice.resting import SHADOW, Die
from game.shell.dice.rotation import Rotation, X, Z, about

Point = tuple[int, int]

TOSS_TICKS = 42
SLIDE_TICKS = 10
BOUNCES = ((0.3, 1.0), (0.58, 0.5), (0.78, 0.18), (0.9, 0.05))
"""When each arc meets the table, and how high it rose, in widths of the die."""
CAMERA = about(X, -0.03)
"""The slight tilt that shows a die's front side."""
NEARER = 0.2
"""How much larger a die looks for each of its widths that it rises."""
SLIDE_LIFT = 0.15
SPIN_STEPS = TOSS_TICKS // 2
"""A die moves on every tick but turns on every other, which halves the cubes to paint."""


class Pose(NamedTuple):
    """A die at one instant: the place on the table beneath it, and its height in its widths."""

    x: int
    y: int
    face: int
    height: float = 0.0
    rotation: Rotation | None = None
    """None while the die lies flat, showing its face."""

    def draw(self, die: Die) -> None:
        lift = round(self.height * die.size / 2)
        if self.rotation is None:
            die.draw(self.x, self.y, self.face, lift)
            return
        size = round((die.size - 3) * (1 + NEARER * self.height))  # the outline adds the rest
        shadow = SHADOW[0] + lift // 2, SHADOW[1] + lift
        draw_cube(self.x, self.y - lift, size, self.rotation, die.colours, shadow)


@dataclass(frozen=True)
class Toss:
    """A die that flies from `start`, bounces, and comes to rest at `end`."""

    face: int
    start: Point
    end: Point
    turns: float = 1.5
    twist: float = 0.4
    """Turns about the upright axis, besides those in the direction of travel."""
    swerve: float = 0.0
    """How many pixels the path bows to one side."""
    settles: float = 1.0
    """The progress at which it lies still."""

    def at(self, progress: float) -> Pose:
        time = progress / self.settles
        if time >= 1:
            return Pose(*self.end, self.face)
        across, down = self.end[0] - self.start[0], self.end[1] - self.start[1]
        heading = math.atan2(down, across)
        to_go = (1 - time) ** 2
        bow = self.swerve * math.sin(math.pi * to_go)
        x = self.end[0] - across * to_go - bow * math.sin(heading)
        y = self.end[1] - down * to_go + bow * math.cos(heading)
        to_spin = math.floor((self.settles - progress) * SPIN_STEPS) / SPIN_STEPS / self.settles
        rotation = _tumbled(
            self.face, heading, self.turns * to_spin**1.6, self.twist * to_spin**1.3
        )
        return Pose(round(x), round(y), self.face, _height(time), rotation)


@dataclass(frozen=True)
class Slide:
    """A die that is pushed from `start` to `end`, face up."""

    face: int
    start: Point
    end: Point

    def at(self, progress: float) -> Pose:
        if progress >= 1 or self.start == self.end:
            return Pose(*self.end, self.face)
        done = 1 - (1 - progress) ** 2
        x, y = (round(a + (b - a) * done) for a, b in zip(self.start, self.end, strict=True))
        return Pose(x, y, self.face, SLIDE_LIFT * math.sin(math.pi * done))


def tosses(
    faces: Sequence[int], starts: Sequence[Point], ends: Sequence[Point], seed: int
) -> list[Toss]:
    """A handful of dice, each with a flight of its own. The seed chooses only the looks."""
    chance = random.Random(seed)
    return [
        Toss(
            face,
            start,
            end,
            turns=chance.uniform(1.2, 1.9),
            twist=chance.uniform(0.25, 0.6) * chance.choice((-1, 1)),
            swerve=chance.uniform(-8, 8),
            settles=chance.uniform(0.75, 1),
        )
        for face, start, end in zip(faces, starts, ends, strict=True)
    ]


def draw_poses(poses: Iterable[Pose], die: Die) -> None:
    """Draw several dice, the higher and the nearer in front."""
    for pose in sorted(poses, key=lambda pose: (pose.height, pose.y)):
        pose.draw(die)


@lru_cache(maxsize=16)
def _tumbled(face: int, heading: float, turns: float, twist: float) -> Rotation:
    """The rotation from which so many more turns bring the face to the top."""
    rolling = about((math.sin(heading), math.cos(heading), 0), -turns)
    return showing(face).then(rolling).then(about(Z, twist)).then(CAMERA)


def _height(time: float) -> float:
    began = -BOUNCES[0][0]  # the die leaves the hand at the top of its first arc
    for lands, height in BOUNCES:
        if time < lands:
            along = (time - began) / (lands - began)
            return 4 * height * along * (1 - along)
        began = lands
    return 0.0
