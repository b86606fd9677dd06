"""The release, and its program at work with no Python on its path."""

import os
import shutil
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager

import pytest

from tools.release.__main__ import build

PATIENCE = 120
COMPUTERS = "game chigg\ncomputer master A\ncomputer master B\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Xvfb")


def wait_for(condition, process):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert process.poll() is None, "the program has ended"
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_the_program_plays_saves_exports_hosts_a_party_and_runs_as_a_kiosk(display, need, tmp_path):
    need("objdump")
    wheel, site, web, pyxapp, packed = build(tmp_path / "dist")
    assert [each.suffix for each in (wheel, web, pyxapp)] == [".whl", ".zip", ".pyxapp"]
    shutil.unpack_archive(packed, folder := tmp_path / "a friend's")
    program, data, printed = folder / "dice-st/dice-st", tmp_path / "data", tmp_path / "output"
    assert not list(folder.rglob("libX11*")), "the graphics driver needs the system's own"
    assert list(folder.rglob("libXss*")), "SDL needs it, and many desktops have none"
    kept = ("DISPLAY", "SDL_AUDIODRIVER", "DICE_ST_INTERFACE")
    bare = {"env": {name: display[name] for name in kept} | {"PATH": os.devnull}, "cwd": folder}

    @contextmanager
    def running(*flags):
        command = [program, "--data-dir", data, "--scale", "1", *flags]
        with (
            printed.open("w") as output,
            subprocess.Popen(command, stdout=output, **bare) as process,
        ):
            try:
                yield process
            finally:
                process.kill()

    (folder / "game.txt").write_text(COMPUTERS)
    with running("--load", "game.txt") as process:
        saved = data / "saved" / "chigg.txt"
        wait_for(lambda: saved.exists() and "\nroll " in saved.read_text(), process)

    with running("--party", "--cartridge", "5000") as process:
        wait_for(printed.read_text, process)
        address = printed.read_text().strip()
        assert address.startswith("http://127.0.0.1:")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"Join" in direct.open(address, timeout=PATIENCE).read()

    with running("--kiosk") as process:
        log = data / "kiosk.log"
        wait_for(lambda: log.exists() and log.read_text(), process)
        time.sleep(2)
        assert (process.poll(), "Traceback" in log.read_text()) == (None, False)

    subprocess.run([program, "export", "site"], check=True, timeout=PATIENCE, **bare)
    assert (folder / "site/index.html").read_bytes() == (site / "index.html").read_bytes()
