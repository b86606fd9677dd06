import pytest

from game.core.odds import percent, throws


@pytest.mark.parametrize("dice", range(1, 6))
def test_the_throws_are_certain_together(dice):
    assert sum(chance for _, chance in throws(dice)) == pytest.approx(1)


def test_only_a_certainty_reads_as_one():
    chances = [0, 1e-9, 0.4657, 0.99999, 1]
    assert list(map(percent, chances)) == ["0%", "<0.1%", "46.6%", ">99.9%", "100%"]
    assert percent(0.996, decimals=0) == ">99%"
