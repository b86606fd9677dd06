"""The big screen's end of a party: a room in a lobby, which it keeps through any outage."""

import secrets
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.link import messages as say
from game.link.channel import Channel
from game.link.fairness import fresh_key
from game.link.messages import Message, Refusal
from game.link.network import Network

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""Without vowels, a code spells nothing rude."""


class RoomKey(NamedTuple):
    """What it takes to open the same room again."""

    code: str
    token: str
    port: int = 0
    lobby: str = ""
    """If a player has named one."""


def new_room_key() -> RoomKey:
    return RoomKey("".join(secrets.choice(_LETTERS) for _ in range(4)), fresh_key())


class Room:
    def __init__(self, network: Network, key: RoomKey) -> None:
        """Raises NoVenueError."""
        self._network = network
        self.venue = network.open_venue(key.port, key.lobby)
        self.key = key._replace(port=self.venue.port)
        self.qr_code: Sequence[Sequence[int]] = ()
        self.channel = Channel(network, self.venue.lobby, self._greeting)
        self.page = self.venue.pages[0]
        self._announced = ""

    @property
    def address(self) -> str:
        return f"{self.page}#{self.key.code}"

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
            self.key = self.key._replace(code=new_room_key().code)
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
        return say.Host(self.key.token, self.key.code, self.address)
