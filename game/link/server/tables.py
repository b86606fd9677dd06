"""Games in progress. The lobby passes their messages on, and knows nothing of their rules."""

from collections import deque
from dataclasses import dataclass, field

from game.link.fairness import fingerprint
from game.link.messages import Leave, Message, Presence, Relayed, Resume, Seated, Show, Why
from game.link.server.limits import Guest, Limits

_MOST_MISSED = 6
"""A throw needs both players, so neither can fall further behind."""
_EXPECTED = "?"
"""Before a fingerprint, it stands for a token that this lobby has yet to see."""


@dataclass(eq=False)
class _Chair:
    seated: Seated
    guest: Guest | None
    last_moved: float
    opposite: str
    """The other chair's token."""
    at: int = -1
    away_since: float = 0
    latest: deque[Relayed] = field(default_factory=lambda: deque(maxlen=_MOST_MISSED))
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

    def __contains__(self, token: str) -> bool:
        return token in self._chairs

    def seat(
        self,
        game: str,
        guests: tuple[Guest, Guest],
        names: tuple[str, str],
        now: float,
        rules: str = "",
    ) -> None:
        for seat, guest in enumerate(guests):
            opposite = guests[1 - seat].token
            peer = fingerprint(opposite) if guest.extended else ""
            chair = _Chair(Seated(game, seat, names, rules=rules, peer=peer), guest, now, opposite)
            self._chairs[guest.token] = chair
            chair.tell(chair.seated)

    def lay_again(self, resume: Resume, now: float) -> None:
        """The first player to return to a lost table lays it, and says whom it is kept for."""
        token, own = resume.token, fingerprint(resume.token)
        if chair := self._chairs.pop(_EXPECTED + own, None):
            self._chairs[token] = chair
            self._chairs[chair.opposite].opposite = token
            return
        other = _EXPECTED + resume.peer
        known = token in self or other in self or resume.peer == own
        if resume.peer and resume.names and not known and len(self) < self._limits.tables:
            for key, seat, opposite, peer in (
                (token, resume.seat, other, resume.peer),
                (other, 1 - resume.seat, token, own),
            ):
                seated = Seated(resume.game, seat, resume.names, peer=peer)
                self._chairs[key] = _Chair(seated, None, now, opposite, away_since=now)

    def come_back(self, guest: Guest, now: float) -> None:
        chair, opposite = self._both(guest.token)
        chair.guest = guest
        chair.tell(chair.seated)
        chair.tell(Presence(opposite.guest is not None))
        opposite.tell(Presence(True))

    def go_away(self, token: str, now: float) -> None:
        chair, opposite = self._both(token)
        chair.guest, chair.away_since = None, now
        opposite.tell(Presence(False))

    def relay(self, token: str, message: Relayed, now: float) -> None:
        chair, opposite = self._both(token)
        if not isinstance(message, Show):
            opposite.latest.append(message)
            if message.at > chair.at:
                chair.at, chair.last_moved = message.at, now
        opposite.tell(message)

    def end(self, token: str, why: Why = Why.LEFT) -> list[Guest]:
        """Clear a table, and return those who were still at it."""
        tokens = (token, self._chairs[token].opposite)
        chairs = [self._chairs.pop(each) for each in tokens]
        guests = [chair.guest for chair in chairs if chair.guest]
        for each, chair in zip(tokens, chairs, strict=True):
            chair.tell(leave := Leave(why if chair.seated.peer else ""))
            if guests:  # A table that both have merely lost may be laid again.
                key = each[1:] if each.startswith(_EXPECTED) else fingerprint(each)
                self._farewells[key] = [chair.seated, *chair.latest, leave]
        while len(self._farewells) > 2 * self._limits.tables:
            del self._farewells[next(iter(self._farewells))]
        return guests

    def bid_farewell(self, guest: Guest, token: str) -> bool:
        """If this token's table has ended, tell its last moves, which may have won the game."""
        farewell = self._farewells.get(fingerprint(token), [])
        for message in farewell:
            guest.send(message)
        return bool(farewell)

    def overdue(self, now: float) -> list[str]:
        """One token of each table that has waited too long for its players or for a move."""
        return [
            token
            for token, chair in self._chairs.items()
            if chair.seated.seat == 0 and self._is_overdue(self._both(token), now)
        ]

    def _is_overdue(self, chairs: tuple[_Chair, _Chair], now: float) -> bool:
        limits = self._limits
        # Every throw takes a word from each, so one player alone cannot keep a table.
        if any(now - chair.last_moved > limits.idle_table_time for chair in chairs):
            return True
        return all(not c.guest and now - c.away_since > limits.resume_time for c in chairs)

    def _both(self, token: str) -> tuple[_Chair, _Chair]:
        chair = self._chairs[token]
        return chair, self._chairs[chair.opposite]
