"""The title of Chigg: a sign that sways over a bar, where a third die keeps landing on its 1."""

import pyxel

from game.cartridges.chigg.art import title_colours as ink
from game.cartridges.chigg.art.sprites import TITLE_LINK, TITLE_PLAQUE, TITLE_SIGN
from game.cartridges.chigg.art.title_pub import MUG, SLATE, paint_pub
from game.gem.geometry import SCREEN
from game.gem.palette import WHITE, Palette
from game.shell.dice.model import DieColours
from game.shell.dice.rotation import Rotation, X, Y, about
from game.shell.titlefx.die import ShowDie, draw_shadow
from game.shell.titlefx.motion import hop, swing
from game.shell.titlefx.plaque import Plaque
from game.shell.titlefx.rasters import cycled
from game.shell.titlefx.scroller import Scroller
from game.shell.titlefx.shading import step_up
from game.shell.titlefx.shine import draw_gleam, draw_sparkle

CREDITS = (
    "Three dice, three coins, two players.",
    "After Chigg, by Urs Brauchli.",
    "This is an independent homage.",
    "Cheers to Michael L. Morgan too,",
    "for A Dice Game, 1988.",
    "Three ones beat everything.",
    "The loser gets the next round in!",
)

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
        self._pub = paint_pub()
        self._waiting = [(ShowDie(DIE_SIZE, DIE), x, _lying(turns)) for x, turns in WAITING_DICE]
        self._thrown = ShowDie(DIE_SIZE, DIE)
        self._plaque = Plaque(TITLE_PLAQUE, 152, ink.BRASS)
        chalk = (WHITE, WHITE, WHITE, WHITE, ink.CREAM, ink.CREAM, ink.CREAM)
        self._scroller = Scroller(CREDITS, SLATE.y + 3, chalk)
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
