"""One WebSocket on a desktop, behind calls that never wait."""

import asyncio
import ssl
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import WebSocketException

from game.link.codec import LONGEST_TEXT
from game.link.network import MOST_UNREAD

CLOSING_TIME = 1.0


class _DirectConnect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A lobby that a stranger announced must not send this machine somewhere else."""
        return exc


class DesktopWire:
    def __init__(
        self, url: str, start: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]
    ) -> None:
        self._connection: ClientConnection | None = None
        self._unsent: list[str] = []
        self._unread: list[str] = []
        self._start = start
        self._task = start(self._run(url))

    @property
    def closed(self) -> bool:
        return self._task.done()

    def send(self, text: str) -> None:
        if self._connection:
            broadcast([self._connection], text)  # the library's one way to send without waiting
        else:
            self._unsent.append(text)

    def receive(self) -> list[str]:
        texts, self._unread = self._unread, []
        return texts

    def close(self) -> None:
        if self._connection:
            self._start(self._connection.close())
        else:
            self._task.cancel()

    async def _run(self, url: str) -> None:
        with suppress(OSError, ValueError, WebSocketException):
            # Reading the system's certificates takes longer than a frame.
            secure = url.startswith("wss:")
            tls = await asyncio.to_thread(ssl.create_default_context) if secure else None
            async with _DirectConnect(
                url,
                ssl=tls,
                proxy=None,
                compression=None,
                ping_interval=None,
                max_size=LONGEST_TEXT,
                close_timeout=CLOSING_TIME,
            ) as self._connection:
                for text in self._unsent:
                    self.send(text)
                async for message in self._connection:
                    if not isinstance(message, str) or len(self._unread) >= MOST_UNREAD:
                        return
                    self._unread.append(message)
