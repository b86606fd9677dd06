import string
from collections import defaultdict

import pytest
import pyxel

from game.gem.text import GLYPHS, REPLACEMENT, SMALL, SYSTEM, drawable

MARGIN = 4

pytestmark = [
    pytest.mark.usefixtures("screen"),
    pytest.mark.parametrize("face", [SYSTEM, SMALL], ids=["system", "small"]),
]


def ink(face, text):
    """The pixels that the text sets, counted from its first cell's corner."""
    canvas = pyxel.Image(32, 16)
    face.draw(MARGIN, MARGIN, text, colour=1, onto=canvas)
    places = (divmod(index, 32) for index, pixel in enumerate(canvas.data_ptr()) if pixel)
    return frozenset((x - MARGIN, y - MARGIN) for y, x in places)


def test_only_the_spaces_are_blank(face):
    assert {char for char in GLYPHS if not ink(face, char)} == {" ", "\xa0", "\u202f"}


def test_every_glyph_is_one_cell_wide(face):
    next_cell = {(x + face.cell, y) for x, y in ink(face, "H")}
    assert [char for char in GLYPHS if ink(face, char + "H") != ink(face, char) | next_cell] == []


def test_glyphs_stay_in_their_cell_but_for_the_small_accents(face):
    for char in GLYPHS:
        top = -1 if face is SMALL and not char.isascii() else 0
        assert all(0 <= x < face.cell and top <= y < face.cell for x, y in ink(face, char)), char


def test_capitals_stand_between_the_top_row_and_the_descender(face):
    for char in string.ascii_uppercase.replace("Q", ""):
        assert {y for _, y in ink(face, char)} == set(range(face.cell - 1)), char


@pytest.mark.parametrize("alphabet", [range(0x100), range(0x370, 0x400), range(0x400, 0x500)])
def test_no_two_letters_or_digits_of_an_alphabet_look_the_same(face, alphabet):
    by_shape = defaultdict(set)
    for char in filter(str.isalnum, GLYPHS.intersection(map(chr, alphabet))):
        by_shape[ink(face, char)].add(char)
    alike = [chars for chars in by_shape.values() if len(chars) > 1]
    # Under an accent, a Cyrillic capital is no taller than its small letter.
    assert [chars for chars in alike if len({char.lower() for char in chars}) > 1] == []


@pytest.mark.parametrize("name", ["Иван", "Олег", "Ґіта", "Σοφία", "Łukasz", "Dvořák", "Ștefan"])
def test_names_show_as_letters(face, name):
    assert drawable(name) == name
    assert ink(face, REPLACEMENT) not in {ink(face, char) for char in name}
