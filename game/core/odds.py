"""The odds of fair dice, and how to say them."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any

from game.core.language import decimal, tr
from game.core.move import FACES, Faces
from game.core.rules import Rules, Variable, spell

EXACT_SEATS = 2
"""Chances to win are exact only with so many at the table."""


def is_exact(rules: Rules[Any], seats: int) -> bool:
    """Whether a coach, if the game has one, knows the chance to win."""
    return seats == EXACT_SEATS and (not isinstance(rules, Variable) or rules.solved)


def throws(dice: int) -> Iterator[tuple[Faces, float]]:
    """Every throw of so many dice, with its faces sorted, and its chance."""
    for faces in combinations_with_replacement(FACES, dice):
        orders = factorial(dice) // prod(factorial(faces.count(face)) for face in set(faces))
        yield faces, orders / len(FACES) ** dice


def with_share(shares: Sequence[float], seat: int, share: float) -> list[float]:
    """Give one seat this share of the win. The others divide the rest as they did before."""
    total = round(sum(shares))
    if total > 1:  # most seats win, so it is the loss that is divided
        losses = _divided([1 - each for each in shares], seat, 1 - share, len(shares) - total)
        return [1 - each for each in losses]
    return _divided(shares, seat, share, 1)


def _divided(shares: Sequence[float], seat: int, share: float, total: int) -> list[float]:
    others = [each * (other != seat) for other, each in enumerate(shares)]
    if not sum(others):
        others = [float(other != seat) for other in range(len(shares))]
    scale = max(total - share, 0) / (sum(others) or 1)
    return [share if other == seat else min(each * scale, 1) for other, each in enumerate(others)]


def percent(chance: float, decimals: int = 1, exact: bool = True) -> str:
    """A chance as text. Only a certainty reads 0% or 100%, and an estimate says that it is one."""
    least = 10.0**-decimals
    if 0 < chance * 100 < least:
        return "<" + _percent(least, decimals)
    if 100 - least < chance * 100 < 100:
        return ">" + _percent(100 - least, decimals)
    if not 0 < chance < 1:
        return _percent(chance * 100, 0)
    figure = _percent(chance * 100, decimals)
    return figure if exact else tr("about {chance}", chance=figure)


def _percent(number: float, decimals: int) -> str:
    return tr("{number}%", number=decimal(number, decimals))


def name_dice(faces: Faces) -> str:
    """A lone face gets an article, or "keep 5" would read as a count."""
    return tr("a {face}", face=faces[0]) if len(faces) == 1 else spell(faces)
