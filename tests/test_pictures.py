"""The screens, pixel for pixel. `python -m tools.pictures` renews the references."""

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
from tools.pictures import REFERENCES, sights

ST_COLOURS = {red << 16 | green << 8 | blue for red, green, blue in product(LEVELS, repeat=3)}


def test_each_main_screen_matches_its_reference(tmp_path):
    seen, changed = set(), []
    for name, picture in sights():
        seen.add(name)
        with Image.open(REFERENCES / f"{name}.png") as reference:
            if picture.convert("RGB").tobytes() != reference.convert("RGB").tobytes():
                picture.save(tmp_path / f"{name}.png")
                changed.append(name)
    assert not changed, f"the new pictures are in {tmp_path}"
    assert seen == {path.stem for path in REFERENCES.glob("*.png")}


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
