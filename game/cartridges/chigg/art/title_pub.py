"""The room behind the title: a brick wall, a shelf of bottles, and the bar. It is painted once."""

import random
from itertools import cycle

import pyxel

from game.cartridges.chigg.art import title_colours as ink
from game.cartridges.chigg.art.sprites import (
    TITLE_BOTTLE,
    TITLE_COIN,
    TITLE_CUP,
    TITLE_MUG,
    TITLE_SOCKET,
)
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK
from game.shell.titlefx.rasters import draw_bar
from game.shell.titlefx.shading import glow, gradient, step_down, step_up, swapped

WALL = Rect(0, 0, SCREEN.w, 124)
BRICK_W, BRICK_H = 20, 8
NEON = ((33, 4), (45, 12), (57, 20), (69, 28))
"""Each tube's height on the wall, and how far short of the screen's sides it ends."""
SHELF = Rect(0, 117, SCREEN.w, 3)
COUNTER = Rect(0, WALL.bottom, SCREEN.w, 40)
RAIL = Rect(0, COUNTER.bottom, SCREEN.w, 6)
PANEL = Rect(0, RAIL.bottom, SCREEN.w, 9)
SLATE = Rect(0, PANEL.bottom, SCREEN.w, SCREEN.h - PANEL.bottom)
MUG = Rect(8, 98, TITLE_MUG.w, TITLE_MUG.h)
CUP = Rect(262, 107, TITLE_CUP.w, TITLE_CUP.h)
BEHIND_THE_DICE = range(80, 230)
WALL_POOL, COUNTER_POOL = Rect(-140, -80, 600, 380), Rect(-30, 112, 380, 72)
WALL_LIGHT = (BLACK, ink.SOOT, ink.PEAT, ink.PEAT, ink.MAHOGANY)
COUNTER_LIGHT = (ink.PEAT, ink.MAHOGANY, ink.OAK, ink.OAK, ink.TAN)
BURNT_BRICKS = 0.2
PROP_SHADOW = Rect(-38, -9, 44, 11)
"""From the lower right corner of what casts it."""
PLANK_W, LONGEST_GRAIN = 16, 50
COINS = ((236, 151), (237, 148), (76, 151))


def paint_pub() -> pyxel.Image:
    pub = pyxel.Image(SCREEN.w, SCREEN.h)
    chance = random.Random(1)
    _paint_wall(pub, chance)
    _paint_neon(pub)
    _paint_shelf(pub, chance)
    _paint_counter(pub, chance)
    _paint_front(pub)
    for prop, box in ((TITLE_MUG, MUG), (TITLE_CUP, CUP)):
        pub.elli(*PROP_SHADOW.moved(box.right, box.bottom), ink.SOOT)
        prop.draw(box.x, box.y, onto=pub)
    for x, y in COINS:
        TITLE_COIN.draw(x, y, onto=pub)
    return pub


def _lamplight(pool: Rect, ramp: tuple[int, ...]) -> pyxel.Image:
    light = pyxel.Image(SCREEN.w, SCREEN.h)
    light.cls(ramp[0])
    glow(light, pool, ramp[1:])
    return light


def _copy(onto: pyxel.Image, light: pyxel.Image, box: Rect) -> None:
    onto.blt(box.x, box.y, light, *box)


def _paint_wall(pub: pyxel.Image, chance: random.Random) -> None:
    """Mortar, bricks and their lit edges are one pool of light, a shade darker or brighter."""
    light = _lamplight(WALL_POOL, WALL_LIGHT)
    bricks = [
        Rect(x - row % 2 * BRICK_W // 2, y, BRICK_W - 1, BRICK_H - 1)
        for row, y in enumerate(range(0, WALL.h, BRICK_H))
        for x in range(0, WALL.w + BRICK_W, BRICK_W)
    ]
    with swapped(step_down(ink.WOOD), onto=pub):
        _copy(pub, light, WALL)
    for brick in bricks:
        burnt = chance.random() < BURNT_BRICKS
        with swapped(step_down(ink.WOOD[1:]) if burnt else (), onto=pub):
            _copy(pub, light, brick)
    with swapped(step_up(ink.WOOD), onto=pub):
        for brick in bricks:
            _copy(pub, light, brick._replace(w=int(chance.random() * brick.w), h=1))


def _paint_neon(pub: pyxel.Image) -> None:
    for y, inset in NEON:
        pub.clip(inset, 0, WALL.w - 2 * inset, WALL.h)
        draw_bar(y, onto=pub)
        pub.clip()
        for end in (inset, WALL.w - inset):
            TITLE_SOCKET.draw(end - TITLE_SOCKET.w // 2, y - TITLE_SOCKET.h // 2, onto=pub)


def _paint_shelf(pub: pyxel.Image, chance: random.Random) -> None:
    gradient(pub, SHELF._replace(h=WALL.bottom - SHELF.y), (BLACK, BLACK, ink.SOOT))
    gradient(pub, SHELF, (ink.TAN, ink.MAHOGANY, ink.PEAT, ink.SOOT))
    x = 0
    for bottle in cycle(TITLE_BOTTLE):
        x += 2 + int(chance.random() * 5)
        if x > SHELF.right:
            return
        if x not in BEHIND_THE_DICE:
            bottle.draw(x, SHELF.y - bottle.h, onto=pub)
        x += bottle.w


def _paint_counter(pub: pyxel.Image, chance: random.Random) -> None:
    light = _lamplight(COUNTER_POOL, COUNTER_LIGHT)
    _copy(pub, light, COUNTER)
    with swapped(step_down(ink.WOOD), onto=pub):
        for y in range(COUNTER.y, COUNTER.bottom):
            for _ in range(2):
                x, length = int(chance.random() * COUNTER.w), int(chance.random() * LONGEST_GRAIN)
                _copy(pub, light, Rect(x - length // 2, y, length, 1))
    with swapped(step_up(ink.WOOD), onto=pub):
        _copy(pub, light, COUNTER._replace(h=1))


def _paint_front(pub: pyxel.Image) -> None:
    for row, colour in enumerate((ink.SOOT, ink.AMBER, ink.STRAW, ink.AMBER, ink.OAK, ink.PEAT)):
        pub.rect(0, RAIL.y + row, RAIL.w, 1, colour)
    gradient(pub, PANEL, (BLACK, ink.PEAT, ink.MAHOGANY))
    for x in range(0, PANEL.w, PLANK_W):
        pub.rect(x, PANEL.y, 1, PANEL.h, BLACK)
    gradient(pub, SLATE, (BLACK, ink.PINE, ink.PINE, ink.PINE, ink.PINE))
    pub.rect(0, SLATE.y - 1, SLATE.w, 1, ink.TAN)
