"""The real network code, fenced in: it reaches the monkey's own lobbies and nothing else."""

import os
import random
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from game.gem.script import TICKS_A_SECOND
from game.host.desktop.network import INTERFACE_VARIABLE, DesktopNetwork
from game.link.network import Wire

LOOPBACK = "127.0.0.1"


class Loopback:
    """The machines that can hear each other, and the clock that they share."""

    def __init__(self) -> None:
        self.networks: list[FencedNetwork] = []
        self._now = 0.0

    def tick(self) -> None:
        self._now += 1 / TICKS_A_SECOND

    @contextmanager
    def fenced(self, chance: random.Random) -> Iterator[None]:
        """Lobbies take any free port of loopback, time is frames, and secrets follow the seed."""
        with ExitStack() as patches:
            for change in (
                patch.dict(os.environ, {INTERFACE_VARIABLE: LOOPBACK}),
                patch("game.host.desktop.network.DEFAULT_PORT", 0),
                patch("time.monotonic", lambda: self._now),
                patch("secrets.token_bytes", chance.randbytes),
            ):
                patches.enter_context(change)
            try:
                yield
            finally:
                for network in list(self.networks):
                    network.close()

    @contextmanager
    def between_frames(self) -> Iterator[None]:
        """Let the clock run by itself, for code that waits."""
        began = time.perf_counter()
        with patch("time.monotonic", lambda: self._now + time.perf_counter() - began):
            yield


class FencedNetwork(DesktopNetwork):
    def __init__(self, loopback: Loopback) -> None:
        super().__init__(site=dict)
        self.plugged_in = True
        self._loopback = loopback
        loopback.networks.append(self)

    def lobbies(self) -> list[str]:
        """There is no multicast on loopback, so this stands in for discovery."""
        return [url for each in self._loopback.networks if each.invitation for url in each._own]

    def connect(self, url: str) -> Wire:
        """Whatever the monkey types as an address, it is neither looked up nor dialled."""
        ours = any(url in each._own and each.plugged_in for each in self._loopback.networks)
        return super().connect(url) if ours and self.plugged_in else Wire()

    def unplug(self) -> None:
        self.plugged_in = False
        for wire in self._wires:
            wire.close()

    def pump(self) -> None:
        super().pump()
        if self not in self._loopback.networks:  # it is closing, and waits for the others' answers
            self._loopback.tick()
            for other in self._loopback.networks:
                other.pump()

    def close(self) -> None:
        self._loopback.networks.remove(self)
        with self._loopback.between_frames():
            super().close()
