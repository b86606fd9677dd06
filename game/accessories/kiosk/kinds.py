"""The kinds of value in kiosk.toml. Each reads a value, and says in words what it allows."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

LONGEST_QUOTE = 40


class Kind(NamedTuple):
    allowed: str
    read: Callable[[Any], object]


class MisfitError(Exception):
    def __init__(self, value: object, remark: str = "") -> None:
        super().__init__(shown(value) + remark)


def shown(value: object) -> str:
    """Much as the file has it."""
    try:
        text = json.dumps(value, ensure_ascii=False, default=str)
    except (ValueError, RecursionError):
        return "anything so long"
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def _such_that(allowed: str, fits: Callable[[Any], bool]) -> Kind:
    def read(value: object) -> object:
        if not fits(value):
            raise MisfitError(value, " or anything else in quotes" if type(value) is str else "")
        return value

    return Kind(allowed, read)


SWITCH = _such_that("true or false", lambda value: type(value) is bool)


def whole(least: int, most: int) -> Kind:
    allowed = f"a whole number from {least} to {most}"
    return _such_that(allowed, lambda value: type(value) is int and least <= value <= most)


def number(least: float, most: float) -> Kind:
    allowed = f"a number from {least} to {most}"
    return _such_that(allowed, lambda value: type(value) in {int, float} and least <= value <= most)


def line(longest: int) -> Kind:
    def read(value: object) -> object:
        if not (isinstance(value, str) and value.isprintable() and len(value) <= longest):
            raise MisfitError(value)
        return value.strip()

    return Kind(f"one line of up to {longest} characters, in quotes", read)


def word(words: Iterable[str], described: str = "") -> Kind:
    """Case does not matter, "Left Ctrl" is left_ctrl, and 5000 needs no quotes."""
    known = {str(each): each for each in words}

    def read(value: object) -> str:
        text = shown(value) if type(value) is int else value
        spelling = re.sub(r"[ -]", "_", text.strip().lower()) if isinstance(text, str) else None
        if spelling not in known:
            raise MisfitError(value)
        return known[spelling]

    choices = described or ", ".join(map(shown, known))
    return Kind(f"one of {choices}" + " (in quotes)" * bool(described), read)


def or_file(kind: Kind) -> Kind:
    """A file is told from a misspelt word by its dot or its slash."""

    def read(value: object) -> object:
        is_path = isinstance(value, str) and value.isprintable() and {*"./\\"} & {*value}
        return value if is_path else kind.read(value)

    return Kind(f'{kind.allowed}, or a file such as "ours.txt"', read)


def several(kind: Kind, least: int = 0, or_none: bool = False) -> Kind:
    """A list. One alone needs no brackets."""

    def read(value: object) -> tuple[object, ...]:
        items = tuple(map(kind.read, value if isinstance(value, list) else [value]))
        if len(items) < least and (items or not or_none):
            raise MisfitError(value)
        return items

    size = f" of {least} or more" if least else ""
    return Kind(f"{'[] or ' * or_none}a list{size}, each {kind.allowed}", read)
