"""Fills Pyxel's image banks from assets.pyxres.

`pyxel.load` makes a TOML node of every pixel, which costs more time and memory than start-up can
spare. tools/build_assets.py leaves the file uncompressed, with each bank on one line, so here the
same pixels are read by a few string replacements.
"""

from pathlib import Path

import pyxel

_BANK_START, _BANK_END = b"\ndata = [[", b"]]\n"
_HEX_DIGITS = [(b"%d" % index, b"%x" % index) for index in range(10, 16)]


def load_banks(path: Path) -> None:
    banks = path.read_bytes().split(_BANK_START)[1:]
    if not banks:  # Pyxel's own editor saves it compressed
        pyxel.load(str(path), exclude_tilemaps=True, exclude_sounds=True, exclude_musics=True)
    for number, bank in enumerate(banks):
        pixels = bank.partition(_BANK_END)[0]
        for decimal, digit in _HEX_DIGITS:
            pixels = pixels.replace(decimal, digit)
        image = pyxel.images[number]
        # A short row, or a short list of rows, goes on with its last item.
        short_rows = pixels.translate(None, b",").decode().split("][")
        rows = [row.ljust(image.width, row[-1]) for row in short_rows]
        image.set(0, 0, rows + rows[-1:] * (image.height - len(rows)))
