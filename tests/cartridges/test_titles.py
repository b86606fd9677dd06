"""What both title screens promise."""

from importlib import import_module
from itertools import pairwise

import numpy as np
import pytest
import pyxel

from game.cartridges import FOLDERS
from game.gem.geometry import SCREEN
from game.gem.palette import BLACK, LEVELS, WHITE
from game.gem.text import CELL
from tests.flashes import SECOND, block_luminances, most_flashes_in_a_second, worst_flashing


@pytest.fixture(params=FOLDERS)
def title(request, screen):
    cartridge = import_module(f"game.cartridges.{request.param}.cartridge").CARTRIDGE
    return lambda: cartridge.program.title_art(cartridge.game.rules)


@pytest.fixture
def art(title):
    return title()


def frame(art, tick, calm=False, pressed=False):
    art.draw(tick, calm, pressed)
    return np.array(pyxel.screen.data_ptr()).reshape(SCREEN.h, SCREEN.w)


@pytest.mark.parametrize("calm", [False, True])
def test_the_palette_cycles_through_st_colours_and_keeps_white_and_black(art, calm):
    palettes = {art.palette(tick, calm) for tick in range(60 * SECOND)}
    assert len(palettes) > 5
    for palette in palettes:
        assert (len(palette), palette[WHITE], palette[BLACK]) == (16, 0xFFFFFF, 0)
        assert {level for colour in palette for level in colour.to_bytes(3)} <= set(LEVELS)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("tick", [0, 31, 777, 10**9])
def test_a_frame_covers_the_screen_and_depends_on_nothing_before_it(title, art, tick, calm):
    pyxel.cls(1)
    first = frame(title(), tick, calm)
    frame(art, tick + 1, not calm, pressed=True)
    pyxel.cls(2)
    assert (frame(art, tick, calm) == first).all()


def test_a_dialog_drawn_afterwards_gets_its_own_colours(art):
    for colour in range(16):
        art.draw(17 * colour, calm=False, pressed=bool(colour % 2))
        pyxel.rect(*SCREEN, colour)
        assert set(bytes(pyxel.screen.data_ptr())) == {colour}


def test_it_never_stands_still(art):
    frames = (frame(art, tick) for tick in range(0, 20 * SECOND, 7))
    assert min((before != after).sum() for before, after in pairwise(frames)) > 500


def test_when_calm_it_lives_but_hardly_moves(art):
    frames = (frame(art, tick, calm=True) for tick in range(0, 20 * SECOND, SECOND // 2))
    changed = [(before != after).mean() for before, after in pairwise(frames)]
    assert min(changed) > 0
    assert max(changed) < 0.06


def test_the_flash_meter_counts_a_strobe():
    assert most_flashes_in_a_second([tick // 6 % 2 for tick in range(2 * SECOND)]) == 5


def test_nothing_flashes_more_than_three_times_a_second(art):
    history = []
    for tick in range(15 * SECOND):
        art.draw(tick, calm=False, pressed=False)
        history.append(block_luminances(art.palette(tick, False)))
    assert worst_flashing(history) <= 3


def test_the_plaque_fits_a_thumb_and_is_all_that_a_press_changes(art):
    assert min(art.plaque.w, art.plaque.h) >= 24
    rows, columns = np.nonzero(frame(art, 0) != frame(art, 0, pressed=True))
    assert len(rows) > art.plaque.w * art.plaque.h / 2
    assert all(map(art.plaque.contains, columns, rows))


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_credits_name_both_authors_in_lines_that_fit_the_screen(folder):
    title = import_module(f"game.cartridges.{folder}.art.title")
    for words in ("Michael L. Morgan", "A Dice Game, 1988", "Urs Brauchli", "independent homage"):
        assert words in " ".join(title.CREDITS)
    assert max(map(len, title.CREDITS)) * CELL <= SCREEN.w
