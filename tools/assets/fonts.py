"""Turns a source in tools/art/fonts/ into a monospaced BDF font.

A grid is named by its character, or as U+00A0. The space sets the size of the square cell. A
Latin-1 letter without a grid is composed: from the grid of its combining accent, laid over the
grid called `low-X` if there is one, or else over plain `X`. An accent's grid may be taller than
the cell, and then sticks out above it.
"""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

from tools.assets.grids import read_grids
from tools.assets.picture import ArtError, Picture

_LATIN_1_LETTERS = [chr(code) for code in range(0xC0, 0x100)]
_ATTACHED_BELOW = 202  # Unicode's combining class for a cedilla, which needs no headroom


def bdf_font(source: Path) -> str:
    grids = {_character(name): grid for name, grid in read_grids(source).items()}
    glyphs = {
        char: grid
        for char, grid in grids.items()
        if len(char) == 1 and not unicodedata.combining(char)
    }
    try:
        cell = grids[" "].w
        glyphs |= {char: _composed(char, grids) for char in _LATIN_1_LETTERS if char not in glyphs}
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


def _composed(char: str, grids: Mapping[str, Picture]) -> Picture:
    letter, *marks = list(unicodedata.normalize("NFD", char))
    if not marks:
        raise KeyError(char)
    accent, base = grids[marks[0]], grids[letter]
    if unicodedata.combining(marks[0]) != _ATTACHED_BELOW:
        base = grids.get(f"low-{letter}", base)
    return accent.with_overlay(base, down=accent.h - base.h)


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
