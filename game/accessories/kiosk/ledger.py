"""Keeps the till's books, also while the disk refuses."""

import json
import os
from collections import Counter
from collections.abc import Callable
from datetime import date
from typing import Any

from game.accessories.kiosk import books
from game.accessories.kiosk.books import FILE, GIVEN, RETURNED, SPENT, VERSION, Balance
from game.store.document import parse_or_keep_aside
from game.store.store import Store

_MOST_OPEN = 8
"""On a full disk kiosk.json must stay within its block, so later days share the last sheet."""


class Ledger:
    """Change `balance` and `note` the figures, then `save`. Nothing here raises."""

    def __init__(self, store: Store, today: Callable[[], date], unsaved: dict[str, Any]) -> None:
        """`unsaved` is that of the last process, if this one has replaced it."""
        self._store = store
        self._today = today
        self.balance = Balance.read(unsaved)
        self._opened = bool(unsaved.get("opened"))
        """The balance includes what was stored. Until it does, it must not replace that."""
        self._written = "" if unsaved else self._text
        self._others: dict[str, Any] = {}
        if not self._opened:
            with store.attempt():
                self._open(resuming=not unsaved)

    @property
    def unsaved(self) -> dict[str, Any]:
        """Empty unless the disk has refused something."""
        behind = not self._opened or self._text != self._written
        return json.loads(self._text) | {"opened": self._opened} if behind else {}

    def note(self, figure: str, amount: int = 1) -> None:
        if amount:
            sheets, day = self.balance.sheets, self._today().isoformat()
            names = (name for name in sheets if books.day_of(name) == day)
            full = len(sheets) >= _MOST_OPEN
            name = next(names, max(sheets) if full else f"{day}-{os.urandom(3).hex()}")
            sheets.setdefault(name, Counter())[figure] += amount

    def save(self) -> None:
        with self._store.attempt():
            if not self._opened:
                self._open(resuming=False)
            self._write()
            # Only what kiosk.json holds is filed, so a sheet in both places is the same in both.
            sheets, day = self.balance.sheets, self._today().isoformat()
            for name in [name for name in sheets if books.day_of(name) != day]:
                self._store.storage.write(*books.sheet_file(name, sheets[name]))
                del sheets[name]
            self._write()

    @property
    def _text(self) -> str:
        return json.dumps(self.balance.fields())

    def _write(self) -> None:
        if (text := self._text) != self._written:
            self._store.storage.write(FILE, json.dumps(self._others | json.loads(text)) + "\n")
            self._written = text

    def _open(self, resuming: bool) -> None:
        """Add what is stored to the balance. Raises StorageError."""
        storage, balance = self._store.storage, self.balance
        fields = parse_or_keep_aside(self._store, FILE, storage.read(FILE), VERSION, dict) or {}
        stored = Balance.read(fields)
        if stored.credits or stored.stake or stored.odd_coins:
            # Credits that cannot be struck off would come back at every start, so they wait.
            storage.write(FILE, json.dumps(fields) + "\n")
        self._opened, self._others, self._written = True, fields, json.dumps(stored.fields())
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
