from collections import Counter
from itertools import combinations

import pytest

from game.link.fairness import commitment_to, faces_from, fresh_key

FIXED = "0" * 64
# Chi-squared with 35 degrees of freedom passes this once in ten thousand times.
SUSPICIOUS = 75


@pytest.mark.parametrize("honest", ["secret", "share"])
def test_one_honest_side_makes_every_pair_of_dice_fair(honest):
    keys = {"secret": FIXED, "share": FIXED}
    throws = [faces_from(**keys | {honest: f"{n:064x}"}, count=5) for n in range(3600)]
    for first, second in combinations(range(5), 2):
        counts = Counter((faces[first], faces[second]) for faces in throws)
        assert len(counts) == 36
        assert sum((count - 100) ** 2 / 100 for count in counts.values()) < SUSPICIOUS


def test_the_worked_example_of_the_docs():
    assert commitment_to(FIXED).startswith("f837cb26b90f")
    assert faces_from(FIXED, "f" * 64, 5) == (3, 1, 3, 1, 1)


def test_keys_do_not_repeat():
    assert len({fresh_key() for _ in range(100)}) == 100
