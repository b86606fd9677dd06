import random

import pytest

from game.core.solved import Row, Rows, pack

CHANCES = [0, 1, 1e-9, *(random.Random(seed).random() for seed in range(50))]


@pytest.mark.parametrize("bits", [16, 24, 40])
def test_rows_come_back_within_their_bits_and_certainty_exactly(tmp_path, bits):
    path = tmp_path / "chances.bin"
    path.write_bytes(pack([Row("first", [0.5], 8), Row("second", CHANCES, bits)]))
    rows = Rows(path)
    assert list(rows) == ["first", "second"]
    assert rows["second"] == pytest.approx(CHANCES, abs=2**-bits)
    assert rows["second"][:2] == [0, 1]


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: b"x" + data[1:]])
def test_a_damaged_table_is_refused(tmp_path, damage):
    path = tmp_path / "chances.bin"
    path.write_bytes(damage(pack([Row("row", CHANCES, 16)])))
    with pytest.raises(ValueError, match="damaged"):
        Rows(path)
