"""The tour in Chromium, inside the exported page."""

import json
import mimetypes
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Route, sync_playwright

from game.export.site import build_site
from tools.benchmark.frames import Frame

TOOLS = Path(__file__).parent.parent
MODULES = ("driver", "hands", "tour", "benchmark.frames")
PATIENCE = 120_000
_TOUR = """
import json, sys, types
for name, source in json.loads({sources!r}).items():
    module = sys.modules[name] = types.ModuleType(name)
    exec(source, vars(module))
from game.host.browser.local_storage import LocalStorage
json.dumps(module.time_tour(LocalStorage()))
"""


def browser_frames(runtime: Path) -> list[Frame]:
    site = build_site(runtime)
    paths = {f"tools.{name}": TOOLS / f"{name.replace('.', '/')}.py" for name in MODULES}
    sources = json.dumps({name: path.read_text("utf-8") for name, path in paths.items()})

    def answer(route: Route) -> None:
        name = urlsplit(route.request.url).path.removeprefix("/")
        if name in site:
            route.fulfill(body=site[name], content_type=mimetypes.guess_type(name)[0])
        else:
            route.abort()

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page = chromium.new_page(viewport={"width": 320, "height": 200}, service_workers="block")
        page.set_default_timeout(PATIENCE)
        page.route("**", answer)
        page.goto("http://localhost/index.html")
        page.wait_for_function("!!window.pyxelContext?.resolveInput")
        page.mouse.click(100, 100)
        page.wait_for_selector("body.started")
        code = _TOUR.format(sources=sources)
        frames = page.evaluate("code => pyxelContext.pyodide.runPython(code)", code)
    return [Frame(*frame) for frame in json.loads(frames)]
