"""The real program, in a real window under Xvfb."""

import re
import subprocess
import sys
import time

import pytest
from PIL import ImageGrab

from game.cartridges import rulebooks
from game.cartridges.five_thousand.art import layout
from game.core import record

SCALE = 2
PATIENCE = 120


@pytest.fixture
def launch(display, tmp_path):
    """Start the game on a record. Gives the process, and a function that runs xdotool."""
    processes = []

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=display, text=True, timeout=PATIENCE)

    def start(text, *more):
        (tmp_path / "in.txt").write_text(text)
        flags = f"--load in.txt --record out.txt --data-dir data --seed 1 --scale {SCALE} --mute"
        command = [sys.executable, "-m", "game", *flags.split(), *more]
        processes.append(subprocess.Popen(command, env=display, cwd=tmp_path))
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", processes[-1].pid).strip()
        return window, xdotool

    yield start
    for process in processes:
        process.kill()
        process.wait()


def wait_for_record(path, condition, nudge=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not (path.exists() and condition(match := record.read(path.read_bytes(), rulebooks()))):
        assert time.monotonic() < deadline, "the record never got there"
        nudge()
        time.sleep(0.1)
    return match


def test_a_real_mouse_and_keyboard_finish_a_game(launch, tmp_path):
    window, xdotool = launch("game 5000\nplayer Ann\nstart 4900\nroll 1 2 3 4 6\n")
    assert f"{320 * SCALE}x{200 * SCALE}" in xdotool("getwindowgeometry", window)
    wait_for_record(tmp_path / "out.txt", lambda match: match.steps)
    x, y = (SCALE * coordinate for coordinate in layout.PAD_FOOT.centre)
    xdotool("mousemove", "--window", window, x, y, "windowfocus", "--sync", window)

    def choose_and_bank():
        xdotool("key", "a", "sleep", 0.2, "click", 1)

    match = wait_for_record(tmp_path / "out.txt", lambda match: match.over, choose_and_bank)
    assert [str(step.move) for step in match.steps[1:]] == ["keep 1", "bank"]


def test_a_record_of_computers_plays_itself(launch, tmp_path):
    launch("game 5000\ncomputer easy Bob\nstart 4950\nroll 1 1 1 5 5\n")
    assert wait_for_record(tmp_path / "out.txt", lambda match: match.over).state.winners == (0,)


def test_fullscreen_covers_the_display(launch, tmp_path):
    window, xdotool = launch("game 5000\nplayer Ann\n", "--fullscreen")
    wait_for_record(tmp_path / "out.txt", lambda match: match.steps)
    assert "x".join(xdotool("getdisplaygeometry").split()) in xdotool("getwindowgeometry", window)


def test_scanlines_are_flat_bright_and_even(launch, display, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/options.json").write_text('{"version": 1, "scanlines": true}')
    window, xdotool = launch("game 5000\nplayer Ann\nroll 1 2 3 4 6\n")
    place = dict(re.findall(r"(\w+)=(\d+)", xdotool("getwindowgeometry", "--shell", window)))
    left, top = int(place["X"]), int(place["Y"])
    deadline = time.monotonic() + PATIENCE
    while True:
        seen = ImageGrab.grab(xdisplay=display["DISPLAY"]).convert("L")
        edges = [[seen.getpixel((left + x, top + y)) for y in range(4)] for x in (0, 30, 639)]
        if edges[0][0] > edges[0][1] or time.monotonic() > deadline:
            break
        time.sleep(0.1)
    dark = edges[0][1]
    assert edges == [[255, dark, 255, dark]] * 3
    assert 128 < dark < 200


SWITCHING = """
import sys, pyxel
from game.cli import main
from game.host.desktop import renewal, restart, sdl

def switch(self, hours):
    display = self.machine.display
    if pyxel.frame_count % 10 == 0:
        print(display.full_screen, *sdl.pose()[0][2:], flush=True)
        if display.full_screen and not restart.inherited():
            self.renew()
        if not display.full_screen and restart.inherited():
            self.machine.power_off()
        display.full_screen = not display.full_screen

renewal.Renewal.is_due = switch
sys.exit(main())
"""


def test_the_full_screen_switch_outlasts_a_renewal_and_gives_the_window_back(display, tmp_path):
    command = [sys.executable, "-c", SWITCHING, "--data-dir", tmp_path, "--scale", "2"]
    said = subprocess.check_output(command, env=display, text=True, timeout=PATIENCE)
    assert said.splitlines() == ["False 640 400", *["True 1366 768"] * 2, "False 640 400"]


def test_a_latin_1_name_is_loaded_and_recorded_to_in_a_latin_1_folder(display, tmp_path):
    (folder := tmp_path / "Zo\udceb").mkdir()
    (path := folder / "caf\udce9.txt").write_text("game 5000\nplayer Ann\n")
    flags = ["--load", path.name, "--record", path.name, "--data-dir", "data"]
    with subprocess.Popen([sys.executable, "-m", "game", *flags], env=display, cwd=folder) as game:
        try:
            wait_for_record(path, lambda match: match.steps or game.poll() is not None)
            assert game.poll() is None
        finally:
            game.kill()
