"""The till's figures as they are stored, kept and audited. Nothing here needs Pyxel.

kiosk.json has the credits and the open sheets together, so that no power cut parts a coin from its
credit. A sheet has one day's figures, and goes to a file of its own when that day is over.
"""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any

from game.core.loader import LoadError, between, dump, load, matching
from game.store.documents import Fields, fields_in, text_of
from game.store.storage import Storage
from game.store.store import Store

FILE, FOLDER = "kiosk.json", "audit"
COINS, SECONDS = "coins", "seconds"
BOUGHT, GIVEN = "credits_bought", "credits_given"
SPENT, RETURNED = "credits_spent", "credits_returned"
BEGUN, FINISHED = "begun {}", "finished {}"
"""With a cartridge's name."""
SHEET_NAME = r"\d{4}-\d\d-\d\d-\w+"
"""The date and a few random letters, since a clock without a battery can repeat a day."""
_MOST_OPEN = 8
"""On a full disk kiosk.json must stay within its block, so later days share the last sheet."""

_Count = Annotated[int, between(0, 10**12 - 1)]
_Figures = dict[str, int]


@dataclass
class Balance:
    """kiosk.json. It is no Document, since the till must know whether a write has happened."""

    credits: _Count = 0
    odd_coins: _Count = 0
    """Those that make no whole credit yet."""
    stake: _Count = 0
    """The credits that went into a game that has not ended."""
    playing: str = ""
    """The cartridge of that game, paid or free, if it can go on from its record."""
    sheets: dict[Annotated[str, matching(SHEET_NAME, "a day")], _Figures] = field(
        default_factory=dict
    )

    @classmethod
    def of(cls, fields: Fields) -> "Balance":
        """A damaged value counts as none. The first release had `paid`, and no stake."""
        balance = load(cls, fields, lenient=True)
        balance.stake = max(balance.stake, 1) if fields.get("paid") is True else 0
        return balance

    def fields(self) -> Fields:
        fields: Fields = dump(self)
        return fields | {"paid": bool(self.stake)}


@dataclass(frozen=True)
class _Sheet:
    """A file of the audit's folder."""

    figures: _Figures = field(default_factory=dict)


def _day_of(name: str) -> str:
    return name.rpartition("-")[0]


class Ledger:
    """Change `balance` and `note` the figures, then `save`. Nothing here raises."""

    def __init__(self, store: Store, today: Callable[[], date], unsaved: Fields) -> None:
        """`unsaved` is that of the last process, if this one has replaced it."""
        self._store = store
        self._today = today
        self.balance = Balance.of(unsaved)
        self._opened = bool(unsaved.get("opened"))
        """The balance includes what was stored. Until it does, it must not replace that."""
        self._written = {} if unsaved else self.balance.fields()
        self._others: Fields = {}
        if not self._opened:
            with store.attempt():
                self._open(resuming=not unsaved)

    @property
    def unsaved(self) -> Fields:
        """Empty unless the disk has refused something."""
        fields = self.balance.fields()
        behind = not self._opened or fields != self._written
        return fields | {"opened": self._opened} if behind else {}

    def note(self, figure: str, amount: int = 1) -> None:
        if amount:
            sheets, day = self.balance.sheets, self._today().isoformat()
            names = (name for name in sheets if _day_of(name) == day)
            full = len(sheets) >= _MOST_OPEN
            name = next(names, max(sheets) if full else f"{day}-{os.urandom(3).hex()}")
            sheet = sheets.setdefault(name, {})
            sheet[figure] = sheet.get(figure, 0) + amount

    def save(self) -> None:
        with self._store.attempt():
            if not self._opened:
                self._open(resuming=False)
            self._write()
            # Only what kiosk.json holds is filed, so a sheet in both places is the same in both.
            sheets, day = self.balance.sheets, self._today().isoformat()
            for name in [name for name in sheets if _day_of(name) != day]:
                text = text_of(dump(_Sheet(sheets[name])))
                self._store.storage.write(f"{FOLDER}/{name}.json", text)
                del sheets[name]
            self._write()

    def _write(self) -> None:
        if (fields := self.balance.fields()) != self._written:
            self._store.storage.write(FILE, text_of(self._others | fields))
            self._written = fields

    def _open(self, resuming: bool) -> None:
        """Add what is stored to the balance. Raises StorageError."""
        storage, balance = self._store.storage, self.balance
        fields = self._store.stored(FILE)
        stored = Balance.of(fields)
        if stored.credits or stored.stake or stored.odd_coins:
            # Credits that cannot be struck off would come back at every start, so they wait.
            storage.write(FILE, text_of(fields))
        self._opened, self._others, self._written = True, fields, stored.fields()
        balance.credits += stored.credits
        balance.odd_coins += stored.odd_coins
        balance.sheets |= stored.sheets
        if "sheets" not in fields:  # from before there was an audit
            self.note(GIVEN, stored.credits + stored.stake)
            self.note(SPENT, stored.stake)
        if resuming:
            balance.stake, balance.playing = stored.stake, stored.playing
        else:
            balance.credits += stored.stake
            self.note(RETURNED, stored.stake)


@dataclass(frozen=True)
class Audit:
    """The takings. Reading them changes nothing, so a running kiosk is no bar."""

    balance: Balance
    days: dict[str, Counter[str]]
    """In their order."""
    unreadable: list[str]

    @classmethod
    def read(cls, storage: Storage, balance: Balance | None = None) -> "Audit":
        """With the stored balance, unless a newer one is given. Raises StorageError."""
        unreadable: list[str] = []

        def fields_of(name: str) -> Fields:
            try:
                return {} if (data := storage.read(name)) is None else fields_in(data)
            except LoadError:
                unreadable.append(name)
                return {}

        # The balance first: a sheet that leaves it meanwhile has reached the folder.
        balance = balance or Balance.of(fields_of(FILE))
        sheets = {
            found[1]: load(_Sheet, fields_of(file), lenient=True).figures
            for file in storage.names(FOLDER)
            if (found := re.fullmatch(rf"{FOLDER}/({SHEET_NAME})\.json", file, re.ASCII))
        }
        days: dict[str, Counter[str]] = {}
        for name, figures in sorted((sheets | balance.sheets).items()):
            days.setdefault(_day_of(name), Counter()).update(figures)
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
        "minutes": round(figures[SECONDS] / 60),
        "games": {
            name: {
                "begun": figures[BEGUN.format(name)],
                "finished": figures[FINISHED.format(name)],
            }
            for name in cartridges
        },
    }


def columns(figures: Counter[str], cartridges: Iterable[str]) -> dict[str, int]:
    """The same, flat."""
    flat = summary(figures, cartridges)
    games = flat.pop("games").items()
    return flat | {f"{name}_{key}": count for name, each in games for key, count in each.items()}
