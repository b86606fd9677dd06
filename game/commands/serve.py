"""Run a lobby for network games and parties, and serve the web game beside it."""

import argparse
import asyncio
import re
import signal
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path

from game import CommandError
from game.core.notation import quote
from game.export.guest import guest_page
from game.export.site import build_site
from game.link.address import DEFAULT_PORT, LAST_PORT, host_and_port
from game.link.server.sockets import LobbyServer, listen

_ORIGIN = re.compile(r"https?://[^/?#@\s]+")
_USUAL_PORT = re.compile(r"(http://.*):80|(https://.*):443")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        metavar="H",
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 for all (default: this machine only)",
    )
    parser.add_argument(
        "--port",
        metavar="P",
        type=_port,
        default=DEFAULT_PORT,
        help="0 takes any free port (default: %(default)s)",
    )
    parser.add_argument(
        "--runtime",
        metavar="FOLDER",
        type=Path,
        help="serve Pyxel's web runtime and Pyodide from here, so the page needs no other host",
    )
    parser.add_argument(
        "--origin",
        metavar="URL",
        type=_origin,
        action="append",
        default=[],
        help="also accept pages from here, such as https://dice.example.org; may be repeated",
    )
    parser.add_argument(
        "--proxy",
        metavar="IP",
        type=_ip_address,
        action="append",
        default=[],
        help="believe the X-Forwarded-For of a proxy at this address, such as 127.0.0.1",
    )


def run(arguments: argparse.Namespace) -> int:
    if not arguments.host.strip():
        raise CommandError("--host is empty; to listen on every address, give 0.0.0.0")
    try:
        site = build_site(arguments.runtime)
        listener = listen(arguments.host, arguments.port)
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        wanted = host_and_port(arguments.host, arguments.port)
        raise CommandError(f"cannot listen on {wanted}: {cause}") from None
    server = LobbyServer(
        lambda: site, arguments.origin, phone_page=guest_page, proxies=arguments.proxy
    )
    address = host_and_port(arguments.host, listener.getsockname()[1])

    async def serve_until_stopped() -> None:
        serving = asyncio.create_task(server.run(listener))

        def pause() -> None:
            """A service manager restarts a program so, and the players then take their seats."""
            server.stops_for_good = False
            serving.cancel()

        with suppress(NotImplementedError):  # Windows has only Ctrl+C
            serving.get_loop().add_signal_handler(signal.SIGTERM, pause)
        print(f"The lobby is at http://{address}/ (Ctrl+C stops it)", flush=True)
        await serving

    with listener, suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(serve_until_stopped())
    return 0


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > LAST_PORT:
        raise argparse.ArgumentTypeError(f"a port is 0 to {LAST_PORT}, not {quote(text)}")
    return int(text)


def _ip_address(text: str) -> IPv4Address | IPv6Address:
    try:
        return ip_address(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not like 127.0.0.1") from None


def _origin(text: str) -> str:
    """As a browser sends it: in lower case, without a path or its scheme's usual port."""
    origin = text.lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise argparse.ArgumentTypeError(f"{quote(text)} is not like https://dice.example.org")
    usual = _USUAL_PORT.fullmatch(origin)
    return usual[1] or usual[2] if usual else origin
