"""Which files go to the browser, and what is left of them."""

import pytest

from game.export.sources import gather


@pytest.fixture
def gathered(tmp_path):
    def gather_from(files):
        for name, text in {"app/__init__.py": "", "assets.pyxres": "art", **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return gather(tmp_path, ["app.start"])

    return gather_from


def test_imports_are_followed_into_functions_and_nothing_else_is_taken(gathered):
    files = gathered(
        {
            "app/start.py": "import json\ndef later():\n    from app.deep import lazy",
            "app/deep/__init__.py": "",
            "app/deep/lazy.py": "import app.start\nif TYPE_CHECKING:\n    import app.server",
            "app/server.py": "",
            "json.py": "",
        }
    )
    assert sorted(files) == [
        "app/__init__.py",
        "app/assets.pyxres",
        "app/deep/__init__.py",
        "app/deep/lazy.py",
        "app/start.py",
    ]


def test_data_goes_with_its_package_but_litter_does_not(gathered):
    litter = ["__pycache__/x.pyc", ".DS_Store", "shot.png", "start.py~", "other/table.bin"]
    files = gathered(
        {"app/start.py": "", "app/fonts/a.bdf": "font", "app/other/__init__.py": ""}
        | {f"app/{name}": "" for name in litter}
    )
    assert {name for name in files if not name.endswith(".py")} == {
        "app/assets.pyxres",
        "app/fonts/a.bdf",
    }


def test_the_art_comes_from_inside_a_wheel_or_from_beside_a_checkout(gathered):
    assert gathered({"app/start.py": ""})["app/assets.pyxres"] == b"art"
    assert gathered({"app/assets.pyxres": "packed"})["app/assets.pyxres"] == b"packed"


def test_slimming_drops_the_prose_and_keeps_the_behaviour(gathered):
    source = '''
"""PROSE"""
from dataclasses import dataclass
from typing import Protocol

class Empty(Protocol):
    def nothing(self) -> None:
        """PROSE"""

@dataclass
class Seat:
    name: str = "Zoë"  # PROSE
    """PROSE"""

def greet(seat: Seat, *, word: str = "Hi") -> str:
    if not seat:
        ...
    return f"{word} {seat.name}"
'''
    slim = gathered({"app/start.py": source})["app/start.py"]
    assert b"PROSE" not in slim
    names = {"__name__": "builtins"}
    exec(slim, names)
    assert names["greet"](names["Seat"]()) == "Hi Zoë"
    assert names["Seat"]("Bob").name == "Bob"
