"""What every test shares: a silent SDL, seeded Hypothesis, and one headless Pyxel a process."""

import itertools
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from game.core.language import speak

os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
os.environ["LANGUAGE"] = "en"  # whatever this machine speaks
os.environ["DICE_ST_INTERFACE"] = "127.0.0.1"  # no test may reach a real network

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    speak(None)


@pytest.fixture(autouse=True)
def _repeatable_chance(monkeypatch):
    """Dice without a seed differ from each other, but are the same in every run of a test."""
    seeds = itertools.count(1988)
    monkeypatch.setattr(random, "SystemRandom", lambda: random.Random(next(seeds)))


@pytest.fixture(scope="session")
def screen():
    """Pyxel without a window, with the art loaded."""
    from tools.driver import open_headless

    return open_headless()


@pytest.fixture
def start(screen):
    """Start a whole machine on its desktop: `app = start(seed=1)`. See Driver for the rest."""
    from tools.driver import Driver

    return Driver.assembled


@pytest.fixture
def need():
    """`need("Xvfb")` skips on a machine without that program, but fails in CI."""
    return require_programs


def require_programs(*programs):
    for program in programs:
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


@pytest.fixture
def display():
    """The environment for a process that is to open its window on a private X server."""
    require_programs("Xvfb", "xdotool")
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    with server:
        number = server.stdout.readline().strip()
        unwanted = {"WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_NO_SIGNAL_HANDLERS"}
        environment = {name: value for name, value in os.environ.items() if name not in unwanted}
        yield environment | {"DISPLAY": f":{number}", "PYTHONPATH": str(Path(__file__).parents[1])}
        server.terminate()
