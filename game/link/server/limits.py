"""What a lobby will put up with, in seconds, and its account of each connection."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game.link.messages import MOST_PLAYERS, Message, Refusal, Refused, encode


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 1024
    messages_per_second: float = 100
    burst: float = 200
    backlog_bytes: int = 256 * 1024
    """Unsent to a player who does not read."""
    connections: int = 2048
    connections_per_address: int = 32
    """Loopback is exempt, since a proxy's players all come from there."""
    downloads: int = 64
    waiting_players: int = MOST_PLAYERS
    tables: int = 1000
    greeting_time: float = 5
    """For the HTTP request, and again for the first message."""
    download_time: float = 300
    idle_time: float = 150
    idle_table_time: float = 3600
    resume_time: float = 120
    """For a table that both players have left. One who stays may wait for as long as for a move."""
    repeated_asks: int = 2
    """In a minute, to a player who was asked before and did not accept."""
    stalled_download_time: float = 1
    """While all downloads are taken, one that is not read for this long makes way."""
    rooms: int = 500
    room_time: float = 600
    """For a party whose host is away."""
    guesses: int = 10
    """Wrong room codes from one address in a minute."""
    presses_per_second: float = 10
    """A party guest's further presses are dropped, so that none can swamp the host."""
    host_messages_per_second: float = 400


class Allowance:
    """A token bucket."""

    def __init__(self, per_second: float, burst: float, now: float) -> None:
        self._per_second = per_second
        self._burst = self._left = burst
        self._counted = now

    def grant(self) -> None:
        """One message more, for an answer that somebody else has called for."""
        self._left += 1

    def spend(self, now: float) -> bool:
        earned = (now - self._counted) * self._per_second
        self._left = min(self._left + earned, self._burst) - 1
        self._counted = now
        return self._left >= 0

    def take(self, now: float) -> bool:
        """As `spend`, but what is refused is not owed."""
        allowed = self.spend(now)
        if not allowed:
            self.grant()
        return allowed


class Place(Protocol):
    """The waiting room, the tables or the parties."""

    def hear(self, guest: "Guest", message: Message, now: float) -> None: ...
    def go_away(self, guest: "Guest", now: float) -> None: ...


@dataclass(eq=False)
class Guest:
    send_text: Callable[[str], None]
    hang_up: Callable[[], None]
    depart: Callable[[], None]
    """Leave the lobby, and be hung up on."""
    allowance: Allowance
    last_heard: float
    address: str
    """Where it comes from; empty for this machine itself."""
    token: str = ""
    """Empty until the guest has greeted."""
    place: Place | None = None
    extended: bool = False
    """It knows the optional keys."""
    holds_a_party: bool = False

    def send(self, message: Message) -> None:
        self.send_text(encode(message))

    def refuse(self, refusal: Refusal) -> None:
        self.send(Refused(refusal))
        self.depart()
