"""All that is on the table at one instant, and how it is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import pyxel

from game.cartridges.chigg.art import backdrop, layout, moments, props, scoreboard, sprites
from game.cartridges.chigg.art import colours as c
from game.cartridges.chigg.art.lettering import draw_plate
from game.cartridges.chigg.art.portrait import draw_bubble
from game.cartridges.chigg.art.props import Cup
from game.cartridges.chigg.rules import DICE, MOST_THROWS, RoundEnded, State
from game.cartridges.chigg.rules.scoring import CHIGG, RAISED, Call, Direction, answer_values
from game.cartridges.chigg.table.dice import Hand
from game.core.move import Faces
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import WHITE, Palette
from game.gem.text import SMALL
from game.shell.dice.model import DieColours
from game.shell.dice.motion import Pose, draw_poses
from game.shell.dice.resting import Die
from game.shell.opponent import Face

IVORY = DieColours((c.STEEL, c.PEWTER, c.CREAM, WHITE), shadow=c.WALNUT)
DIE = Die(33, IVORY)
_FACE_OF = {value: face for face, value in RAISED.items()}


@dataclass
class View:
    position: State
    hand: Hand = field(default_factory=Hand)
    ended: RoundEnded | None = None
    """The last round, which stays on the slate until the next throw."""
    poses: Sequence[Pose] = ()
    """Dice besides the hand's: those on the move, and those of the roll-off."""
    away: Sequence[int] = ()
    """The places of the hand's dice that are on the move."""
    cup: Cup | None = None
    """Set while the cup is in the air."""
    flight: tuple[props.Flight, float] | None = None
    chigg: float | None = None
    toast: float | None = None
    """The progress of the two fanfares."""
    marks: tuple[str, ...] = ("", "")
    """Beside each name: who is "you", and whose seat the computer has taken."""
    face: Face | None = None
    remark: str = ""
    fading: float = 0
    """How far the dice in `poses` have vanished into the cup."""
    next_toss: int = 0
    """The earliest tick at which dice may fly again."""

    @property
    def in_hand(self) -> bool:
        """All three dice lie before the mover."""
        return len(self.hand.pieces) == DICE and not self.cup and not self.ended

    @property
    def figure(self) -> str:
        """What the dice in hand count."""
        return _figure(self.hand.values(self.position.call), self.hand.faces)

    @property
    def at_rest(self) -> tuple[object, ...]:
        """All that `draw_still` depends on."""
        lifted = self.away, bool(self.cup), bool(self.flight)
        return self.position, self.hand, self.ended, lifted, self.marks

    def draw_still(self, names: Sequence[str], tally: Sequence[int]) -> None:
        pyxel.blt(0, 0, backdrop.room(), *SCREEN)
        for seat, name in enumerate(names):
            games = tally[seat] + (seat in self.position.winners)
            to_move = seat == self.position.to_move
            bar = self._bar(scoreboard.Bar(name, games, to_move, mark=self.marks[seat]), seat)
            scoreboard.draw_bar(layout.BARS[seat], bar)
            _draw_name_plate(layout.MATS[seat][0], name, bar.to_move)
        lying = props.coin_places(self.position.coins)
        if self.flight:
            lying.remove(self.flight[0].start)
        props.draw_coins(lying)
        for place, piece in enumerate(self.hand.pieces):
            if place not in self.away:
                x, y = layout.DICE[place]
                DIE.draw(x, y, piece.face)
                if piece.saved:
                    sprites.TICK.draw(x + 5, y + 6)

    def draw_moving(self, names: Sequence[str], palette: Palette) -> None:
        if self.face:
            self.face.draw(*layout.PORTRAIT[:2], palette)
        if self.remark:
            draw_bubble(self.remark)
        pyxel.dither(1 - self.fading)
        draw_poses(self.poses, DIE)
        pyxel.dither(1)
        if self.cup:
            self.cup.draw()
        if self.flight:
            coin, progress = self.flight
            coin.draw(progress)
        if self.chigg is not None:
            moments.draw_chigg(self.chigg, DIE)
        if self.toast is not None:
            (winner,) = self.position.winners
            moments.draw_toast(self.toast, names[winner], winner)

    def _bar(self, bar: scoreboard.Bar, seat: int) -> scoreboard.Bar:
        state, ended = self.position, self.ended
        if ended:
            if (seat == ended.loser) == ended.verdict.answer_wins:
                return _with_call(bar, ended.call)
            figure = _figure(answer_values(ended.call, ended.answer), ended.answer)
            return bar._replace(
                throws=ended.throws, allowed=ended.call.throws, figure=figure, dice=ended.answer
            )
        if not bar.to_move:
            return _with_call(bar, state.call) if state.call else bar
        allowed = state.call.throws if state.call else MOST_THROWS
        figure = self.figure if self.in_hand else ""
        return bar._replace(throws=state.throws, allowed=allowed, figure=figure)


def _figure(values: tuple[int, ...], faces: Faces) -> str:
    return "CHIGG" if faces == CHIGG else str(sum(values))


def _signed(call: Call) -> str:
    if call.direction is Direction.CHIGG:
        return "CHIGG"
    return f"{call.number} >" if call.direction is Direction.MORE else f"< {call.number}"


def _with_call(bar: scoreboard.Bar, call: Call) -> scoreboard.Bar:
    dice = tuple(_FACE_OF.get(value, value) for value in call.values)
    return bar._replace(throws=call.throws, figure=_signed(call), dice=dice)


def _draw_name_plate(x: int, name: str, lit: bool) -> None:
    width = SMALL.width(name) + 7
    box = Rect(x - width // 2, layout.NAME_PLATE_Y, width, 11)
    SMALL.draw(box.x + 4, box.y + 3, name, draw_plate(box, lit))
