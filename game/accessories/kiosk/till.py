"""Coins, credits, and the game that has been paid for.

A game is charged in one place, when its table opens, whichever way led there.
"""

from typing import Any

from game.accessories.accessory import Accessory
from game.accessories.kiosk import words
from game.core.match import Match
from game.gem.input import Input, Key
from game.gem.scenes.alert import NOTE, Alert
from game.gem.script import Script
from game.shell import sounds
from game.shell.cartridge import Cartridge
from game.shell.table.scene import Table
from game.store.document import Document
from game.store.saved_game import SavedGame
from game.store.store import Store


class Till(Accessory):
    def __init__(self, store: Store, takes_coins: bool) -> None:
        self.takes_coins = takes_coins
        self._store = store
        self._book = book = Document(store, "kiosk")
        self.credits = max(book.get("credits", 0), 0)
        self._paid = book.get("paid", False)
        """A credit went into a game that has not ended."""
        self._playing = book.get("playing", "")
        """The cartridge of that game, paid or free, if it can go on from its record."""
        self._written = self._entry
        self._match: Match[Any] | None = None

    @property
    def wants_coin(self) -> bool:
        return self.takes_coins and not self.credits

    def interrupted_game(self) -> Match[Any] | None:
        """The game that was on the table when the program last ended, or else its credit back."""
        if rules := self.machine.rulebooks.get(self._playing):
            saved = SavedGame(self._store, rules)
            self._match = saved.find()
            saved.close()
        if not self._match:
            self.refund()
        return self._match

    def refund(self) -> None:
        """The game cannot go on, through no fault of its players."""
        self.credits += self._paid
        self._close_account()

    def tick(self, frame: Input) -> Input:
        if Key.COIN in frame.keys:
            self._take(frame.keys.count(Key.COIN))
            frame = frame._replace(keys=tuple(key for key in frame.keys if key is not Key.COIN))
        return frame

    def admit(self, cartridge: Cartridge) -> Script[bool]:
        if self.wants_coin:
            yield from self.machine.stage.top.ask(_CoinAlert(self))
        return not self.wants_coin

    def table_opened(self, table: Table[Any]) -> None:
        if table.match is not self._match:
            self._match = table.match
            self._paid = self.takes_coins and self.credits > 0
            self.credits -= self._paid
        self._follow(table)

    def game_changed(self, table: Table[Any]) -> None:
        self._follow(table)

    def table_closed(self, table: Table[Any]) -> None:
        self._close_account()

    @property
    def _entry(self) -> dict[str, object]:
        return {"credits": self.credits, "paid": self._paid, "playing": self._playing}

    def _take(self, coins: int) -> None:
        if self.takes_coins:
            self.credits += coins
            self._write()
            self.machine.speaker.play(sounds.COIN)

    def _follow(self, table: Table[Any]) -> None:
        if table.match.over:
            self._close_account()
        else:
            self._playing = table.cartridge.name if table.director.dealer.resumable else ""
            self._write()

    def _close_account(self) -> None:
        self._paid, self._playing = False, ""
        self._write()

    def _write(self) -> None:
        """All in one file at once, so that no power cut parts a charge from its game."""
        if (entry := self._entry) != self._written:
            self._written = entry
            self._book.update(**entry)


class _CoinAlert(Alert):
    """A coin answers it."""

    def __init__(self, till: Till) -> None:
        super().__init__(NOTE, words.COIN_WANTED, {"cancel": words.CANCEL})
        self._till = till

    def update(self, frame: Input) -> None:
        if self._till.wants_coin:
            super().update(frame)
        else:
            self.cancel()
