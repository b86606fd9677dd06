"""The scroll text, without which no screen of 1988 was complete."""

from bisect import bisect_right
from collections.abc import Sequence

from game.gem.geometry import SCREEN, Rect
from game.gem.text import CELL, draw_fitted
from game.shell.titlefx import swing
from game.shell.titlefx.letters import BANDS, letter
from game.shell.titlefx.shading import Ramp, swapped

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
        self._text = "".join(line.upper() + _BETWEEN_LINES for line in lines)
        self._starts = [0]
        """Where each letter begins, as far as the text has been shown."""

    def draw(self, tick: int, calm: bool) -> None:
        if calm:
            line = self._lines[tick // CALM_TICKS_A_LINE % len(self._lines)]
            draw_fitted(Rect(0, self._y + CELL // 2, SCREEN.w, CELL), line, self._inks[1])
        else:
            with swapped(zip(BANDS, self._inks, strict=True)):
                self._draw_running(tick)

    def _draw_running(self, tick: int) -> None:
        offset, text, starts = tick * _PIXELS_A_TICK - _FIRST_X, self._text, self._starts
        while starts[-1] <= offset and len(starts) <= len(text):
            starts.append(starts[-1] + letter(text[len(starts) - 1]).w)
        if offset > 0:
            offset %= starts[-1]
        index = max(bisect_right(starts, offset) - 1, 0)
        x = starts[index] - offset
        while x < SCREEN.w:
            shown = letter(text[index % len(text)])
            rise = self._wave * swing(tick, _WAVE_TICKS, lag=x / _WAVE_LENGTH)
            shown.draw(x, self._y - round(rise))
            x += shown.w
            index += 1
