"""The exported page in Chromium, beside the page that Pyxel makes of an empty app."""

import io
import json
import mimetypes
import shutil
import zipfile
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import CDPSession, Page, Route, sync_playwright

from game.export.runtime import LOADER
from game.export.site import INDEX, build_site
from tools.benchmark.frames import Frame

TOOLS = Path(__file__).parent.parent
MODULES = ("driver", "hands", "circuit", "benchmark.frames")
PATIENCE, STILL_SECONDS = 120_000, 5
_EMPTY = "empty.html"
_EMPTY_APP = """
import js, pyxel
def draw():
    pyxel.cls(1)
    if not pyxel.frame_count:
        js.noteStart()
pyxel.init(320, 200, fps=60)
pyxel.run(lambda: None, draw)
"""
_WATCH = """
window.noteStart = () => { window.startedAt ??= performance.now() };
const watch = setInterval(() => {
    window.pyxelContext?.resolveInput?.();
    if (document.getElementById("boot")?.hidden) noteStart();
    if (window.startedAt) clearInterval(watch);
}, 10);
"""
_FIND_HOST = """
import gc
host = next(each for each in gc.get_objects() if type(each).__name__ == "BrowserHost")
"""
_IS_WARM = "pyxelContext.pyodide.runPython('not host._stillness._chores')"
_TO_A_TABLE = """
from game.core import record
machine = host.machine
machine.open_table(record.read("game {game}\\nplayer Ann\\nplayer Ben", machine.rulebooks))
None
"""
_CIRCUIT = """
import json, sys, types
for name, source in json.loads({sources!r}).items():
    module = sys.modules[name] = types.ModuleType(name)
    exec(source, vars(module))
from game.host.browser.local_storage import LocalStorage
json.dumps(module.time_circuit(LocalStorage()))
"""


class Visit(NamedTuple):
    start: float
    """Milliseconds from the address to the first picture."""
    start_work: float
    """The main thread's processor time for that, which other programs disturb less."""
    still: float
    """Its milliseconds in each second at a still screen."""


def visits(runtime: Path) -> dict[str, Visit]:
    """Each but the return is the first in its browser."""
    with _tab(runtime) as page:
        found = {"empty page": _visit(page, _EMPTY)}
    with _tab(runtime) as page:
        found |= {"desktop": _visit(page, INDEX), "return": _visit(page, INDEX)}
        for game in ("5000", "chigg"):
            _run(page, _TO_A_TABLE.format(game=game))
            found[f"{game}'s table"] = Visit(0, 0, _still(page))
    return found


def browser_frames(runtime: Path) -> list[Frame]:
    """A first visit. It begins once the page has imported what it does not need yet."""
    paths = {f"tools.{name}": TOOLS / f"{name.replace('.', '/')}.py" for name in MODULES}
    sources = json.dumps({name: path.read_text("utf-8") for name, path in paths.items()})
    with _tab(runtime) as page:
        page.goto(f"http://localhost/{INDEX}")
        _warm_up(page)
        return [Frame(*frame) for frame in json.loads(_run(page, _CIRCUIT.format(sources=sources)))]


def _visit(page: Page, name: str) -> Visit:
    page.goto("about:blank")
    page.goto(f"http://localhost/{name}", wait_until="commit")
    before = _work(page)
    start = page.wait_for_function("window.startedAt", polling=20).json_value()
    work = _work(page) - before
    if name == INDEX:
        _warm_up(page)
    return Visit(start, work, _still(page))


def _warm_up(page: Page) -> None:
    page.wait_for_function("window.startedAt", polling=100)
    _run(page, _FIND_HOST)
    page.wait_for_function(_IS_WARM, polling=200)


def _still(page: Page) -> float:
    page.wait_for_timeout(4000)  # for the dice to land
    before = _work(page)
    page.wait_for_timeout(1000 * STILL_SECONDS)
    return (_work(page) - before) / STILL_SECONDS


@cache
def _devtools(page: Page) -> CDPSession:
    (session := page.context.new_cdp_session(page)).send("Performance.enable")
    return session


def _work(page: Page) -> float:
    metrics = _devtools(page).send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


def _run(page: Page, code: str) -> str:
    return str(page.evaluate("code => pyxelContext.pyodide.runPython(code)", code))


@cache
def _site(runtime: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("empty/main.py", _EMPTY_APP)
        archive.writestr("empty/.pyxapp_startup_script", "main.py")
    app = {
        "command": "play",
        "name": "empty.pyxapp",
        "base64": b64encode(buffer.getvalue()).decode(),
    }
    empty = f'<!doctype html><script src="{LOADER}"></script><script>launchPyxel({app})</script>'
    return build_site(runtime) | {_EMPTY: empty.encode()}


@contextmanager
def _tab(runtime: Path) -> Iterator[Page]:
    site = _site(runtime)

    def answer(route: Route) -> None:
        name = urlsplit(route.request.url).path.removeprefix("/")
        if name in site:
            route.fulfill(body=site[name], content_type=mimetypes.guess_type(name)[0])
        else:
            route.abort()

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            # So that both pages play their silence, with no tap.
            args=["--enable-unsafe-swiftshader", "--autoplay-policy=no-user-gesture-required"],
        )
        page = chromium.new_page(viewport={"width": 320, "height": 200}, service_workers="block")
        page.set_default_timeout(PATIENCE)
        page.route("**", answer)
        page.add_init_script(_WATCH)
        yield page
        chromium.close()
