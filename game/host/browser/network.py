"""A page's network: JavaScript's WebSocket, to the lobby that served the page.

Its tab keeps the ticket for a reload, and a new tab finds a copy once that tab is gone.
"""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from game.core.language import tr
from game.link.address import EXPLAIN, AddressError, lobby_url, party_url
from game.link.network import Network, NoVenueError, Venue, Wire

_TICKET = "dice-st/ticket"
"""In sessionStorage, which outlives a reload and is not shared with other tabs."""
_COPY, _HOLDER = "dice-st-seat/", "dice-st-tab/"
"""In localStorage, before a ticket's token: the ticket, and which tab last held it when."""
_PUMPS_A_BEAT = 60
_SILENT, _EXPIRED = 2, 3600
"""In seconds: a tab so long silent is closed or frozen; no lobby keeps a seat for longer."""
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


class BrowserNetwork(Network):
    def __init__(self) -> None:
        self.window = import_module("js")
        self._tab = secrets.token_hex(8)
        self._token = ""
        """Of the ticket that this tab holds."""
        self._pumps = 0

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

    def connect(self, url: str) -> Wire:
        # A tab that slept while another played on must not take the seat back with an old game.
        return Wire(_REPLACED) if self._taken else _BrowserWire(self.window, f"{url}?{EXPLAIN}")

    def pump(self) -> None:
        """The browser delivers messages by itself. This tells other tabs that this one lives."""
        self._pumps += 1
        if self._token and self._pumps % _PUMPS_A_BEAT == 0 and not self._taken:
            with suppress(Exception):
                self._sign()

    # The ticket. Nothing here raises: storage may be full or blocked, and hold anything.

    def keep_ticket(self, write: Callable[[], str]) -> None:
        if self._taken:
            return
        ticket = write()
        self._token = json.loads(ticket)["token"]
        try:
            self.window.sessionStorage.setItem(_TICKET, ticket)
            self._sign()
            self.window.localStorage.setItem(_COPY + self._token, ticket)
        except Exception:
            self.forget_ticket()  # An old ticket would let a throw be made twice.

    def kept_ticket(self) -> str | None:
        """The copy comes first, since another tab may have played on meanwhile."""
        own = None
        with suppress(Exception):
            own = self.window.sessionStorage.getItem(_TICKET) or None
            for token in [json.loads(own)["token"]] if own else self._orphans():
                if copy := self.window.localStorage.getItem(_COPY + token):
                    return str(copy)
        return own

    def forget_ticket(self) -> None:
        with suppress(Exception):
            self.window.sessionStorage.removeItem(_TICKET)
        if self._token and not self._taken:
            self._remove(self._token)
        self._token = ""

    @property
    def _taken(self) -> bool:
        """Another tab has gone on with the game that this one holds."""
        return bool(self._token) and self._holder(self._token)[0] not in {self._tab, ""}

    def _sign(self) -> None:
        self.window.localStorage.setItem(_HOLDER + self._token, f"{self._tab} {time.time()}")

    def _holder(self, token: str) -> tuple[str, float]:
        """Its tab, and the seconds since that was heard of."""
        with suppress(Exception):
            tab, when = self.window.localStorage.getItem(_HOLDER + token).split()
            return tab, time.time() - float(when)
        return "", _EXPIRED

    def _orphans(self) -> list[str]:
        keys = self.window.Object.keys(self.window.localStorage).join("\0").split("\0")
        tokens = [key.removeprefix(_HOLDER) for key in keys if key.startswith(_HOLDER)]
        silence = {token: self._holder(token)[1] for token in tokens}
        for token in tokens:
            if silence[token] >= _EXPIRED:
                self._remove(token)
        return [token for token in tokens if _SILENT < silence[token] < _EXPIRED]

    def _remove(self, token: str) -> None:
        with suppress(Exception):
            self.window.localStorage.removeItem(_COPY + token)
            self.window.localStorage.removeItem(_HOLDER + token)


class _BrowserWire(Wire):
    def __init__(self, window: Any, url: str) -> None:
        super().__init__()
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
            super().send(text)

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
        if not self._take(event.data):
            self._socket.close()
