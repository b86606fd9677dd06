import pytest
import pyxel

from game.gem.geometry import SCREEN
from game.gem.text import SYSTEM
from game.shell.titlefx.letters import BANDS, CALM_TICKS_A_LINE, Scroller, letter

INK = 9
INKS = (INK,) * len(BANDS)
LINES = ("Hi there,", "1988!")

pytestmark = pytest.mark.usefixtures("screen")


def top_rows():
    pixels = bytes(pyxel.screen.data_ptr())
    return [pixels[y * SCREEN.w : (y + 1) * SCREEN.w] for y in range(20)]


def shown(tick, calm=False):
    pyxel.cls(0)
    Scroller(LINES, 0, INKS).draw(tick, calm)
    return top_rows()


def test_the_text_slides_evenly_through_its_start_and_its_repeats():
    before = shown(0)
    for tick in range(1, 400):
        after = shown(tick)
        assert [row[2:] for row in before] == [row[:-2] for row in after], tick
        assert any(INK in row for row in after)
        before = after


def test_when_calm_each_line_stands_in_turn():
    for turn, line in enumerate(LINES * 2):
        pyxel.cls(0)
        SYSTEM.draw_centred(SCREEN.w // 2, 4, line, INK)
        expected, start = top_rows(), turn * CALM_TICKS_A_LINE
        assert shown(start, calm=True) == shown(start + CALM_TICKS_A_LINE - 1, True) == expected


def test_it_has_the_letters_of_other_languages():
    pictures = {bytes(letter(char).image.data_ptr()) for char in "AÄÀÂEÉÈCÇŒЖ%\ufffd"}
    assert len(pictures) == 13
