"""What can be clicked on the table: which of it is there when, and how it looks."""

from collections.abc import Iterator
from functools import partial
from typing import Protocol

import pyxel

from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art import layout, sprites
from game.cartridges.chigg.art.backdrop import draw_centred
from game.cartridges.chigg.art.lettering import draw_large, draw_plate
from game.cartridges.chigg.art.props import IVORY, Cup
from game.cartridges.chigg.rules import CALL_CHIGG, DICE, FLIP, STAND
from game.cartridges.chigg.rules.scoring import CHIGG, RAISED, Direction
from game.cartridges.chigg.table.view import View
from game.core.language import mark, tr, tr_count
from game.core.move import Move
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.palette import BLACK
from game.gem.script import Action
from game.gem.text import RIGHT, SMALL, SYSTEM, draw_fitted
from game.gem.widgets.widget import Hotspot, Widget
from game.shell.dice.resting import Die

SMALL_DIE = Die(16, IVORY)
WAITING_FACES = (4, 1, 5)
BOB_TICKS = 24
FIDGET_TICKS, FIDGET_BEATS = 8, 9
_DIE_SHOWS = (
    mark("Die {number}: one"),
    mark("Die {number}: two"),
    mark("Die {number}: three"),
    mark("Die {number}: four"),
    mark("Die {number}: five"),
    mark("Die {number}: six"),
)


class Player(Protocol):
    """Whoever the controls work for."""

    def throw(self) -> object: ...
    def switch_tick(self, place: int) -> object: ...
    def switch_tag(self, place: int) -> object: ...
    def call(self, direction: Direction) -> object: ...
    def make(self, move: Move) -> object: ...


class _Tag(Hotspot):
    """One switch that looks like two buttons. Its `box` is the half that is not lit."""

    def __init__(self, place: int, action: Action) -> None:
        super().__init__(layout.TAGS[place], "", action, "qwe"[place], key=f"tag-{place + 1}")
        self._whole = self.box

    @property
    def outline(self) -> Rect:
        return self._whole

    def follow(self, face: int, value: int) -> None:
        whole, split = self._whole, _halves(self._whole, face)[0].right
        low = whole._replace(w=split - whole.x)
        self.box = whole._replace(x=split, w=whole.w - low.w) if value == face else low

    def is_lit_at(self, x: int) -> bool:
        return x >= self.box.right if self.box.x == self._whole.x else x < self.box.x


class Controls:
    def __init__(self, player: Player) -> None:
        self.dice = [
            Hotspot(box, "", partial(player.switch_tick, n), str(n + 1), key=f"die-{n + 1}")
            for n, box in enumerate(layout.DIE_BOXES)
        ]
        self.tags = [_Tag(place, partial(player.switch_tag, place)) for place in range(DICE)]
        less, more = (partial(player.call, way) for way in (Direction.LESS, Direction.MORE))
        chigg, stand, flip = (partial(player.make, move) for move in (CALL_CHIGG, STAND, FLIP))
        self.less = Hotspot(layout.LESS, mark("Less"), less, "<", key="less")
        self.more = Hotspot(layout.MORE, mark("More"), more, ">", key="more")
        self.chigg = Hotspot(layout.CALL_BAR, mark("Chigg"), chigg, "s", key="chigg")
        self.stand = Hotspot(layout.STAND, mark("Stand"), stand, "s", key="stand")
        self.flip = Hotspot(layout.FLIP, mark("Turn a six"), flip, "f", key="flip")
        self.throw = Hotspot(layout.THROW, mark("Throw"), player.throw, "t", key="throw")
        self.throw.once = self.flip.once = True
        self.buttons = (self.less, self.more, self.chigg, self.stand, self.flip, self.throw)
        for button in self.buttons:
            button.takes_return = button.final = True
        self.advised: Hotspot | None = None
        self.chosen: Hotspot | None = None
        """The call that is being announced."""
        self._arranged: object = None

    def for_move(self, move: Move) -> Hotspot:
        key = move.verb.removeprefix("call ")
        return next((button for button in self.buttons if button.key == key), self.throw)

    def is_put_away(self, key: str) -> bool:
        return any(button.key == key and not button.visible for button in self.buttons)

    def sign(self, direction: Direction | None) -> Hotspot:
        return self.less if direction is Direction.LESS else self.more

    def is_lit_tag(self, widget: Widget, x: int) -> bool:
        return isinstance(widget, _Tag) and widget.is_lit_at(x)

    def arrange(self, view: View) -> None:
        """Show the controls that this moment has."""
        state, in_hand = view.position, view.in_hand
        if (state, view.hand, in_hand) == self._arranged:  # an animation asks at every frame
            return
        self._arranged, faces = (state, view.hand, in_hand), view.hand.faces
        for place, (die, tag) in enumerate(zip(self.dice, self.tags, strict=True)):
            die.visible = in_hand
            tag.visible = in_hand and faces[place] in RAISED and faces != CHIGG
            if tag.visible:
                tag.follow(faces[place], view.hand.values(state.call)[place])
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
                _draw_tag(tag.outline, face, value, barred and face == 1)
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
            draw_large(x, y - 8, tr("CHIGG!"), ink)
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
            draw_fitted(Rect(x - 27, y - 4, 54, 8), tr("STAND"), ink)
            return
        draw_large(bar.centre[0], bar.y + 7, figure)
        for sign, word in ((self.less, tr("LESS")), (self.more, tr("MORE"))):
            x, y, ink = self._draw_button(sign, lit)
            draw_large(x, y - 11, sign.shortcut, ink)
            SMALL.draw_centred(x + 1, y + 4, word, ink)

    def _draw_corner(self, view: View, lit: bool) -> None:
        pressed, plate = self.throw.pressed, layout.THROW_PLATE
        usable = lit and bool(view.position.throws_left)
        ink = draw_plate(plate, usable or self.throw is self.advised, pressed)
        draw_fitted(Rect(plate.x + 2, plate.y + 3, plate.w - 4, 8), tr("THROW"), ink)
        if not view.cup:
            Cup(up=2 * pressed).draw()
        if view.in_hand or not lit:
            _draw_waiting_dice()


def panel_controls(view: View, controls: Controls, default: Widget | None) -> Iterator[Control]:
    """All are always there, so that none changes its place."""
    state, pieces = view.position, view.hand.pieces
    values = view.hand.values(state.call) if view.in_hand else ()
    lying = {place: piece for place, piece in enumerate(pieces) if place not in view.away}
    for place, die in enumerate(controls.dice):
        label = tr("Die {number}", number=place + 1)
        control = Control(die.key, "die", label, False, False, group="dice")
        if piece := lying.get(place):
            label = tr(_DIE_SHOWS[piece.face - 1], number=place + 1)
            usable = die.visible and bool(state.throws_left)
            control = control._replace(label=label, enabled=usable, on=piece.saved, face=piece.face)
        yield control
    for place, tag in enumerate(controls.tags):
        control = Control(tag.key, "tag", tr("Tag {number}", number=place + 1), False, group="tags")
        if tag.visible:
            label = tr("Die {number} counts {value}", number=place + 1, value=values[place])
            control = control._replace(
                label=label, enabled=not state.call, value=str(values[place])
            )
        yield control
    figure = view.figure if view.in_hand else ""
    left = tr_count("{n} left", "{n} left", state.throws_left)
    for button, group, value in (
        (controls.less, "calls", figure),
        (controls.more, "calls", figure),
        (controls.chigg, "calls", ""),
        (controls.stand, "calls", figure),
        (controls.flip, "throws", ""),
        (controls.throw, "throws", left),
    ):
        usable = bool(state.throws_left) if button is controls.throw else button.visible
        control = Control(button.key, "button", tr(button.label), usable, group=group)
        yield control._replace(value=value * usable, default=usable and button is default)


def _draw_waiting_dice(hopping: int | None = None) -> None:
    for place, (x, y) in enumerate(layout.WAITING_DICE):
        SMALL_DIE.draw(x, y, WAITING_FACES[place], lift=2 * (place == hopping))


def _halves(box: Rect, face: int) -> tuple[Rect, Rect]:
    """Of a tag as it is drawn. They share a line."""
    whole = box.centred(SYSTEM.width(f"{face}{RAISED[face]}") + 10, box.h - 3)
    low = whole._replace(w=14)
    return low, Rect(low.right - 1, low.y, whole.w - low.w + 1, low.h)


def _draw_tag(box: Rect, face: int, value: int, barred: bool) -> None:
    """A switch with both of the die's values. The one that counts is the raised half."""
    low, high = _halves(box, face)
    pyxel.rect(*low._replace(w=high.right - low.x).grown(-1), c.SOOT)
    for half, number in ((low, face), (high, RAISED[face])):
        ink = draw_plate(half, lit=True) if number == value else c.HONEY
        SYSTEM.draw_centred(half.centre[0] + 1, half.y + 4, str(number), ink)
    if barred:
        for down in (0, 1):
            pyxel.line(high.x + 2, high.bottom - 5 + down, high.right - 3, high.y + 3 + down, c.RED)
