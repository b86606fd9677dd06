import os
import random
import runpy
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
import pyxel

from game.host.screen import load_banks
from tools.assets.banks import pack, resource_file
from tools.assets.build import outdated, write_whole
from tools.assets.picture import ArtError, Picture

ROOT = Path(__file__).parents[2]


@pytest.fixture
def project(tmp_path):
    """`project(file_name=text)` writes sources for a package `toy`, and gives the root."""
    (tmp_path / "game/shell/toy").mkdir(parents=True)
    (tmp_path / "game/shell/toy/__init__.py").touch()
    (tmp_path / "tools/art/toy").mkdir(parents=True)

    def with_sources(**sources):
        for name, text in sources.items():
            (tmp_path / "tools/art/toy" / name.replace("_", ".")).write_text(text)
        return tmp_path

    return with_sources


def pyxel_load(path):
    pyxel.load(str(path), exclude_tilemaps=True, exclude_sounds=True, exclude_musics=True)


def load_banks_saved_by_pyxel(path):
    pyxel_load(path)
    pyxel.save(str(path))
    pyxel.images[0].cls(1)
    load_banks(path)


@pytest.fixture(params=[pyxel_load, load_banks, load_banks_saved_by_pyxel])
def load(request, screen, tmp_path):
    """Read a resource file in each way, and put the game's own art back afterwards."""

    def load_bytes(content):
        (tmp_path / "loaded.pyxres").write_bytes(content)
        request.param(tmp_path / "loaded.pyxres")

    yield load_bytes
    load_banks(ROOT / "assets.pyxres")


def build(root):
    for path, content in outdated(root).items():
        write_whole(path, content)
    return runpy.run_path(str(root / "game/shell/toy/sprites.py"))


def random_pictures(count, largest):
    chance = random.Random(count)
    return {
        f"P{number}": Picture.painted(
            chance.randint(1, largest),
            chance.randint(1, largest),
            lambda x, y: chance.choice([None, 0, 1, 1, *range(10, 16)]),
        )
        for number in range(count)
    }


def test_the_committed_assets_are_what_the_sources_give(tmp_path):
    no_display = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    command = [sys.executable, ROOT / "tools/build_assets.py", "--check"]
    check = subprocess.run(command, cwd=tmp_path, env=no_display, capture_output=True, text=True)
    assert (check.returncode, check.stdout, check.stderr) == (0, "", "")


def test_one_changed_pixel_makes_the_output_stale(project):
    root = project(a_txt="= DOT\n12\n")
    build(root)
    assert outdated(root) == {}
    assert list(outdated(project(a_txt="= DOT\n13\n"))) == [root / "assets.pyxres"]


def test_a_sprite_draws_its_grid_and_skips_its_clear_pixels(project, load):
    root = project(a_txt="; a comment\n= FLAG\n.-#\n0a.\n")
    flag = build(root)["FLAG"]
    load((root / "assets.pyxres").read_bytes())
    canvas = pyxel.Image(3, 2)
    canvas.cls(7)
    flag.draw(0, 0, onto=canvas)
    assert list(canvas.data_ptr()) == [7, 0, 15, 0, 10, 7]


def test_numbered_names_make_a_tuple_in_the_order_of_their_numbers(project):
    built = build(project(a_txt="= BAR_10 BAR_2 BAR_1 LONE_1\n111 11 1 2\n"))
    assert [sprite.w for sprite in built["BAR"]] == [1, 2, 3]
    assert len(built["LONE"]) == 1


def test_names_with_a_word_make_a_dict(project):
    eyes = build(project(a_txt="= EYES.wide EYES.shut\n11 1\n"))["EYES"]
    assert {word: sprite.w for word, sprite in eyes.items()} == {"shut": 1, "wide": 2}


def test_a_program_can_be_a_source(project):
    program = (
        "from tools.assets.picture import Picture\n"
        "def sprites(): return {'RAMP': Picture.painted(9, 4, lambda x, y: x)}"
    )
    ramp = build(project(a_py=program))["RAMP"]
    assert (ramp.w, ramp.h, ramp.clear) == (9, 4, None)


def test_every_pixel_comes_back_from_pictures_that_fill_several_banks(load):
    pictures = random_pictures(count=130, largest=50)
    places = pack(pictures)
    load(resource_file(pictures, places))
    assert len({place.bank for place in places.values()}) > 1
    for name, (bank, u, v, w, h, clear) in places.items():
        stored = [pyxel.images[bank].pget(u + x, v + y) for y in range(h) for x in range(w)]
        assert [None if pixel == clear else pixel for pixel in stored] == [*pictures[name].pixels()]


def test_a_plain_picture_comes_back_from_its_one_stored_pixel(load):
    pictures = {"PLAIN": Picture(((12,) * 256,) * 256)}
    load(resource_file(pictures, pack(pictures)))
    assert set(bytes(pyxel.images[0].data_ptr())) == {12}


def test_only_equal_pictures_share_a_place():
    one, two = Picture.from_grid(["1"]), Picture.from_grid(["2"])
    places = pack({"A": one, "B": two, "C": one})
    assert [a + b for a, b in combinations("ABC", 2) if places[a] == places[b]] == ["AC"]


def test_a_fourth_bank_is_refused():
    banks = {f"P{n}": Picture(((n,) * 256,) * 256) for n in range(4)}
    with pytest.raises(ArtError, match="P3: no bank has room for 256x256"):
        pack(banks)


@pytest.mark.parametrize(
    ("sources", "complaint"),
    [
        ({"a_txt": "\n= A\n1x\n"}, r"a\.txt:2: A: 'x' is not one of"),
        ({"a_txt": "= A\n11\n1\n"}, "A: its rows differ in length"),
        ({"a_txt": "= A\n"}, "A: it has no pixels"),
        ({"a_txt": "= A B\n1\n"}, r"a\.txt:2: 1 grid\(s\) under 2 name\(s\)"),
        ({"a_txt": "11\n"}, r"a\.txt:1: 1 grid\(s\) under 0 name\(s\)"),
        ({"a_txt": "= A\n1\n= A\n2\n"}, "A: the name is taken"),
        ({"a_txt": "= A\n1\n", "b_txt": "= A\n2\n"}, r"b\.txt: A: the name is taken"),
        ({"a_txt": "= A A_1\n1 2\n"}, "A_1: it clashes with another A"),
        ({"a_txt": "= die\n1\n"}, "a name is capitals"),
        ({"a_txt": "= A\n0123456789abcdef.\n"}, "toy/A: it uses all 16 colours"),
        ({"a_txt": "= A\n" + "1" * 257}, "257x1 is larger than a bank"),
        ({"a_py": ""}, r"a\.py: it has no sprites\(\)"),
    ],
)
def test_a_bad_source_is_refused_with_its_cause(project, sources, complaint):
    with pytest.raises(ArtError, match=complaint):
        outdated(project(**sources))


def test_a_folder_needs_a_package_of_its_name(project):
    root = project(a_txt="= A\n1\n")
    (root / "tools/art/toy").rename(root / "tools/art/typo")
    with pytest.raises(ArtError, match="tools/art/typo: game/ has 0 packages"):
        outdated(root)
