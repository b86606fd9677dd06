"""Whatever is stored is in the backup, or says that it is local. New documents are found."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.accessories import backed_up
from game.core.game import think
from game.store import backup
from game.store.memory import MemoryStorage
from game.store.store import Store
from tests.store.games import CHIGG, FIVE

ROOT = Path(__file__).parents[2]
SAMPLES = sorted((ROOT / "tests/fixtures").glob("*/*.json"))
DOCUMENTS = [kind for kind in backed_up() if kind.__module__.startswith("game.")]
NO_DOCUMENTS = {"backup.json", "kiosk.json"}
"""A cabinet's credits are money, which a restore must not bring back."""
LIST_THEM = """
import json, sys
from importlib import import_module
from game.accessories import backed_up
from game.store.documents import Document
found = backed_up()
assert "pyxel" not in sys.modules, "the backup command runs without a window"
list(map(import_module, sys.argv[1:]))
def below(kind): return [each for k in kind.__subclasses__() for each in (k, *below(k))]
print(json.dumps([(k.__name__, k.FILE, k.LOCAL, k in found) for k in below(Document)]))
"""


def restore(store, theirs):
    data = think(backup.pack(theirs, (FIVE, CHIGG), DOCUMENTS)).encode()
    return think(backup.restore(store, (FIVE, CHIGG), DOCUMENTS, backup.read(data)))


def holding(*paths):
    storage = MemoryStorage()
    storage.files = {path.name: path.read_bytes() for path in paths}
    return Store(storage)


def test_every_document_is_in_the_backup_or_is_local_and_has_a_sample():
    sources = {path: path.read_text("utf-8") for path in ROOT.glob("game/**/*.py")}
    paths = [path for path, text in sources.items() if re.search(r"import .*\bDocument\b", text)]
    modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    command = [sys.executable, "-c", LIST_THEM, *(m.removesuffix(".__init__") for m in modules)]
    documents = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert [name for name, _, local, found in documents if local == found] == []
    kept = {file for _, file, local, _ in documents if not local}
    local = {file for _, file, local, _ in documents if local}
    assert not kept & local
    assert {"seats/1.json", "party.json"} <= local  # they hold the secrets of a seat
    assert (kept | local) - {"seats/1.json"} == {path.name for path in SAMPLES} - NO_DOCUMENTS


@pytest.mark.parametrize(
    ("kind", "sample"),
    [(kind, path) for kind in DOCUMENTS for path in SAMPLES if path.name == kind.FILE],
    ids=lambda each: getattr(each, "__name__", None) or each.parent.name,
)
def test_each_comes_back_whole_and_a_second_time_changes_nothing(kind, sample):
    theirs, ours = holding(sample), holding()
    assert restore(ours, theirs).more
    assert ours.read(kind) == theirs.read(kind)
    files = dict(ours.storage.files)
    assert restore(ours, theirs) == restore(ours, holding()) == restore(theirs, ours) == (0, False)
    assert ours.storage.files == files


def test_no_secret_is_in_a_backup():
    store = holding(*SAMPLES)
    store.storage.files["seats/1.json"] = next(
        ROOT.glob("tests/fixtures/*/seats/1.json")
    ).read_bytes()
    text = think(backup.pack(store, (FIVE, CHIGG), DOCUMENTS))
    assert "puzzles.json" in text and not re.search("[0-9a-f]{64}", text)
