"""What a lobby will put up with. Times are in seconds."""

from dataclasses import dataclass

from game.link.codec import MOST_PLAYERS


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


class Allowance:
    """A token bucket."""

    def __init__(self, limits: Limits, now: float) -> None:
        self._limits = limits
        self._left = limits.burst
        self._counted = now

    def spend(self, now: float) -> bool:
        earned = (now - self._counted) * self._limits.messages_per_second
        self._left = min(self._left + earned, self._limits.burst) - 1
        self._counted = now
        return self._left >= 0
