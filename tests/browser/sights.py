"""A panel and a picture of every kind of screen that the circuit, or a walk by panel, comes to."""

import json
import random
from contextlib import suppress
from typing import NamedTuple

import pyxel

from game.gem.input import Device
from game.shell.panel import Panel
from tools.circuit import SEED, circuit, no_network
from tools.driver import Driver

_OFF_THE_WALK = ("network", "party")


class Sight(NamedTuple):
    panel: dict
    pixels: str
    colours: list

    def show(self, page):
        page.evaluate(
            """([panel, pixels, colours]) => {
                dicePage.show_panel(panel);
                dicePage.paint(pixels, colours);
            }""",
            [json.dumps(self.panel), self.pixels, json.dumps(self.colours)],
        )


class _Sightseer(Driver):
    """Of each kind of screen it keeps the wordiest."""

    def begin(self):
        self.draw_every, self.panel, self.sights = 1_000_000, Panel(self.machine), {}

    def frame(self, **happenings):
        super().frame(**happenings)
        if self.panel.refresh():
            data = self.panel.data
            shape = len(data["standings"]) if data["kind"] == "table" else data["heading"]
            name = f"{type(self.top).__name__} {shape}".strip()
            if name not in self.sights or _words(data) > _words(self.sights[name].panel):
                self.machine.draw()
                pixels = bytes(pyxel.screen.data_ptr()).decode("latin-1")
                self.sights[name] = Sight(data, pixels, list(pyxel.colors))

    def walk(self, presses):
        """Always by one of the controls that have been used least."""
        chance, used = random.Random(SEED), {}
        for _ in range(presses):
            with suppress(AssertionError):  # a finished table waits for "Go on"
                self.until_ready(limit=600)
            self.pause()
            offered = [
                (type(self.top), each["key"])
                for each in self.panel.data["controls"]
                if each["enabled"] and not any(off in each["key"].lower() for off in _OFF_THE_WALK)
            ]
            choice = min(offered, key=lambda each: (used.get(each, 0), chance.random()))
            used[choice] = used.get(choice, 0) + 1
            self.frame(control=choice[1], entry="Bartholomew")
            self.frame()


def gather(presses):
    app = _Sightseer.assembled(seed=SEED, device=Device.TOUCH, connect=no_network)
    app.begin()
    list(circuit(app))
    app.walk(presses)
    return app.sights


def _words(panel):
    return len(panel["sentence"]) + sum(map(len, panel["text"])) + len(panel["controls"])
