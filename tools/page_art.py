"""Turn the game's own font, dice and titles into the files that its web pages show.

Run it after changing any of them: a test fails until then.
"""

import io
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import pyxel
from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from PIL import Image, ImageOps

from game.cartridges.five_thousand.art.colours import PALETTE
from game.cartridges.five_thousand.table.dice import DIE
from tools.driver import Driver, picture

_GAME = Path(__file__).parent.parent / "game"
_ACROSS, _DOWN = 64, 128
"""A pixel in font units: twice as tall as wide, as in the ST's medium resolution."""
_EM = 8 * _DOWN
_MADE = 2_650_838_400  # 1988, in a font's seconds, so that every build is the same
_POSTER, _POSTER_TICKS = (0, 0, 320, 148), 90
_ICON_SIZE, _ICON_SCALE, _DESKTOP_GREEN = 512, 10, "#0f0"


def _glyphs(bdf: str) -> Iterator[tuple[int, list[str]]]:
    """Each character's code, and its rows of "0" and "1" from the bottom up."""
    for entry in bdf.split("ENCODING ")[1:]:
        rows = entry.partition("BITMAP")[2].partition("ENDCHAR")[0].split()
        yield int(entry.split()[0]), [f"{int(row, 16):08b}" for row in reversed(rows)]


def _outline(rows: list[str]) -> object:
    pen = TTGlyphPen(None)
    for y, row in enumerate(rows, start=-1):
        for run in re.finditer("1+", row):
            left, right = run.start() * _ACROSS, run.end() * _ACROSS
            pen.moveTo((left, y * _DOWN))
            pen.lineTo((left, (y + 1) * _DOWN))
            pen.lineTo((right, (y + 1) * _DOWN))
            pen.lineTo((right, y * _DOWN))
            pen.closePath()
    return pen.glyph()


def _lettering() -> bytes:
    glyphs = dict(_glyphs((_GAME / "gem/fonts/system.bdf").read_text()))
    names = {code: f"uni{code:04X}" for code in glyphs}
    outlines = {".notdef": _outline([])} | {names[code]: _outline(glyphs[code]) for code in glyphs}
    font = FontBuilder(_EM)
    font.updateHead(created=_MADE, modified=_MADE)
    font.setupGlyphOrder(list(outlines))
    font.setupCharacterMap(names)
    font.setupGlyf(outlines)
    font.setupHorizontalMetrics(
        {name: (8 * _ACROSS, getattr(each, "xMin", 0)) for name, each in outlines.items()}
    )
    font.setupHorizontalHeader(ascent=_EM - _DOWN, descent=-_DOWN)
    font.setupNameTable({"familyName": "dice-st", "styleName": "Regular"})
    font.setupOS2(usWinAscent=_EM - _DOWN, usWinDescent=_DOWN)
    font.setupPost(keepGlyphNames=False)
    font.font.flavor = "woff"
    font.save(file := io.BytesIO())
    return file.getvalue()


def _die(face: int) -> Image.Image:
    width, height = DIE.size, DIE.size + DIE.depth
    canvas = pyxel.Image(width, height)
    canvas.cls(DIE.colours.clear)
    DIE.draw(width // 2, height // 2, face, onto=canvas)
    die = Image.new("RGBA", (width, height))
    for x, y in product(range(width), range(height)):
        if (index := canvas.pget(x, y)) not in (DIE.colours.clear, DIE.colours.shadow):
            die.putpixel((x, y), (*PALETTE[index].to_bytes(3), 255))
    return die


def _dice() -> Image.Image:
    """A blank die and the six faces, side by side."""
    faces = [_die(face) for face in range(7)]
    strip = Image.new("RGBA", (len(faces) * DIE.size, faces[0].height))
    for number, face in enumerate(faces):
        strip.paste(face, (number * DIE.size, 0))
    return strip


def _home_screen_icon() -> Image.Image:
    die = ImageOps.scale(_die(5), _ICON_SCALE, Image.Resampling.NEAREST)
    icon = Image.new("RGB", (_ICON_SIZE, _ICON_SIZE), _DESKTOP_GREEN)
    icon.paste(die, ((_ICON_SIZE - die.width) // 2, (_ICON_SIZE - die.height) // 2), die)
    return icon.convert("P", palette=Image.Palette.ADAPTIVE, colors=16)


def _posters() -> Iterator[tuple[str, Image.Image]]:
    """Each cartridge's title picture, down to where its plaque begins."""
    app = Driver.assembled()
    for name, cartridge in app.machine.cartridges.items():
        app.machine.open_title(cartridge)
        app.wait(_POSTER_TICKS)
        app.machine.stage.draw()  # without the pointer
        yield name, picture().crop(_POSTER)


def _png(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "PNG", optimize=True)
    return file.getvalue()


def page_art() -> dict[Path, bytes]:
    return {
        _GAME / "export/panel/lettering.woff": _lettering(),
        _GAME / "export/panel/dice.png": _png(_dice()),
        _GAME / "export/page/icon.png": _png(_home_screen_icon()),
        **{_GAME / f"export/page/poster-{name}.png": _png(image) for name, image in _posters()},
    }


if __name__ == "__main__":
    for path, content in page_art().items():
        path.write_bytes(content)
