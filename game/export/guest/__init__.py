"""The page that a party's guests open: one file that loads nothing else."""

from pathlib import Path

from game.export import panel

_FOLDER = Path(__file__).parent
_SCRIPTS = ("../panel/awake.js", "line.js", "senses.js", "guest.js")


def guest_page() -> bytes:
    def read(name: str) -> str:
        return (_FOLDER / name).read_text(encoding="utf-8")

    style = panel.style() + read("guest.css")
    script = panel.script(_FOLDER / name for name in _SCRIPTS)
    return read("guest.html").replace("/*style*/", style).replace("/*script*/", script).encode()
