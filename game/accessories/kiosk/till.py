"""Coins, credits, and the game that has been paid for.

A game is charged in one place, when its table opens, whichever way led there.
"""

from datetime import date
from typing import Any

from game.accessories.kiosk import books
from game.accessories.kiosk.books import Audit, Ledger
from game.accessories.kiosk.settings import Charge, Credits, KioskSettings
from game.core.language import tr, tr_count
from game.core.match import Match
from game.core.move import RESIGN
from game.gem.input import Input, Key
from game.gem.scenes.alert import NOTE, Alert
from game.gem.script import TICKS_A_SECOND, Script
from game.shell import sounds
from game.shell.machine import Accessory, Machine
from game.shell.table.scene import Table
from game.store.documents import Fields
from game.store.saved_game import SavedGame
from game.store.store import Store

_RETRY_TICKS, _SAVE_TICKS = 2 * TICKS_A_SECOND, 60 * TICKS_A_SECOND


class Till(Accessory):
    def __init__(self, store: Store, settings: KioskSettings, unsaved: Fields | None) -> None:
        """`unsaved` is that of the till in the process that this one has replaced."""
        self.settings = settings
        self._store = store
        self._handed_on = unsaved or {}
        self._match: Match[Any] | None = None
        self._under_way = self._unopposed = False
        self._ticks_played = 0

    def attach(self, machine: Machine) -> None:
        self._ledger = Ledger(self._store, lambda: machine.today() or date.today(), self._handed_on)
        self._balance = self._ledger.balance

    @property
    def takes_coins(self) -> bool:
        return self.settings.credits is Credits.COIN

    @property
    def credits(self) -> int:
        return self._balance.credits

    @property
    def odd_coins(self) -> int:
        return self._balance.odd_coins

    @property
    def unsaved(self) -> Fields:
        """What the disk has refused so far, to hand on."""
        self.save()
        return self._ledger.unsaved

    def price(self, people: int) -> int:
        """In credits."""
        each_pays = self.settings.credit_for is Charge.PLAYER
        return self.takes_coins * (max(people, 1) if each_pays else 1)

    def coins_wanted(self, people: int) -> int:
        lacking = self.price(people) - self.credits
        coins = lacking * self.settings.coins_per_credit - self.odd_coins
        return max(coins, 1) if lacking > 0 else 0

    def audit(self) -> Audit:
        """Raises StorageError."""
        self.save()
        return Audit.read(self._store.storage, self._balance)

    def take(self, coins: int) -> None:
        """In free play they are counted, and buy nothing."""
        self._ledger.note(books.COINS, coins)
        if self.takes_coins:
            rate = self.settings.coins_per_credit
            bought, self._balance.odd_coins = divmod(self.odd_coins + coins, rate)
            self._balance.credits += bought
            self._ledger.note(books.BOUGHT, bought)
        self.save()

    def give_credit(self) -> None:
        self._ledger.note(books.GIVEN)
        self._balance.credits += 1
        self._ledger.save()

    def interrupted_game(self) -> Match[Any] | None:
        """The game that was on the table when the program last ended, or else its credit back."""
        if rules := self.machine.rulebooks.get(self._balance.playing):
            saved = SavedGame(self._store, rules)
            self._match = saved.find()
            saved.close()
        if not self._match:
            self.refund()
        return self._match

    def refund(self) -> None:
        """The game cannot go on, through no fault of its players."""
        self._balance.credits += self._balance.stake
        self._ledger.note(books.RETURNED, self._balance.stake)
        self._close_account()

    def save(self) -> None:
        seconds, self._ticks_played = divmod(self._ticks_played, TICKS_A_SECOND)
        self._ledger.note(books.SECONDS, seconds)
        self._ledger.save()

    def tick(self, frame: Input) -> Input:
        if Key.COIN in frame.keys:
            self.take(frame.keys.count(Key.COIN))
            if self.takes_coins:
                self.machine.speaker.play(sounds.COIN)
            frame = frame._replace(keys=tuple(key for key in frame.keys if key is not Key.COIN))
        self._ticks_played += self._under_way
        self._unopposed = bool(self.machine.table and self.machine.table.play.mode.unopposed)
        retry = self.machine.stage.ticks % _RETRY_TICKS == 0 and self._ledger.unsaved
        if retry or self._ticks_played >= _SAVE_TICKS:
            self.save()
        return frame

    def admit(self, people: int) -> Script[bool]:
        if self.coins_wanted(people):
            yield from self.machine.stage.top.ask(_CoinAlert(self, people))
        return not self.coins_wanted(people)

    def table_opened(self, table: Table[Any]) -> None:
        if (match := table.match) is not self._match:
            self._match = match
            price = 0 if table.play.mode.paid_for else self.price(len(table.play.people_here))
            self._balance.stake = stake = min(price, self.credits)
            self._balance.credits -= stake
            self._ledger.note(books.SPENT, stake)
            self._ledger.note(books.BEGUN.format(table.cartridge.name))
        self._under_way = True
        self.game_changed(table)

    def game_changed(self, table: Table[Any]) -> None:
        playing = table.cartridge.name if table.play.mode.resumable else ""
        if table.match.over and self._unopposed and table.match.steps[-1].move.verb == RESIGN:
            self.refund()
        elif table.match.over:
            self._ledger.note(books.FINISHED.format(table.cartridge.name), int(self._under_way))
            self._close_account()
        elif playing != self._balance.playing or not table.match.steps:
            self._balance.playing = playing
            self.save()

    def table_closed(self, table: Table[Any]) -> None:
        if table.play.mode.unopposed:
            self.refund()
        self._close_account()

    def _close_account(self) -> None:
        self._balance.stake, self._balance.playing, self._under_way = 0, "", False
        self.save()


class _CoinAlert(Alert):
    """The last coin answers it."""

    def __init__(self, till: Till, people: int) -> None:
        coins = till.settings.coins_per_credit
        terms = (
            tr("Each player costs a credit.")
            if till.settings.credit_for is Charge.PLAYER
            else tr("A game costs one credit.")
        )
        single = coins * till.price(people) == 1
        lines = [tr("Insert a coin to play.") if single else tr("Insert coins to play."), "", terms]
        if coins > 1:
            lines.append(tr_count("{n} coin makes a credit.", "{n} coins make a credit.", coins))
        super().__init__(NOTE, "\n".join(lines), {"cancel": tr("Cancel")})
        self._till, self._people = till, people

    def update(self, frame: Input) -> None:
        if self._till.coins_wanted(self._people):
            super().update(frame)
        else:
            self.cancel()
