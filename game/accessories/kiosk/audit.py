"""The takings, by day and in total. Reading them changes nothing, so a running kiosk is no bar."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from game.accessories.kiosk import books
from game.accessories.kiosk.books import BOUGHT, COINS, GIVEN, RETURNED, SPENT, Balance
from game.store.storage import Storage


@dataclass(frozen=True)
class Audit:
    balance: Balance
    days: dict[str, Counter[str]]
    """In their order."""
    unreadable: list[str]

    @classmethod
    def read(cls, storage: Storage, balance: Balance | None = None) -> "Audit":
        """With the stored balance, unless a newer one is given. Raises StorageError."""
        unreadable: list[str] = []

        def fields_of(name: str) -> dict[str, Any]:
            data = storage.read(name)
            try:
                fields = {"version": 0} if data is None else json.loads(data)
                if fields["version"] <= books.VERSION:
                    return fields
            except (ValueError, RecursionError, KeyError, TypeError):
                pass
            unreadable.append(name)
            return {}

        # The balance first: a sheet that leaves it meanwhile has reached the folder.
        balance = balance or Balance.read(fields_of(books.FILE))
        sheets: books.Sheets = {}
        for file in storage.names(books.FOLDER):
            name = file.partition("/")[2].removesuffix(".json")
            if file.endswith(".json") and books.SHEET_NAME.fullmatch(name):
                sheets[name] = books.figures_in(fields_of(file).get("figures"))
        days: dict[str, Counter[str]] = {}
        for name, figures in sorted((sheets | balance.sheets).items()):
            days.setdefault(books.day_of(name), Counter()).update(figures)
        return cls(balance, days, sorted(unreadable))

    @property
    def total(self) -> Counter[str]:
        total: Counter[str] = Counter()
        for figures in self.days.values():
            total.update(figures)
        return total

    @property
    def unaccounted(self) -> int:
        """Credits that came in, and were neither spent nor are left. Only a lost file makes any."""
        if not self.days:  # the credits are from before there was an audit
            return 0
        total = self.total
        return total[BOUGHT] + total[GIVEN] + total[RETURNED] - total[SPENT] - self.balance.credits


def summary(figures: Counter[str], cartridges: Iterable[str]) -> dict[str, Any]:
    """A day's figures, or the total, as they are shown."""
    return {
        **{key: figures[key] for key in (COINS, BOUGHT, GIVEN, SPENT, RETURNED)},
        "minutes": round(figures[books.SECONDS] / 60),
        "games": {
            name: {
                "begun": figures[books.BEGUN.format(name)],
                "finished": figures[books.FINISHED.format(name)],
            }
            for name in cartridges
        },
    }


def columns(figures: Counter[str], cartridges: Iterable[str]) -> dict[str, int]:
    """The same, flat."""
    flat = summary(figures, cartridges)
    games = flat.pop("games").items()
    return flat | {f"{name}_{key}": count for name, each in games for key, count in each.items()}
