"""Dice on the move. Each motion is a pure function of its progress, from 0.0 to 1.0.

So a table may play one at any speed, or jump to its end, and the result is always the same.
"""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import cycle
from typing import NamedTuple

from game.gem.sound import Speaker
from game.shell import sounds
from game.shell.dice.cube import Cube
from game.shell.dice.model import Rotation, X, Z, about
from game.shell.dice.resting import SHADOW, Die

Point = tuple[int, int]

TOSS_TICKS = 42
SLIDE_TICKS = 10
TOUCHDOWN = 0.3
BOUNCES = ((TOUCHDOWN, 1.0), (0.58, 0.5), (0.78, 0.18), (0.9, 0.05))
"""When each arc meets the table, and how high it rose, in widths of the die."""
CAMERA = about(X, -0.03)
"""The slight tilt that shows a die's front side."""
NEARER = 0.2
"""How much larger a die looks for each of its widths that it rises."""
SLIDE_LIFT = 0.15
SPIN_STEPS = TOSS_TICKS // 2
"""A die moves on every tick, but turns on every other."""
SWERVE = 8
"""How many pixels a path may bow to one side."""


class Style(NamedTuple):
    """A way to tumble. There are few, so that later throws find their cubes painted."""

    turns: float
    """In the direction of travel."""
    twist: float
    """Turns about the upright axis."""
    settles: float
    """The progress at which the die lies still."""


STYLES = (
    Style(1.3, 0.45, 0.76),
    Style(1.7, -0.3, 0.82),
    Style(1.45, -0.55, 0.88),
    Style(1.9, 0.35, 0.94),
    Style(1.6, 0.6, 1.0),
)


class Pose(NamedTuple):
    """A die at one instant: the place on the table beneath it, and its height in its widths."""

    x: int
    y: int
    face: int
    height: float = 0.0
    rotation: Rotation | None = None
    """How it is turned away from showing its face. None while it lies flat."""


@dataclass(frozen=True)
class Toss:
    """A die that flies from `start`, bounces, and comes to rest at `end`."""

    face: int
    start: Point
    end: Point
    style: Style = STYLES[-1]
    swerve: float = 0.0

    def at(self, progress: float) -> Pose:
        settles = self.style.settles
        if progress >= settles:
            return Pose(*self.end, self.face)
        across, down = self.end[0] - self.start[0], self.end[1] - self.start[1]
        heading = math.atan2(down, across)
        to_go = (1 - progress / settles) ** 2
        bow = self.swerve * math.sin(math.pi * to_go)
        x = self.end[0] - across * to_go - bow * math.sin(heading)
        y = self.end[1] - down * to_go + bow * math.cos(heading)
        quarter = round(heading / math.tau * 4) % 4
        steps_left = int((settles - progress) * SPIN_STEPS)
        return Pose(round(x), round(y), self.face, *_tumble(self.style, quarter, steps_left))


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
    styles = cycle(chance.sample(STYLES, len(STYLES)))
    return [
        Toss(face, start, end, next(styles), chance.uniform(-SWERVE, SWERVE))
        for face, start, end in zip(faces, starts, ends, strict=True)
    ]


def draw_poses(poses: Iterable[Pose], die: Die) -> None:
    """Draw several dice, the higher and the nearer in front, and all above the cubes' shadows."""
    bodies: list[Callable[[], None]] = []
    for x, y, face, height, rotation in sorted(poses, key=lambda pose: (pose.height, pose.y)):
        lift = round(height * die.size / 2)
        if rotation is None:
            bodies.append(partial(die.draw, x, y, face, lift))
            continue
        size = round((die.size - 3) * (1 + NEARER * height))  # the outline adds the rest
        cube = _cube(size, rotation, die.colours)
        cube.draw_shadow(x + SHADOW[0] + lift // 2, y + SHADOW[1])
        bodies.append(partial(cube.draw, x, y - lift, face))
    for draw_body in bodies:
        draw_body()


_cube = lru_cache(maxsize=256)(Cube)


@cache
def _tumble(style: Style, quarter: int, steps_left: int) -> tuple[float, Rotation]:
    """The height and the rotation of a die that travels towards this quarter of the compass."""
    to_go, heading = steps_left / SPIN_STEPS / style.settles, quarter * math.tau / 4
    rolling = about((math.sin(heading), math.cos(heading), 0), -style.turns * to_go**1.6)
    return _height(1 - to_go), rolling.then(about(Z, style.twist * to_go**1.3)).then(CAMERA)


def _height(time: float) -> float:
    began = -TOUCHDOWN  # the die leaves the hand at the top of its first arc
    for lands, height in BOUNCES:
        if time < lands:
            along = (time - began) / (lands - began)
            return 4 * height * along * (1 - along)
        began = lands
    return 0.0


def tossing(animation: Callable[[int], Iterator[float]], speaker: Speaker) -> Iterator[float]:
    """The progress of a `Toss` for each of its frames, with the sound of its landing."""
    in_the_air = True
    for progress in animation(TOSS_TICKS):
        if in_the_air and progress >= TOUCHDOWN:
            in_the_air = False
            speaker.play(sounds.LANDING)
        yield progress
