"""A desktop's network: an asyncio loop that the frame loop steps, with a lobby of its own.

A thread would be slower, because Pyxel holds the interpreter's lock while it waits for a frame.
"""

import asyncio
import atexit
import ipaddress
import os
import socket
import time
from collections.abc import Callable, Coroutine
from typing import Any

import segno

from game.core.notation import quote
from game.host.desktop.wire import CLOSING_TIME, DesktopWire
from game.link.address import DEFAULT_PORT, host_and_port, lobby_url
from game.link.codec import encode
from game.link.messages import Leave
from game.link.network import Invitation, Wire
from game.link.server.discovery import Discovery, own_addresses
from game.link.server.pages import Site
from game.link.server.sockets import LobbyServer, listen

INTERFACE_VARIABLE = "DICE_ST_INTERFACE"
_EVERYWHERE = "0.0.0.0"
_LOOPBACK = "127.0.0.1"
# Enough for a message to pass through the lobby here and reach the wire that waits for it.
_STEPS_PER_PUMP = 4
_FAREWELL_TIME = 0.2


class DesktopNetwork:
    def __init__(self, site: Callable[[], Site], join: str | None = None) -> None:
        """`join` is the address of one more lobby to look in. Raises AddressError."""
        self._joined = [lobby_url(join)] if join else []
        self._loop = asyncio.new_event_loop()
        self._server = LobbyServer(site)
        self._tasks: set[asyncio.Task[None]] = set()
        self._wires: list[Wire] = []
        self._serving: asyncio.Task[None] | None = None
        self._searching: asyncio.Task[None] | None = None
        self._discovery: Discovery | None = None
        self._port = 0
        self._own: list[str] = []
        self._invitation: Invitation | None = None
        self._trouble = ""
        self._visible = False
        # The close button ends the process without unwinding, and the peer should still be told.
        atexit.register(self.close)

    def appear(self, game: str) -> None:
        self._visible, self._trouble = True, ""
        chosen = os.environ.get(INTERFACE_VARIABLE, "").strip() or _EVERYWHERE
        try:
            loopback = ipaddress.IPv4Address(chosen).is_loopback
            self._serve(chosen)
        except (ValueError, OSError):
            self._trouble = f"Cannot listen on {quote(chosen)}."
            return
        addresses = own_addresses() if chosen == _EVERYWHERE else [chosen]
        address = host_and_port(addresses[0] if addresses else _LOOPBACK, self._port)
        code = segno.make_qr(f"http://{address}/#join={game}", error="L")
        self._invitation = Invitation(address, code.matrix)
        if not addresses:
            self._trouble = "This computer is on no network."
        elif not loopback:
            self._discovery = Discovery(addresses, self._port)
            self._searching = self._start(self._search(self._discovery))

    def disappear(self) -> None:
        if self._searching:
            self._searching.cancel()
        self._visible = False
        self._searching = self._discovery = self._invitation = None

    def lobbies(self) -> list[str]:
        found = self._discovery.lobbies.values() if self._discovery else ()
        return [*self._joined, *self._own, *found]

    def invitation(self) -> Invitation | None:
        return self._invitation

    def trouble(self) -> str:
        return self._trouble

    def connect(self, url: str) -> Wire:
        wire = DesktopWire(url, self._start)
        self._wires = [wire, *(other for other in self._wires if not other.closed)]
        return wire

    def pump(self) -> None:
        lobby = self._server.lobby
        if self._serving and not (self._visible or lobby.guests or lobby.tables):
            self._serving.cancel()
            self._serving, self._own = None, []
        for _ in range(_STEPS_PER_PUMP if self._tasks else 0):
            self._loop.stop()  # With a stop pending, the loop polls once and does not block.
            self._loop.run_forever()

    def keep_ticket(self, write: Callable[[], str]) -> None:
        """A desktop is never reloaded: its session lives as long as its process."""

    def kept_ticket(self) -> str | None:
        return None

    def forget_ticket(self) -> None:
        pass

    def close(self) -> None:
        """At the end of the process: give up every seat, then close every socket."""
        atexit.unregister(self.close)
        self.disappear()
        for wire in self._wires:
            wire.send(encode(Leave()))
            wire.close()
        deadline = time.monotonic() + _FAREWELL_TIME
        while self._tasks and time.monotonic() < deadline:
            self.pump()
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            self._loop.run_until_complete(asyncio.wait(self._tasks, timeout=CLOSING_TIME))
        self._loop.close()

    def _serve(self, host: str) -> None:
        if self._serving:
            return
        listener = _listen_on_any_port(host)
        self._port = listener.getsockname()[1]
        self._own = [lobby_url(f"{_LOOPBACK if host == _EVERYWHERE else host}:{self._port}")]
        self._serving = self._start(self._server.run(listener))
        self._serving.add_done_callback(lambda _: listener.close())  # even if it never began

    async def _search(self, discovery: Discovery) -> None:
        try:
            await discovery.run()
        except (OSError, RuntimeError):
            self._trouble = "Cannot search. Type an address."

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _listen_on_any_port(host: str) -> socket.socket:
    try:
        return listen(host, DEFAULT_PORT)
    except OSError:
        return listen(host, 0)
