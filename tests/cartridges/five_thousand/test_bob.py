import pytest

from game.cartridges.five_thousand import GAME
from game.cartridges.five_thousand.ai.average import for_points
from game.cartridges.five_thousand.ai.odds import odds
from game.cartridges.five_thousand.ai.turn import Stakes, solve_turn
from game.cartridges.five_thousand.rules import BANK, State
from game.cartridges.five_thousand.rules.house import ORIGINAL
from game.core.game import think
from game.core.header import Level

BOB = GAME.computer()


def plan(level, scores, *roll, seat=0, temporary=0):
    state = State(scores, seat, temporary, len(roll), roll)
    return ", ".join(map(str, think(BOB.choose(state, level))))


def test_the_odds_of_a_bust():
    counts = [odds(dice).bust * 6**dice for dice in range(1, 6)]
    assert counts == pytest.approx([4, 16, 60, 204, 600])


def test_an_open_players_best_turn():
    turn = think(solve_turn(for_points(ORIGINAL, least=50)))
    assert turn.rolling(0, 5) == pytest.approx(316.349, abs=0.0005)


def test_the_best_chance_to_open_in_one_turn():
    turn = think(solve_turn(Stakes(bust=0, bank=lambda *_: 1, least=500, win=1, ceiling=1)))
    assert turn.rolling(0, 5) == pytest.approx(0.347335, abs=5e-7)


@pytest.mark.parametrize(("dice", "least"), [(1, 200), (2, 200), (3, 400), (4, 950), (5, 3100)])
def test_steady_banks_from(dice, least):
    def banks(points):
        return think(BOB.choose(State((500, 0), 0, points, dice), Level.STEADY)) == (BANK,)

    assert [points for points in range(50, 6000, 50) if banks(points)] == [*range(least, 6000, 50)]


def test_steady_plays_on_while_behind_in_the_last_round():
    assert plan(Level.STEADY, (5500, 4000), 1, 2, seat=1, temporary=1300) == "keep 1, roll"
    assert plan(Level.STEADY, (5500, 4000), 1, 2, seat=1, temporary=1450) == "keep 1, bank"


@pytest.mark.parametrize("level", Level)
def test_nobody_rolls_away_a_won_game(level):
    assert plan(level, (4000, 4900), 1, 2, 3, 4, 6, seat=1) == "keep 1, bank"


def test_easy_keeps_all_that_scores_and_banks_at_300_or_on_opening():
    assert plan(Level.EASY, (500, 0), 1, 1, 5, 3, 4) == "keep 1 1 5, roll"
    assert plan(Level.EASY, (500, 0), 3, 3, 3, 2, 4) == "keep 3 3 3, bank"
    assert plan(Level.EASY, (0, 0), 4, 4, 4, 5, 2) == "keep 4 4 4 5, roll"
    assert plan(Level.EASY, (0, 0), 5, 5, 5, 2, 4) == "keep 5 5 5, bank"


def test_easy_rolls_five_fresh_dice_and_does_not_bank_a_lost_game():
    assert plan(Level.EASY, (500, 0), 1, 2, 3, 4, 5) == "keep 1 2 3 4 5, roll"
    assert plan(Level.EASY, (5000, 500), 3, 3, 3, 2, 4, seat=1) == "keep 3 3 3, roll"


def test_master_plays_to_the_score_with_three_seats():
    assert plan(Level.MASTER, (4000, 500, 500), 3, 3, 3, 2, 4) == "keep 3 3 3, bank"
    assert plan(Level.MASTER, (500, 4900, 4900), 3, 3, 3, 2, 4) == "keep 3 3 3, roll"


def test_master_alone_takes_the_last_points_that_he_needs():
    assert plan(Level.MASTER, (4900,), 1, 2, 3, 4, 6) == "keep 1, bank"
    assert plan(Level.MASTER, (4700,), 1, 1, 5, 4, 6).endswith("roll")


@pytest.mark.parametrize("level", [Level.STEADY, Level.MASTER])
def test_a_lead_beyond_every_table_is_still_chased(level):
    assert plan(level, (90_000, 0), 1, 2, 3, 4, 5, seat=1) == "keep 1 2 3 4 5, roll"
    assert plan(level, (90_000, 0), 1, 2, seat=1, temporary=89_850) == "keep 1, roll"
    assert plan(level, (90_000, 0), 1, 2, seat=1, temporary=89_950) == "keep 1, bank"
