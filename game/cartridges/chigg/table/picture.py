"""The table's picture: what lies still is painted once, and only what moves at every frame."""

from collections.abc import Sequence
from functools import lru_cache

import pyxel

from game.cartridges.chigg.art import backdrop, layout, mats, moments, props, scoreboard, sprites
from game.cartridges.chigg.art.lettering import draw_mark, draw_name
from game.cartridges.chigg.art.portrait import draw_bubble
from game.cartridges.chigg.rules import MOST_THROWS
from game.cartridges.chigg.rules.scoring import Call, Direction
from game.cartridges.chigg.table.commentary import COLUMNS
from game.cartridges.chigg.table.controls import Controls
from game.cartridges.chigg.table.dice import Hand
from game.cartridges.chigg.table.view import View, figure
from game.core.language import spoken
from game.gem.geometry import SCREEN, Rect
from game.gem.paint import Still
from game.gem.palette import WHITE, Palette
from game.gem.text import SMALL, SYSTEM, Typeface, wrap
from game.shell.dice.motion import draw_poses
from game.shell.looks import Looks


class TablePicture:
    def __init__(
        self,
        view: View,
        controls: Controls,
        palette: Palette,
        looks: Looks,
        scenery: pyxel.Image | None,
    ) -> None:
        self._view = view
        self._controls = controls
        self._palette = palette
        self._die, self._has_cloth, self._scenery = (
            looks.die(props.DIE, palette),
            bool(looks.cloth),
            scenery,
        )
        self._still = Still()
        self._for_two = view.position.is_original

    def draw(
        self, names: Sequence[str], tally: Sequence[int], message: str, lit: bool, tick: int
    ) -> None:
        """`tally` counts the games won. Controls are lit while they may be used."""
        view, controls = self._view, self._controls

        def paint() -> None:
            if self._for_two:
                self._paint_two(names, tally)
            else:
                self._paint_crowd(names)
            self._paint_coins_and_dice()
            controls.draw_still(view, lit)
            _draw_message(message)

        looks = view.at_rest, controls.looks, names, tally, message, lit, spoken()
        self._still.draw(looks, paint)
        if self._for_two and not self._scenery:
            backdrop.draw_life(tick)
        controls.draw_moving(view, lit, tick)
        self._draw_moving(names, tick)

    def _paint_two(self, names: Sequence[str], tally: Sequence[int]) -> None:
        view = self._view
        pyxel.blt(0, 0, backdrop.room_for_two(), *SCREEN)
        self._hang_scenery(layout.WALL._replace(w=layout.SLATE.x))
        if self._has_cloth:
            backdrop.draw_cloth()
        for seat, name in enumerate(names):
            games = tally[seat] + (seat in view.position.winners)
            to_move = seat == view.position.to_move
            bar = _bar(view, scoreboard.Bar(name, games, to_move, mark=view.marks[seat]), seat)
            scoreboard.draw_bar(layout.BARS[seat], bar)
            draw_name(layout.MATS[seat][0], layout.NAME_PLATE_Y, name, to_move)
            if face := view.faces[seat]:
                face.draw(*layout.PORTRAIT[:2], self._palette)
                draw_name(layout.PORTRAIT.centre[0], layout.LEVEL_Y, view.levels[seat], lit=False)

    def _paint_crowd(self, names: Sequence[str]) -> None:
        view, state = self._view, self._view.position
        pyxel.blt(0, 0, backdrop.room_for(len(names)), *SCREEN)
        self._hang_scenery(layout.LOW_WALL)
        playing = {*state.still_in, *(hand.seat for hand in view.hands)}
        for seat, x in enumerate(layout.columns(len(names))):
            if face := view.faces[seat]:
                face.draw(*layout.head(x)[:2], self._palette)
            draw_mark(layout.head(x).x, layout.WALL.y + 1, view.marks[seat])
            if seat in playing:
                mats.draw_mat(x, _mat(view, seat))
            else:
                mats.draw_out(x)
        mats.draw_names(names, None if view.ended and state.call else state.to_move)
        to_beat = figure(view.order[-1].values) if view.call and not view.ended else ""
        mats.draw_call(*(_signed(view.call), view.call.throws) if view.call else ("", 0), to_beat)

    def _hang_scenery(self, wall: Rect) -> None:
        if self._scenery:
            pyxel.blt(wall.x, wall.y, self._scenery, 0, 0, wall.w, wall.h - 1)

    def _paint_coins_and_dice(self) -> None:
        view = self._view
        props.draw_coins(view.position, view.flight[0] if view.flight else None)
        for place, piece in enumerate(view.hand.pieces):
            if place not in view.away:
                x, y = (layout.LAST_DICE if view.over else layout.DICE)[place]
                self._die.draw(x, y, piece.face)
                if piece.saved:
                    sprites.TICK.draw(x + 5, y + 6)

    def _draw_moving(self, names: Sequence[str], tick: int) -> None:
        view = self._view
        columns = layout.columns(len(names))
        for seat, (cast, *_) in view.casts.items():
            mats.draw_dice(columns[seat], cast.dice, cast.thrown, cast.ends - tick)
        if view.remark:
            speaker = layout.PORTRAIT if self._for_two else layout.head(columns[view.speaker])
            draw_bubble(view.remark, speaker)
        pyxel.dither(1 - view.fading)
        draw_poses(view.poses, self._die)
        pyxel.dither(1)
        if view.cup:
            view.cup.draw()
        if view.flight:
            coin, progress = view.flight
            coin.draw(progress)
        if view.chigg is not None:
            moments.draw_chigg(view.chigg, self._die)
        if view.toast is not None:
            moments.draw_toast(view.toast, names, view.position.winners)


def _bar(view: View, bar: scoreboard.Bar, seat: int) -> scoreboard.Bar:
    allowed = view.call.throws if view.call else MOST_THROWS
    for hand in view.hands:
        if hand.seat == seat and view.call:
            bar = bar._replace(throws=hand.throws, dice=hand.dice)
            if hand is view.hands[0]:
                return bar._replace(figure=_signed(view.call))
            return bar._replace(allowed=allowed, figure=figure(hand.values))
    if not bar.to_move:
        return bar
    counted = view.figure if view.in_hand else ""
    return bar._replace(throws=view.position.throws, allowed=allowed, figure=counted)


def _mat(view: View, seat: int) -> mats.Mat:
    state, call, order = view.position, view.call, view.order
    mat = mats.Mat(to_move=seat == state.to_move and not view.ended)
    if seat in view.casts:
        return mat
    for hand in order:
        if hand.seat == seat and call:
            called = hand is view.hands[0]
            return mat._replace(
                dice=hand.dice,
                figure=_signed(call).replace(" ", "") if called else figure(hand.values),
                throws=hand.throws,
                worst=hand is order[-1] and len(order) > 1,
                best=hand is order[0] and len(order) > 1,
            )
    if mat.to_move and state.thrown and not view.hand.pieces:
        counted = figure(Hand.of(state).values(call))
        return mat._replace(dice=state.dice, figure=counted, throws=state.throws)
    return mat._replace(dice=view.roll_off[seat : seat + 1], printed=view.levels[seat])


def _signed(call: Call) -> str:
    if call.direction is Direction.CHIGG:
        return "CHIGG"
    return f"{call.number} >" if call.direction is Direction.MORE else f"< {call.number}"


@lru_cache(maxsize=4)
def typeset(message: str) -> tuple[Typeface, list[str]]:
    """Two lines fit the table's edge. Only what is too long for that gets small print."""
    lines = wrap(message, COLUMNS)
    if len(lines) == 2 and "\n" not in message:  # about as long as each other
        widths = range(len(message) // 2, COLUMNS + 1)
        lines = next((even for each in widths if len(even := wrap(message, each)) == 2), lines)
    return (SYSTEM, lines) if len(lines) <= 2 else (SMALL, wrap(message, SCREEN.w // SMALL.cell))


def _draw_message(message: str) -> None:
    font, lines = typeset(message)
    pitch = font.cell + (2 if font is SYSTEM else 1)
    for row, line in enumerate(lines):
        font.draw_centred(layout.EDGE.centre[0], layout.EDGE.y + 3 + row * pitch, line, WHITE)
