"""The till's figures as they are stored. Nothing here needs Pyxel.

kiosk.json has the credits and the open sheets together, so that no power cut parts a coin from its
credit. A sheet has one day's figures, and goes to a file of its own when that day is over.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

FILE, FOLDER, VERSION = "kiosk.json", "audit", 1
COINS, SECONDS = "coins", "seconds"
BOUGHT, GIVEN = "credits_bought", "credits_given"
SPENT, RETURNED = "credits_spent", "credits_returned"
BEGUN, FINISHED = "begun {}", "finished {}"
"""With a cartridge's name."""
SHEET_NAME = re.compile(r"\d{4}-\d\d-\d\d-\w+", re.ASCII)
_LARGEST = 10**12

Sheets = dict[str, Counter[str]]
"""By the date and a few random letters, since a clock without a battery can repeat a day."""


@dataclass
class Balance:
    credits: int = 0
    odd_coins: int = 0
    """Those that make no whole credit yet."""
    stake: int = 0
    """The credits that went into a game that has not ended."""
    playing: str = ""
    """The cartridge of that game, paid or free, if it can go on from its record."""
    sheets: Sheets = field(default_factory=dict)

    @classmethod
    def read(cls, fields: dict[str, Any]) -> "Balance":
        """A damaged value counts as none."""
        playing, sheets = fields.get("playing"), fields.get("sheets")
        return cls(
            _count(fields.get("credits")),
            _count(fields.get("odd_coins")),
            max(_count(fields.get("stake")), 1) if fields.get("paid") is True else 0,
            playing if isinstance(playing, str) else "",
            {
                name: figures_in(sheet)
                for name, sheet in (sheets if isinstance(sheets, dict) else {}).items()
                if SHEET_NAME.fullmatch(name)
            },
        )

    def fields(self) -> dict[str, Any]:
        return {"version": VERSION, **vars(self), "paid": bool(self.stake)}


def figures_in(sheet: object) -> Counter[str]:
    items = sheet.items() if isinstance(sheet, dict) else ()
    return Counter({key: value for key, value in items if _count(value, -_LARGEST)})


def sheet_file(name: str, figures: Counter[str]) -> tuple[str, str]:
    """Its name and its text."""
    return f"{FOLDER}/{name}.json", json.dumps({"version": VERSION, "figures": figures}) + "\n"


def day_of(name: str) -> str:
    return name.rpartition("-")[0]


def _count(value: object, least: int = 0) -> int:
    return value if type(value) is int and least <= value < _LARGEST else 0
