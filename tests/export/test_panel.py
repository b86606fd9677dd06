"""The files that draw a panel. tests/browser/ runs them."""

import io
import re

from fontTools.ttLib import TTFont
from PIL import Image

from game.export.panel import script, style
from tools.page_art import page_art


def contents(name, data):
    """Without the compression, which differs between builds of zlib."""
    if name.endswith(".png"):
        return Image.open(io.BytesIO(data)).convert("RGBA").tobytes()
    font = TTFont(io.BytesIO(data))
    return [font.reader[table] for table in ("cmap", "glyf", "hmtx")]


def test_the_pages_have_the_games_own_font_and_dice():
    for path, fresh in page_art().items():
        stale = contents(path.name, path.read_bytes()) != contents(path.name, fresh)
        assert not stale, f"{path.name} is out of date: run tools.page_art"


def test_script_and_style_can_stand_inside_a_page_and_ask_for_no_file():
    assert not re.search(r"</(script|style)|<!--", script() + style())
    assert set(re.findall(r'url\("?(\w+)', style())) == {"data"}
