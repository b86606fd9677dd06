"""The two big moments, a chigg and a won game: rays burst from the middle of the table."""

import math
from collections.abc import Sequence

import pyxel

from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art import layout, sprites
from game.cartridges.chigg.art.backdrop import DRINKS, draw_centred
from game.cartridges.chigg.art.lettering import LARGE, draw_large
from game.core.language import tr, tr_count
from game.gem.geometry import SCREEN
from game.gem.palette import BLACK
from game.shell.dice.resting import Die

TICKS = 120
FADE = 0.08
RAYS = 12
WORD = (0, 1, 2, 3, 3, 4)
"""C, H, I, G, G and the exclamation mark, among the letter sprites."""
WORD_Y = 52
DROP, DROP_TIME, DROP_DELAY = 80, 0.25, 0.04
HOP = 9
SPARKS = 14
GOLDEN_ANGLE = 2.4
STILL = 0.6
"""The moment that reduced motion shows throughout."""
TOAST_SCALE = 2


def draw_chigg(progress: float, die: Die) -> None:
    """The three 1s jump for joy, and the word drops in."""
    _draw_rays(progress, c.OXBLOOD, c.RED)
    playing = FADE < progress < 1 - FADE
    for place, (x, y) in enumerate(layout.DICE):
        hop = HOP * math.sin(math.pi * progress) * abs(math.sin(progress * 6.5 - place))
        die.draw(x, y, 1, lift=round(hop) if playing else 0)
    if playing:
        _draw_word(progress)
        _draw_sparks(progress)


def draw_toast(progress: float, names: Sequence[str], winners: Sequence[int]) -> None:
    """A raised glass: to the one winner, or at a full table to whoever pays for it."""
    _draw_rays(progress, c.SLATE, c.BOTTLE)
    if not FADE < progress < 1 - FADE:
        return
    x, y = layout.DICE[1]
    swing = math.sin(progress * 12)
    draw_centred(
        DRINKS[winners[0] if len(names) == 2 else 0],
        x,
        y - round(4 * abs(swing)),
        tilt=12 * swing,
        scale=TOAST_SCALE,
    )
    if len(names) == 2:
        named, word = [names[winners[0]]], tr("WINS!")
    else:
        named = [name for seat, name in enumerate(names) if seat not in winners]
        word = tr_count("PAYS!", "PAY!", len(named))
    for row, name in enumerate(named, start=1 - len(named)):
        draw_large(x, WORD_Y - 12 + row * (LARGE + 4), name, outline=BLACK)
    draw_large(x, layout.CALL_BAR.y + 4, word, outline=BLACK)
    _draw_sparks(progress)


def _draw_rays(progress: float, ground: int, colour: int) -> None:
    x, y = layout.DICE[1]
    area = layout.WALL._replace(h=layout.WALL.h + layout.TABLE.h)
    pyxel.clip(*area)
    pyxel.dither(min(progress / FADE, (1 - progress) / FADE, 1))
    pyxel.rect(*area, ground)
    for ray in range(RAYS):
        edges = ((ray + progress * 1.5 + side) * math.tau / RAYS for side in (0, 0.5))
        tips = [(x + SCREEN.w * math.cos(edge), y + SCREEN.w * math.sin(edge)) for edge in edges]
        pyxel.tri(x, y, *tips[0], *tips[1], colour)
    pyxel.dither(1)
    pyxel.clip()


def _draw_word(progress: float) -> None:
    letters = [sprites.LETTER[index] for index in WORD]
    x = (SCREEN.w - sum(letter.w + 2 for letter in letters)) // 2
    for number, letter in enumerate(letters):
        to_fall = 1 - min(max((progress - FADE - number * DROP_DELAY) / DROP_TIME, 0), 1)
        bounce = DROP * to_fall**2 * abs(math.cos((1 - to_fall) * 1.5 * math.pi))
        top = WORD_Y - letter.h // 2 - round(bounce + 2 * math.sin(progress * 14 - number))
        for colour in range(c.BOTTLE):
            pyxel.pal(colour, c.SOOT)
        letter.draw(x + 3, top + 3)
        pyxel.pal()
        letter.draw(x, top)
        x += letter.w + 2


def _draw_sparks(progress: float) -> None:
    x, y = layout.DICE[1]
    for spark in range(SPARKS):
        age = (progress * 2.5 + spark / SPARKS) % 1
        angle, reach = spark * GOLDEN_ANGLE, 0.45 + 0.55 * age
        size = int(math.sin(math.pi * age) * (len(sprites.SPARK) - 0.1))
        across, down = round(155 * reach * math.cos(angle)), round(64 * reach * math.sin(angle))
        draw_centred(sprites.SPARK[size], x + across, y + down)
