"""The screens, pixel for pixel. `python -m tools.pictures` renews the references."""

import subprocess
import sys
from io import BytesIO
from itertools import product
from unittest.mock import patch

import pytest
import pyxel
from PIL import Image

from game.gem.paint import Still
from game.gem.palette import LEVELS
from tools.circuit import SEED, circuit, no_network
from tools.driver import Driver
from tools.hands import play_out
from tools.pictures import PROJECT, REFERENCES

ST_COLOURS = {red << 16 | green << 8 | blue for red, green, blue in product(LEVELS, repeat=3)}


TAKING = """
import sys
from tools.pictures import sights
for name, picture in sights():
    picture.save(f"{sys.argv[1]}/{name}.png")
"""


def pixels_in(folder):
    paths = folder.glob("*.png")
    return {
        path.stem: Image.open(BytesIO(path.read_bytes())).convert("RGB").tobytes() for path in paths
    }


def test_each_main_screen_matches_its_reference(tmp_path):
    """In a fresh process: the computer thinks for fewer frames about what it has seen before."""
    subprocess.run([sys.executable, "-c", TAKING, tmp_path], cwd=PROJECT, check=True)
    taken, references = pixels_in(tmp_path), pixels_in(REFERENCES)
    assert taken.keys() == references.keys()
    changed = [name for name in taken if taken[name] != references[name]]
    assert not changed, f"the new pictures are in {tmp_path}"


class Inspector(Driver):
    """Draws every frame, and checks what must hold of all of them."""

    inspected = 0

    def frame(self, **happenings):
        super().frame(**happenings)
        colours = list(pyxel.colors)
        assert len(colours) == 16
        assert set(colours) <= ST_COLOURS
        assert not bytes(pyxel.screen.data_ptr()).translate(None, bytes(range(16)))
        self.inspected += 1


def test_whole_games_keep_to_sixteen_of_the_sts_colours():
    app = Inspector.assembled(seed=SEED, connect=no_network)
    assert "chigg-winner" in list(circuit(app))
    assert app.inspected > 10_000


class Restorer(Driver):
    """Holds each frame against one that is painted from nothing."""

    def frame(self, **happenings):
        super().frame(**happenings)
        if self.machine.stage.ticks % 3 == 0:
            cached = bytes(pyxel.screen.data_ptr())
            with patch.object(Still, "draw", lambda self, looks, paint: paint()):
                self.machine.draw()
            assert cached == bytes(pyxel.screen.data_ptr())


@pytest.mark.parametrize("header", ["game 5000\nstart 4000 4000", "game chigg\nstart 1 1"])
def test_a_tables_cached_picture_is_never_stale(header):
    app = Restorer.assembled(seed=SEED)
    app.load(f"{header}\nplayer Ann\ncomputer steady Bob")
    play_out(app)
