"""The rules of 5000: the points, every ruling and every refusal."""

from itertools import permutations, product

import pytest

from game.cartridges.five_thousand.rules import (
    BANK,
    RULES,
    AllDiceScored,
    Banked,
    Busted,
    LastRoundBegan,
    keep,
)
from game.cartridges.five_thousand.rules.scoring import idle_dice, points, selections
from game.core.move import FACES, ROLL, IllegalMoveError, Move
from game.core.notation import read_move

BUST = "roll 2 2 3 4 6"
THOUSAND = "roll 1 1 1 3 4; keep 1 1 1; bank"
FIFTY = "roll 5 2 2 3 4; keep 5; bank"


def faces(text):
    return tuple(map(int, text.split()))


def play(lines, scores=(0, 0)):
    """The state after these moves, and the events of the last."""
    state, events = RULES.start(len(scores), scores), ()
    for line in filter(None, lines.split(";")):
        state, events = RULES.apply(state, read_move(RULES, line))
    return state, events


@pytest.mark.parametrize(
    ("selection", "worth"),
    [
        ("1", 100),
        ("5", 50),
        ("1 1 1", 1000),
        ("2 2 2", 200),
        ("3 3 3", 300),
        ("4 4 4", 400),
        ("5 5 5", 500),
        ("6 6 6", 600),
        ("1 2 3 4 5", 1500),
        ("1 5", 150),
        ("1 1", 200),
        ("1 1 1 5 5", 1100),
        ("3 1 5 2 4", 1500),
        ("1 1 1 1 1", 1200),
        ("5 5 5 5", 550),
        ("2 2 2 1 5", 350),
    ],
)
def test_a_selection_is_worth_its_best_reading_in_any_order(selection, worth):
    roll = (*faces(selection), 3, 4, 6, 6)[:5]
    state, _ = RULES.apply(RULES.start(2), Move("roll", roll))
    for order in set(permutations(faces(selection))):
        assert RULES.apply(state, keep(order))[0].temporary == worth


@pytest.mark.parametrize("face", [2, 3, 4, 6])
def test_a_lone_die_other_than_1_or_5_scores_nothing(face):
    assert (points((face,)), idle_dice((face,))) == (0, (face,))


@pytest.mark.parametrize(
    ("roll", "selection", "culprit"),
    [("2 2 2 2 6", "2 2 2 2", 2), ("2 3 4 5 6", "2 3 4 5 6", 2), ("3 3 3 2 2", "3 3 3 2 2", 2)],
)
def test_every_die_kept_must_score(roll, selection, culprit):
    with pytest.raises(IllegalMoveError, match=f"must score, and a {culprit} does not"):
        play(f"roll {roll}; keep {selection}")


def test_the_high_straight_is_only_its_five():
    assert selections((2, 3, 4, 5, 6)) == ((5,),)
    assert points((2, 3, 4, 5, 6)) == 50


@pytest.mark.parametrize(("dice", "busts"), [(1, 4), (2, 16), (3, 60), (4, 204), (5, 600)])
def test_busts_among_all_rolls(dice, busts):
    before = RULES.start(2)
    if dice < 5:
        before, _ = play(f"roll 1 1 1 1 3; keep {'1 ' * (5 - dice)}")
    rolls = list(product(FACES, repeat=dice))
    passed = [roll for roll in rolls if RULES.apply(before, Move("roll", roll))[0].to_move == 1]
    assert len(passed) == busts
    assert passed == [roll for roll in rolls if not selections(roll)]


def test_a_bust_loses_the_turns_points_and_keeps_the_score():
    state, events = play("roll 1 1 1 3 4; keep 1 1 1; roll 2 3", (600, 0))
    assert events == (Busted(0, 1000),)
    assert (state.scores, state.to_move, state.temporary, state.dice_left) == ((600, 0), 1, 0, 5)


def test_banking_adds_every_roll_of_the_turn():
    state, events = play("roll 1 2 3 4 6; keep 1; roll 5 2 3 3; keep 5; bank", (600, 0))
    assert (state.scores, state.to_move) == ((750, 0), 1)
    assert events == (Banked(0, 150, opened=False),)


def test_exactly_500_opens():
    state, events = play("roll 4 4 4 2 3; keep 4 4 4; roll 1 2; keep 1; bank")
    assert state.is_open(0)
    assert events == (Banked(0, 500, opened=True),)


def test_the_500_must_come_in_one_turn():
    with pytest.raises(IllegalMoveError, match="opening takes 500 points, not 400"):
        play(f"roll 4 4 4 2 3; keep 4 4 4; roll 2 3; {BUST}; roll 4 4 4 2 3; keep 4 4 4; bank")


def test_an_open_player_stays_open_after_a_bust_and_may_bank_50():
    state, _ = play(f"{THOUSAND}; {BUST}; {FIFTY}", (0,))
    assert state.scores == (1050,)


def test_all_five_set_aside_may_be_rolled_again_with_the_points_kept():
    state, events = play("roll 1 1 1 3 4; keep 1 1 1; roll 5 5; keep 5 5")
    assert events == (AllDiceScored(),)
    assert RULES.legal_moves(state) == [ROLL, BANK]
    assert RULES.next_throw(state).dice == 5
    again = "roll 1 1 1 3 4; keep 1 1 1; roll 5 5; keep 5 5; roll"
    assert play(f"{again} 1 2 3 4 6; keep 1; bank")[0].scores == (1200, 0)
    assert play(f"{again} 2 2 3 4 6")[1] == (Busted(0, 1100),)


@pytest.mark.parametrize(
    ("lines", "temporary"),
    [
        ("roll 1 1 3 4 6; keep 1 1; roll 1 2 3; keep 1", 300),
        ("roll 1 3 3 4 6; keep 1; roll 2 3 4 5; keep 5", 150),
        ("roll 1 1 1 3 4; keep 1", 100),
    ],
)
def test_combinations_count_within_one_roll_and_dice_may_be_left(lines, temporary):
    assert play(lines)[0].temporary == temporary


def test_a_fourth_of_a_kind_in_a_later_roll_is_a_bust():
    assert play("roll 2 2 2 3 4; keep 2 2 2; roll 2 3")[1] == (Busted(0, 200),)


def test_the_round_is_played_out():
    scores = (600, 4000, 600, 600)
    state, events = play(f"{BUST}; {THOUSAND}", scores)
    assert events[-1] == LastRoundBegan()
    assert (state.to_move, state.winners) == (2, ())
    state, _ = play(f"{BUST}; {THOUSAND}; {FIFTY}; {BUST}", scores)
    assert (state.to_move, state.winners) == (None, (1,))
    assert RULES.legal_moves(state) == []
    assert RULES.next_throw(state) is None


@pytest.mark.parametrize(
    ("scores", "winners"), [((4000, 4050), (1,)), ((4000, 4000), (0, 1)), ((4050, 4000), (0,))]
)
def test_the_highest_score_wins_and_equal_ones_share(scores, winners):
    state, events = play(f"{THOUSAND}; {THOUSAND}", scores)
    assert state.winners == winners
    assert LastRoundBegan() not in events


def test_the_last_seat_reaching_the_goal_ends_the_game_at_once():
    state, events = play(f"{BUST}; {FIFTY}", (0, 4950))
    assert (state.winners, events) == ((1,), (Banked(1, 50, opened=False),))


def test_only_banked_points_reach_the_goal():
    state, _ = play("roll 1 1 1 3 4; keep 1 1 1; roll 2 3", (4900,))
    assert (state.last_round, state.winners) == (False, ())


@pytest.mark.parametrize(
    ("lines", "move", "reason"),
    [
        ("", keep((1,)), "no roll to keep"),
        ("", BANK, "no points to bank"),
        ("", Move("roll", (1, 2)), "takes 5 dice, not 2"),
        ("", Move("roll", (1, 2, 3, 4, 7)), "shows 1 to 6"),
        ("", Move("stand"), "no move in 5000"),
        ("roll 1 1 1 3 4", BANK, "keep a scoring die before banking"),
        ("roll 1 1 1 3 4", Move("roll", (1, 2, 3, 4, 5)), "before rolling again"),
        ("roll 1 1 1 3 4", keep(()), "at least one die"),
        ("roll 1 1 1 3 4", keep((5,)), "not among the dice"),
        ("roll 1 1 1 3 4; keep 1", keep((1,)), "no roll to keep"),
        ("roll 1 1 1 3 4; keep 1 1 1", Move("bank", (50,)), "no move in 5000"),
        ("roll 1 1 1 1 4; keep 1 1 1 1", Move("roll", (1, 2)), "takes 1 die, not 2"),
        (f"{BUST}; {FIFTY}", Move("roll", (1, 2, 3, 4, 5)), "the game is over"),
    ],
)
def test_a_refusal_names_its_cause(lines, move, reason):
    state, _ = play(lines, (0, 4950))
    with pytest.raises(IllegalMoveError, match=reason):
        RULES.apply(state, move)


@pytest.mark.parametrize("score", [-50, 50, 450, 525, 5000])
def test_a_starting_score_must_be_one_that_can_occur(score):
    with pytest.raises(IllegalMoveError, match=f"not {score}"):
        RULES.start(2, (0, score))


def test_the_legal_moves_are_every_scoring_selection():
    state, _ = play("roll 1 2 2 2 6")
    assert RULES.legal_moves(state) == [keep((1, 2, 2, 2)), keep((2, 2, 2)), keep((1,))]
    assert RULES.legal_moves(play("roll 1 2 2 2 6; keep 1")[0]) == [ROLL]
