"""Every setting of the house rules, and what holds under any mixture of them."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest

from game.cartridges import rulebooks
from game.cartridges.five_thousand import GAME
from game.cartridges.five_thousand.rules import (
    BANK,
    INHERIT,
    AllAlike,
    Busted,
    FiveThousand,
    State,
    keep,
)
from game.cartridges.five_thousand.rules.house import PRESETS, HouseRules
from game.cartridges.five_thousand.rules.scoring import points, selections
from game.core import record
from game.core.dice import Dice
from game.core.game import think
from game.core.header import Header, Level, Seat
from game.core.match import Match
from game.core.move import ROLL, IllegalMoveError, Move
from game.core.odds import throws
from tests.random_games import random_house, random_match
from tools.tournament import play_out

BUST = 0


def after_turns(house, *gains, scores=(0, 0)):
    rules = FiveThousand(house)
    state = rules.start(len(scores), scores)
    for gain in gains:
        state, _ = rules.apply(state, Move("turn", (gain,)))
    return state


def worth(selection, house):
    """None if a die of it is idle."""
    faces = tuple(map(int, selection))
    legal = faces in {tuple(sorted(each)) for each in selections(faces, house)}
    return points(faces, house) if legal else None


@pytest.mark.parametrize(
    ("selection", "expected"),
    [
        ("111", {"quick": 1000, "10000": 1000, "farkle": 300, "zilch": 1000}),
        ("1111", {"1988": 1100, "10000": 2000, "farkle": 1000, "zilch": 2000}),
        ("22222", {"1988": None, "10000": 800, "farkle": 2000, "zilch": 800}),
        ("12345", {"1988": 1500, "10000": 1500, "farkle": None, "zilch": None}),
        ("23456", {"1988": None, "10000": 1500, "farkle": None, "zilch": None}),
        ("123456", {"farkle": 1500, "zilch": 1500}),
        ("111155", {"farkle": 1500, "zilch": 2100}),
        ("222333", {"farkle": 2500, "zilch": 500}),
        ("333333", {"farkle": 3000, "zilch": 2400}),
        ("223346", {"farkle": None, "zilch": 500}),
    ],
)
def test_what_the_presets_pay(selection, expected):
    assert {name: worth(selection, PRESETS[name]) for name in expected} == expected


@pytest.mark.parametrize(("preset", "busts"), [("farkle", 1080), ("zilch", 0), ("tavern", 1440)])
def test_busts_among_all_rolls_of_six(preset, busts):
    chance = sum(odds for roll, odds in throws(6) if not selections(roll, PRESETS[preset]))
    assert chance * 6**6 == pytest.approx(busts)


def as_one_combination(faces, house):
    face, counts = faces[0], sorted(map(faces.count, set(faces)))
    if len(counts) == 1 and len(faces) >= 3:
        triple, extra = house.three_ones if face == 1 else 100 * face, len(faces) - 3
        beyond = {"none": 0, "double": triple * 2**extra, "flat": 1000 * extra}
        beyond["add"] = triple * (1 + extra)
        return beyond[house.more_alike] if extra else triple
    return {
        (1,): 100,
        (5,): 50,
        (1, 2, 3, 4, 5): house.low_straight,
        (2, 3, 4, 5, 6): house.high_straight,
        (1, 2, 3, 4, 5, 6): house.long_straight,
    }.get(faces) or {
        (2, 2, 2): house.three_pairs,
        (2, 4): house.three_pairs * (house.four_and_pair == "yes"),
        (2, 3): house.full_house,
        (3, 3): house.two_triples,
    }.get(tuple(counts), 0)


@pytest.mark.parametrize("seed", range(8))
def test_a_selection_is_worth_its_best_split(seed):
    house = replace(random_house(seed), nothing=0)

    @cache
    def best(faces):
        splits = [as_one_combination(faces, house)]
        for size in range(1, len(faces) // 2 + 1):
            for places in combinations(range(len(faces)), size):
                part = best(tuple(faces[place] for place in places))
                rest = best(tuple(face for place, face in enumerate(faces) if place not in places))
                splits.append(part and rest and part + rest)
        return max(splits)

    for dice in range(1, house.dice + 1):
        for faces, _ in throws(dice):
            assert (worth(faces, house) or 0) == best(faces), (faces, house)


@pytest.mark.parametrize(
    ("house", "selection", "expected"),
    [
        (HouseRules(more_alike="add"), "22222", 600),
        (HouseRules(more_alike="add"), "1111", 2000),
        (replace(PRESETS["farkle"], four_and_pair="no"), "111155", 1100),
        (replace(PRESETS["farkle"], four_and_pair="no"), "333344", None),
        (HouseRules(full_house=750), "22233", 750),
        (HouseRules(full_house=750), "11155", 1100),
        (PRESETS["tavern"], "123455", 550),
    ],
)
def test_what_the_rarer_settings_pay(house, selection, expected):
    assert worth(selection, house) == expected


def played(lines):
    return record.read(f"game 5000;player A;player B;{lines}".replace(";", "\n"), rulebooks())


def test_all_the_dice_alike_win_at_once_even_before_opening():
    match = played("rule all-alike wins;start 0 4000;roll 1 1 1 5 5;keep 1 1 1 5 5;roll 3 3 3 3 3")
    assert (match.state.winners, match.state.scores, match.state.temporary) == ((0,), (0, 4000), 0)
    assert match.steps[-1].events == (AllAlike(0),) and GAME.ends_turn(match.steps[-1])
    assert not played("rule all-alike wins;roll 1 2 3 4 6;keep 1;roll 3 3 3 3").over


BANKED = "rule piggyback yes;start 500 500;roll 6 6 6 2 3;keep 6 6 6;bank"


def test_an_heir_carries_on_and_the_banker_keeps_the_points():
    match = played(BANKED)
    assert match.rules.legal_moves(match.state) == [ROLL, INHERIT]
    assert match.rules.legal_moves(match.play(INHERIT).after) == [ROLL]
    state = played(f"{BANKED};inherit;roll 1 2;keep 1;bank").state
    assert (state.scores, state.offer) == ((1100, 1200), (700, 1))


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (f"{BANKED};inherit;bank", "roll the inherited dice"),
        (f"{BANKED};roll 1 2 3 4 6;inherit", "just banked"),
        (f"{BANKED};skip;inherit", "just banked"),
        (f"{BANKED};inherit;inherit", "just banked"),
        (BANKED.replace("500 500", "500 500;leave 2") + ";inherit", "just banked"),
        (
            "rule piggyback yes;start 500 500;roll 1 2 3 4 5;keep 1 2 3 4 5;bank;inherit",
            "dice left",
        ),
        (BANKED.replace("yes", "no") + ";inherit", "nobody inherits"),
        (BANKED.replace("500 500", "500 0") + ";inherit", "who is open"),
        ("rule overshoot bust;" + BANKED.replace("500 500", "500 4400") + ";inherit", "below"),
        ("rule overshoot bust;start 4900 0;roll 1 5 2 3 3;keep 1 5", "room for 100, not 150"),
        ("rule overshoot bust;start 4900 0;turn 150", "room for 100, not 150"),
        ("rule overshoot bust;roll 1 5 2 3 3;head-start 1 4950", "until this turn ends"),
    ],
)
def test_what_piggyback_and_overshoot_refuse(lines, reason):
    with pytest.raises(record.RecordError, match=reason):
        played(lines)


def test_a_roll_that_can_only_overshoot_is_a_bust():
    match = played("rule overshoot bust;start 4950 0;roll 1 1 2 3 3")
    assert match.steps[-1].events == (Busted(0, 0, overshot=True),)


def test_a_bank_that_hits_the_target_is_always_legal():
    rules = "rule overshoot bust;rule least 500;rule hot-dice must;rule ending first"
    assert played(f"{rules};start 4650 0;roll 2 2 2 1 5;keep 2 2 2 1 5;bank").state.winners == (0,)


def test_hot_dice_must_be_rolled_unless_a_scoring_die_is_left_behind():
    rules = FiveThousand(HouseRules(hot_dice="must"))
    rolled, _ = rules.apply(rules.start(2), Move("roll", (1, 1, 1, 5, 5)))
    hot, _ = rules.apply(rolled, keep((1, 1, 1, 5, 5)))
    assert rules.legal_moves(hot) == [ROLL]
    with pytest.raises(IllegalMoveError, match="must roll on"):
        rules.apply(hot, BANK)
    assert BANK in rules.legal_moves(rules.apply(rolled, keep((1, 1, 1, 5)))[0])


def test_the_least_bank_holds_after_opening_too():
    with pytest.raises(IllegalMoveError, match="at least 300 points, not 250"):
        after_turns(PRESETS["zilch"], 250, scores=(1000, 0))


@pytest.mark.parametrize(
    ("gains", "score", "busts", "is_open"),
    [
        ((BUST, BUST), 0, 2, False),
        ((BUST, BUST, BUST), -1000, 0, False),
        ((BUST, BUST, 500, BUST), 500, 1, True),
        ((500, BUST, BUST, BUST, BUST), -500, 1, True),
        ((500, BUST, BUST, BUST, 50), -450, 0, True),
    ],
)
def test_a_third_bust_in_a_row_is_punished(gains, score, busts, is_open):
    state = after_turns(HouseRules(penalty=1000), *gains, scores=(0,))
    assert (state.scores, state.busts, state.is_open(0)) == ((score,), (busts,), is_open)


def test_each_player_has_a_count_of_busts():
    state = after_turns(PRESETS["zilch"], BUST, 300, BUST, BUST)
    assert state.busts == (2, 1)
    assert FiveThousand(state.house).apply(state, Move("turn", (BUST,)))[1] == (Busted(0, 0, 500),)


@pytest.mark.parametrize(
    ("ending", "replies", "winners"),
    [("first", (), (1,)), ("round", (5000,), (1, 2)), ("last-turn", (5000, 6000), (0,))],
)
def test_who_still_plays_when_the_second_of_three_reaches_the_target(ending, replies, winners):
    state = after_turns(HouseRules(ending=ending), BUST, 5000, *replies, scores=(0, 0, 0))
    assert state.winners == winners


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        ("rules yahtzee", 2, "1988, quick, 10000, farkle"),
        ("rule jokers 2", 2, "the rules are dice, target"),
        ("rules quick\nrule target 1025", 3, "a multiple of 50 from 1000 to 20000"),
        ("rule ending never", 2, "round, last-turn or first"),
        ("rule three-pairs 750", 2, "needs six dice"),
        ("rules farkle\nrule dice 5", 3, "needs six dice"),
        ("rules zilch\nstart 250", 3, "from 300 to 9950"),
    ],
)
def test_a_bad_rule_is_refused_at_its_line(lines, line, reason):
    with pytest.raises(record.RecordError, match=reason) as refusal:
        record.read(f"game 5000\n{lines}\nplayer Ann", rulebooks())
    assert refusal.value.line == line


@pytest.mark.parametrize("seed", range(40))
def test_under_random_rules_a_game_ends_and_its_record_round_trips(seed):
    house = random_house(seed, most_target=1500)
    match = random_match(FiveThousand(replace(house, penalty=min(house.penalty, 100))), seed, 3)
    assert match.over
    for moves in (0, len(match.steps) // 2, len(match.steps)):
        text = record.write(part := match.prefix(moves))
        again = record.read(text, rulebooks())
        assert (again.rules, again.state, record.write(again)) == (part.rules, part.state, text)


@pytest.mark.parametrize("seed", range(12))
def test_under_random_rules_every_level_plays_legally_to_the_end(seed):
    levels = random.Random(seed).sample(list(Level), k=seed % 3 + 1)
    header = Header(tuple(Seat(level.value, level) for level in levels))
    match = Match(FiveThousand(random_house(seed)), header)
    assert play_out(match, GAME.computer(), Dice(seed)).over


@pytest.mark.parametrize(("preset", "seats"), list(product(PRESETS, (1, 2, 3))))
def test_there_is_always_a_hint_and_a_chance_that_says_whether_it_is_exact(preset, seats):
    house = PRESETS[preset]
    state = State((0,) * seats, 0, 0, house.dice, (1, 1, 5, 3, 4, 6)[: house.dice], house=house)
    best, *_ = think(GAME.coach().rank(state))
    assert best.reason
    assert 0 < best.chance < 1
    assert (best.win_chance is not None) == (seats == 2 and preset != "zilch")


def test_masters_first_move_under_new_rules_takes_under_a_second_of_frames():
    rules = FiveThousand(replace(PRESETS["zilch"], penalty=450))  # which no other test has solved
    state, _ = rules.apply(rules.start(2), Move("roll", (1, 5, 2, 3, 3, 6)))
    assert sum(1 for _ in GAME.computer().choose(state, Level.MASTER)) < 60
