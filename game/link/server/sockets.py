"""The lobby on a real port, with the limits that only sockets can keep."""

import asyncio
import ipaddress
import logging
import socket
import sys
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.link.address import EXPLAIN, PARTY_PATH, PATH
from game.link.messages import LONGEST_TEXT, Refusal, Refused, encode
from game.link.server.limits import Limits
from game.link.server.lobby import Lobby
from game.link.server.pages import Site, origin_is_allowed, page, party_page, path_of, plain

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

_TICK = 0.05
_PING_EVERY, _PING_TIMEOUT = 4, 5
_CLOSING_TIME = 1
_SPARE_FILES = 128
_LOOKS_AT_DOWNLOADS = 3

# A stranger's broken request is no fault of ours, and must not fill the terminal with tracebacks.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError. Players can dial at once; they are answered when the server runs."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Connections inherit this. Without it, the second of two quick messages waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def make_room_for(connections: int) -> int:
    """Raise this process's limit on open files, and return how many connections it allows."""
    if sys.platform == "win32":
        return connections
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + _SPARE_FILES
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return min(connections, max(allowed - _SPARE_FILES, allowed // 2))


class LobbyServer:
    def __init__(
        self,
        site: Callable[[], Site],
        origins: Collection[str] = (),
        limits: Limits = Limits(),  # noqa: B008 (it is frozen)
        phone_page: Callable[[], bytes] | None = None,
        proxies: Collection[Address] = (),
    ) -> None:
        """`site` is called in a thread, when first asked for. A party never waits for it.

        Only `proxies` are believed when they say whose connection they pass on.
        """
        self._proxies = proxies
        self.stops_for_good = True
        """Otherwise its players are left to wait for it to be started again."""
        self._phone_page = phone_page and cache(phone_page)
        self.lobby = Lobby(limits, time.monotonic)
        self._build_site = site
        self._site: asyncio.Task[Site] | None = None
        self._origins = origins
        self._limits = limits
        self._most_connections = make_room_for(limits.connections)
        self._addresses: dict[ServerConnection, Address] = {}
        self._per_address: Counter[Address] = Counter()
        self._downloads: list[ServerConnection] = []

    async def run(self, listener: socket.socket) -> None:
        """Serve until cancelled."""
        server = await serve(
            self._attend,
            sock=listener,
            create_connection=self._counted_connections(),
            process_request=self._route,
            compression=None,
            server_header=None,
            max_size=self._limits.message_bytes,
            open_timeout=self._limits.download_time,
            ping_interval=_PING_EVERY,
            ping_timeout=_PING_TIMEOUT,
            close_timeout=_CLOSING_TIME,
            logger=_LOG,
        )
        try:
            while True:
                self.lobby.tick()
                await asyncio.sleep(_TICK)
        finally:
            if self.stops_for_good:
                self.lobby.close()
            server.close(close_connections=False)
            for connection in list(self._addresses):
                connection.transport.abort()
            await server.wait_closed()

    def _counted_connections(self) -> type[ServerConnection]:
        """Connections count from their first byte, so that silent ones cannot pile up."""
        admit, release = self._admit, self._release

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                admit(self)

            def connection_lost(self, exc: Exception | None) -> None:
                release(self)
                super().connection_lost(exc)

        return Counted

    def _admit(self, connection: ServerConnection) -> None:
        limits = self._limits
        address = _peer_of(connection)
        exempt = _is_local(address) or address in self._proxies
        crowded = self._per_address[address] >= limits.connections_per_address and not exempt
        if len(self._addresses) >= self._most_connections or crowded:
            connection.transport.write(_too_many().serialize())
            connection.transport.close()
            return
        self._addresses[connection] = address
        self._per_address[address] += 1
        connection.loop.call_later(limits.greeting_time, _drop_if_silent, connection)

    def _release(self, connection: ServerConnection) -> None:
        if connection in self._downloads:
            self._downloads.remove(connection)
        if address := self._addresses.pop(connection, None):
            self._per_address -= Counter([address])

    async def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        if path_of(request) == PATH:
            if origin_is_allowed(request.headers, self._origins) or request.path.endswith(EXPLAIN):
                return None
            return plain(HTTPStatus.FORBIDDEN, "Pages from that origin may not use this lobby.")
        if self._phone_page and path_of(request).rstrip("/").lower() == PARTY_PATH:
            return party_page(self._phone_page(), request)
        if not await self._has_room_to_download() or connection not in self._addresses:
            return _too_many()
        self._downloads.append(connection)
        connection.close_timeout = self._limits.download_time  # or a slow one loses its last bytes
        self._site = self._site or asyncio.create_task(asyncio.to_thread(self._build_site))
        try:
            return page(await asyncio.shield(self._site), request)
        except Exception as error:
            self._site = None
            return plain(HTTPStatus.INTERNAL_SERVER_ERROR, f"The page could not be built: {error}")

    async def _has_room_to_download(self) -> bool:
        """When all places are taken, the oldest download that nobody reads makes way."""
        for _ in range(_LOOKS_AT_DOWNLOADS):
            if len(self._downloads) < self._limits.downloads:
                break
            unsent = {each: each.transport.get_write_buffer_size() for each in self._downloads}
            await asyncio.sleep(self._limits.stalled_download_time)
            for each in self._downloads:
                if each.response and each.transport.get_write_buffer_size() == unsent.get(each):
                    self._downloads.remove(each)
                    each.transport.abort()
                    break
        return len(self._downloads) < self._limits.downloads

    async def _attend(self, connection: ServerConnection) -> None:
        def send(text: str) -> None:
            if connection.transport.get_write_buffer_size() > self._limits.backlog_bytes:
                connection.transport.abort()
            else:
                broadcast([connection], text)  # the library's one way to send without waiting

        def hang_up() -> None:
            dismissed.reschedule(connection.loop.time())

        assert connection.request
        if not origin_is_allowed(connection.request.headers, self._origins):
            send(encode(Refused(Refusal.ORIGIN)))
            return
        with suppress(ConnectionClosed, TimeoutError):
            async with asyncio.timeout(None) as dismissed:
                client = self._client_of(connection, connection.request)
                guest = self.lobby.arrive(send, hang_up, client)
                try:
                    async for text in connection:
                        self.lobby.receive(guest, text)
                        if guest.holds_a_party:  # it sends whole panels
                            connection.protocol.max_message_size = LONGEST_TEXT
                finally:
                    self.lobby.depart(guest)

    def _client_of(self, connection: ServerConnection, request: Request) -> str:
        """Who is counted for guesses and requests. Nothing for this machine itself."""
        address = _peer_of(connection)
        if address in self._proxies:
            # The last entry is the proxy's own. Any before it are the client's to make up.
            forwarded = ",".join(request.headers.get_all("X-Forwarded-For"))
            with suppress(ValueError):
                address = ipaddress.ip_address(forwarded.rpartition(",")[2].strip())
        elif _is_local(address):
            return ""
        if address.version == 6 and not address.ipv4_mapped:  # one household has a whole network
            return address.packed[:8].hex()
        return str(address)


def _is_local(address: Address) -> bool:
    return address.is_loopback


def _peer_of(connection: ServerConnection) -> Address:
    return ipaddress.ip_address((connection.remote_address or ("0.0.0.0",))[0])


def _too_many() -> Response:
    return plain(HTTPStatus.SERVICE_UNAVAILABLE, "This lobby is full. Try again later.")


def _drop_if_silent(connection: ServerConnection) -> None:
    if connection.request is None:
        connection.transport.abort()
