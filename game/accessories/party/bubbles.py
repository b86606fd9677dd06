"""What pops up on the big screen: the guests' reactions, and who comes and goes."""

from typing import NamedTuple

import pyxel

from game.gem import paint
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.scene import Stage
from game.gem.script import TICKS_A_SECOND
from game.gem.text import SYSTEM, draw_fitted

_LIFE = 5 * TICKS_A_SECOND // 2
_MOST, _WIDEST = 3, 304
_LEFT, _TOP, _HEIGHT, _PITCH = 5, 15, 14, 18
_SLIDE = 8
_FACES = {
    # Two rows of eyes, a gap, and three rows of mouth.
    "applause": (".#...#.", ".#...#.", "", "#.....#", ".#...#.", "..###.."),
    "groan": (".#...#.", "##...##", "", "..###..", ".#...#.", "#.....#"),
    "laugh": (".#...#.", "#.#.#.#", "", "#######", ".#####.", "..###.."),
    "gasp": ("##...##", "##...##", "", "..###..", "..#.#..", "..###.."),
}


class _Bubble(NamedTuple):
    text: str
    face: str
    speaker: object
    began: int


class Bubbles:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._bubbles: list[_Bubble] = []
        self._pinned: list[_Bubble] = []

    def say(self, text: str) -> None:
        self._add(_Bubble(text, "", None, self._stage.ticks))

    def pin(self, lines: list[str]) -> None:
        """These stay, above the others, until other lines are pinned."""
        if lines != [bubble.text for bubble in self._pinned]:
            self._pinned = [_Bubble(line, "", None, self._stage.ticks) for line in lines]
            for line in lines:
                self._stage.announce(line)

    def react(self, speaker: object, reaction: str, text: str) -> bool:
        """False while the speaker's last reaction still shows, or there is no room for one."""
        showing = self._showing
        if len(showing) >= _MOST or any(bubble.speaker is speaker for bubble in showing):
            return False
        self._add(_Bubble(text, reaction, speaker, self._stage.ticks))
        return True

    def draw(self) -> None:
        for place, bubble in enumerate([*self._pinned, *self._showing][:_MOST]):
            indent = 18 if bubble.face else 4
            width = min(SYSTEM.width(bubble.text), _WIDEST - indent)
            box = Rect(_LEFT, _TOP + place * _PITCH, indent + width + 4, _HEIGHT)
            if not self._stage.calm:
                to_go = max(_SLIDE - (self._stage.ticks - bubble.began), 0)
                box = box.moved(-box.right * to_go**2 // _SLIDE**2, 0)
            pyxel.rect(*box.grown(1).moved(1, 1), BLACK)
            paint.panel(box)
            draw_fitted(Rect(box.x + indent, box.y, width, _HEIGHT), bubble.text)
            if bubble.face:
                _draw_face(box.x + 8, box.y + 7, _FACES[bubble.face])

    @property
    def _showing(self) -> list[_Bubble]:
        return [bubble for bubble in self._bubbles if self._stage.ticks - bubble.began < _LIFE]

    def _add(self, bubble: _Bubble) -> None:
        self._bubbles = [*self._showing, bubble][-_MOST:]
        self._stage.announce(bubble.text)


def _draw_face(x: int, y: int, rows: tuple[str, ...]) -> None:
    pyxel.circ(x, y, 6, BLACK)
    for down, row in enumerate(rows):
        for across, dot in enumerate(row):
            if dot == "#":
                pyxel.pset(x - 3 + across, y - 3 + down + (down > 2), WHITE)
