"""Chromium, and the exported site on loopback. docs/web.md says how to get the runtime."""

import os
import re
import shutil
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

import pytest
from playwright.sync_api import sync_playwright

from game.export.site import build_site, write_site
from tests.browser.headless import STAND_IN_FILES, HeadlessTab
from tests.browser.tab import Tab
from tests.conftest import require_programs

NO_RUNTIME = "needs Pyxel's web runtime: set DICE_ST_RUNTIME as docs/web.md describes"
FLAGS = [
    "--enable-unsafe-swiftshader",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@pytest.fixture(scope="session")
def runtime():
    if not (folder := os.environ.get("DICE_ST_RUNTIME")):
        pytest.skip(NO_RUNTIME)
    return Path(folder).absolute()


@pytest.fixture(scope="session")
def stand_in_runtime(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime")
    write_site({name: text.encode() for name, text in STAND_IN_FILES.items()}, folder)
    return folder


@pytest.fixture(scope="module")  # no longer: Playwright's event loop would block asyncio tests
def launch():
    """`launch(*flags)` starts a Chromium that can reach nothing but loopback."""
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        require_programs("chromium")
    with sync_playwright() as playwright:
        start = partial(
            playwright.chromium.launch,
            executable_path=program,
            ignore_default_args=["--hide-scrollbars"],
        )
        yield lambda *flags: start(args=[*FLAGS, *flags])


@pytest.fixture(scope="module")
def chromium(launch):
    return launch()


@contextmanager
def serving(folder):
    """From another process: in a thread, Python might collect Pyxel's images, which forbid that."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", folder]
    with Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as server:
        try:
            yield re.search(r"http://[^)]+", server.stdout.readline())[0]
        finally:
            server.kill()


@pytest.fixture(scope="session")
def plain_export():
    return build_site()


@pytest.fixture(scope="session")
def site(plain_export, tmp_path_factory):
    """The address of the plain export."""
    write_site(plain_export, folder := tmp_path_factory.mktemp("site"))
    with serving(folder) as address:
        yield address


def tabs_of(kind, browser, runtime):
    """A test fails if any of its tabs met an error."""
    tabs = []

    def open_tab(screen, browser=browser):
        tabs.append(kind(browser, runtime, screen))
        return tabs[-1]

    yield open_tab
    faults = [fault for tab in tabs for fault in tab.faults()]
    for tab in tabs:
        tab.page.context.close()
    assert faults == []


@pytest.fixture
def new_tab(runtime, chromium):
    """`new_tab(PHONE).open(address)`, on Pyxel's web runtime."""
    yield from tabs_of(Tab, chromium, runtime)


@pytest.fixture
def headless_tab(stand_in_runtime, chromium, screen):
    """The same, with no need of that runtime."""
    yield from tabs_of(HeadlessTab, chromium, stand_in_runtime)
