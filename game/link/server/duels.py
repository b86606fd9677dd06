"""A lobby's part in Network Game: who waits, who asks whom, and the tables.

It passes a table's messages on, and knows nothing of the rules.
"""

from collections import deque
from dataclasses import dataclass, field

from game.link import messages as say
from game.link.fairness import fingerprint
from game.link.messages import Message, Outcome, Player, Refusal, Why, encode
from game.link.server.limits import Guest, Limits

_MINUTE = 60
_MOST_ASKERS = 256
_MOST_MISSED = 6
"""A throw needs both players, so neither can fall further behind."""
_EXPECTED = "?"
"""Before a fingerprint, it stands for a token that this lobby has yet to see."""
_FOR_THE_ROOM = (say.Rename, say.Ask, say.Cancel, say.Decline, say.Accept)
_PLAYERS_REASONS = (Why.GAVE_UP, Why.IMPATIENT)


@dataclass(eq=False)
class _Waiter:
    guest: Guest
    player: Player
    asks: "_Waiter | None" = None
    asks_for: str = ""
    rules: str = ""
    asked_again: dict[str, list[float]] = field(default_factory=dict)
    """Everyone who has asked this player, and when they did so again."""


@dataclass(eq=False)
class _Chair:
    seated: say.Seated
    guest: Guest | None
    last_moved: float
    opposite: str
    """The other chair's token."""
    at: int = -1
    away_since: float = 0
    latest: deque[say.Relayed] = field(default_factory=lambda: deque(maxlen=_MOST_MISSED))
    """What the other chair said last, in case it never arrived."""

    def tell(self, message: Message) -> None:
        if self.guest:
            self.guest.send(message)


class Tables:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._chairs: dict[str, _Chair] = {}
        self._farewells: dict[str, list[Message]] = {}
        """By a token's fingerprint: how its table ended, for a player who may have missed that."""

    def __len__(self) -> int:
        return len(self._chairs) // 2

    def seat(self, asker: _Waiter, asked: _Waiter, now: float) -> None:
        guests, names = (asker.guest, asked.guest), (asker.player.name, asked.player.name)
        for seat, guest in enumerate(guests):
            opposite = guests[1 - seat].token
            peer = fingerprint(opposite) if guest.extended else ""
            seated = say.Seated(asker.asks_for, seat, names, rules=asker.rules, peer=peer)
            guest.place, self._chairs[guest.token] = self, _Chair(seated, guest, now, opposite)
            guest.send(seated)

    def welcome_back(self, guest: Guest, greeting: say.Hello | say.Resume, now: float) -> bool:
        """False for a token that has no table, and has had none."""
        if farewell := self._farewells.get(fingerprint(guest.token)):
            for message in farewell:  # its last moves may have won the game
                guest.send(message)
            guest.depart()
            return True
        if isinstance(greeting, say.Resume):
            self._lay_again(greeting, now)
        if guest.token not in self._chairs:
            return False
        chair, opposite = self._both(guest.token)
        guest.place, chair.guest = self, guest
        chair.tell(chair.seated)
        chair.tell(say.Presence(opposite.guest is not None))
        opposite.tell(say.Presence(True))
        return True

    def go_away(self, guest: Guest, now: float) -> None:
        chair, opposite = self._both(guest.token)
        chair.guest, chair.away_since = None, now
        opposite.tell(say.Presence(False))

    def hear(self, guest: Guest, message: Message, now: float) -> None:
        chair, opposite = self._both(guest.token)
        match message:
            case say.Show():
                opposite.tell(message)
            case say.Relayed():
                opposite.latest.append(message)
                if message.at > chair.at:
                    chair.at, chair.last_moved = message.at, now
                opposite.tell(message)
            case say.Leave(why=why):
                self.end(guest.token, Why(why) if why in _PLAYERS_REASONS else Why.LEFT)
            case _ if not isinstance(message, _FOR_THE_ROOM):  # those crossed with the seating
                guest.refuse(Refusal.JUNK)

    def end(self, token: str, why: Why) -> None:
        tokens = (token, self._chairs[token].opposite)
        chairs = [self._chairs.pop(each) for each in tokens]
        guests = [chair.guest for chair in chairs if chair.guest]
        for each, chair in zip(tokens, chairs, strict=True):
            chair.tell(leave := say.Leave(why if chair.seated.peer else ""))
            if guests:  # A table that both have merely lost may be laid again.
                key = each[1:] if each.startswith(_EXPECTED) else fingerprint(each)
                self._farewells[key] = [chair.seated, *chair.latest, leave]
        while len(self._farewells) > 2 * self._limits.tables:
            del self._farewells[next(iter(self._farewells))]
        for guest in guests:
            guest.place = None
            guest.depart()

    def sweep(self, now: float) -> None:
        """End each table that has waited too long for its players or for a move."""
        for token in [token for token, chair in self._chairs.items() if chair.seated.seat == 0]:
            if self._is_overdue(self._both(token), now):
                self.end(token, Why.IDLE)

    def _lay_again(self, resume: say.Resume, now: float) -> None:
        """The first player to return to a lost table lays it, and says whom it is kept for."""
        token, own = resume.token, fingerprint(resume.token)
        if chair := self._chairs.pop(_EXPECTED + own, None):
            self._chairs[token] = chair
            self._chairs[chair.opposite].opposite = token
            return
        other = _EXPECTED + resume.peer
        known = token in self._chairs or other in self._chairs or resume.peer == own
        if resume.peer and resume.names and not known and len(self) < self._limits.tables:
            for key, seat, opposite, peer in (
                (token, resume.seat, other, resume.peer),
                (other, 1 - resume.seat, token, own),
            ):
                seated = say.Seated(resume.game, seat, resume.names, peer=peer)
                self._chairs[key] = _Chair(seated, None, now, opposite, away_since=now)

    def _is_overdue(self, chairs: tuple[_Chair, _Chair], now: float) -> bool:
        limits = self._limits
        # Every throw takes a word from each, so one player alone cannot keep a table.
        if any(now - chair.last_moved > limits.idle_table_time for chair in chairs):
            return True
        return all(not c.guest and now - c.away_since > limits.resume_time for c in chairs)

    def _both(self, token: str) -> tuple[_Chair, _Chair]:
        chair = self._chairs[token]
        return chair, self._chairs[chair.opposite]


class WaitingRoom:
    def __init__(self, limits: Limits, tables: Tables) -> None:
        self._limits = limits
        self._tables = tables
        self._waiters: dict[Guest, _Waiter] = {}
        self._list_is_stale = False
        self._games = 0

    def admit(self, guest: Guest, greeting: say.Hello | say.Resume) -> Refusal | None:
        if isinstance(greeting, say.Resume):
            return Refusal.NO_SEAT
        if self._find(greeting.player):
            return Refusal.DUPLICATE
        if len(self._waiters) >= self._limits.waiting_players:
            return Refusal.FULL
        self._waiters[guest] = _Waiter(guest, Player(greeting.player, greeting.name, greeting.game))
        self._list_is_stale = True
        guest.place, guest.extended = self, greeting.extended
        guest.send(say.Welcome())
        return None

    def go_away(self, guest: Guest, now: float, outcome: Outcome = Outcome.GONE) -> None:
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
            case say.Leave():
                guest.depart()
            case _ if not isinstance(message, _FOR_THE_ROOM):
                guest.refuse(Refusal.JUNK)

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
            self.go_away(waiter.guest, now, Outcome.BUSY)
        self._tables.seat(asker, asked, now)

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
