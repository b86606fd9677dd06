"""The title of Chigg: a sign that sways over a bar, where a third die keeps landing on its 1."""

import random
from itertools import cycle

import pyxel

from game.cartridges.chigg.art import title_colours as ink
from game.cartridges.chigg.art.sprites import (
    TITLE_BOTTLE,
    TITLE_COIN,
    TITLE_CUP,
    TITLE_LINK,
    TITLE_MUG,
    TITLE_PLAQUE,
    TITLE_SIGN,
    TITLE_SOCKET,
)
from game.core.language import mark, tr
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK, WHITE, Palette
from game.shell.dice.model import DieColours, Rotation, X, Y, about
from game.shell.titlefx import hop, swing
from game.shell.titlefx.letters import Scroller
from game.shell.titlefx.props import (
    Plaque,
    ShowDie,
    cycled,
    draw_bar,
    draw_gleam,
    draw_shadow,
    draw_sparkle,
)
from game.shell.titlefx.shading import glow, gradient, step_down, step_up, swapped

_ENGRAVED = (ink.SOOT, *[ink.MAHOGANY] * 6)
CREDITS = (
    mark("Three dice, for two to seven players."),
    mark("After Chigg, by Urs Brauchli."),
    mark("This is an independent homage."),
    mark("Cheers to Michael L. Morgan too,"),
    mark("for A Dice Game, 1988."),
    mark("Three ones beat everything."),
    mark("The loser gets the next round in!"),
)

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

SIGN_X, SIGN_Y = (SCREEN.w - TITLE_SIGN.w) // 2, 6
SWAY, SWAY_TICKS = 3, 220
CHAIN_INSET, CHAIN_LINKS = 30, 3
GLEAM_SPEED, GLEAM_TICKS = 3, 360

BUBBLES = ((25, 0.21), (30, 0.3), (35, 0.17), (39, 0.26), (44, 0.2), (48, 0.33))
"""Each bubble's place across the mug, and its speed."""
BEER_FOOT, BEER_DEPTH = MUG.y + 52, 30

DIE = DieColours((ink.OAK, ink.TAN, ink.CREAM, WHITE), pip=ink.SOOT, outline=ink.SOOT)
DIE_SIZE, DIE_Y = 31, 124
ONE_UP, LOOKING_DOWN = about(X, -0.25), about(X, 0.135)
WAITING_DICE = ((110, 0.09), (210, 0.41))
"""The place of each die that already shows its 1, and how far it is turned."""
THROWN_TURNS = 0.61
THROW_TICKS = 200
HOPS = ((60, 44), (28, 10), (14, 3))
"""The ticks and the height of the throw, and of each bounce."""
FLIGHT_TICKS = sum(ticks for ticks, _ in HOPS)
TUMBLE_AXES = ((3, 2, 1), (-2, 3, 1), (3, -1, -2))
TUMBLE_TURNS = 2
CALM_TURN_TICKS = 1500
SPARKLE_LAG = 12


class TitleArt:
    def __init__(self) -> None:
        self._pub = _paint_pub()
        self._waiting = [(ShowDie(DIE_SIZE, DIE), x, _lying(turns)) for x, turns in WAITING_DICE]
        self._thrown = ShowDie(DIE_SIZE, DIE)
        self._plaque = Plaque(TITLE_PLAQUE, 152, ink.BRASS, _ENGRAVED, ink.STRAW)
        chalk = (WHITE, WHITE, WHITE, WHITE, ink.CREAM, ink.CREAM, ink.CREAM)
        self._scroller = Scroller([*map(tr, CREDITS)], SLATE.y + 3, chalk)
        self.plaque = self._plaque.box

    def palette(self, tick: int, calm: bool) -> Palette:
        return cycled(ink.PALETTE, ink.NEON_HUES, tick, calm)

    def draw(self, tick: int, calm: bool, pressed: bool) -> None:
        pyxel.blt(0, 0, self._pub, *SCREEN)
        _draw_sign(0 if calm else tick)
        _draw_bubbles(tick // 4 if calm else tick)
        self._draw_dice(tick, calm)
        self._plaque.draw(pressed)
        self._scroller.draw(tick, calm)

    def _draw_dice(self, tick: int, calm: bool) -> None:
        middle, ground = SCREEN.w // 2, DIE_Y + DIE_SIZE // 2 + 1
        for die, x, rotation in self._waiting:
            draw_shadow(x + 4, ground, DIE_SIZE * 1.5, ink.PEAT)
            die.draw(x, DIE_Y, DIE_SIZE, rotation)
        height, rotation = (
            (0, _lying(THROWN_TURNS + tick / CALM_TURN_TICKS)) if calm else _throw(tick)
        )
        draw_shadow(middle + 4, ground, DIE_SIZE * 1.5 - height / 2, ink.PEAT)
        self._thrown.draw(middle, DIE_Y - height, DIE_SIZE, rotation)
        if not calm:
            (left, _), (right, _) = WAITING_DICE
            for place, x in enumerate((left, middle, right)):
                age = tick % THROW_TICKS - FLIGHT_TICKS - place * SPARKLE_LAG
                draw_sparkle(x + DIE_SIZE // 2, DIE_Y - DIE_SIZE // 2, age, ink.STRAW)


def _lying(turns: float) -> Rotation:
    return ONE_UP.then(about(Y, turns)).then(LOOKING_DOWN)


def _throw(tick: int) -> tuple[int, Rotation]:
    """The third die's height and rotation. It makes whole turns, so it lands as it lay."""
    throws, elapsed = divmod(tick, THROW_TICKS)
    to_go = max(1 - elapsed / FLIGHT_TICKS, 0)
    tumble = about(TUMBLE_AXES[throws % len(TUMBLE_AXES)], TUMBLE_TURNS * to_go**2)
    rotation = _lying(THROWN_TURNS).then(tumble)
    for ticks, height in HOPS:
        if elapsed < ticks:
            return round(height * hop(elapsed / ticks)), rotation
        elapsed -= ticks
    return 0, rotation


def _draw_sign(tick: int) -> None:
    sway = SWAY * swing(tick, SWAY_TICKS)
    for hook in (SIGN_X + CHAIN_INSET, SIGN_X + TITLE_SIGN.w - CHAIN_INSET - TITLE_LINK.w):
        for link in range(CHAIN_LINKS):
            TITLE_LINK.draw(hook + round(sway * link / (CHAIN_LINKS - 1)), link * TITLE_LINK.h - 3)
    x = SIGN_X + round(sway)
    TITLE_SIGN.draw(x, SIGN_Y)
    draw_gleam(TITLE_SIGN, x, SIGN_Y, tick % GLEAM_TICKS * GLEAM_SPEED, step_up(ink.BRASS[1:]))


def _draw_bubbles(tick: int) -> None:
    for across, speed in BUBBLES:
        risen = int(tick * speed + across * across) % BEER_DEPTH
        pyxel.pset(MUG.x + across, BEER_FOOT - risen, WHITE)


# The room behind the sign: a brick wall, a shelf of bottles, and the bar.


def _paint_pub() -> pyxel.Image:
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
