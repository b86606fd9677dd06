"""What import-linter cannot say about the shape of the code."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from game import _moved
from game.accessories.accessory import Accessory, in_order
from game.accessories.saving.autosave import Autosave
from game.export.sources import imports_of
from game.store.memory import MemoryStorage
from game.store.store import Store

ROOT = Path(__file__).parents[1]
SHARED_FILES = """cartridge setup manual lesson words rules/scoring rules/feats ai/computer ai/coach
    ai/planner ai/turn ai/chances table/scene table/view table/animator table/picture table/controls
    table/dice art/backdrop art/colours art/layout art/moments art/scoreboard art/sounds
    art/title"""


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_no_folder_has_over_twenty_modules():
    sizes = Counter(path.parent for path in (ROOT / "game").rglob("[!_]*.py"))
    assert {folder: size for folder, size in sizes.items() if size > 20} == {}


@pytest.mark.parametrize("cartridge", ["five_thousand", "chigg"])
def test_the_same_job_has_the_same_file_in_both_cartridges(cartridge):
    folder = ROOT / "game/cartridges" / cartridge
    assert [name for name in SHARED_FILES.split() if not (folder / f"{name}.py").exists()] == []


def test_our_own_code_uses_no_old_path():
    old = _moved._NEW_MODULE.keys() - _moved._NOW_PACKAGES
    ours = [path for top in ("game", "tools", "tests") for path in (ROOT / top).rglob("*.py")]
    users = {
        path: old & set(imports_of(ast.parse(path.read_bytes())))
        for path in ours
        if not {"release", "node_modules"} & set(path.parts)
    }
    assert {path: names for path, names in users.items() if names} == {}


def test_an_accessory_out_of_its_order_is_refused():
    with pytest.raises(ValueError, match="Autosave must come before Accessory"):
        in_order([Accessory(), Autosave(Store(MemoryStorage()))])
