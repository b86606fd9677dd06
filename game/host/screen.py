"""Pyxel's screen and image banks. This imports little, so that a window can open early."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pyxel

from game.gem.geometry import SCREEN
from game.gem.script import TICKS_A_SECOND


def open_screen(scale: int | None = None) -> None:
    with _short_stack():
        pyxel.init(
            SCREEN.w,
            SCREEN.h,
            title="dice-st",
            fps=TICKS_A_SECOND,
            quit_key=pyxel.KEY_NONE,
            display_scale=scale,
            capture_sec=0,
        )


@contextmanager
def _short_stack() -> Iterator[None]:
    """Pyxel asks `inspect.stack` for its caller's file, which searches every loaded module."""
    stack = inspect.stack
    vars(inspect)["stack"] = lambda: [SimpleNamespace(filename=__file__)] * 2
    try:
        yield
    finally:
        inspect.stack = stack


def load_art() -> None:
    """The art lies in the package when that is installed, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "assets.pyxres"
    load_banks(installed if installed.exists() else package.with_name(installed.name))


_BANK_START, _BANK_END = b"\ndata = [[", b"]]\n"
_HEX_DIGITS = [(b"%d" % index, b"%x" % index) for index in range(10, 16)]


def load_banks(path: Path) -> None:
    """`pyxel.load` makes a TOML node of every pixel, which costs more than start-up can spare.

    tools/build_assets.py leaves the file uncompressed, with each bank on one line, so here the
    same pixels are read by a few string replacements.
    """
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
