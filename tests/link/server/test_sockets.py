"""The server on a real loopback port."""

import asyncio
import socket
import sys
from contextlib import asynccontextmanager, suppress

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.link import messages as say
from game.link.fairness import fresh_key
from game.link.messages import decode, encode
from game.link.server.limits import Limits
from game.link.server.sockets import LobbyServer, listen

SITE = {"index.html": b"<p>dice", "runtime/big.wasm": bytes(12_000_000)}
LISTED = "https://dice.example.org"


class Port:
    def __init__(self, number):
        self.number = number

    def raw(self):
        return asyncio.open_connection("127.0.0.1", self.number)

    async def http(self, request):
        reader, writer = await self.raw()
        writer.write(f"{request} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        answer = await reader.read()
        writer.close()
        return answer.partition(b"\r\n\r\n")[::2]

    def dial(self, host="127.0.0.1", **options):
        """`host` is only what the Host header says."""
        url = f"ws://{host}:{self.number}/link"
        return connect(url, host="127.0.0.1", port=self.number, proxy=None, **options)

    async def greeted(self):
        link = await self.dial()
        await link.send(encode(say.Hello(fresh_key(), fresh_key()[:16], "Ann", "")))
        assert decode(await link.recv()) == say.Welcome()
        return link


@asynccontextmanager
async def serving(site, limits):
    with listen("127.0.0.1", 0) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)  # so that it soon fills
        task = asyncio.create_task(LobbyServer(site, [LISTED], Limits(**limits)).run(listener))
        try:
            async with asyncio.timeout(120):
                yield Port(listener.getsockname()[1])
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task


def against_server(visit, site=lambda: SITE, **limits):
    async def main():
        async with serving(site, limits) as port:
            return await visit(port)

    return asyncio.run(main())


@pytest.mark.parametrize(
    ("request_line", "expected", "body"),
    [
        ("GET /", b"text/html", SITE["index.html"]),
        ("GET /?from=qr", b"200 OK", SITE["index.html"]),
        ("HEAD /", b"Content-Length: 7", b""),
        ("GET /runtime/big.wasm", b"application/wasm", SITE["runtime/big.wasm"]),
    ],
    ids=["page", "query", "head", "large"],
)
def test_it_serves_its_own_files(request_line, expected, body):
    head, served = against_server(lambda port: port.http(request_line))
    assert expected in head
    assert served == body


@pytest.mark.parametrize(
    "path", ["/../pyproject.toml", "/%2e%2e/pyproject.toml", "/pyproject.toml", "/runtime/", "/%00"]
)
def test_it_serves_nothing_else(path):
    head, body = against_server(lambda port: port.http(f"GET {path}"))
    assert b" 404 " in head
    assert body == b"There is no such file here.\n"


def test_a_page_that_cannot_be_built_says_why():
    def site():
        raise ValueError("no room")

    head, body = against_server(lambda port: port.http("GET /"), site)
    assert b" 500 " in head
    assert b"no room" in body


def test_no_forwarded_address_is_believed_unless_a_proxy_was_named():
    async def visit(port):
        for number, letter in enumerate("ABCDEFGHIJK"):
            link = await port.dial(additional_headers={"X-Forwarded-For": f"127.0.1.{number}"})
            await link.send(encode(say.Enter(fresh_key(), f"ZZZ{letter}", "Ann")))
            answer = decode(await link.recv())
        return answer

    assert against_server(visit) == say.Refused(say.Refusal.RATE)


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("127.0.0.1", None, 101),
        ("127.0.0.1", "http://127.0.0.1:PORT", 101),
        ("atari.local", "http://atari.local:PORT", 101),
        ("localhost", "http://localhost:PORT", 101),
        ("127.0.0.1", LISTED, 101),
        ("127.0.0.1", "http://127.0.0.1:1", 403),
        ("127.0.0.1", "https://dice.example.org.example.net", 403),
        ("127.0.0.1", "null", 403),
        ("rebound.example.net", "http://rebound.example.net:PORT", 403),
    ],
)
def test_origin_is_checked(host, origin, status):
    async def visit(port):
        page = origin and origin.replace("PORT", str(port.number))
        try:
            async with port.dial(host, origin=page) as link:
                return link.response.status_code
        except InvalidStatus as refusal:
            return refusal.response.status_code

    assert against_server(visit) == status


@pytest.mark.parametrize(("said", "code"), [("x" * 1025, 1009), ("junk", 1000), (b"\0", 1000)])
def test_a_large_or_junk_message_closes_only_its_own_connection(said, code, capfd):
    async def visit(port):
        ann, eve = await port.greeted(), await port.greeted()
        await eve.send(said)
        with pytest.raises(ConnectionClosed):
            while True:
                await eve.recv()
        await ann.send(encode(say.Ping()))
        while decode(await ann.recv()) != say.Ping():
            pass
        return eve.close_code

    assert against_server(visit) == code
    assert capfd.readouterr().err == ""


def test_silent_connections_count_against_the_limit_until_they_are_dropped():
    async def visit(port):
        silent = [await port.raw() for _ in range(2)]
        reader, writer = await port.raw()
        assert b" 503 " in await reader.read()
        for each, _ in silent:
            assert await each.read() == b""
        writer.close()
        return await port.http("GET /")

    assert b"200 OK" in against_server(visit, connections=2, greeting_time=3)[0]


@pytest.mark.parametrize("path", ["/runtime/big.wasm", "/"])
def test_downloads_that_nobody_reads_make_way_and_hold_up_no_game(path):
    async def visit(port):
        unread = [await port.raw() for _ in range(2)]
        for reader, writer in unread:
            writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            await reader.readline()
        await port.greeted()
        return await port.http("GET /")

    assert b"200 OK" in against_server(visit, downloads=2, stalled_download_time=0.2)[0]


@pytest.mark.skipif(sys.platform == "win32", reason="there asyncio hides a write's progress")
def test_a_download_that_is_being_read_keeps_its_place():
    async def visit(port):
        reader, writer = await port.raw()
        writer.write(b"GET /runtime/big.wasm HTTP/1.1\r\nHost: localhost\r\n\r\n")
        await reader.readline()
        second = asyncio.create_task(port.http("GET /"))
        while not second.done():
            await reader.read(30_000)
            await asyncio.sleep(0.01)
        return second.result()

    assert b" 503 " in against_server(visit, downloads=1, stalled_download_time=0.5)[0]


def test_a_page_from_another_origin_can_ask_why_it_is_refused():
    async def visit(port):
        url = f"ws://127.0.0.1:{port.number}/link?explain"
        async with connect(url, origin="https://other.example", proxy=None) as link:
            return [decode(text) async for text in link]

    assert against_server(visit) == [say.Refused(say.Refusal.ORIGIN)]


@pytest.mark.parametrize("exempt", [True, False])
def test_one_address_has_only_so_many_connections_unless_it_is_loopback(monkeypatch, exempt):
    if not exempt:
        monkeypatch.setattr("game.link.server.sockets._is_local", lambda address: False)

    async def visit(port):
        await port.greeted()
        reader, writer = await port.raw()
        if exempt:
            writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return await reader.readline()

    assert (b" 200 " if exempt else b" 503 ") in against_server(visit, connections_per_address=1)


def test_a_player_who_never_reads_is_dropped(monkeypatch):
    monkeypatch.setattr("game.link.server.sockets._PING_TIMEOUT", None)  # that would drop him too
    # Large answers, since a system may swallow megabytes of small ones.
    monkeypatch.setattr("game.link.server.limits.encode", lambda said: encode(said).ljust(8000))

    async def visit(port):
        deaf = await port.greeted()
        with pytest.raises(ConnectionClosed):
            for _ in range(5000):
                await deaf.send(encode(say.Ping()))
                await asyncio.sleep(0)
        return await port.http("GET /")

    assert b"200 OK" in against_server(visit, burst=10**6, backlog_bytes=1000)[0]
