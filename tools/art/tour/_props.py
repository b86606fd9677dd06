"""Things that several rooms have."""

import math
import random
from collections.abc import Sequence

from game.shell.dice.model import PIPS
from tools.assets.canvas import BLACK, FRAMES, WHITE, Canvas, Shape


def swing(frame: int, reach: float, lag: float = 0) -> int:
    """To and fro, once in the round of frames."""
    return round(reach * math.sin((frame / FRAMES - lag) * math.tau) + 0.001)


def around(x: float, y: float, far: float, turns: float) -> tuple[float, float]:
    angle = turns * math.tau
    return round(x + far * math.cos(angle), 2), round(y + far * math.sin(angle), 2)


def chequers(c: Canvas, horizon: int, light: str, dark: str) -> None:
    depth = 150 / (c.y - horizon + 22).clip(1)
    floor = c.box(0, horizon, 320, 200).fill(light)
    (floor & c.where(((c.x - 170) * depth / 130 // 1 + depth // 0.9) % 2 == 0)).fill(dark)
    floor.shade(1 - (c.y - horizon) / 14)


def boards(c: Canvas, horizon: int, wood: str, seam: str) -> Shape:
    floor = c.box(0, horizon, 320, 200).fill(wood)
    for x in range(-200, 540, 22):
        (c.line([(x, horizon), (170 + (x - 170) * 3, 200)]) & floor).fill(seam)
    return floor.shade(1 - (c.y - horizon) / 9)


def stars(sky: Shape, dim: str, share: float = 0.012) -> None:
    (sky & sky.canvas.specks(share, 1)).fill(dim)
    (sky & sky.canvas.specks(share / 3, 2)).fill(WHITE)


def sparkle(c: Canvas, x: int, y: int, age: int, ink: str = WHITE) -> None:
    if size := (1, 2, 3, 1, 0, 0, 0, 0)[age % FRAMES]:
        (c.box(x - size, y, 2 * size + 1, 1) | c.box(x, y - size, 1, 2 * size + 1)).fill(ink)


def moon(c: Canvas, x: float, y: float, size: float, face: str, seas: str) -> None:
    disc = c.oval(x, y, size).fill(face)
    (disc - disc.moved(-size / 5, -size / 8)).fill(seas, 0.5)
    for across, down, wide in ((-0.3, -0.3, 0.24), (0.3, 0.1, 0.3), (-0.25, 0.45, 0.15)):
        c.oval(x + across * size, y + down * size, wide * size).fill(seas)


def neon(tube: Shape, glow: str, ink: str, core: str = WHITE) -> None:
    tube.spread(9).fill(glow, 0.5)
    tube.spread(5).fill(glow)
    tube.edge(ink).fill(core)


def flame(c: Canvas, x: float, y: float, size: float, frame: int, outer: str, inner: str) -> None:
    """It stands on the point."""
    lean, tall = swing(3 * frame, size / 2), size * (3 + frame * 5 % 3 / 2)
    tip = (x + lean, y - tall)
    c.blob([tip, tip, (x + size, y - size), (x, y), (x - size, y - size)]).fill(outer)
    c.oval(x, y - size, size / 2, size * 0.9).fill(inner)


def steam(c: Canvas, x: float, y: float, frame: int, ink: str = WHITE) -> None:
    wisp = [(x + swing(frame, 1 + rise / 2, rise / 4), y - 4 * rise) for rise in range(5)]
    c.curve(wisp, 2).fill(ink, 0.9 - (y - c.y) / 22)


def die(c: Canvas, x: float, y: float, size: float, turns: float, face: int, side: str) -> None:
    """Seen from the front and a little from below, around the point."""
    corners = [around(x, y, size * 0.72, turns + 0.125 + quarter / 4) for quarter in range(4)]
    top = c.poly(corners)
    (top | top.moved(1, 1) | top.moved(size / 5, size / 5)).edge().fill(side)
    top.fill(WHITE)
    for across, up in PIPS[face]:
        far, way = math.hypot(across, up) * size * 0.27, math.atan2(up, across) / math.tau
        pip_x, pip_y = around(x, y, far, turns + way)
        c.oval(round(pip_x), round(pip_y), max(size / 10, 1)).fill(BLACK)


def spines(c: Canvas, x: int, y: int, w: int, h: int, inks: Sequence[str], seed: int) -> None:
    """A shelf's worth of books, which stand on the box's floor."""
    chance, right = random.Random(seed).random, x + w
    while x + (wide := 3 + int(chance() * 3)) <= right:
        short = int(chance() * 4)
        book = c.box(x, y + short, wide, h - short).fill(inks[int(chance() * len(inks))])
        book.rim(1, 0).shade()
        c.box(x, y + short + 2, wide - 1, 1 + int(chance() * 2)).light()
        x += wide + (chance() < 0.15)
