"""What import-linter cannot say about the shape of the code."""

from graphlib import TopologicalSorter

import grimp
import pytest

from game.accessories.accessory import Accessory, in_order
from game.accessories.saving.autosave import Autosave
from game.store.memory import MemoryStorage
from game.store.store import Store


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_an_accessory_out_of_its_order_is_refused():
    with pytest.raises(ValueError, match="Autosave must come before Accessory"):
        in_order([Accessory(), Autosave(Store(MemoryStorage()))])
