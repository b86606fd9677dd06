import pytest

from game.cartridges import chigg, five_thousand
from game.core.header import Level
from tools import tournament


@pytest.mark.parametrize(
    ("rival", "rate", "about"), [(Level.STEADY, 0.513, 0.006), (Level.EASY, 0.594, 0.015)]
)
def test_masters_win_rate_in_5000(rival, rate, about):
    found = tournament.win_rate_without_luck(five_thousand.GAME, [Level.MASTER, rival], 40, seed=1)
    assert found.mean == pytest.approx(rate, abs=about)
    assert found.mean - found.margin > 0.5


@pytest.mark.parametrize("pair", [(Level.MASTER, Level.STEADY), (Level.STEADY, Level.EASY)])
def test_each_level_of_chigg_beats_the_next(pair):
    found = tournament.win_rate_without_luck(chigg.GAME, pair, 60, seed=1)
    assert found.mean - found.margin > 0.5


def test_the_interval_of_a_fair_coin():
    assert str(tournament.Estimate.of([0, 1] * 5000)) == "50.00% +- 0.98%"


def test_the_report(capsys):
    tournament.main(["--games", "2"])
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 15
    assert all(" +- " in line for line in lines)
