"""A review in plain words: who played better, who was luckier, and which habit cost most."""

from collections.abc import Sequence
from typing import Any

from game.core.language import mark, tr
from game.core.review import Pattern, Review

_SKILL = (
    (0.05, mark("{name} played much better.")),
    (0.015, mark("{name} played better.")),
    (0.002, mark("{name} played a little better.")),
    (0.0, mark("Both played equally well.")),
)
_LUCK = ((0.03, mark("{name} was luckier.")), (0.0, mark("The luck was even.")))
"""Each sentence, after the least difference in the chance to win that it takes."""
FLAWLESS = mark("No move gave anything away.")


def comparison(review: Review[Any], names: Sequence[str]) -> list[str]:
    """A sentence on the play, and one on the luck."""
    errors, luck = review.errors, review.luck
    return [_ahead(errors[1] - errors[0], _SKILL, names), _ahead(luck[0] - luck[1], _LUCK, names)]


def pupils(review: Review[Any]) -> list[int]:
    """The seats whose habits matter: the people's, if any played."""
    seats = review.match.header.seats
    return [number for number, seat in enumerate(seats) if not seat.level] or [*range(len(seats))]


def worst_habit(review: Review[Any], seats: Sequence[int]) -> Pattern | None:
    return next((pattern for pattern in review.habits if pattern.seat in seats), None)


def lesson(review: Review[Any], names: Sequence[str], seats: Sequence[int]) -> list[str]:
    """The costliest habit of these seats, and the advice. A lone pupil is spoken to."""
    alone = len(seats) == 1
    if not (pattern := worst_habit(review, seats)):
        return [tr("You gave nothing away.") if alone else tr(FLAWLESS)]
    habit, times = pattern.habit, len(pattern.mistakes)
    return [habit.told(times) if alone else habit.told(times, names[pattern.seat]), habit.advice]


def verdict(review: Review[Any], names: Sequence[str]) -> str:
    return " ".join([*comparison(review, names), *lesson(review, names, pupils(review))])


def _ahead(lead: float, sentences: Sequence[tuple[float, str]], names: Sequence[str]) -> str:
    sentence = next(sentence for least, sentence in sentences if abs(lead) >= least)
    return tr(sentence, name=names[lead < 0])
