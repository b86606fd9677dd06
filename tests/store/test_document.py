import json
import random

import pytest

from game.store.document import Document
from game.store.notices import KeptAside, Unsaved
from game.store.store import Store
from tests.store.games import mutated

WHOLE = b'{"version": 1, "speed": "fast", "names": ["Ann", "Zo\\u00eb"], "volume": 7}'


def test_values_outlive_the_program_with_a_version(store, storage):
    Document(store, "options").update(names=("Иван", "Zoë"), sound=False)
    options = Document(Store(storage), "options")
    assert (options.get("names", []), options.get("sound", True)) == (["Иван", "Zoë"], False)
    assert json.loads(storage.files["options.json"])["version"] == 1


def test_reading_creates_nothing(store, storage):
    assert Document(store, "options").get("speed", "normal") == "normal"
    assert not storage.files


@pytest.mark.parametrize("stored", ["true", "null", '"7"', "7.5", "[7]"])
def test_a_value_of_another_type_gives_the_default(store, storage, stored):
    storage.files["kiosk.json"] = f'{{"version": 1, "credits": {stored}}}'.encode()
    assert Document(store, "kiosk").get("credits", 0) == 0


def test_unknown_keys_and_another_copys_changes_survive(store, storage):
    storage.files["options.json"] = b'{"version": 1, "later": {"a": 1}}'
    mine, theirs = Document(store, "options"), Document(Store(storage), "options")
    mine.get("speed", "")
    theirs.update(sound=False)
    mine.update(speed="fast")
    expected = {"version": 1, "later": {"a": 1}, "sound": False, "speed": "fast"}
    assert json.loads(storage.files["options.json"]) == expected


def test_a_newer_file_is_kept_aside(store, storage):
    storage.files["options.json"] = newer = b'{"version": 2, "speed": "fast"}'
    options = Document(store, "options")
    assert options.get("speed", "normal") == "normal"
    options.update(speed="relaxed")
    assert storage.files["aside/options-1.json"] == newer
    notice = KeptAside("options.json", "a newer dice-st wrote it", "aside/options-1.json")
    assert list(store.notices) == [notice]


def test_refused_changes_hold_for_this_run_and_are_saved_later(store, storage):
    options, storage.refusal = Document(store, "options"), "the disk is full"
    options.update(speed="fast")
    options.update(volume=3)
    assert options.get("speed", "") == "fast"
    assert list(store.notices) == [Unsaved("the disk is full")]
    storage.refusal = None
    options.update(volume=4)
    assert json.loads(storage.files["options.json"]) == {"version": 1, "speed": "fast", "volume": 4}


def test_cut_or_fuzzed_files_are_read_or_kept_byte_for_byte(storage):
    chooser = random.Random(3)
    cuts = [WHOLE[:length] for length in range(len(WHOLE))]
    odd = [b"[" * 100_000, b"[]", b"{}", b'{"version": "1"}', b'{"version": ' + b"9" * 5000 + b"}"]
    for data in cuts + odd + [mutated(WHOLE, chooser) for _ in range(500)]:
        store, storage.files = Store(storage), {"options.json": data}
        options = Document(store, "options")
        assert type(options.get("volume", 5)) is int
        options.update(sound=False)
        assert Document(store, "options").get("sound", True) is False
        if store.notices or data in cuts + odd:
            assert storage.files["aside/options-1.json"] == data
