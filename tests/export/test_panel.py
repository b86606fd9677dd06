"""The files that draw a panel. tests/browser/ runs them."""

import io
import json
import re
from pathlib import Path

from babel.messages.extract import extract
from fontTools.ttLib import TTFont
from PIL import Image

import game.export
from game.export.panel import script, style
from game.shell.languages import Catalogue, names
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


def test_a_page_carries_each_sentence_that_babel_finds_in_each_language(monkeypatch):
    def loudly(catalogue, message):
        return f"</script>{catalogue.code}{message.upper()}"

    monkeypatch.setattr(Catalogue, "gettext", loudly)
    paths = sorted(Path(game.export.__file__).parent.glob("*/*.js"))
    keywords = {"tr": None, "mark": None}
    found = {
        sentence
        for path in paths
        for _, sentence, *_ in extract("javascript", io.BytesIO(path.read_bytes()), keywords)
    }
    page = script(paths)
    assert {"Scores", "Retry", "The game has stopped."} <= found
    assert json.loads(re.search("CATALOGUES = (.*);", page)[1]) == {
        code: {sentence: loudly(Catalogue(code), sentence) for sentence in found}
        for code in names()
        if code != "en"
    }
    assert "</script>" not in page
