"""JSON to dataclasses and back. The field types are the only description of the data.

>>> from dataclasses import dataclass
>>> @dataclass(frozen=True)
... class Score:
...     name: str
...     points: Annotated[int, between(0, 5000)] = 0
>>> load(Score, parse('{"name": "Ann", "points": 350}'))
Score(name='Ann', points=350)
>>> load(tuple[Score, ...], [{"name": "Ann", "points": -1}])
Traceback (most recent call last):
game.core.loader.LoadError: 0.points: expected 0 to 5000

A dataclass is an object, a NamedTuple is a list, an Enum is its value and a date is ISO text.
Tuples, lists, frozensets, dicts, unions, Literal and Any are what one would expect.
"""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import MISSING, fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache
from itertools import accumulate
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from game.core.language import mark, tr

T = TypeVar("T")

_LARGEST = 2**53
"""A browser counts no further."""
DEEPEST = 12
_ALL_BUT_BRACKETS = r'(?s)"[^"\\]*(?:\\.?[^"\\]*)*"?|[^][{}"]+'
_PLAIN = {
    bool: mark("true or false"),
    int: mark("a whole number"),
    float: mark("a number"),
    str: mark("text"),
    list: mark("a list"),
    dict: mark("an object"),
    NoneType: "null",
}


class LoadError(ValueError):
    """Says where the fault is, and what was expected there."""

    def __init__(self, reason: str, *path: object) -> None:
        super().__init__(f"{'.'.join(map(str, path))}: {reason}" if path else reason)
        self.reason, self.path = reason, path


class Check:
    """A condition on a value: `Annotated[int, Check("an even number", lambda n: n % 2 == 0)]`."""

    def __init__(self, expected: str, holds: Callable[[Any], object]) -> None:
        self.expected, self.holds = expected, holds


def between(least: float, most: float = _LARGEST) -> Check:
    return Check(f"{least} to {most}", lambda number: least <= number <= most)


def sized(fewest: int, most: int) -> Check:
    return Check(f"a length of {fewest} to {most}", lambda items: fewest <= len(items) <= most)


def matching(pattern: str, expected: str) -> Check:
    return Check(expected, lambda text: re.fullmatch(pattern, text))


class Key(str):
    """A field's key, where that cannot be its name: `Annotated[str, Key("try")]`."""


REST = Key("*")
"""For a dict that holds all the keys that are no other field's."""
Count = Annotated[int, between(0)]


def parse(text: str | bytes, deepest: int = DEEPEST) -> Any:
    """What `json.loads` makes of it. Raises LoadError."""
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        if _is_shallow(text, deepest):
            return json.loads(text)
    except ValueError:
        raise LoadError(tr("it is cut short, or is not JSON")) from None
    raise LoadError(tr("it is nested too deeply"))


def load(kind: type[T], data: object, *, lenient: bool = False) -> T:
    """Raises LoadError. Unknown keys are ignored, and a missing field takes its default.

    If `lenient`, so does a faulty field, and a faulty item of a collection is left out.
    """
    value: T = _load(kind, data, lenient)
    return value


def dump(value: object) -> Any:
    """What `json.dumps` can write, and `load` reads back."""
    if type(value) in (str, int, bool, float, NoneType):
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, dict):
        return {dump(key): dump(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return list(map(dump, value))
    if isinstance(value, frozenset | set):
        return sorted(map(dump, value))
    kind: type = type(value)
    data = {key: dump(getattr(value, name)) for name, key, _, _ in _fields(kind)}
    return data | data.pop(REST) if REST in data else data


def _is_shallow(text: str, deepest: int) -> bool:
    """A browser's Python dies of deep nesting before it can raise RecursionError."""
    if text.count("[") + text.count("{") <= deepest:
        return True
    brackets = re.sub(_ALL_BUT_BRACKETS, "", text)
    return max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) <= deepest


def _load(kind: Any, data: Any, lenient: bool) -> Any:
    if kind in _PLAIN:
        return _plain(kind, data)
    if origin := get_origin(kind):
        return _generic(origin, get_args(kind), data, lenient)
    if kind is Any:
        return data
    if is_dataclass(kind):
        return _build(kind, _object(kind, _plain(dict, data), lenient))
    if kind is date:
        return _convert(date.fromisoformat, _plain(str, data), mark("a date"))
    if issubclass(kind, Enum):
        return kind(_one_of([member.value for member in kind], data))
    hints = [hint for _, _, hint, _ in _fields(kind)]
    return _build(kind, dict(zip(kind._fields, _row(hints, data, lenient), strict=True)))


def _generic(origin: Any, arguments: tuple[Any, ...], data: Any, lenient: bool) -> Any:
    if origin is Annotated:
        value = _load(arguments[0], data, lenient)
        for check in arguments[1:]:
            if isinstance(check, Check):
                _expect(_convert(check.holds, value, check.expected), check.expected)
        return value
    if origin in (Union, UnionType):
        return _either(arguments, data, lenient)
    if origin is Literal:
        return _one_of(arguments, data)
    if origin is tuple and arguments[-1] is not ...:
        return tuple(_row(arguments, data, lenient))
    if origin is dict:
        keys = _items(arguments[0], ((key, key) for key in _plain(dict, data)), lenient)
        items = _items(arguments[1], data.items(), lenient)
        return {keys[key]: item for key, item in items.items() if key in keys}
    return origin(_items(arguments[0], enumerate(_plain(list, data)), lenient).values())


def _plain(kind: type, data: Any) -> Any:
    is_number = type(data) in (int, float)
    _expect(type(data) is kind or (kind is float and is_number), _PLAIN[kind])
    _expect(not is_number or abs(data) <= _LARGEST, mark("a smaller number"))  # NaN fails too
    return float(data) if kind is float else data


def _one_of(values: Iterable[Any], data: Any) -> Any:
    if not any(type(data) is type(value) and data == value for value in values):
        raise LoadError(tr("expected one of {known}", known=", ".join(map(str, values))))
    return data


def _either(kinds: Iterable[Any], data: Any, lenient: bool) -> Any:
    faults = []
    for kind in kinds:
        try:
            return _load(kind, data, lenient)
        except LoadError as fault:
            faults.append(fault)
    raise faults[0]


def _row(kinds: Any, data: Any, lenient: bool) -> list[Any]:
    _expect(len(_plain(list, data)) == len(kinds), f"{len(kinds)} items")
    return [_at(place, kinds[place], item, lenient) for place, item in enumerate(data)]


def _items(kind: Any, items: Iterable[tuple[object, Any]], lenient: bool) -> dict[object, Any]:
    loaded = {}
    for place, item in items:
        try:
            loaded[place] = item if type(item) is kind is str else _at(place, kind, item, lenient)
        except LoadError:
            if not lenient:
                raise
    return loaded


def _object(kind: Any, data: dict[str, Any], lenient: bool) -> dict[str, Any]:
    values, known = {}, {key for _, key, _, _ in _fields(kind)}
    for name, key, hint, has_default in _fields(kind):
        if key == REST:
            values[name] = _load(hint, {k: v for k, v in data.items() if k not in known}, lenient)
        elif key in data:
            try:
                values[name] = _at(key, hint, data[key], lenient)
            except LoadError:
                if not (lenient and has_default):
                    raise
        elif not has_default:
            raise LoadError(tr("it is missing"), key)
    return values


def _build(kind: Any, values: dict[str, Any]) -> Any:
    """A class checks what concerns several fields in `__post_init__`, by raising ValueError."""
    try:
        return kind(**values)
    except ValueError as error:
        raise LoadError(str(error)) from None


def _at(place: object, kind: Any, data: Any, lenient: bool) -> Any:
    try:
        return _load(kind, data, lenient)
    except LoadError as fault:
        raise LoadError(fault.reason, place, *fault.path) from None


def _convert(convert: Callable[[Any], T], data: Any, expected: str) -> T:
    try:
        return convert(data)
    except ValueError:
        raise LoadError(tr("expected {what}", what=tr(expected))) from None


def _expect(condition: object, expected: str) -> None:
    if not condition:
        raise LoadError(tr("expected {what}", what=tr(expected)))


@cache
def _fields(kind: Any) -> list[tuple[str, str, Any, bool]]:
    """Each one's name, its key, its type, and whether it has a default."""
    hints = get_type_hints(kind, include_extras=True)
    if not is_dataclass(kind):
        return [(name, name, hints[name], False) for name in kind._fields]
    described = []
    for each in fields(kind):
        hint = hints[each.name]
        key = next((note for note in get_args(hint) if isinstance(note, Key)), each.name)
        has_default = each.default is not MISSING or each.default_factory is not MISSING
        described.append((each.name, str(key), hint, has_default))
    return described
