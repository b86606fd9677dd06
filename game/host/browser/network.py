"""A page's network: JavaScript's WebSocket, to the lobby that served the page."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from game.core.language import tr
from game.host.browser.tickets import TabTicket
from game.link.address import EXPLAIN, AddressError, lobby_url, party_url
from game.link.network import MOST_UNREAD, Invitation, NoVenueError, Venue, Wire

TICKET_KEY = "dice-st/ticket"
"""In sessionStorage, which outlives a reload and is not shared with other tabs."""
_JOIN = "#join"
_CONNECTING, _OPEN = 0, 1
_REPLACED = '{"type":"refused","refusal":"replaced","version":1}'


def awaited_game() -> str | None:
    """Not None if the page should start at the network list: with this game's name, or none.

    That is so when it was opened from a QR code, or a network game has lost its tab.
    """
    network = BrowserNetwork()
    keyword, _, game = str(network.window.location.hash).partition("=")
    if keyword == _JOIN:
        return game
    return "" if network.kept_ticket() else None


class BrowserNetwork:
    runs_a_lobby = False

    def __init__(self) -> None:
        self.window = import_module("js")
        self._ticket = TabTicket(self.window, TICKET_KEY)

    def appear(self, game: str) -> None:
        """A page can neither listen nor search."""

    def disappear(self) -> None:
        # The invitation is used up: a later reload must not lead back to the list.
        location, history = self.window.location, self.window.history
        if location.hash.startswith(_JOIN):
            history.replaceState(history.state, "", location.pathname + location.search)

    def lobbies(self) -> list[str]:
        try:
            return [lobby_url(self.window.location.href)]
        except AddressError:
            return []

    def open_venue(self, port: int, lobby: str) -> Venue:
        for url in filter(None, (lobby, *self.lobbies())):
            private = url.split("/")[2].startswith(("127.", "localhost", "[::1]"))
            trouble = tr("Only this computer can reach this address.") if private else ""
            return Venue(url, [party_url(url)], trouble=trouble)
        raise NoVenueError(tr("A party needs a lobby, and this page has none."))

    def announce(self, address: str) -> None:
        """The screen shows it."""

    def invitation(self) -> Invitation | None:
        return None

    def trouble(self) -> str:
        return ""

    def connect(self, url: str) -> Wire:
        # A tab that slept while another played on must not take the seat back with an old game.
        return _Replaced() if self._ticket.taken else _BrowserWire(self.window, f"{url}?{EXPLAIN}")

    def pump(self) -> None:
        """The browser delivers messages between frames by itself."""
        self._ticket.beat()

    def keep_ticket(self, write: Callable[[], str]) -> None:
        self._ticket.keep(write())

    def kept_ticket(self) -> str | None:
        return self._ticket.find()

    def forget_ticket(self) -> None:
        self._ticket.forget()


class _Replaced:
    """A wire that says what the lobby said while this tab could not listen."""

    closed, cause = True, ""

    def send(self, text: str) -> None:
        pass

    def receive(self) -> list[str]:
        return [_REPLACED]

    def close(self) -> None:
        pass


class _BrowserWire:
    def __init__(self, window: Any, url: str) -> None:
        self._unsent: list[str] = []
        self._unread: list[str] = []
        self._socket: Any = None
        ffi = import_module("pyodide.ffi")
        # A browser tells a page no cause, but it throws for an address that it forbids.
        mixed = window.location.protocol == "https:" and url.startswith("ws:")
        self.cause = tr("This page needs an https address.") if mixed else ""
        with suppress(ffi.JsException):
            self._socket = window.WebSocket.new(url)
            self._handlers = [ffi.create_proxy(self._opened), ffi.create_proxy(self._heard)]
            self._socket.onopen, self._socket.onmessage = self._handlers

    @property
    def closed(self) -> bool:
        return not self._socket or self._socket.readyState not in {_CONNECTING, _OPEN}

    def send(self, text: str) -> None:
        if self._socket and self._socket.readyState == _OPEN:
            self._socket.send(text)
        else:
            self._unsent.append(text)

    def receive(self) -> list[str]:
        texts, self._unread = self._unread, []
        return texts

    def close(self) -> None:
        if self._socket:
            self._socket.onopen = self._socket.onmessage = None
            self._socket.close()
            self._socket = None
            for handler in self._handlers:
                handler.destroy()

    def _opened(self, _event: Any) -> None:
        for text in self._unsent:
            self._socket.send(text)

    def _heard(self, event: Any) -> None:
        if isinstance(event.data, str) and len(self._unread) < MOST_UNREAD:
            self._unread.append(event.data)
        else:
            self._socket.close()
