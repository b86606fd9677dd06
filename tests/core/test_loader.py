import json
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.header import Level, Seat
from game.core.loader import REST, Count, Key, LoadError, dump, load, matching, parse, sized


class Result(NamedTuple):
    turns: Count
    masters: int | None = None


@dataclass(frozen=True)
class Sample:
    code: Annotated[str, matching("[A-Z]{4}", "four capitals")]
    seats: Annotated[tuple[Seat, ...], sized(0, 2)] = ()
    days: dict[date, Result] = field(default_factory=dict)
    attempt: Annotated[str, Key("try")] = ""
    view: Literal["icons", "text"] = "icons"
    cost: float = 0.0
    place: tuple[int, int] | None = None
    marks: frozenset[int] = frozenset()
    extra: Any = None


@dataclass(frozen=True)
class ByGame:
    name: str = ""
    games: Annotated[dict[str, Count], REST] = field(default_factory=dict)


def test_what_is_dumped_loads_the_same():
    seats, days = (Seat("Zoë"), Seat("Bob", Level.EASY)), {date(1988, 6, 15): Result(9)}
    sample = Sample("ABCD", seats, days, "x", "text", 0.5, (1, 2), frozenset({3, 1}), [{}])
    data = parse(json.dumps(dump(sample)).encode())
    assert (data["try"], data["days"]) == ("x", {"1988-06-15": [9, None]})
    assert load(Sample, data) == sample


def test_a_field_can_hold_the_rest_of_the_keys():
    data = {"name": "Ann", "5000": 3, "chigg": 1}
    assert load(ByGame, data) == ByGame("Ann", {"5000": 3, "chigg": 1})
    assert dump(load(ByGame, data)) == data


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"seats": [{"level": None}]}, "seats.0.name: it is missing"),
        ({"seats": [{"name": "A"}] * 3}, "seats: expected a length of 0 to 2"),
        ({"days": {"1988-06-15": [True, 1]}}, "days.1988-06-15.0: expected a whole number"),
        ({"days": {"soon": [1, 1]}}, "days.soon: expected a date"),
        ({"view": "list"}, "view: expected one of icons, text"),
        ({"cost": float("nan")}, "cost: expected a smaller number"),
        ({"place": [1]}, "place: expected 2 items"),
    ],
)
def test_a_fault_is_named_or_else_gives_the_default(data, message):
    with pytest.raises(LoadError) as caught:
        load(Sample, {"code": "ABCD"} | data)
    assert str(caught.value) == message
    assert load(Sample, {"code": "ABCD"} | data, lenient=True) == Sample("ABCD")


def test_a_field_without_a_default_is_never_forgiven():
    with pytest.raises(LoadError, match="code: expected four capitals"):
        load(Sample, {"code": "abcd"}, lenient=True)


@pytest.mark.parametrize("text", ["", "{", b"\xff", "[" * 100_000, "[" * 20 + "]" * 20])
def test_what_is_no_json_or_too_deep_is_refused(text):
    with pytest.raises(LoadError):
        parse(text)


def test_brackets_in_text_are_not_nesting():
    assert parse(json.dumps(['\\"' + "[" * 50])) == ['\\"' + "[" * 50]


KEYS = st.sampled_from(["seats", "days", "try", "view", "cost", "place", "marks", "name", "level"])
PLAIN = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)
JSON = st.recursive(PLAIN, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(KEYS, JSON, max_size=3))
def test_whatever_is_forgiven_is_then_sound(data):
    sample = load(Sample, data | {"code": "ABCD"}, lenient=True)
    assert load(Sample, dump(sample)) == sample
