"""The table's picture: what lies still is painted once, and only what moves at every frame."""

from collections.abc import Mapping
from functools import lru_cache

import pyxel

from game.cartridges.chigg.art import backdrop, layout, mats, moments, props, sprites
from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art.lettering import draw_mark, draw_name
from game.cartridges.chigg.art.portrait import GUESTS, draw_bubble
from game.cartridges.chigg.rules import MOST_THROWS, State
from game.cartridges.chigg.setup import COMPUTER_NAMES
from game.cartridges.chigg.table.commentary import COLUMNS
from game.cartridges.chigg.table.controls import Controls
from game.cartridges.chigg.table.view import Hand, View, figure, level_of, names_in, rival, signed
from game.core.language import spoken, tr
from game.gem.geometry import SCREEN, Rect
from game.gem.paint import Still
from game.gem.palette import WHITE
from game.gem.text import SMALL, SYSTEM, Typeface, fit, wrap
from game.shell.dice.motion import draw_poses
from game.shell.opponent import Face, Mood
from game.shell.table.scene import Table

_BLINK_APART = 67
_BAR_INDENT, _GAMES_X, _MOST_DIGITS = 9, 76, 7


class TablePicture:
    def __init__(self, table: Table[State], view: View, controls: Controls) -> None:
        self._table, self._view, self._controls = table, view, controls
        self._die = table.machine.looks.die(props.DIE, table.palette)
        self._for_two = view.position.is_original
        self._columns = layout.columns(len(view.position.coins))
        self._still = Still()

    def draw(self, message: str) -> None:
        table, view, controls = self._table, self._view, self._controls
        tick = 0 if table.stage.calm else table.stage.ticks
        faces, lit = self.faces(tick), table.play.awaiting

        def paint() -> None:
            if self._for_two:
                self._paint_two(faces)
            else:
                self._paint_crowd(faces)
            self._paint_coins_and_dice()
            controls.draw_still(view, lit)
            _draw_message(message)

        seated = table.play.match.header, table.play.mode, faces
        self._still.draw((view.at_rest, controls.looks, seated, message, lit, spoken()), paint)
        if self._for_two and not table.scenery:
            backdrop.draw_life(tick)
        controls.draw_moving(view, lit, tick)
        self._draw_moving(tick)

    def faces(self, tick: int) -> dict[int, Face]:
        """By seat. Between two only a computer shows one, and at a full table everybody."""
        company, header = self._table.company, self._table.play.match.header
        if self._for_two:
            face = company.face(seat := rival(header), tick)
            return {seat: face} if face else {}
        faces, moods = {}, self._view.moods
        for seat in range(len(header.seats)):
            own_tick = tick and tick + _BLINK_APART * seat
            faces[seat] = company.face(seat, own_tick) or GUESTS[seat].face(Mood.CALM, own_tick)
            if seat in moods and seat != company.speaker:
                faces[seat] = faces[seat].portrait.face(moods[seat], own_tick)
        return faces

    def mark(self, seat: int) -> str:
        """Three letters that tell who is "you", and whose seat the computer has taken."""
        seats, decides = self._table.match.header.seats, self._table.play.mode.decides
        if opponent := self._table.company.in_seat(seat):
            own_names = {*COMPUTER_NAMES, opponent.name.casefold()}
            return "" if seats[seat].name.casefold() in own_names else tr("CPU")
        return tr("YOU") if decides(seat) and not all(map(decides, range(len(seats)))) else ""

    def _paint_two(self, faces: Mapping[int, Face]) -> None:
        table, header = self._table, self._table.match.header
        pyxel.blt(0, 0, backdrop.room_for_two(), *SCREEN)
        self._hang_scenery(layout.WALL._replace(w=layout.SLATE.x))
        if table.machine.looks.cloth:
            backdrop.draw_cloth()
        for seat, name in enumerate(names_in(header)):
            to_move = seat == self._view.position.to_move
            self._paint_bar(seat, name, to_move)
            draw_name(layout.MATS[seat][0], layout.NAME_PLATE_Y, name, to_move)
        for seat, face in faces.items():
            face.draw(*layout.PORTRAIT[:2], table.palette)
            draw_name(layout.PORTRAIT.centre[0], layout.LEVEL_Y, level_of(header, seat), lit=False)

    def _paint_bar(self, seat: int, name: str, to_move: bool) -> None:
        """A player's half of the slate on the wall."""
        view, box = self._view, layout.BARS[seat]
        left, right, upper, lower = box.x + _BAR_INDENT, box.right - 1, box.y + 2, box.y + 13
        if to_move:
            pyxel.tri(box.x + 2, upper, box.x + 5, upper + 3, box.x + 2, upper + 6, c.GOLD)
        SYSTEM.draw(left, upper, name, WHITE if to_move else c.PEWTER)
        draw_mark(left + SYSTEM.width(name) + 3, upper, self.mark(seat))
        counted, made, allowed = "", 0, MOST_THROWS
        if hand := view.hand_of(seat):
            counted, made = view.figure_of(hand), hand.throws
            mats.draw_tiny_dice(right, lower - 2, hand.dice)
        elif to_move:
            counted, made = view.figure if view.in_hand else "", view.position.throws
        if view.call and seat != view.hands[0].seat:
            allowed = view.call.throws
        SYSTEM.draw_right(right, upper, counted, c.GOLD)
        throws = tr("THROW {made}/{allowed}", made=made, allowed=allowed)
        SMALL.draw(left, lower, throws, c.PEWTER)
        won = (self._table.match.header.tally or (0, 0))[seat] + (seat in view.position.winners)
        games = tr("WON {games}", games=fit(str(won), _MOST_DIGITS))
        SMALL.draw(max(box.x + _GAMES_X, left + SMALL.width(throws) + 3), lower, games, c.PEWTER)

    def _paint_crowd(self, faces: Mapping[int, Face]) -> None:
        view, state, header = self._view, self._view.position, self._table.match.header
        pyxel.blt(0, 0, backdrop.room_for(len(faces)), *SCREEN)
        self._hang_scenery(layout.LOW_WALL)
        for seat, x in enumerate(self._columns):
            faces[seat].draw(*layout.head(x)[:2], self._table.palette)
            draw_mark(layout.head(x).x, layout.WALL.y + 1, self.mark(seat))
            if seat in state.still_in or view.hand_of(seat):
                mats.draw_mat(x, _mat(view, seat, level_of(header, seat)))
            else:
                mats.draw_out(x)
        mats.draw_names(names_in(header), None if view.ended and state.call else state.to_move)
        to_beat = figure(view.order[-1].values) if view.call and not view.ended else ""
        mats.draw_call(*(signed(view.call), view.call.throws) if view.call else ("", 0), to_beat)

    def _hang_scenery(self, wall: Rect) -> None:
        if scenery := self._table.scenery:
            pyxel.blt(wall.x, wall.y, scenery, 0, 0, wall.w, wall.h - 1)

    def _paint_coins_and_dice(self) -> None:
        view = self._view
        props.draw_coins(view.position, view.flight[0] if view.flight else None)
        for place, piece in enumerate(view.hand.pieces):
            if place not in view.away:
                x, y = (layout.LAST_DICE if view.over else layout.DICE)[place]
                self._die.draw(x, y, piece.face)
                if piece.saved:
                    sprites.TICK.draw(x + 5, y + 6)

    def _draw_moving(self, tick: int) -> None:
        view, company = self._view, self._table.company
        for seat, (cast, *_) in view.casts.items():
            mats.draw_dice(self._columns[seat], cast.dice, cast.thrown, cast.ends - tick)
        if company.speaker is not None:
            head = layout.PORTRAIT if self._for_two else layout.head(self._columns[company.speaker])
            draw_bubble(company.line, head)
        if view.poses:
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
            moments.draw_toast(
                view.toast, names_in(self._table.match.header), view.position.winners
            )


def _mat(view: View, seat: int, level: str = "") -> mats.Mat:
    state, order = view.position, view.order
    mat = mats.Mat(to_move=seat == state.to_move and not view.ended)
    if seat in view.casts:
        return mat
    if hand := view.hand_of(seat):
        return mat._replace(
            dice=hand.dice,
            figure=view.figure_of(hand).replace(" ", ""),
            throws=hand.throws,
            worst=hand is order[-1] and len(order) > 1,
            best=hand is order[0] and len(order) > 1,
        )
    if mat.to_move and state.thrown and not view.hand.pieces:
        counted = figure(Hand.of(state).values(view.call))
        return mat._replace(dice=state.dice, figure=counted, throws=state.throws)
    return mat._replace(dice=view.roll_off[seat : seat + 1], printed=level)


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
