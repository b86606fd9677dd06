"""The page that a party's guests open: one file that loads nothing else."""

from pathlib import Path

from game.export import panel

_FOLDER = Path(__file__).parent
_SCRIPTS = ("line.js", "senses.js", "guest.js")


def guest_page() -> bytes:
    style = panel.style(_FOLDER / "guest.css")
    script = panel.script(_FOLDER / name for name in _SCRIPTS)
    page = (_FOLDER / "guest.html").read_text(encoding="utf-8")
    return page.replace("/*style*/", style).replace("/*script*/", script).encode()
