"""What can be clicked on the table: which of it is there when, and how it looks."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import pyxel

from game.cartridges.chigg import words
from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art import layout, sprites
from game.cartridges.chigg.art.backdrop import draw_centred
from game.cartridges.chigg.art.cup import Cup
from game.cartridges.chigg.art.lettering import draw_large, draw_plate
from game.cartridges.chigg.rules import CALL_CHIGG, FLIP, STAND, call
from game.cartridges.chigg.rules.scoring import CHIGG, RAISED, Direction
from game.cartridges.chigg.table.view import IVORY, View
from game.core.move import Move
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.script import Action
from game.gem.text import RIGHT, SMALL, SYSTEM
from game.gem.widgets.widget import Hotspot
from game.shell.dice.resting import Die

SMALL_DIE = Die(16, IVORY)
WAITING_FACES = (4, 1, 5)
BOB_TICKS = 24
FIDGET_TICKS, FIDGET_BEATS = 8, 9


class Player(Protocol):
    """Whoever the controls work for."""

    def throw(self) -> object: ...
    def switch_tick(self, place: int) -> object: ...
    def switch_tag(self, place: int) -> object: ...
    def call(self, direction: Direction) -> object: ...
    def make(self, move: Move) -> object: ...


class Controls:
    def __init__(self, player: Player) -> None:
        self.dice = _per_die(layout.DIE_BOXES, "die", player.switch_tick, "123")
        self.tags = _per_die(layout.TAGS, "tag", player.switch_tag, "qwe")
        self.less = _button("less", layout.LESS, partial(player.call, Direction.LESS), "<")
        self.more = _button("more", layout.MORE, partial(player.call, Direction.MORE), ">")
        self.chigg = _button("chigg", layout.CALL_BAR, partial(player.make, CALL_CHIGG), "s")
        self.stand = _button("stand", layout.STAND, partial(player.make, STAND), "s")
        self.flip = _button("flip", layout.FLIP, partial(player.make, FLIP), "f")
        self.throw = _button("throw", layout.THROW, player.throw, "t")
        self.throw.once = self.flip.once = True
        self.buttons = (self.less, self.more, self.chigg, self.stand, self.flip, self.throw)
        for button in self.buttons:
            button.takes_return = True
        self.advised: Hotspot | None = None
        self.chosen: Hotspot | None = None
        """The call that is being announced."""

    def for_move(self, move: Move) -> Hotspot:
        verbs = {
            call(Direction.LESS, 0).verb: self.less,
            call(Direction.MORE, 0).verb: self.more,
            CALL_CHIGG.verb: self.chigg,
            STAND.verb: self.stand,
            FLIP.verb: self.flip,
        }
        return verbs.get(move.verb, self.throw)

    def arrange(self, view: View) -> None:
        """Show the controls that this moment has."""
        state, faces = view.position, view.hand.faces
        in_hand = view.in_hand
        for place, (die, tag) in enumerate(zip(self.dice, self.tags, strict=True)):
            die.visible = in_hand
            tag.visible = in_hand and faces[place] in RAISED and faces != CHIGG
        calling = in_hand and not state.call
        self.less.visible = self.more.visible = calling and faces != CHIGG
        self.chigg.visible = calling and faces == CHIGG
        self.stand.visible = in_hand and not calling
        self.flip.visible = in_hand and state.may_flip

    @property
    def looks(self) -> tuple[object, ...]:
        """All that `draw_still` depends on, besides the view."""
        return self.advised, self.chosen, [button.pressed for button in self.buttons]

    def draw_still(self, view: View, lit: bool) -> None:
        self._draw_corner(view, lit)
        if not view.in_hand:
            return
        values = view.hand.values(view.position.call)
        barred = bool(view.position.call and view.position.call.bars_hundreds)
        for tag, face, value in zip(self.tags, view.hand.faces, values, strict=True):
            if tag.visible:
                _draw_tag(tag.box, face, value, barred and face == 1)
        self._draw_call_bar(view.figure, lit)
        if self.flip.visible:
            x, y, ink = self._draw_button(self.flip, lit)
            SMALL_DIE.draw(x - 17, y - 1, 6)
            SYSTEM.draw_centred(x, y - 4, RIGHT, ink)
            SMALL_DIE.draw(x + 16, y - 1, 1)

    def draw_moving(self, view: View, lit: bool, tick: int) -> None:
        if lit and not view.in_hand:  # a throw is all that can be done, so the dice fidget
            _draw_waiting_dice(hopping=tick // FIDGET_TICKS % FIDGET_BEATS - 1)
        if self.advised:
            box = layout.THROW_PLATE if self.advised is self.throw else self.advised.box
            top = layout.CALL_BAR.y - (9 if self.advised is self.throw else 0)
            draw_centred(sprites.POINTER, box.centre[0], top - 6 - tick // BOB_TICKS % 2 * 2)

    def _draw_button(self, button: Hotspot, lit: bool) -> tuple[int, int, int]:
        """Returns where its lettering is centred, and its ink."""
        ink = draw_plate(button.box, lit or button in (self.advised, self.chosen), button.pressed)
        x, y = button.box.centre
        return x + button.pressed, y + button.pressed, ink

    def _draw_call_bar(self, figure: str, lit: bool) -> None:
        if self.chigg.visible:
            x, y, ink = self._draw_button(self.chigg, lit)
            draw_large(x, y - 8, words.CHIGG_PLATE, ink)
            return
        bar = layout.CALL_BAR
        pyxel.rect(bar.x + 1, bar.y + 1, bar.w - 2, bar.h - 2, BLACK)
        pyxel.rectb(bar.x + 2, bar.y + 2, bar.w - 4, bar.h - 4, c.AMBER if lit else c.WALNUT)
        if self.stand.visible:
            middle = (bar.x + self.stand.box.x) // 2
            if figure.isdigit():
                draw_large(middle, bar.y + 7, figure)
            else:
                SYSTEM.draw_centred(middle, bar.y + 10, figure, c.GOLD)
            x, y, ink = self._draw_button(self.stand, lit)
            SYSTEM.draw_centred(x, y - 4, self.stand.label.upper(), ink)
            return
        draw_large(bar.centre[0], bar.y + 7, figure)
        for sign in (self.less, self.more):
            x, y, ink = self._draw_button(sign, lit)
            draw_large(x, y - 11, sign.shortcut, ink)
            SMALL.draw_centred(x + 1, y + 4, sign.label.upper(), ink)

    def _draw_corner(self, view: View, lit: bool) -> None:
        pressed, plate = self.throw.pressed, layout.THROW_PLATE
        usable = lit and bool(view.position.throws_left)
        ink = draw_plate(plate, usable or self.throw is self.advised, pressed)
        SYSTEM.draw_centred(plate.centre[0], plate.y + 3, self.throw.label.upper(), ink)
        if not view.cup:
            Cup(up=2 * pressed).draw()
            if view.in_hand or not lit:
                _draw_waiting_dice()


def _draw_waiting_dice(hopping: int | None = None) -> None:
    for place, (x, y) in enumerate(layout.WAITING_DICE):
        SMALL_DIE.draw(x, y, WAITING_FACES[place], lift=2 * (place == hopping))


def _button(key: str, box: Rect, action: Action, shortcut: str) -> Hotspot:
    return Hotspot(box, words.CONTROLS[key], action, shortcut, key)


def _per_die(
    boxes: tuple[Rect, ...], kind: str, action: Callable[[int], object], shortcuts: str
) -> list[Hotspot]:
    return [
        Hotspot(
            box,
            words.CONTROLS[kind].format(number=place + 1),
            partial(action, place),
            shortcuts[place],
            f"{kind}-{place + 1}",
        )
        for place, box in enumerate(boxes)
    ]


def _draw_tag(box: Rect, face: int, value: int, barred: bool) -> None:
    """A switch with both of the die's values. The one that counts is the raised half."""
    whole = box.centred(SYSTEM.width(f"{face}{RAISED[face]}") + 10, box.h - 3)
    low = whole._replace(w=14)
    high = Rect(low.right - 1, low.y, whole.w - low.w + 1, low.h)
    pyxel.rect(*whole.grown(-1), c.SOOT)
    for half, number in ((low, face), (high, RAISED[face])):
        ink = draw_plate(half, lit=True) if number == value else c.HONEY
        SYSTEM.draw_centred(half.centre[0] + 1, half.y + 4, str(number), ink)
    if barred:
        for down in (0, 1):
            pyxel.line(high.x + 2, high.bottom - 5 + down, high.right - 3, high.y + 3 + down, c.RED)
