"""Turns a source in tools/art/fonts/ into a monospaced BDF font.

A grid is named by its character, or as U+00A0. The space sets the size of the square cell. A
letter without a grid is made from others: a twin from another alphabet, a letter under its
combining accent, or in Cyrillic its own capital, lowered. `low-X` is X lowered to the height of an
x, where that needs drawing. An accent's grid may be taller than the cell, and then sticks out.
"""

import unicodedata
from collections.abc import Mapping
from operator import ne
from pathlib import Path

from game.gem.text import GLYPHS
from tools.assets.grids import read_grids
from tools.assets.picture import ArtError, Picture

_WANTED = sorted(filter(str.isalpha, GLYPHS))
_TWINS = {
    **dict(zip("АВЕКМНОРСТХЅІЈаеорсухѕіјћ", "ABEKMHOPCTXSIJaeopcyxsijħ", strict=True)),
    **dict(zip("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμνο", "ABГEZHIKMNOПPTYФXкµvo", strict=True)),
    **dict(zip("Đĸ", "Ðк", strict=True)),
}
_ABOVE = 230  # Unicode's combining class for an accent that needs headroom


def bdf_font(source: Path) -> str:
    grids = {_character(name): grid for name, grid in read_grids(source).items()}
    glyphs = {
        char: grid
        for char, grid in grids.items()
        if len(char) == 1 and not unicodedata.combining(char)
    }
    try:
        cell = grids[" "].w
        glyphs |= {char: _letter(char, grids) for char in _WANTED}
    except KeyError as missing:
        raise ArtError(f"{source}: no grid for {missing}") from None
    lines = [
        "STARTFONT 2.1",
        f"COMMENT Generated from tools/art/fonts/{source.name} by tools/build_assets.py.",
        f"FONT dice-st-{source.stem}",
        f"SIZE {cell} 72 72",
        f"FONTBOUNDINGBOX {cell} {cell} 0 -1",
        f"CHARS {len(glyphs)}",
        *(_entry(char, glyphs[char], cell) for char in sorted(glyphs)),
        "ENDFONT\n",
    ]
    return "\n".join(lines)


def _character(name: str) -> str:
    return chr(int(name.removeprefix("U+"), 16)) if name.startswith("U+") else name


def _letter(char: str, grids: Mapping[str, Picture], low: bool = False) -> Picture:
    if char in _TWINS:
        return _letter(_TWINS[char], grids, low)
    if low:
        return grids.get(f"low-{char}") or _lowered(_letter(char, grids), _top(grids["x"]))
    if char in grids:
        return grids[char]
    letter, *marks = list(unicodedata.normalize("NFD", char))
    if not marks and char.islower() and unicodedata.name(char).startswith("CYRILLIC"):
        return _letter(char.upper(), grids, low=True)
    if not marks:
        raise KeyError(char)
    picture = _letter(letter, grids, low=unicodedata.combining(marks[0]) == _ABOVE)
    for accent in (grids[mark] for mark in marks):
        picture = accent.with_overlay(picture, down=accent.h - picture.h)
    return picture


def _top(glyph: Picture) -> int:
    return next(y for y, row in enumerate(glyph.rows) if any(row))


def _lowered(glyph: Picture, top: int) -> Picture:
    """It loses the rows that differ least from the one above, from either half in turn."""
    rows = list(glyph.rows)
    for lost in range(top - _top(glyph)):
        inner = list(range(_top(glyph) + lost + 1, len(rows) - 1))[:: -1 if lost % 2 else 1]
        del rows[min(inner, key=lambda y: sum(map(ne, rows[y], rows[y - 1])))]
        rows.insert(0, (None,) * glyph.w)
    return Picture(tuple(rows))


def _entry(char: str, glyph: Picture, cell: int) -> str:
    rows = (
        sum(0x80 >> x for x, pixel in enumerate(row) if pixel is not None) for row in glyph.rows
    )
    lines = [
        f"STARTCHAR U+{ord(char):04X}",
        f"ENCODING {ord(char)}",
        "SWIDTH 1000 0",
        f"DWIDTH {cell} 0",
        f"BBX {glyph.w} {glyph.h} 0 -1",
        "BITMAP",
        *(f"{row:02X}" for row in rows),
        "ENDCHAR",
    ]
    return "\n".join(lines)
