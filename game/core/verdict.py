"""A review in plain words: who played better, who was luckier, and which habit cost most."""

from collections.abc import Sequence
from typing import Any

from game.core.language import listed, mark, tr, tr_count
from game.core.review import Pattern, Review

_AS_WELL, _AS_LUCKY = 0.002, 0.03
"""Differences in the chance to win that are too small to speak of."""
_MOST_NAMED = 2
"""A longer list would leave no room for the sentence on luck."""
FLAWLESS = mark("No move gave anything away.")


def comparison(review: Review[Any], names: Sequence[str]) -> list[str]:
    """A sentence on the play, and one on the luck."""
    if len(names) == 1:
        return _alone(review.errors[0], review.luck[0], names[0])
    if len(names) > 2:
        return _among_several(review.errors, review.luck, names)
    lead, luck = review.errors[1] - review.errors[0], review.luck[0] - review.luck[1]
    play = (
        (0.05, mark("{name} played much better.")),
        (0.015, mark("{name} played better.")),
        (_AS_WELL, mark("{name} played a little better.")),
        (0.0, mark("Both played equally well.")),
    )
    sentence = next(sentence for least, sentence in play if abs(lead) >= least)
    luckier = tr("{name} was luckier.", name=names[luck < 0])
    even = abs(luck) < _AS_LUCKY
    return [tr(sentence, name=names[lead < 0]), tr("The luck was even.") if even else luckier]


def pupils(review: Review[Any]) -> list[int]:
    """The seats whose habits matter: the people's, if any played."""
    seats = review.match.header.seats
    return [number for number, seat in enumerate(seats) if not seat.level] or [*range(len(seats))]


def worst_habit(review: Review[Any], seats: Sequence[int]) -> Pattern | None:
    return next((pattern for pattern in review.habits if pattern.seat in seats), None)


def lesson(review: Review[Any], names: Sequence[str], seats: Sequence[int]) -> list[str]:
    """The costliest habit of each of these seats, with the advice. A lone pupil is spoken to."""
    alone, sentences = len(seats) == 1, []
    for pattern in filter(None, (worst_habit(review, [seat]) for seat in seats)):
        deed = pattern.habit.told(len(pattern.mistakes), None if alone else names[pattern.seat])
        sentences += [deed, pattern.habit.advice]
    return sentences or [tr("You gave nothing away.") if alone else tr(FLAWLESS)]


def verdict(review: Review[Any], names: Sequence[str]) -> str:
    return " ".join([*comparison(review, names), *lesson(review, names, pupils(review))])


def _alone(errors: float, luck: float, name: str) -> list[str]:
    if errors < _AS_WELL:
        play = tr("{name} played as well as master.", name=name)
    else:
        play = tr("Master would have played better.")
    if abs(luck) < _AS_LUCKY:
        return [play, tr("The luck was even.")]
    return [play, tr("The dice were kind.") if luck > 0 else tr("The dice were unkind.")]


def _among_several(
    errors: Sequence[float], luck: Sequence[float], names: Sequence[str]
) -> list[str]:
    best = [name for name, lost in zip(names, errors, strict=True) if lost < min(errors) + _AS_WELL]
    if len(best) == len(names):
        play = tr("All played equally well.")
    else:
        named = best
        if len(best) > _MOST_NAMED + 1:
            others = tr_count("{n} other", "{n} others", len(best) - _MOST_NAMED)
            named = [*best[:_MOST_NAMED], others]
        play = tr_count(
            "{names} played best.", "{names} played best.", len(best), names=listed(named)
        )
    if max(luck) - min(luck) < _AS_LUCKY:
        return [play, tr("The luck was even.")]
    return [play, tr("{name} was luckiest.", name=names[luck.index(max(luck))])]
