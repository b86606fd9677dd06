"""The title of 5000: a chrome logo in a night sky, and the dice that bounce round a ring."""

from functools import lru_cache
from typing import Any

import pyxel

from game.cartridges.five_thousand.art import title_colours as ink
from game.cartridges.five_thousand.art.sprites import TITLE_FIVE, TITLE_PLAQUE, TITLE_ZERO
from game.cartridges.five_thousand.rules import HouseRules, house_of
from game.core.language import mark, tr
from game.core.rules import Rules
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import BLACK, WHITE, Palette
from game.shell.dice.model import DieColours, Rotation, spin
from game.shell.titlefx import hop, swing
from game.shell.titlefx.letters import Scroller
from game.shell.titlefx.props import (
    Floor,
    Plaque,
    ShowDie,
    Starfield,
    cycled,
    draw_bar,
    draw_gleam,
    draw_shadow,
    draw_sparkle,
)
from game.shell.titlefx.shading import glow, gradient, step_up

_START_INKS = (WHITE, WHITE, WHITE, ink.ICE, ink.SKY, ink.ICE, WHITE)
CREDITS = (
    mark("After A Dice Game, 1988,"),
    mark("by Michael L. Morgan."),
    mark("This is an independent homage."),
    mark("Greetings to Urs Brauchli, of Chigg,"),
    mark("and to all who still own an ST."),
    mark("Bob says: just one more roll..."),
)

SKY = Rect(0, 0, SCREEN.w, 124)
GROUND = Rect(0, SKY.bottom, SCREEN.w, SCREEN.h - SKY.h)
DUSK = (BLACK, BLACK, BLACK, BLACK, ink.NIGHT, ink.NIGHT, ink.VIOLET, ink.ROSE)
SUNSET = Rect(30, 90, 260, 70)
PEAKS = ((104, 5), (80, 10), (50, 16), (12, 25), (222, 6), (248, 12), (284, 22), (318, 16))
"""Each mountain's place and height, the far ones first."""

DIGITS = (TITLE_FIVE, TITLE_ZERO, TITLE_ZERO, TITLE_ZERO)
LOGO_X, LOGO_Y, DIGIT_PITCH = 14, 10, 70
BOB_HEIGHT, BOB_TICKS = 3, 140
GLEAM_SPEED, GLEAM_TICKS = 5, 270
BRIGHTER = [*step_up(ink.CHROME), *step_up(ink.GILT[1:]), (ink.VIOLET, ink.ROSE)]
SPARKLE_X, SPARKLE_Y, SPARKLE_EVERY = 21, 4, 50

BARS, BARS_Y, BARS_REACH, BARS_TICKS, BAR_LAG = 4, 44, 38, 280, 0.07

DIE = DieColours((ink.NAVY, ink.BLUE, ink.SKY, ink.ICE, WHITE))
RING = Rect(34, 130, 252, 17)
"""The dice touch the floor on the oval that fills this."""
RING_TICKS = 900
DIE_SIZE, DIE_SIZE_SWING = 27, 9
HOP_TICKS = 64
TUMBLE_TICKS = (230, 350, 550)
CALM_SLOWDOWN = 6


class TitleArt:
    def __init__(self, rules: Rules[Any]) -> None:
        house = house_of(rules)
        self._sky = _paint_sky()
        self._stars = Starfield(SKY._replace(h=88), (ink.NAVY, ink.BLUE, ink.SKY, WHITE))
        self._floor = Floor(
            GROUND,
            dark=(ink.VIOLET, ink.VIOLET, *[ink.NIGHT] * 5, BLACK, BLACK, BLACK),
            light=(*[ink.ROSE] * 3, *[ink.VIOLET] * 4, ink.NIGHT, ink.NIGHT, BLACK),
        )
        self._dice = [ShowDie(DIE_SIZE + DIE_SIZE_SWING, DIE) for _ in range(house.dice)]
        self._plaque = Plaque(TITLE_PLAQUE, 149, ink.CHROME, _START_INKS, BLACK)
        inks = (WHITE, ink.LEMON, ink.LEMON, ink.GOLD, ink.GOLD, ink.COPPER, ink.GOLD)
        self._scroller = Scroller([*_aim(house), *map(tr, CREDITS)], 181, inks, wave=2)
        self.plaque = self._plaque.box

    def palette(self, tick: int, calm: bool) -> Palette:
        return cycled(ink.PALETTE, ink.BAR_HUES, tick, calm)

    def draw(self, tick: int, calm: bool, pressed: bool) -> None:
        moving = 0 if calm else tick
        pyxel.blt(0, 0, self._sky, *SKY)
        self._stars.draw(moving)
        self._floor.draw(moving)
        _draw_bars(moving)
        _draw_logo(moving, calm)
        _draw_dice(self._dice, tick, calm)
        self._plaque.draw(pressed)
        self._scroller.draw(tick, calm)


def _aim(house: HouseRules) -> tuple[str, str]:
    reach = mark("{dice} dice. Reach {target},")
    hit = mark("{dice} dice. Hit {target} exactly,")
    aim = hit if house.overshoot == "bust" else reach
    how = tr(aim, dice=house.dice, target=house.target)
    if house.ending == "first":
        return how, tr("and be the first!")
    if house.ending == "last-turn":
        return how, tr("and still lead after the last turns!")
    return how, tr("and still lead when the round ends!")


def _paint_sky() -> pyxel.Image:
    sky = pyxel.Image(SKY.w, SKY.h)
    gradient(sky, SKY, DUSK)
    glow(sky, SUNSET, (ink.ROSE, ink.GOLD, ink.LEMON, WHITE))
    for x, height in PEAKS:
        top, foot = SKY.bottom - height, 2 * height
        towards_sun = 1 if x < SKY.w // 2 else -1
        sky.tri(x, top, x - foot, SKY.bottom, x + foot, SKY.bottom, BLACK)
        ridge, sunny_foot = x + towards_sun * height // 2, x + towards_sun * foot
        sky.tri(x, top, ridge, SKY.bottom, sunny_foot, SKY.bottom, ink.NIGHT)
        sky.line(x, top, sunny_foot, SKY.bottom, ink.ROSE)
    return sky


def _draw_bars(tick: int) -> None:
    """They circle a drum, so those on the way up pass behind those on the way down."""
    lags = [bar * BAR_LAG for bar in range(BARS)]
    for lag in sorted(lags, key=lambda lag: swing(tick, BARS_TICKS, lag - 0.25)):
        draw_bar(BARS_Y + round(BARS_REACH * swing(tick, BARS_TICKS, lag)))


def _draw_logo(tick: int, calm: bool) -> None:
    sparkles, age = divmod(tick, SPARKLE_EVERY)
    for place, digit in enumerate(DIGITS):
        x, y = LOGO_X + place * DIGIT_PITCH, LOGO_Y
        if not calm:
            y += round(BOB_HEIGHT * swing(tick, BOB_TICKS, lag=place / 6))
        digit.draw(x, y)
        draw_gleam(digit, x, y, tick % GLEAM_TICKS * GLEAM_SPEED - DIGIT_PITCH, BRIGHTER)
        if not calm and place == -sparkles % len(DIGITS):
            draw_sparkle(x + SPARKLE_X, y + SPARKLE_Y, age, ink.LEMON)


def _draw_dice(dice: list[ShowDie], tick: int, calm: bool) -> None:
    """When calm they hang in the air, and only the nearest turns, slowly."""
    moving, count = 0 if calm else tick, len(dice)
    middle_x, middle_y = RING.centre
    nearness = [_nearness(place / count, moving) for place in range(count)]
    for place in sorted(range(count), key=nearness.__getitem__):
        x = middle_x + round(RING.w / 2 * swing(moving, RING_TICKS, place / count))
        floor_y = middle_y + round(RING.h / 2 * nearness[place])
        painted = _last_painted(place, count, tick, calm)
        size = DIE_SIZE + round(DIE_SIZE_SWING * _nearness(place / count, 0 if calm else painted))
        height = hop(moving / HOP_TICKS + 2 * place / count)
        draw_shadow(x, floor_y, size * (1.3 - height / 2), BLACK)
        rotation = _rotation(place, count, painted)
        dice[place].draw(x, floor_y - round(size * (0.65 + 0.8 * height)), size, rotation)


def _nearness(lag: float, tick: int) -> float:
    return swing(tick, RING_TICKS, lag - 0.25)


def _last_painted(place: int, count: int, tick: int, calm: bool) -> int:
    if calm:
        return 0 if place else tick // CALM_SLOWDOWN
    # The dice take turns to turn, so that a frame paints only one.
    return tick - (tick + place) % count


@lru_cache(maxsize=12)
def _rotation(place: int, count: int, tick: int) -> Rotation:
    return spin(*(tick / ticks + (place + 0.6) / count for ticks in TUMBLE_TICKS))
