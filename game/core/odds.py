"""The odds of fair dice, and how to say them."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any

from game.core.language import tr, tr_count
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


def percent(chance: float, decimals: int = 1) -> str:
    """A chance as text. Only a certainty reads 0% or 100%."""
    least = 10.0**-decimals
    if 0 < chance * 100 < least:
        return f"<{least:.{decimals}f}%"
    if 100 - least < chance * 100 < 100:
        return f">{100 - least:.{decimals}f}%"
    return f"{chance:.{decimals if 0 < chance < 1 else 0}%}"


def name_dice(faces: Faces) -> str:
    """A lone face gets an article, or "keep 5" would read as a count."""
    return tr("a {face}", face=faces[0]) if len(faces) == 1 else spell(faces)


def count_dice(dice: int) -> str:
    return tr_count("{n} die", "{n} dice", dice)
