from dataclasses import replace

import pytest

from game.cartridges import games, rulebooks
from game.core import record
from game.core.game import think
from game.core.header import Level
from game.core.review import Review, why_unreviewable
from game.core.rules import with_preset
from game.core.skill import rung
from game.core.verdict import comparison, verdict
from tools.tournament import series, under

GAMES = games()
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def reviewed(match):
    review = Review(match, GAMES[match.rules.name].coach())
    think(review.work())
    return review


def balance(review):
    return review.chances[0] + review.luck[0] - review.errors[0] - review.luck[1] + review.errors[1]


@each_game
def test_luck_and_errors_add_up_to_the_result(game):
    errors = 0
    for match, master in series(game, [Level.MASTER, Level.EASY], 6, seed=3):
        review, winners = reviewed(match), match.state.winners
        assert balance(review) == pytest.approx((0 in winners) / len(winners), abs=1e-6)
        assert review.errors[master] == 0
        errors += review.errors[1 - master]
    assert errors > 0


@each_game
def test_the_graph_has_the_chance_of_every_position_even_in_a_record_that_breaks_off(game):
    [(match, _)] = series(game, [Level.EASY, Level.STEADY], 1, seed=4)
    coach = game.coach()
    for moves in (*range(12), len(match.steps)):
        review = reviewed(match.prefix(moves))
        chances = [think(coach.first_seat_chance(match.state_after(n))) for n in range(moves + 1)]
        assert review.chances == pytest.approx(chances, abs=1e-6)
        assert balance(review) == pytest.approx(chances[-1], abs=1e-6)


@pytest.mark.parametrize("preset", ["quick", "10000", "farkle"])
def test_solved_house_rules_are_reviewed_exactly_and_on_the_same_ladder(preset):
    game = replace(GAMES["5000"], rules=with_preset(GAMES["5000"].rules, preset))
    showings = []
    for match, master in series(game, [Level.MASTER, Level.EASY], 4, seed=3):
        review, winners = reviewed(match), match.state.winners
        assert balance(review) == pytest.approx((0 in winners) / len(winners), abs=5e-4)
        assert review.errors[master] == 0 and review.habits
        showings.append(review.showing(1 - master))
    assert rung(review.coach.yardstick.grade(showings)) is Level.EASY


def test_rolling_away_a_won_game_is_an_error_and_the_bust_is_luck():
    text = """game 5000 \n player Ann \n player Ben \n start 4900 4900
        roll 1 2 3 4 6 \n keep 1 \n bank \n roll 5 1 1 3 4 \n keep 5 1 1 \n roll 2 3"""
    review = reviewed(record.read(text, rulebooks()))
    worst = review.costliest[0]
    assert (worst.moves, worst.seat) == (4, 1)
    assert (worst.played.words, worst.best.words) == (
        "Keep 1 1 5, roll 2 dice",
        "Keep 1 1 5, bank 250",
    )
    assert review.errors[1] == worst.cost == pytest.approx(16 / 36)
    assert review.luck[1] == pytest.approx(1 - (1 - review.chances[3]) - 20 / 36)


def test_the_roll_off_is_the_luck_of_its_winner():
    text = "game chigg \n player Ann \n player Ben \n rolloff 3 3 \n rolloff 1 6"
    assert reviewed(record.read(text, rulebooks())).luck == pytest.approx([0, 0.060803], abs=1e-6)


def test_a_review_reads_each_step_a_few_times_however_long_the_record():
    class Counted(list):
        read = 0

        def __getitem__(self, index):
            found = super().__getitem__(index)
            self.read += len(found) if isinstance(index, slice) else 1
            return found

    match = record.read("game 5000\nplayer A\nplayer B\n" + "roll 2 2 3 3 4\n" * 300, rulebooks())
    match.steps = Counted(match.steps)
    reviewed(match)
    assert match.steps.read < 10 * 300


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("", 1),
        ("quick", 3),
        ("quick", 10),
        ("quick, piggyback yes", 2),
        ("quick, overshoot bust", 4),
    ],
)
def test_any_rules_and_seats_are_reviewed_by_an_estimate(rules, seats):
    players = [Level.EASY, *[Level.MASTER] * (seats - 1)]
    for match, easy in series(under(GAMES["5000"], rules), players, 2, seed=3):
        review, winners = reviewed(match), match.state.winners
        assert not review.exact and "about" in review.heading(match.header.names)
        assert {len(course) for course in review.courses} == {len(match.steps) + 1}
        assert [seat for seat in range(seats) if review.errors[seat]] in ([easy], [])
        if seats > 1:
            shares = [(seat in winners) / len(winners) for seat in range(seats)]
            assert [course[-1] for course in review.courses] == shares
            assert all(sum(each) == pytest.approx(1) for each in zip(*review.courses, strict=True))


def test_among_several_the_verdict_names_the_best_the_luckiest_and_everybodys_habit():
    text = """game 5000 \n rules quick \n player Ann \n player Ben \n player Cy
        roll 1 2 3 4 6 \n keep 1 \n bank
        roll 6 6 6 1 2 \n keep 6 6 6 1 \n roll 2
        roll 1 1 1 3 4 \n keep 1 1 1 \n bank"""
    said = verdict(reviewed(record.read(text, rulebooks())), ["Ann", "Ben", "Cy"])
    assert said.startswith("Cy played best. Cy was luckiest. Once Ann banked too soon.")
    assert "Once Ben rolled when it was time to bank. Bank 700." in said


@pytest.mark.parametrize(
    ("equals", "named"), [(3, "A, B and C"), (4, "A, B and 2 others"), (9, "A, B and 7 others")]
)
def test_many_who_played_equally_well_are_counted(equals, named):
    text = "game 5000\nplayers " + ", ".join(names := list("ABCDEFGHIJ"))
    review = Review(record.read(text, rulebooks()), GAMES["5000"].coach())
    review.errors[equals:], review.luck[9] = [0.1] * (10 - equals), 0.5
    assert comparison(review, names) == [f"{named} played best.", "J was luckiest."]


def test_a_game_with_a_latecomer_and_a_skipped_turn_is_reviewed():
    text = """game 5000 \n rules quick \n player Ann \n player Ben \n player Cy \n leave 3
        roll 1 2 3 4 6 \n keep 1 \n skip \n join 3 \n roll 1 2 3 4 6 \n keep 1 \n bank"""
    match = record.read(text, rulebooks())
    assert not why_unreviewable(GAMES["5000"], match)
    review = reviewed(match)
    assert [bool(chance) for chance in review.courses[2]] == [True, *[False] * 4, *[True] * 4]
    assert [mistake.seat for mistake in review.mistakes] == [1]
