"""A desktop's network: an asyncio loop that the frame loop steps, with a lobby of its own.

A thread would be slower, because Pyxel holds the interpreter's lock while it waits for a frame.
"""

import asyncio
import atexit
import ipaddress
import os
import socket
import ssl
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import certifi
import segno
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from game.core.header import printable
from game.core.language import mark, tr
from game.core.notation import quote
from game.host.desktop.tickets import StoredTicket
from game.link.address import DEFAULT_PORT, host_and_port, lobby_url, party_url
from game.link.messages import LONGEST_TEXT, Leave, encode
from game.link.network import Invitation, Network, NoVenueError, Venue, Wire
from game.link.server.discovery import Discovery, own_addresses
from game.link.server.pages import Site
from game.link.server.sockets import LobbyServer, listen
from game.store.store import Store

INTERFACE_VARIABLE = "DICE_ST_INTERFACE"
_EVERYWHERE = "0.0.0.0"
_LOOPBACK = "127.0.0.1"
# Enough for a message to pass through the lobby here and reach the wire that waits for it.
_STEPS_PER_PUMP = 4
_FAREWELL_TIME, _CLOSING_TIME = 0.2, 1.0
_NO_NETWORK = mark("This computer is on no network.")


class DesktopNetwork(Network):
    runs_a_lobby = True

    def __init__(
        self,
        site: Callable[[], Site],
        join: str | None = None,
        party_page: Callable[[], bytes] | None = None,
        announce: Callable[[str], object] = lambda address: None,
    ) -> None:
        """`join` is the address of one more lobby to look in. Raises AddressError."""
        self._announce = announce
        self._ticket: StoredTicket | None = None
        self._hosts_own_game = self._hosts_party = False
        self._joined = [lobby_url(join)] if join else []
        self._loop = asyncio.new_event_loop()
        self._server = LobbyServer(site, phone_page=party_page)
        self._tasks: set[asyncio.Task[None]] = set()
        self._wires: list[Wire] = []
        self._serving: asyncio.Task[None] | None = None
        self._searching: asyncio.Task[None] | None = None
        self._discovery: Discovery | None = None
        self._port = 0
        self._own: list[str] = []
        self._visible = False
        # The close button ends the process without unwinding, and the peer should still be told.
        atexit.register(self.close)

    def appear(self, game: str) -> None:
        self._visible, self.trouble = True, ""
        try:
            addresses = self._serve()
        except NoVenueError as error:
            self.trouble = str(error)
            return
        address = host_and_port(addresses[0] if addresses else _LOOPBACK, self._port)
        code = segno.make_qr(f"http://{address}/#join={game}", error="L")
        self.invitation = Invitation(address, code.matrix)
        if not addresses:
            self.trouble = tr(_NO_NETWORK)
        elif not ipaddress.IPv4Address(addresses[0]).is_loopback:
            self._discovery = Discovery(addresses, self._port)
            self._searching = self._start(self._search(self._discovery))

    def open_venue(self, port: int, lobby: str) -> Venue:
        """The lobby that was joined, or else this machine's own. It is not announced."""
        self._hosts_party = True
        for url in filter(None, (*self._joined, lobby)):
            return Venue(url, [party_url(url)])
        addresses, self._visible = self._serve(port), True
        lobbies = (lobby_url(host_and_port(each, self._port)) for each in addresses or [_LOOPBACK])
        trouble = "" if addresses else tr(_NO_NETWORK)
        return Venue(self._own[0], list(map(party_url, lobbies)), self._port, trouble)

    def announce(self, address: str) -> None:
        self._announce(address)

    def disappear(self) -> None:
        if self._searching:
            self._searching.cancel()
        self._visible = self._hosts_party = False
        self._searching = self._discovery = self.invitation = None

    def lobbies(self) -> list[str]:
        found = self._discovery.lobbies.values() if self._discovery else ()
        return [*self._joined, *self._own, *found]

    def connect(self, url: str) -> Wire:
        wire = DesktopWire(url, self._start)
        self._wires = [wire, *(other for other in self._wires if not other.closed)]
        return wire

    def pump(self) -> None:
        lobby = self._server.lobby
        in_use = lobby.guests or lobby.tables
        if self._serving and not (self._visible or self._hosts_own_game or in_use):
            self._serving.cancel()
            self._serving, self._own = None, []
        for _ in range(_STEPS_PER_PUMP if self._tasks else 0):
            self._loop.stop()  # With a stop pending, the loop polls once and does not block.
            self._loop.run_forever()

    def keep_tickets_in(self, store: Store) -> None:
        """From now on a seat outlives the process."""
        self._ticket = StoredTicket(store)

    def keep_ticket(self, write: Callable[[], str]) -> None:
        if self._ticket:
            self._ticket.keep(write(), self._port if self._serving else 0)

    def kept_ticket(self) -> str | None:
        if not (self._ticket and (found := self._ticket.find())):
            return None
        text, port = found
        if port:  # The game may have been played in this machine's lobby.
            with suppress(NoVenueError):
                self._serve(port)
                self._hosts_own_game = True
        return text

    def forget_ticket(self) -> None:
        self._hosts_own_game = False
        if self._ticket:
            self._ticket.forget()

    def close(self) -> None:
        """At the end of the process. A seat or a party that can be taken up again is kept."""
        atexit.unregister(self.close)
        coming_back = self._hosts_party or bool(self._ticket and self._ticket.held)
        self.disappear()
        self._server.stops_for_good = not coming_back
        for wire in self._wires:
            if not coming_back:
                wire.send(encode(Leave()))
            wire.close()
        deadline = time.monotonic() + _FAREWELL_TIME
        while self._tasks and time.monotonic() < deadline:
            self.pump()
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            self._loop.run_until_complete(asyncio.wait(self._tasks, timeout=_CLOSING_TIME))
        self._loop.close()

    def _serve(self, port: int = 0) -> list[str]:
        """Run the lobby, on this port if it is free. Returns this machine's addresses."""
        host = os.environ.get(INTERFACE_VARIABLE, "").strip() or _EVERYWHERE
        if not self._serving:
            try:
                listener = _listen_on_any_port(str(ipaddress.IPv4Address(host)), port)
            except (ValueError, OSError):
                raise NoVenueError(tr("Cannot listen on {host}.", host=quote(host))) from None
            self._port = listener.getsockname()[1]
            self._own = [lobby_url(f"{_LOOPBACK if host == _EVERYWHERE else host}:{self._port}")]
            self._serving = self._start(self._server.run(listener))
            self._serving.add_done_callback(lambda _: listener.close())  # even if it never began
        return own_addresses() if host == _EVERYWHERE else [host]

    async def _search(self, discovery: Discovery) -> None:
        try:
            await discovery.run()
        except (OSError, RuntimeError):
            self.trouble = tr("Cannot search. Type an address.")

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _listen_on_any_port(host: str, wanted: int) -> socket.socket:
    for port in filter(None, (wanted, DEFAULT_PORT)):
        with suppress(OSError, OverflowError):
            return listen(host, port)
    return listen(host, 0)


class _DirectConnect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A lobby that a stranger announced must not send this machine somewhere else."""
        return exc


class DesktopWire(Wire):
    def __init__(
        self, url: str, start: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]
    ) -> None:
        super().__init__()
        self._connection: ClientConnection | None = None
        self._start = start
        self._task = start(self._run(url))

    @property
    def closed(self) -> bool:
        return self._task.done()

    def send(self, text: str) -> None:
        if self._connection:
            broadcast([self._connection], text)  # the library's one way to send without waiting
        else:
            super().send(text)

    def close(self) -> None:
        if self._connection:
            self._start(self._connection.close())
        else:
            self._task.cancel()

    async def _run(self, url: str) -> None:
        try:
            # Reading the system's certificates takes longer than a frame.
            secure = url.startswith("wss:")
            tls = await asyncio.to_thread(_tls_context) if secure else None
            async with _DirectConnect(
                url,
                ssl=tls,
                proxy=None,
                compression=None,
                ping_interval=None,
                max_size=LONGEST_TEXT,
                close_timeout=_CLOSING_TIME,
            ) as self._connection:
                for text in self._unsent:
                    self.send(text)
                async for message in self._connection:
                    if not self._take(message):
                        return
        except (OSError, ValueError, WebSocketException) as error:
            self.cause = _cause_of(error)


def _tls_context() -> ssl.SSLContext:
    """The system's authorities and certifi's, since a frozen program on macOS finds no others."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _cause_of(error: Exception) -> str:
    match error:
        case socket.gaierror():
            return tr("That name is unknown.")
        case ConnectionRefusedError():
            return tr("Nothing listens there.")
        case ssl.SSLCertVerificationError():
            return tr("Bad certificate: {reason}", reason=error.verify_message)
        case ssl.SSLError():
            return tr("It does not speak https.")
        case InvalidStatus():
            return tr("It answers with HTTP {status}.", status=error.response.status_code)
        case ConnectionClosed():
            return tr("The link broke.")
    return printable(str(getattr(error, "strerror", None) or error))
