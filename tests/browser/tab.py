"""A browser tab with the game in it, worked by real clicks, taps and motion events."""

import json
import re
from copy import copy
from pathlib import Path

from game.gem.geometry import SCREEN


def screen(width, height, touch):
    size = {"width": width, "height": height}
    return {"viewport": size, "has_touch": touch, "is_mobile": touch}


COMPUTER = screen(640, 480, touch=False)
PHONE = screen(750, 342, touch=True)
UPRIGHT_PHONE = screen(390, 664, touch=True)
SMALLEST_PHONE = screen(320, 568, touch=True)

PATIENCE = 120_000
_RUNTIME_FILE = re.compile(r"/(?:pyxel@[^/]+/(?P<pyxel>.+)|pyodide/v[^/]+/full/(?P<pyodide>.+))")
_ATTACH = """
import gc, json
from game.host.browser.host import BrowserHost
host = next(each for each in gc.get_objects() if isinstance(each, BrowserHost))
machine = host.machine
"""
_SWING = """([peak, hertz, seconds]) => {
    const began = performance.now();
    for (let time = 0; time < seconds; time += 1 / 60) {
        const x = peak * Math.sin(2 * Math.PI * hertz * time);
        const event = new DeviceMotionEvent("devicemotion", {
            accelerationIncludingGravity: { x, y: 0, z: 9.81 },
        });
        Object.defineProperty(event, "timeStamp", { value: began + 1000 * (time - seconds) });
        dispatchEvent(event);
    }
}"""


class Visit:
    """A page whose CDN is answered from a folder. Nothing beyond loopback is really fetched."""

    def __init__(self, browser, runtime, screen):
        self.touch = screen["has_touch"]
        self.outside = []
        """Every address beyond loopback that the page asked for."""
        self.errors = []
        self._runtime = runtime
        context = browser.new_context(**{"service_workers": "block"} | screen)
        context.set_default_timeout(PATIENCE)
        context.route(re.compile(r"^(?!file:|http://127\.0\.0\.1:)"), self._stand_in)
        self._open_page(context)

    def beside(self):
        """Another tab of the same browser. Its errors count as this one's."""
        (other := copy(self))._open_page(self.page.context)
        return other

    def _open_page(self, context):
        self.page = context.new_page()
        self.page.on("console", self._note_error)
        self._tap = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, address):
        self.page.goto(address)
        return self.start()

    def reload(self):
        assert self.faults() == []
        self.page.reload()
        return self.start()

    def start(self):
        self.page.wait_for_selector("body.started, #retry:visible")
        assert self.faults() == []
        return self

    def faults(self):
        return self.errors + self.page.locator("#pyxel-error-overlay").all_text_contents()

    def _stand_in(self, route):
        self.outside.append(route.request.url)
        if found := _RUNTIME_FILE.search(route.request.url):
            path = self._runtime / (found["pyxel"] or f"pyodide/{found['pyodide']}")
            route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.abort()

    def _note_error(self, message):
        if message.type == "error" and "Traceback" in message.text:
            self.errors.append(message.text)


class Tab(Visit):
    """The game runs in the page, on Pyxel's web runtime."""

    def start(self):
        super().start()
        self.run(Path(__file__).with_name("probe.py").read_text() + _ATTACH)
        self.page.wait_for_selector("#boot", state="hidden")
        self.wait(2)
        return self

    def run(self, code):
        """Run Python in the page, where `host`, `machine` and all of probe.py are at hand."""
        return self.page.evaluate("code => pyxelContext.pyodide.runPython(code)", code)

    def get(self, expression):
        return json.loads(self.run(f"json.dumps({expression})"))

    def until(self, expression):
        """Wait, in real time, for a Python expression to hold."""
        self.page.wait_for_function(
            "code => document.getElementById('pyxel-error-overlay')"
            " || pyxelContext.pyodide.runPython(code)",
            arg=f"bool({expression})",
        )
        assert self.faults() == []

    def wait(self, ticks):
        self.until(f"machine.stage.ticks >= {self.get('machine.stage.ticks') + ticks}")

    def hurry(self):
        """Play frames as fast as they go, until a person is wanted."""
        self.run("hurry(machine)")

    def pause(self):
        """The same, and on until the next press cannot be taken for drumming."""
        self.run("pause(machine)")

    @property
    def text(self):
        return self.get("text_of(machine)")

    @property
    def record(self):
        return self.get("record_of(machine)")

    @property
    def next_key(self):
        return self.get("next_key(machine)")

    def picture_box(self):
        return self.page.locator("#canvas").bounding_box()

    def on_page(self, place):
        """Where the middle of one of the game's pixels is."""
        box = self.picture_box()
        x = box["x"] + (place[0] + 0.5) * box["width"] / SCREEN.w
        y = box["y"] + (place[1] + 0.5) * box["height"] / SCREEN.h
        return x, y

    def click(self, place):
        self._tap(*self.on_page(place))
        self.wait(3)

    def use(self, *keys):
        """Click the widgets or menu items with these keys, one after the other."""
        for key in keys:
            self.pause()
            self.click(self.get(f"place_of(machine, {key!r})"))
        self.hurry()

    def to_the_table(self, game):
        """By each dialog's default button."""
        self.use(game)
        while not self.get("bool(machine.table)"):
            self.use(self.next_key)

    def swing(self, peak, hertz, seconds):
        """Send the motion events of a phone that has just been swung to and fro."""
        self.page.evaluate(_SWING, [peak, hertz, seconds])
        self.wait(2)
