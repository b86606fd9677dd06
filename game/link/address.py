"""A lobby's address, read as people type it."""

import re

from game.core.language import tr
from game.core.notation import quote

DEFAULT_PORT = 1988
LAST_PORT = 65535
PATH = "/link"
PARTY_PATH = "/party"
EXPLAIN = "explain"
"""As a lobby's query, it asks for a refusal in words where HTTP would give a status."""

_SCHEMES = {"http": "ws", "ws": "ws", "https": "wss", "wss": "wss"}
_ADDRESS = re.compile(
    r"""(?:(?P<scheme>[a-z]+)://)?
        (?P<host>[a-z0-9_][a-z0-9_-]{0,62}(?:\.[a-z0-9_-]{1,63})*\.?|\[[0-9a-f:.]+\])
        (?::(?P<port>[0-9]{1,9}))?
        (?P<folder>/[a-z0-9/._~%-]*)?
        (?:[?\#].*)?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


class AddressError(ValueError):
    """This text names no lobby."""


def lobby_url(address: str) -> str:
    """The WebSocket URL for HOST, HOST:PORT, or the URL of a lobby's page."""
    parts = _ADDRESS.fullmatch(address.strip())
    scheme = parts and _SCHEMES.get((parts["scheme"] or "ws").lower())
    if not parts or not scheme:
        text, example = quote(address), f"192.168.1.20:{DEFAULT_PORT}"
        raise AddressError(
            tr("{text} is not an address like {example}.", text=text, example=example)
        )
    port = parts["port"] or ("" if parts["scheme"] else str(DEFAULT_PORT))
    if port and not 0 < int(port) <= LAST_PORT:
        raise AddressError(tr("A port is 1 to {last}, not {port}.", last=LAST_PORT, port=port))
    folder = (parts["folder"] or "").removesuffix("/index.html").rstrip("/").removesuffix(PATH)
    return f"{scheme}://{parts['host'].lower()}{port and f':{int(port)}'}{folder}{PATH}"


def party_url(lobby: str) -> str:
    """The page that a party's guests open, for a lobby's WebSocket URL."""
    return f"http{lobby.removeprefix('ws').removesuffix(PATH)}{PARTY_PATH}"


def host_and_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
