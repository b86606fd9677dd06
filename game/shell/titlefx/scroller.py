"""The scroll text, without which no screen of 1988 was complete."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from game.gem.geometry import SCREEN
from game.gem.text import CELL, SYSTEM
from game.shell.titlefx import ALPHABET, BANDS, swing
from game.shell.titlefx.shading import Ramp, swapped
from game.shell.titlefx.sprites import LETTER

_LETTERS = dict(zip(ALPHABET, LETTER, strict=True))
_SPACE = 10
_BETWEEN_LINES = "    "
_PIXELS_A_TICK = 2
_FIRST_X = SCREEN.w * 2 // 3
"""Where the text starts, so that the first frame already has something to read."""
_WAVE_LENGTH = 190
_WAVE_TICKS = 150
CALM_TICKS_A_LINE = 180


class Scroller:
    """Lines in big capitals that run past for ever. When calm, they stand one at a time."""

    def __init__(self, lines: Sequence[str], y: int, inks: Ramp, wave: int = 0) -> None:
        """There is one ink for each of the letters' BANDS. The wave's height is in pixels."""
        self._lines, self._y, self._inks, self._wave = lines, y, inks, wave
        text = "".join(line.upper() + _BETWEEN_LINES for line in lines)
        if missing := set(text) - {" ", *ALPHABET}:
            raise ValueError(f"the scroller has no letter {min(missing)!r}")
        self._letters = [_LETTERS.get(char) for char in text]
        widths = (letter.w if letter else _SPACE for letter in self._letters)
        *self._starts, self._length = accumulate(widths, initial=0)

    def draw(self, tick: int, calm: bool) -> None:
        if calm:
            line = self._lines[tick // CALM_TICKS_A_LINE % len(self._lines)]
            SYSTEM.draw_centred(SCREEN.w // 2, self._y + CELL // 2, line, self._inks[1])
        else:
            with swapped(zip(BANDS, self._inks, strict=True)):
                self._draw_running(tick)

    def _draw_running(self, tick: int) -> None:
        travelled = tick * _PIXELS_A_TICK - _FIRST_X
        offset = travelled % self._length if travelled > 0 else travelled
        index = max(bisect_right(self._starts, offset) - 1, 0)
        x = self._starts[index] - offset
        while x < SCREEN.w:
            if letter := self._letters[index % len(self._letters)]:
                rise = self._wave * swing(tick, _WAVE_TICKS, lag=x / _WAVE_LENGTH)
                letter.draw(x, self._y - round(rise))
            x += letter.w if letter else _SPACE
            index += 1
