"""The players who wait in a lobby, and the requests between them."""

from dataclasses import dataclass, field

from game.link import messages as say
from game.link.messages import Message, Outcome, Player, Refusal, encode
from game.link.server.limits import Guest, Limits
from game.link.server.tables import Tables

_MINUTE = 60
_MOST_ASKERS = 256


@dataclass(eq=False)
class _Waiter:
    guest: Guest
    player: Player
    asks: "_Waiter | None" = None
    asks_for: str = ""
    rules: str = ""
    asked_again: dict[str, list[float]] = field(default_factory=dict)
    """Everyone who has asked this player, and when they did so again."""


class WaitingRoom:
    def __init__(self, limits: Limits, tables: Tables) -> None:
        self._limits = limits
        self._tables = tables
        self._waiters: dict[Guest, _Waiter] = {}
        self._list_is_stale = False
        self._games = 0

    def __contains__(self, guest: Guest) -> bool:
        return guest in self._waiters

    def admit(self, guest: Guest, player: Player) -> Refusal | None:
        if self._find(player.id):
            return Refusal.DUPLICATE
        if len(self._waiters) >= self._limits.waiting_players:
            return Refusal.FULL
        self._waiters[guest] = _Waiter(guest, player)
        self._list_is_stale = True
        return None

    def remove(self, guest: Guest, outcome: Outcome = Outcome.GONE) -> None:
        leaver = self._waiters.pop(guest)
        self._list_is_stale = True
        _cancel(leaver, outcome)
        for waiter in self._waiters.values():
            if waiter.asks is leaver:
                _decline(waiter, outcome)

    def publish(self) -> None:
        """Send the list if it has changed. Many changes between two calls cost one message."""
        if self._list_is_stale or self._games != len(self._tables):
            self._list_is_stale, self._games = False, len(self._tables)
            players = tuple(waiter.player for waiter in self._waiters.values())
            text = encode(say.Players(players, self._games))
            for guest in self._waiters:
                guest.send_text(text)

    def hear(self, guest: Guest, message: Message, now: float) -> None:
        waiter = self._waiters[guest]
        match message:
            case say.Rename(name=name):
                waiter.player = waiter.player._replace(name=name)
                self._list_is_stale = True
            case say.Ask():
                self._ask(waiter, message, now)
            case say.Cancel() if waiter.asks and waiter.asks.player.id == message.player:
                _cancel(waiter, message.outcome)
            case say.Decline() if asker := self._asker(message.player, waiter):
                _decline(asker, message.outcome)
            case say.Accept() if asker := self._asker(message.player, waiter):
                self._seat(asker, waiter, now)
            case say.Accept():
                guest.send(say.Cancel(message.player, Outcome.CANCELLED))

    def _ask(self, asker: _Waiter, message: say.Ask, now: float) -> None:
        _cancel(asker, Outcome.CANCELLED)
        asked = self._find(message.player)
        if asked is None or asked is asker:
            asker.guest.send(say.Decline(message.player, Outcome.GONE))
            return
        if self._pesters(asker, asked, now):
            asker.guest.send(say.Decline(message.player, Outcome.DECLINED))
            return
        asker.asks, asker.asks_for = asked, message.game
        asker.rules = message.rules if asked.guest.extended else ""
        asked.guest.allowance.grant()
        asked.guest.send(say.Asked(asker.player.id, asker.player.name, message.game, asker.rules))

    def _pesters(self, asker: _Waiter, asked: _Waiter, now: float) -> bool:
        who, history = asker.guest.address or asker.player.id, asked.asked_again
        if who not in history:
            if len(history) >= _MOST_ASKERS:
                del history[next(iter(history))]
            history[who] = []
            return False
        recent = history[who] = [when for when in history[who] if now - when < _MINUTE]
        if len(recent) >= self._limits.repeated_asks:
            return True
        recent.append(now)
        return False

    def _seat(self, asker: _Waiter, asked: _Waiter, now: float) -> None:
        if len(self._tables) >= self._limits.tables:
            asked.guest.send(say.Cancel(asker.player.id, Outcome.FULL))
            _decline(asker, Outcome.FULL)
            return
        asker.asks = None
        for waiter in (asked, asker):
            self.remove(waiter.guest, Outcome.BUSY)
        names = (asker.player.name, asked.player.name)
        self._tables.seat(asker.asks_for, (asker.guest, asked.guest), names, now, asker.rules)

    def _find(self, player: str) -> _Waiter | None:
        return next((each for each in self._waiters.values() if each.player.id == player), None)

    def _asker(self, player: str, asked: _Waiter) -> _Waiter | None:
        asker = self._find(player)
        return asker if asker and asker.asks is asked else None


def _cancel(asker: _Waiter, outcome: Outcome) -> None:
    if asked := asker.asks:
        asker.asks = None
        asked.guest.send(say.Cancel(asker.player.id, outcome))


def _decline(asker: _Waiter, outcome: Outcome) -> None:
    if asked := asker.asks:
        asker.asks = None
        asker.guest.send(say.Decline(asked.player.id, outcome))
