import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def load(*arguments):
    command = [sys.executable, "-m", "tools.load", *arguments]
    return subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, timeout=120, check=False
    )


def test_one_lobby_holds_500_games():
    result = load("--seconds", "1")
    assert (result.returncode, result.stderr) == (0, "")
    assert "500 games at once, 500 with equal records" in result.stdout
    assert "relay delay: median" in result.stdout


def test_the_load_is_bounded():
    assert "it plays 1 to" in load("--games", "1000000").stderr


def test_one_lobby_holds_100_rooms_of_ten():
    result = load("--rooms", "100", "--seconds", "1", "--pause", "0.5")
    assert (result.returncode, result.stderr) == (0, "")
    assert "100 rooms of 10 at once, 100 with every panel on every phone" in result.stdout
