"""The hall of fame as it is stored: its figures, and which records they include."""

import json
from dataclasses import dataclass, field
from typing import Any, TypeVar

from game.core.header import Level, Seat
from game.core.move import FACES
from game.store.document import Fields
from game.store.standings import PLACES, Figures, Place, Standings

VERSION = 1
LARGEST = 10**12

T = TypeVar("T")


@dataclass
class Index:
    standings: Standings = field(default_factory=Standings)
    counted: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """Files that are no finished game of this cartridge. The cap never deletes them."""


def write(index: Index) -> str:
    standings = index.standings
    fields = {
        "version": VERSION,
        "games": standings.games,
        "unranked": standings.unranked,
        "top": [vars(place) for place in standings.top],
        "players": [vars(seat) | vars(figures) for seat, figures in standings.players.items()],
        "counted": index.counted,
        "skipped": index.skipped,
    }
    return json.dumps(fields, separators=(",", ":")) + "\n"


def read(fields: Fields) -> Index:
    """Raises ValueError."""
    try:
        standings = Standings(
            _count(fields["games"]),
            _count(fields["unranked"]),
            [_place(entry) for entry in fields["top"][:PLACES]],
            {_seat(entry): _figures(entry) for entry in fields["players"]},
        )
        return Index(standings, _names(fields["counted"]), _names(fields["skipped"]))
    except (KeyError, TypeError, ValueError):
        raise ValueError("its figures are damaged") from None


def _place(entry: Fields) -> Place:
    return Place(
        _exactly(str, entry["name"]),
        _count(entry["score"], least=-LARGEST),
        _exactly(bool, entry["won"]),
        _count(entry["throws"]),
        _exactly(str, entry["record"]),
    )


def _seat(entry: Fields) -> Seat:
    level = entry["level"]
    return Seat(_exactly(str, entry["name"]), None if level is None else Level(level))


def _figures(entry: Fields) -> Figures:
    faces = [_count(times) for times in entry["faces"]]
    if len(faces) != len(FACES):
        raise ValueError
    against = {
        Level(level): (_count(wins), _count(losses))
        for level, (wins, losses) in _exactly(dict, entry["against"]).items()
    }
    games, wins, best_turn, busts = (
        _count(entry[key]) for key in ("games", "wins", "best_turn", "busts")
    )
    return Figures(games, wins, best_turn, busts, faces, against)


def _names(value: Any) -> list[str]:
    names: list[str] = _exactly(list, value)
    if set(map(type, names)) - {str}:
        raise TypeError
    return names


def _count(value: Any, least: int = 0) -> int:
    number = _exactly(int, value)
    if not least <= number < LARGEST:
        raise ValueError
    return number


def _exactly(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise TypeError
    return value
