"""The room: a panelled wall, and an oak table in a pool of lamplight."""

import math
from functools import cache, lru_cache
from itertools import pairwise

import pyxel

from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art import layout, sprites
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK
from game.gem.sprite import Sprite

PLANK_HEIGHTS = (17, 19, 22, 24, 28)
"""Nearer planks look wider."""
PLANK_SHIFT = 71
WOOD = (c.HONEY, c.OAK, c.WALNUT, c.SOOT, BLACK, BLACK)
TABLE_LIGHT = ((1, 0.5, 188), (1, 1, 174), (0, 0.25, 138), (0, 0.5, 127), (0, 1, 116))
"""From the outside in: steps of darkness, how densely they are dithered, and the radius."""
WALL_LIGHT = ((2, 0.5, 150), (2, 1, 110), (1, 0.25, 40), (1, 0.5, 32), (1, 1, 23), (0, 0.5, 15))
PANEL = 16
CLOTH = Rect(89, 92, 143, 54)
ROOM_FOR_THINGS = 64
DRINKS = (sprites.TANKARD, sprites.STOUT)
FLICKER_TICKS = 21
BUBBLES = ((-1, 0), (4, 7), (8, 3))


def draw_centred(
    sprite: Sprite, x: int, y: int, onto: pyxel.Image | None = None, tilt: float = 0, scale: int = 1
) -> None:
    """Draw a sprite around a place, tilted clockwise by so many degrees."""
    corner = x - sprite.w // 2, y - sprite.h // 2
    source = sprite.u, sprite.v, sprite.w, sprite.h
    (onto or pyxel.screen).blt(
        *corner, sprite.bank, *source, colkey=sprite.clear, rotate=tilt, scale=scale
    )


@cache
def room_for_two() -> pyxel.Image:
    """All that never moves."""
    image = _bare_room(layout.WALL, layout.LANTERN)
    _furnish_wall(image)
    _lay_pot(image, layout.POT)
    for (x, y), mat in zip(layout.MATS, sprites.MAT, strict=True):
        draw_centred(mat, x, y, image)
        for across, down in layout.COINS_ON_MAT:
            image.ellib(x + across - 7, y + down - 5, 15, 9, c.PEWTER)
    for (x, y), drink in zip(layout.DRINKS, DRINKS, strict=True):
        image.elli(x - 6, y + drink.h // 2 - 7, drink.w - 4, 9, c.SOOT)
        draw_centred(drink, x, y, image)
    return image


@lru_cache(maxsize=1)
def room_for(seats: int) -> pyxel.Image:
    """At a full table the wall shows only between the heads."""
    wall, columns = layout.LOW_WALL, layout.columns(seats)
    image = _bare_room(wall, wall.centre)
    things = (sprites.DARTBOARD, sprites.WINDOW, sprites.LANTERN)
    for (left, right), thing in zip(pairwise(columns), things, strict=False):
        if right - left >= ROOM_FOR_THINGS:
            draw_centred(thing, (left + right) // 2, wall.y + 2 + thing.h // 2, image)
    _lay_pot(image, layout.SIDE_POT)
    _frame_slate(image, layout.CALL_SLATE)
    return image


def _bare_room(wall: Rect, lamp: layout.Place) -> pyxel.Image:
    image, wood = pyxel.Image(SCREEN.w, SCREEN.h), _bare_wood(wall)
    table, edge = Rect(0, wall.bottom, wall.w, layout.EDGE.y - wall.bottom), layout.EDGE
    image.cls(BLACK)
    _light(image, wood, wall, lamp, 1, ((3, 1, SCREEN.w), *WALL_LIGHT))
    _light(image, wood, table, (160, 112), 0.46, ((2, 1, SCREEN.w), *TABLE_LIGHT))
    image.rect(0, table.y - 1, table.w, 1, BLACK)
    image.rect(0, table.y, table.w, 1, c.OAK)
    image.rect(60, table.y, table.w - 120, 1, c.AMBER)
    image.rect(*edge._replace(h=SCREEN.h - edge.y), c.SOOT)
    image.rect(*edge._replace(h=1), c.HONEY)
    x, y = layout.CUP
    image.elli(x - 14, y + 13, 35, 13, c.SOOT)
    return image


def draw_cloth() -> None:
    """Under the dice of a table for two."""
    for inset, colour in ((-1, BLACK), (0, c.BOTTLE), (2, c.LIME), (3, c.BOTTLE)):
        pyxel.rect(*CLOTH.grown(-inset), colour)


def draw_life(tick: int) -> None:
    """The candle flickers and the beer sparkles."""
    x, y = layout.LANTERN
    draw_centred(sprites.FLAME[tick // FLICKER_TICKS % len(sprites.FLAME)], x, y + 2)
    x, y = layout.DRINKS[0]
    for across, head_start in BUBBLES:
        pyxel.pset(x + across, y + 9 - (tick // 7 + head_start) % 13, c.CREAM)


def _bare_wood(wall: Rect) -> pyxel.Image:
    """The wall and the table as they would be in full light."""
    wood, plank = pyxel.Image(SCREEN.w, SCREEN.h), sprites.PLANK
    wood.rect(*wall, c.HONEY)
    for x in range(0, SCREEN.w, PANEL):
        wood.rect(x, wall.y, 1, wall.h, c.WALNUT)
        for across in (1, 5, 8, 12):
            wood.rect(x + across, (x * 7 + across * 13) % 50, 1, 9 + across, c.OAK)
    y = wall.bottom
    farthest = [layout.TABLE.y - y] if y < layout.TABLE.y else []
    for number, height in enumerate([*farthest, *PLANK_HEIGHTS]):
        for x in range(-(number * PLANK_SHIFT % plank.w), SCREEN.w, plank.w):
            plank.draw(x, y, wood)
        wood.rect(0, y, SCREEN.w, 1, c.WALNUT)
        y += height
    return wood


def _light(
    image: pyxel.Image,
    wood: pyxel.Image,
    area: Rect,
    lamp: layout.Place,
    squash: float,
    rings: tuple[tuple[int, float, int], ...],
) -> None:
    """Copy the wood in ever smaller and brighter ovals around the lamp."""
    for darkness, density, radius in rings:
        for lit, darker in zip(WOOD[:3], WOOD[darkness:], strict=False):
            image.pal(lit, darker)
        image.dither(density)
        for y in range(area.y, area.bottom):
            half = int(math.sqrt(max(radius**2 - ((y - lamp[1]) / squash) ** 2, 0)))
            left = max(lamp[0] - half, 0)
            image.blt(left, y, wood, left, y, lamp[0] + half - left, 1)
    image.pal()
    image.dither(1)


def _furnish_wall(image: pyxel.Image) -> None:
    sprites.WINDOW.draw(3, 14, image)
    image.rect(layout.LANTERN[0], layout.WALL.y, 1, 10, BLACK)
    draw_centred(sprites.LANTERN, *layout.LANTERN, image)
    sprites.DARTBOARD.draw(68, 13, image)
    shelf = Rect(70, 56, 62, 1)
    x = shelf.x + 2
    for bottle in (*sprites.BOTTLE, sprites.BOTTLE[0]):
        bottle.draw(x, shelf.y - bottle.h + 1, image)
        x += bottle.w + 2
    for down, colour in enumerate((c.HONEY, c.OAK, c.WALNUT, BLACK)):
        image.rect(*shelf.moved(0, down), colour)
    _frame_slate(image, layout.SLATE)
    image.dither(0.5)
    image.rect(*layout.BARS[1].moved(0, -2)._replace(h=1), c.STEEL)
    image.dither(1)


def _frame_slate(image: pyxel.Image, frame: Rect) -> None:
    image.rect(*frame.moved(1, 2), BLACK)
    for inset, (lit, shaded) in enumerate(((c.HONEY, c.WALNUT), (c.OAK, c.OAK), (c.SOOT, c.HONEY))):
        box = frame.grown(-inset)
        image.rect(*box, shaded)
        image.rect(box.x, box.y, box.w - 1, box.h - 1, lit)
    image.rect(*frame.grown(-3), c.SLATE)


def _lay_pot(image: pyxel.Image, place: layout.Place) -> None:
    x, y = place
    image.elli(x - 32, y - 6, 70, 21, c.WALNUT)
    draw_centred(sprites.POT, x, y, image)
