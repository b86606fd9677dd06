"""Makes a desktop's network without dropping a frame. Its libraries take a dozen frames to load."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from game.link.network import Network

_SLICE = 0.004
"""In seconds. Getting the interpreter's lock back can take 5 ms more."""


class Connector:
    def __init__(self, make: Callable[[], Network]) -> None:
        self._make = make
        self._network: Network | None = None

    def __call__(self) -> Network:
        """Network Game and a party share one, and so one lobby on one port."""
        self._network = self._network or self._make()
        return self._network

    def prepare(self, load: Callable[[], None]) -> Iterator[None]:
        """Pyxel keeps the lock between frames, so the thread runs only while it is waited for."""
        from threading import Thread

        thread = Thread(target=self._make_ahead, args=[load], daemon=True)
        thread.start()
        while thread.is_alive():
            yield
            thread.join(_SLICE)

    def _make_ahead(self, load: Callable[[], None]) -> None:
        with suppress(Exception):  # the call that follows meets it again, where it can be handled
            load()
            self()
