"""The script and style that draw a Panel as HTML. They know no game, and any page can use them."""

from base64 import b64encode
from pathlib import Path

_FOLDER = Path(__file__).parent
_SCRIPTS = ("elements.js", "announcer.js", "controls.js", "standings.js", "panel.js")
_EMBEDDED = {"lettering.woff": "font/woff", "dice.png": "image/png"}


def script() -> str:
    """A classic script that defines `DicePanel`. panel.js says how to use it."""
    return "\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in _SCRIPTS)


def style() -> str:
    """A style sheet that needs no other file."""
    sheet = (_FOLDER / "panel.css").read_text(encoding="utf-8")
    for name, kind in _EMBEDDED.items():
        data = b64encode((_FOLDER / name).read_bytes()).decode()
        sheet = sheet.replace(f'url("{name}")', f'url("data:{kind};base64,{data}")')
    return sheet
