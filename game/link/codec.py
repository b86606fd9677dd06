"""Messages as JSON text. Nothing from the network gets past `decode` unchecked."""

import json
import re
from collections.abc import Callable
from dataclasses import MISSING, fields
from typing import Any

from game.core.header import printable
from game.link import messages
from game.link.messages import VERSION, Message, Outcome, Player, Refusal, Relayed

LONGEST_TEXT = 16_384
LONGEST_NAME = 16
MOST_PLAYERS = 64
MOST_MARKS = 32
MOST_GUESTS = 32
SEATS = 2
KEY = r"[0-9a-f]{64}"
"""The form of a token, secret, share or commitment."""
_LARGEST_NUMBER = 2**31 - 1
# A browser's Python dies of deep nesting before it can raise RecursionError.
_DEEPEST = 8
_STRING_OR_BRACKET = re.compile(r'"[^"\\]*(?:\\.?[^"\\]*)*"?|[][{}]', re.DOTALL)

_Reader = Callable[[Any], Any]


class JunkError(ValueError):
    """This text is no message."""


class VersionError(JunkError):
    def __init__(self, version: int) -> None:
        super().__init__(f"this is protocol version {version}, not {VERSION}")
        self.version = version


def encode(message: Message) -> str:
    optional = _OPTIONAL[type(message)]
    said = {key: value for key, value in vars(message).items() if value or key not in optional}
    body = {"type": type(message).__name__.lower(), **said}
    return json.dumps(body, ensure_ascii=False, separators=(",", ":"))


def decode(text: str) -> Message:
    """Raises JunkError. Keys that this version does not know are ignored."""
    try:
        body = _read_object(text)
        # The version comes first, because another version's messages may have any shape.
        if (version := _number(body.get("version", VERSION))) != VERSION:
            raise VersionError(version)
        kind = _KINDS[body["type"]]
        keys = {key.name for key in fields(kind)} - (_OPTIONAL[kind] - body.keys())
        return kind(**{key: _READERS[key](body[key]) for key in keys})
    except JunkError:
        raise
    except (ValueError, TypeError, KeyError) as error:
        raise JunkError(f"not a message: {type(error).__name__}") from None


def tidy_name(typed: str) -> str:
    """As much of a name as may be sent; it can be empty."""
    return printable(typed).strip()[:LONGEST_NAME].strip()


def _read_object(text: str) -> dict[str, Any]:
    _require(len(text) <= LONGEST_TEXT, "a text within the size limit")
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        _require(depth <= _DEEPEST, "less nesting")
    body: dict[str, Any] = json.loads(text)
    _require(isinstance(body, dict), "an object")
    return body


def _require(condition: object, expected: str) -> None:
    if not condition:
        raise JunkError(f"expected {expected}")


def _checked(expected: str, kind: type, holds: Callable[[Any], object]) -> _Reader:
    def read(value: Any) -> Any:
        _require(type(value) is kind and holds(value), expected)
        return value

    return read


def _text(expected: str, pattern: str) -> _Reader:
    return _checked(expected, str, re.compile(pattern).fullmatch)


def _list_of(item: _Reader, fewest: int, most: int) -> _Reader:
    whole = _checked(f"{fewest} to {most} items", list, lambda items: fewest <= len(items) <= most)
    return lambda value: tuple(map(item, whole(value)))


def _player(value: Any) -> Player:
    player, name, game = _triple(value)
    return Player(_id(player), _name(name), _game(game))


def _can_be_passed_on(view: dict[str, Any]) -> bytes:
    """Raises ValueError for what JSON reads but cannot send: NaN, or half a character."""
    return json.dumps(view, ensure_ascii=False, allow_nan=False).encode()


_number = _checked("a whole number", int, lambda number: 0 <= number <= _LARGEST_NUMBER)
_name = _checked("a name", str, lambda name: name and name == tidy_name(name))
_id = _text("a player's id", r"[0-9a-f]{16}")
_game = _text("a game's name", r"[a-z0-9_-]{0,16}")
_key = _text("64 hexadecimal digits", KEY)
_flag = _checked("true or false", bool, lambda _: True)
_triple = _checked("a player", list, lambda items: len(items) == len(Player._fields))

_READERS: dict[str, _Reader] = {
    "version": _number,
    "at": _number,
    "seat": _checked("a seat", int, lambda seat: seat in range(SEATS)),
    "here": _flag,
    "extended": _flag,
    "games": _number,
    "number": _number,
    "player": _id,
    "name": _name,
    "game": _game,
    "line": _text("a record's line", r"[ -~]{1,64}"),
    "token": _key,
    "commitment": _key,
    "share": _key,
    "secret": _key,
    "peer": _key,
    "rules": _text("a record's lines", r"[a-z0-9 \n-]{0,600}"),
    "why": _text("a reason", r"[a-z-]{0,16}"),
    "room": _text("four capitals", r"[A-Z]{4}"),
    "address": _text("an address", r"[!-~]{1,200}"),
    "nickname": _checked("a short text", str, lambda typed: len(typed) <= 4 * LONGEST_NAME),
    "key": _text("a control's key", r"[ -~]{1,64}"),
    "view": _checked("an object", dict, _can_be_passed_on),
    "to": _list_of(_id, 1, MOST_GUESTS),
    "rows": _list_of(_text("a row of modules", r"[01]{21,57}"), 21, 57),
    "refusal": Refusal,
    "outcome": Outcome,
    "names": _list_of(_name, SEATS, SEATS),
    "marks": _list_of(_number, 0, MOST_MARKS),
    "players": _list_of(_player, 0, MOST_PLAYERS),
}
_KINDS: dict[str, type[Message]] = {
    name.lower(): kind
    for name, kind in vars(messages).items()
    if isinstance(kind, type) and issubclass(kind, Message) and kind not in {Message, Relayed}
}
_OPTIONAL = {
    kind: {key.name for key in fields(kind) if key.default is not MISSING} - {"version"}
    for kind in _KINDS.values()
}
