"""What a first game of 5000 tells, and how little waiting there is."""

import random
import re
from collections import Counter
from dataclasses import replace
from unittest.mock import Mock

import pytest

from game.cartridges.five_thousand.art import title
from game.cartridges.five_thousand.manual import lesson
from game.cartridges.five_thousand.rules import BANK, RULES, FiveThousand, State, keep
from game.cartridges.five_thousand.rules.house import PRESETS
from game.cartridges.five_thousand.rules.scoring import points_table, wins_at_once
from game.cartridges.five_thousand.table.decision import Decision
from game.core.move import ROLL, IllegalMoveError
from game.core.rules import require_legal
from game.gem.input import Device, Key
from tests.cartridges.five_thousand.test_setup import open_set_up
from tests.random_games import random_house, random_match
from tools.benchmark import pace

AGAINST_BOB = "game 5000\nplayer Ann\ncomputer steady Bob\n"


def sentence(app):
    return app.table.account().sentence


@pytest.mark.parametrize(("device", "verb"), [(Device.MOUSE, "Click"), (Device.TOUCH, "Tap")])
def test_each_tip_comes_when_it_matters(start, device, verb):
    app = start(device=device)
    app.load(AGAINST_BOB + "roll 1 2 3 3 6")
    app.until_ready()
    assert sentence(app) == f"Dice above a gold number score. {verb} one."
    app.use("die-1")
    assert sentence(app) == "Your first bank takes 500. Roll on for more."
    app.choose("Coach", "tips")
    assert sentence(app) == "Roll 4 dice. You need 400 more to open."


def test_a_tip_comes_once_in_whichever_game_it_first_fits(start):
    app = start()
    app.load(AGAINST_BOB + "roll 1 2 3 3 6")
    app.use("die-1", "roll")
    app.wait(2)
    app.load(AGAINST_BOB + "roll 1 2 3 3 6")
    assert "Click one" not in sentence(app)
    app.load(AGAINST_BOB + "roll 1 1 1 3 4")
    assert sentence(app) == "Some dice score as a set. Click All for 1000."
    app.use("die-1")
    assert sentence(app) == "More dice score. All makes it 1000."


def decisions(seed):
    """Every position of a random game under random rules, with nothing chosen yet."""
    rules = FiveThousand(random_house(seed))
    states = (step.before for step in random_match(rules, seed).steps[:150])
    return rules, [Decision(state, ()) for state in states if state.roll]


def allows(rules, state, *plan):
    try:
        require_legal(rules, state, plan)
    except IllegalMoveError:
        return False
    return True


def figures(text):
    return [int(number) for number in re.findall(r"\d+", text)]


@pytest.mark.parametrize("seed", range(40))
def test_whoever_obeys_a_tip_on_choosing_makes_a_legal_move_and_wastes_no_set(seed):
    rules, fresh = decisions(seed)
    for decision in fresh:
        state, tips = decision.state, dict(decision.tips(Device.MOUSE))
        gold = decision.all_that_score
        gains = {
            kept.numbers: rules.apply(state, kept)[0].temporary - state.temporary
            for kept in rules.legal_moves(state)
        }
        assert gains[gold] == max(gains.values())
        if "set" in tips:
            assert figures(tips["set"]) == [gains[gold]]
        for face in gold if "choose" in tips else ():
            assert gains[gold] - gains[(face,)] <= 300
        if "all" in tips:
            assert all(set(kept) <= set(gold) for kept in gains)


@pytest.mark.parametrize("seed", range(40))
def test_what_is_said_of_any_choice_is_what_the_rules_say(seed):
    rules, fresh = decisions(seed)
    chance = random.Random(seed)
    for decision in fresh:
        state = decision.state
        for face in chance.sample(state.roll, chance.randint(1, len(state.roll))):
            reason, wanted = decision.why_not_add(face), Counter((*decision.chosen, face))
            fits = any(not wanted - Counter(kept.numbers) for kept in rules.legal_moves(state))
            assert fits == (not reason)
            assert "fourth" not in reason or wanted[face] == 4
            assert "three of them" not in reason or state.roll.count(face) < 3
            if fits:
                decision = decision._replace(chosen=tuple(sorted(wanted.elements())))
        may_roll, may_bank = (allows(rules, state, *decision.plan(last)) for last in (ROLL, BANK))
        assert (may_roll, may_bank) == (not decision.why_not_roll(), not decision.why_not_bank())
        if may_roll:
            check_the_words(rules, decision, may_bank)


def check_the_words(rules, decision, may_bank):
    after, _ = rules.apply(decision.state, keep(decision.chosen))
    tips, guidance = dict(decision.tips(Device.MOUSE)), decision.guidance()
    if guidance.startswith("Roll"):
        assert not decision.throws_a_set_away
        assert figures(guidance)[0] == after.dice_left
    if "or bank" in guidance or "risk" in tips:
        assert may_bank
        assert figures(tips.get("risk", guidance))[-1] == after.temporary
    if "more to open" in guidance or "more to bank" in guidance:
        assert figures(guidance)[1] == after.least_bank - after.temporary > 0
    if "hot" in tips:
        assert figures(tips["hot"]) == [after.dice_left]
    for key in tips.keys() & {"open", "least"}:
        assert figures(tips[key])[0] == after.least_bank > decision.with_all.turn_points


@pytest.mark.parametrize("seed", range(30))
def test_how_to_play_gives_the_points_that_are_scored(seed):
    house = random_house(seed) if seed >= len(PRESETS) else list(PRESETS.values())[seed]
    boards = lesson(FiveThousand(house), Device.MOUSE)
    shown = {each.kept: each for b in boards if "scores" in b.heading for each in b.examples}
    for kept, example in shown.items():
        state = State((0,), roll=kept, dice_left=len(kept), house=replace(house, overshoot="may"))
        assert figures(example.caption)[0] == RULES.apply(state, keep(kept))[0].temporary
    rare = [row for row in points_table(house) if row.kind not in {"single", "triple"}]
    assert all(row.sample in shown or wins_at_once(row.sample, house) for row in rare)
    assert str(house.target) in boards[0].text


@pytest.mark.parametrize(("preset", "aim"), [("1988", "Reach 5000"), ("farkle", "Reach 10000")])
def test_the_title_names_the_target_in_force(start, monkeypatch, preset, aim):
    monkeypatch.setattr(title, "Scroller", scroller := Mock(wraps=title.Scroller))
    app = start()
    app.machine.chosen_rules["5000"] = FiveThousand(PRESETS[preset])
    open_set_up(app)
    assert scroller.call_args.args[0][0] == f"{PRESETS[preset].dice} dice. {aim},"
    app.use("more", "rules", "tavern", "ok", "ok")
    assert scroller.call_args.args[0][:2] == ["6 dice. Reach 2000,", "and be the first!"]


def test_the_greeting_does_not_cover_the_first_instruction(start):
    app = start(seed=3)
    table = app.load(AGAINST_BOB)
    app.until_ready()
    assert table.view.notice.aside
    assert table.view.notice.text == "Dice above a gold number score. Click one."


def test_the_dice_say_what_they_are_worth(start):
    app = start()
    table = app.load(AGAINST_BOB + "roll 4 1 4 2 4")
    app.until_ready()
    triple = "all 3 score 400"
    dice = [each.value for each in table.account().controls if each.role == "die"]
    assert dice == [triple, "scores 100", triple, "", triple]


def test_how_to_play_opens_from_the_set_up_and_leads_back_to_it(start):
    app = open_set_up(start())
    dialog = app.top
    app.use("lesson")
    assert "Roll 5 dice" in " ".join(app.top.account().text)
    app.use("done")
    assert app.top is dialog


def test_one_press_skips_bobs_turn_and_leaves_word_of_it(start):
    app = start()
    table = app.load(AGAINST_BOB + "start 500 500\nroll 2 2 3 4 6")
    app.until(lambda: table.play.level)
    app.press(Key.OTHER)
    app.until(lambda: not table.play.level, limit=30)
    assert table.account().text[0].startswith(("Bob banked", "Bob went bust"))


@pytest.mark.parametrize("game", ["5000", "chigg"])
@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH, Device.STICK])
def test_the_way_to_a_roll_is_short_and_uncrowded(screen, game, device):
    for way, most in zip(pace.ways_in(game, device), pace.most_presses(game, device), strict=True):
        assert way.presses <= most
        assert way.controls <= pace.MOST_CONTROLS


def test_a_round_has_little_waiting_and_few_presses(screen):
    """These count ticks and presses, so they are the same on any machine."""
    figures = pace.measure(games=4)
    assert figures.idle_seconds <= 7.5
    assert figures.presses <= 5
