"""The moments of a game. Each draws itself from its progress alone, from 0.0 to 1.0."""

import math
import random
from collections.abc import Callable
from functools import cache

import pyxel

from game.cartridges.five_thousand.art import plates, sprites
from game.cartridges.five_thousand.art.colours import BRASS, GOLD, GRAPHITE, RED, SKIN, SKY, WALNUT
from game.cartridges.five_thousand.art.layout import BAIZE, FIELD, TRAY
from game.core.language import tr
from game.gem import paint
from game.gem.geometry import WORK_AREA, Rect
from game.gem.palette import BLACK, WHITE
from game.gem.sprites import BOMB
from game.gem.text import draw_fitted

Moment = Callable[[float], None]

RIBBON_HEIGHT = 30
UNFURLED, SPELT = 0.1, 0.4
"""The progress at which a ribbon is open, and at which its last letter has landed."""
FEWEST_BOMBS, MOST_BOMBS, POINTS_A_BOMB = 3, 11, 100
SPARKLES, CONFETTI = 9, 70
CHEQUER = 4
DRIFT = 3
"""In squares. At the fast speed, more would make each one flash over three times a second."""
UPPER = Rect(BAIZE.x, FIELD.y + 5, BAIZE.w, RIBBON_HEIGHT)
LOWER = Rect(BAIZE.x, TRAY.y + 3, BAIZE.w, RIBBON_HEIGHT)


def bust(lost: int, progress: float) -> None:
    """The ST's row of bombs: the worse the crash, the longer."""
    count = min(FEWEST_BOMBS + lost // POINTS_A_BOMB, MOST_BOMBS)
    strip = TRAY.centred(MOST_BOMBS * BOMB.w, BOMB.h)
    paint.panel(TRAY.centred(TRAY.w - 2, BOMB.h + 8))
    for place in range(math.ceil(count * _between(progress, 0, SPELT))):
        BOMB.draw(strip.x + place * BOMB.w, strip.y)


def opened(progress: float) -> None:
    _ribbon(tr("OPEN"), UPPER, GRAPHITE, progress)
    lock = TRAY.centred(sprites.PADLOCK.w, sprites.PADLOCK.h).moved(0, 7)
    sprung = _between(progress, 0.25, 0.32)
    pyxel.clip(*TRAY._replace(y=UPPER.bottom))
    sprites.SHACKLE.draw(lock.x + 2, lock.y - 8 - round(4 * sprung))
    pyxel.clip()
    sprites.PADLOCK.draw(lock.x, lock.y)
    if sprung:
        _sparkle(lock.grown(14), progress)


def combination(name: str, progress: float) -> None:
    """For a rare throw, which stays in view."""
    _ribbon(name, LOWER, RED, progress)
    _sparkle(FIELD.grown(-4), progress)


def straight(progress: float) -> None:
    combination(tr("STRAIGHT"), progress)


def all_five(progress: float, dice: int = 5) -> None:
    _ribbon(tr("ALL FIVE") if dice == 5 else tr("ALL SIX"), UPPER, RED, progress)
    _sparkle(TRAY.grown(-2), progress)


def penalty(progress: float) -> None:
    _ribbon(tr("PENALTY"), LOWER, GRAPHITE, progress)


def last_round(progress: float) -> None:
    """Between two chequered flags."""
    _ribbon(tr("LAST ROUND"), UPPER, GRAPHITE, progress)
    drift = round(progress * DRIFT * CHEQUER) % (2 * CHEQUER)
    width = round(UPPER.w * _between(progress, 0, SPELT / 2))
    for y, offset in ((UPPER.y - CHEQUER, drift), (UPPER.bottom - CHEQUER, 2 * CHEQUER - drift)):
        pyxel.blt(UPPER.x, y, _chequers(), offset, 0, width, 2 * CHEQUER)


def win(shared: bool, progress: float) -> None:
    """It ends on the ribbon and its trophies, which stay."""
    _ribbon(tr("WINNERS") if shared else tr("WINNER"), UPPER, RED, progress * 2)
    trophy = sprites.TROPHY
    sunk = round(UPPER.h * (1 - _between(progress, 0.1, 0.3)) ** 2)
    pyxel.clip(*FIELD._replace(h=UPPER.bottom - FIELD.y - 3))
    for x in (UPPER.x + 5, UPPER.right - 5 - trophy.w):
        trophy.draw(x, UPPER.bottom - 3 - trophy.h + sunk)
    pyxel.clip()
    if progress < 1:
        _sparkle(FIELD, progress * 2)
        _confetti(progress)


def _between(progress: float, start: float, end: float) -> float:
    return min(max((progress - start) / (end - start), 0), 1)


def _ribbon(text: str, box: Rect, colour: int, progress: float) -> None:
    band = box.centred(box.w, round(box.h * _between(progress, 0, UNFURLED)))
    for inset, ink in enumerate((BLACK, GOLD, BRASS, colour)):
        pyxel.rect(band.x, band.y + inset, band.w, max(band.h - 2 * inset, 0), ink)
    pyxel.dither(0.25)
    pyxel.rect(band.x, band.bottom - 3 - band.h // 4, band.w, band.h // 4, WALNUT)
    pyxel.dither(1)
    _spell(text, box, progress)


def _spell(text: str, box: Rect, progress: float) -> None:
    """The letters drop in one by one, and then a wave runs through them."""
    if not plates.fits_in_capitals(text, box.w):
        if progress >= UNFURLED:
            draw_fitted(box, text, GOLD)
        return
    x, y, _, _ = box.centred(len(text) * plates.PITCH + 2, sprites.LETTER[0].h)
    for place, char in enumerate(text):
        lands = UNFURLED + (SPELT - UNFURLED) * place / len(text)
        dropped = _between(progress, lands - UNFURLED / 2, lands)
        if dropped:
            wave = math.sin(math.pi * _between(progress, lands + 0.3, lands + 0.5))
            rise = round(10 * (1 - dropped) + 3 * wave)
            plates.write_capitals(char, x + place * plates.PITCH, y - rise)


def _sparkle(box: Rect, progress: float) -> None:
    for across, down, phase in _scatter(SPARKLES):
        glow = int(math.sin(math.tau * (2 * progress + phase)) * len(sprites.SPARKLE) + 0.99)
        if glow > 0:
            star = sprites.SPARKLE[glow - 1]
            star.draw(box.x + int(across * (box.w - star.w)), box.y + int(down * (box.h - star.h)))


def _confetti(progress: float) -> None:
    inks, sky = (GOLD, RED, SKY, WHITE, SKIN), WORK_AREA
    for piece, (across, down, phase) in enumerate(_scatter(CONFETTI)):
        y = sky.y + sky.h * (progress * (2 + phase) - down)
        if y >= sky.y:
            flutter = math.sin(math.tau * (4 * progress + phase))
            w, h = (3, 2) if flutter > 0 else (2, 3)
            pyxel.rect(across * sky.w + 5 * flutter, y, w, h, inks[piece % len(inks)])


@cache
def _scatter(count: int) -> list[tuple[float, float, float]]:
    """Shares of a width, a height and a cycle, spread evenly across."""
    chance = random.Random(count)
    return [(place / (count - 1), chance.random(), chance.random()) for place in range(count)]


@cache
def _chequers() -> pyxel.Image:
    image = pyxel.Image(UPPER.w + 2 * CHEQUER, 2 * CHEQUER)
    image.cls(BLACK)
    for x in range(0, image.width, CHEQUER):
        image.rect(x, x % (2 * CHEQUER), CHEQUER, CHEQUER, WHITE)
    return image
