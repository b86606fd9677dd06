"""A player with a planted bad habit is told that habit, and the levels earn their own names."""

import pytest

from game.cartridges import games
from game.cartridges.five_thousand.rules import BANK, State
from game.cartridges.five_thousand.rules.scoring import all_that_score
from game.core.dice import Dice
from game.core.game import think
from game.core.habits import Leaning, lean
from game.core.header import Header, Level, Seat
from game.core.match import Match
from game.core.move import ROLL
from game.core.review import Review
from game.core.skill import GRADES, Showing, Yardstick, rung
from game.core.verdict import verdict
from tools.calibrate import showings
from tools.tournament import play_out, reviews, under, win_rate_without_luck

GAMES = games()
COACHES = {name: game.coach() for name, game in GAMES.items()}


def first(choices, wanted):
    return next(filter(wanted, choices), choices[0])


def keeps_all(state, choice):
    return choice.plan[0].numbers == all_that_score(state.roll)


def banks_fresh_dice(state, choices):
    if len(all_that_score(state.roll)) < state.dice_left:
        return choices[0]
    return first(choices, lambda each: each.plan[-1] == BANK)


def keeps_everything(state, choices):
    return first(choices, lambda c: keeps_all(state, c) and c.plan[-1] == choices[0].plan[-1])


def banks_at_once(state, choices):
    if len(all_that_score(state.roll)) == state.dice_left:
        return choices[0]
    return first(choices, lambda each: each.plan[-1] == BANK)


def never_banks_under_600(state, choices):
    return first(choices, lambda each: each.plan[-1] == ROLL or state.temporary >= 600)


def never_calls_less(state, choices):
    if choices[0].plan[-1].verb != "call less":
        return choices[0]
    return first(choices, lambda each: each.plan[-1].verb == "call more")


def uses_every_throw(state, choices):
    return first(choices, lambda each: each.plan[-1] == ROLL or state.call)


def answers_with_one_throw(state, choices):
    return first(choices, lambda each: each.plan[-1].verb == "stand")


class Planted:
    """Ann plays best but for her habit. Bob's level only tells the seats apart."""

    def __init__(self, coach, habit):
        self.coach, self.habit = coach, habit

    def choose(self, state, level):
        choices = yield from self.coach.rank(state)
        return (choices[0] if level is Level.MASTER else self.habit(state, choices)).plan


@pytest.mark.parametrize(
    ("name", "habit", "told"),
    [
        (
            "5000",
            banks_fresh_dice,
            "you banked with fresh dice to roll. Roll 5 dice. That busts 8% of the time.",
        ),
        ("5000", keeps_everything, "you kept too many dice."),
        ("5000", banks_at_once, "you banked too soon."),
        ("5000", never_banks_under_600, "you rolled when it was time to bank."),
        ("chigg", never_calls_less, "you called the wrong way."),
        ("chigg", uses_every_throw, "you threw a good call away."),
        ("chigg", answers_with_one_throw, "you gave up with throws left."),
    ],
)
def test_a_planted_habit_is_told(name, habit, told):
    coach, dice, verdicts = COACHES[name], Dice(2), []
    header = Header((Seat("Ann"), Seat("Bob", Level.MASTER)))
    while len(verdicts) < 3:
        review = Review(
            play_out(Match(GAMES[name].rules, header), Planted(coach, habit), dice), coach
        )
        think(review.work())
        if review.mistakes:
            verdicts.append(verdict(review, header.names))
            assert sum(each.cost for each in review.habits) == pytest.approx(
                review.errors[0], abs=1e-3
            )
    assert all(told in each and "Ann played" not in each for each in verdicts), verdicts


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", Level)
def test_each_level_earns_its_own_name(name, level):
    games_played = 2 if level is Level.MASTER else {"5000": 8, "chigg": 40}[name]
    grade = COACHES[name].yardstick.grade(showings(GAMES[name], level, games_played, seed=7))
    assert rung(grade) is level


def test_the_scale_runs_through_the_levels_and_forgets_old_games():
    yardstick = Yardstick(easy=0.01, steady=0.001)
    grades = [yardstick.grade([Showing(loss, 1)]) for loss in (0.01, 0.001, 0, 1)]
    assert grades == [*GRADES.values(), 0]
    assert yardstick.grade([]) is None
    course = yardstick.course([Showing(0.01, 1), *[Showing(0, 1)] * 10])
    assert course == sorted(course) and (course[0], course[-1]) == (40, 100)


@pytest.mark.parametrize(
    ("rules", "kind"),
    [
        ("quick", "banks-too-soon"),
        ("quick", "rolls-too-long"),
        ("tavern", "keeps-too-many"),
        ("quick, overshoot bust", "keeps-too-little"),
        ("quick, piggyback yes", "inherits-a-risk"),
    ],
)
def test_a_leaning_shows_in_play_and_the_review_names_it_and_nothing_else(rules, kind):
    players = [(Leaning(kind, 0.3),), Level.MASTER]
    found = [
        (pattern.seat == seat, pattern.habit.kind)
        for review, seat in reviews(under(GAMES["5000"], rules), players, 4, seed=1)
        for pattern in review.habits
    ]
    assert len(found) >= 2 and set(found) == {(True, kind)}


def test_leanings_range_from_master_down_to_a_third():
    game = under(GAMES["5000"], "quick")
    rates = [
        win_rate_without_luck(game, [(Leaning("rolls-too-long", each),), Level.MASTER], 20, 1).mean
        for each in (0, 0.2, 0.7)
    ]
    assert rates[0] == pytest.approx(0.5, abs=0.001) and 0.48 > rates[1] > 0.35 > rates[2]


def test_no_leaning_throws_a_won_game_away():
    state = State((4000, 4900), 1, roll=(1, 2, 3, 4, 6))
    choice, kind = think(lean(COACHES["5000"], state, [Leaning("risks-a-win", 0.99)]))
    assert (choice.plan[-1], kind) == (BANK, "")
