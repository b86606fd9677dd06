"""Chromium, and the exported site on loopback. docs/web.md says how to get the runtime."""

import os
import shutil
import threading
import warnings
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from game.export.site import build_site, write_site
from tests.browser.tab import Tab
from tests.conftest import require_programs

NO_RUNTIME = (
    "THE TESTS ON PYXEL'S WEB RUNTIME DID NOT RUN: set DICE_ST_RUNTIME as docs/web.md describes"
)


@pytest.fixture(scope="session")
def runtime():
    if not (folder := os.environ.get("DICE_ST_RUNTIME")):
        warnings.warn(NO_RUNTIME, stacklevel=1)
        pytest.skip(NO_RUNTIME)
    return Path(folder).absolute()


@pytest.fixture(scope="module")  # no longer: Playwright's event loop would block asyncio tests
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        require_programs("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=["--enable-unsafe-swiftshader"]
        )


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(runtime, tmp_path_factory):
    """The address of a folder that holds the plain export, and in own/ one with the runtime."""
    folder = tmp_path_factory.mktemp("site")
    write_site(build_site(), folder)
    write_site(build_site(runtime), folder / "own")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def new_tab(runtime, chromium):
    """`new_tab(PHONE).open(address)`. The test fails if any of its tabs met an error."""
    tabs = []

    def open_tab(screen):
        tabs.append(Tab(chromium, runtime, screen))
        return tabs[-1]

    yield open_tab
    faults = [fault for tab in tabs for fault in tab.faults()]
    for tab in tabs:
        tab.page.context.close()
    assert faults == []
