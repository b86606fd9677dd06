"""Games in progress. The lobby passes their messages on, and knows nothing of their rules."""

from dataclasses import dataclass

from game.link.messages import Leave, Presence, Relayed, Seated
from game.link.server.guest import Guest
from game.link.server.limits import Limits


@dataclass(eq=False)
class _Chair:
    seated: Seated
    guest: Guest | None
    last_used: float
    """When its player last spoke to the other, or went away."""
    opposite: str
    """The other chair's token."""

    def tell(self, message: Leave | Presence | Relayed | Seated) -> None:
        if self.guest:
            self.guest.send(message)


class Tables:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._chairs: dict[str, _Chair] = {}

    def __len__(self) -> int:
        return len(self._chairs) // 2

    def __contains__(self, token: str) -> bool:
        return token in self._chairs

    def seat(
        self, game: str, guests: tuple[Guest, Guest], names: tuple[str, str], now: float
    ) -> None:
        for seat, guest in enumerate(guests):
            chair = _Chair(Seated(game, seat, names), guest, now, guests[1 - seat].token)
            self._chairs[guest.token] = chair
            chair.tell(chair.seated)

    def come_back(self, guest: Guest, now: float) -> None:
        chair, opposite = self._both(guest.token)
        chair.guest, chair.last_used = guest, now
        chair.tell(chair.seated)
        chair.tell(Presence(opposite.guest is not None))
        opposite.tell(Presence(True))

    def go_away(self, token: str, now: float) -> None:
        chair, opposite = self._both(token)
        chair.guest, chair.last_used = None, now
        opposite.tell(Presence(False))

    def relay(self, token: str, message: Relayed, now: float) -> None:
        chair, opposite = self._both(token)
        chair.last_used = now
        opposite.tell(message)

    def end(self, token: str) -> list[Guest]:
        """Clear a table, and return those who were still at it."""
        chair = self._chairs.pop(token)
        chairs = (chair, self._chairs.pop(chair.opposite))
        for each in chairs:
            each.tell(Leave())
        return [each.guest for each in chairs if each.guest]

    def overdue(self, now: float) -> list[str]:
        """One token of each table that has waited too long for a player or for a move."""
        return [
            token
            for token, chair in self._chairs.items()
            if chair.seated.seat == 0 and self._is_overdue(self._both(token), now)
        ]

    def _is_overdue(self, chairs: tuple[_Chair, _Chair], now: float) -> bool:
        limits = self._limits
        if all(now - chair.last_used > limits.idle_table_time for chair in chairs):
            return True
        return any(not c.guest and now - c.last_used > limits.resume_time for c in chairs)

    def _both(self, token: str) -> tuple[_Chair, _Chair]:
        chair = self._chairs[token]
        return chair, self._chairs[chair.opposite]
