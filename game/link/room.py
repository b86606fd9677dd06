"""The big screen's end of a party: a room in a lobby, which it keeps through any outage."""

import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from game.link import messages as say
from game.link.channel import Channel
from game.link.fairness import fresh_key
from game.link.messages import Message, Refusal
from game.link.network import Network

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""Without vowels, a code spells nothing rude."""


class Room:
    def __init__(
        self, network: Network, lobby: str = "", code: str = "", token: str = "", port: int = 0
    ) -> None:
        """With an earlier room's code, token and port, it opens that again. Raises NoVenueError."""
        self._network = network
        self.lobby = lobby
        """If a player has named one."""
        self.code = code or _new_code()
        self.token = token or fresh_key()
        self.venue = network.open_venue(port, lobby)
        self.qr_code: Sequence[Sequence[int]] = ()
        self.channel = Channel(network, self.venue.lobby, self._greeting)
        self.page = self.venue.pages[0]
        self._announced = ""

    @property
    def address(self) -> str:
        return f"{self.page}#{self.code}"

    def try_next_page(self) -> None:
        """Only a greeting gets a new QR code, so it dials again. The guests stay."""
        pages = self.venue.pages
        self.page = pages[(pages.index(self.page) + 1) % len(pages)]
        self.channel.redial()

    def tick(self) -> Iterator[Message]:
        """Who arrives, departs and presses. After a Welcome, everybody arrives anew."""
        for message in self.channel.tick():
            if isinstance(message, say.Code):
                self.qr_code = [[int(module) for module in row] for row in message.rows]
            else:
                yield message
        if self.channel.refusal is Refusal.DUPLICATE:  # another party has this code
            self.code = _new_code()
            self.channel.refusal = None
        elif self.channel.up and self._announced != self.address:
            self._announced = self.address
            self._network.announce(self.address)

    def tell(self, players: Sequence[str], view: dict[str, Any]) -> None:
        if players and self.channel.up:
            self.channel.send(say.Tell(tuple(players), view))

    def dismiss(self, player: str, refusal: Refusal) -> None:
        self.channel.send(say.Dismiss(player, refusal))

    def close(self) -> None:
        """The party is over, and its guests are told so."""
        self.channel.leave()
        self._network.disappear()

    def _greeting(self) -> Message:
        return say.Host(self.token, self.code, self.address)


def _new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(4))
