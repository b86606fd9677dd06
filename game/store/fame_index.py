"""The hall of fame as it is stored: its figures, and which records they include."""

import json
import zlib
from dataclasses import dataclass, field
from typing import Any, TypeVar

from game.core.header import Level, Seat
from game.core.move import FACES
from game.store.document import Fields
from game.store.standings import PLACES, Best, Figures, Place, Standings

VERSION = 1
LARGEST = 10**12

T = TypeVar("T")


@dataclass
class Index:
    standings: Standings = field(default_factory=Standings)
    """Under the game's usual rules."""
    counted: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """Files that are no finished game of this cartridge. The cap never deletes them."""
    variants: dict[str, Standings] = field(default_factory=dict)
    """Under each preset, and under all custom rules together."""
    seen: list[str] | None = field(default_factory=list)
    """The fingerprint of every game in the figures. None in a file of release 1.0."""

    @property
    def halls(self) -> dict[str, Standings]:
        """By `variant_name`."""
        return {"": self.standings, **self.variants}

    def hall(self, variant: str) -> Standings:
        return self.variants.setdefault(variant, Standings()) if variant else self.standings


def fingerprint(data: bytes) -> str:
    """It tells a backup's games from ours, also after their records have been deleted."""
    return f"{zlib.crc32(data):08x}{len(data):x}"


def write(index: Index) -> str:
    fields = {
        "version": VERSION,
        **_fields_of(index.standings),
        "variants": {name: _fields_of(each) for name, each in index.variants.items()},
        "counted": index.counted,
        "skipped": index.skipped,
        "seen": index.seen,
    }
    return json.dumps(fields, separators=(",", ":")) + "\n"


def read(fields: Fields) -> Index:
    """Raises ValueError."""
    try:
        variants = _exactly(dict, fields.get("variants", {}))
        return Index(
            _standings(fields),
            _names(fields["counted"]),
            _names(fields["skipped"]),
            {name: _standings(each) for name, each in variants.items() if name},
            None if fields.get("seen") is None else _names(fields["seen"]),
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        raise ValueError("its figures are damaged") from None


def _fields_of(standings: Standings) -> Fields:
    return {
        "games": standings.games,
        "unranked": standings.unranked,
        "best": list(map(vars, standings.best)),
        "runs": standings.runs,
        "top": list(map(vars, standings.top)),
        "players": [vars(seat) | vars(figures) for seat, figures in standings.players.items()],
    }


def _standings(fields: Fields) -> Standings:
    standings = Standings(
        _count(fields["games"]),
        _count(fields["unranked"]),
        [_place(entry) for entry in fields["top"][:PLACES]],
        best=[_best(entry) for entry in fields.get("best", [])[:PLACES]],
        runs={name: _count(run) for name, run in fields.get("runs", {}).items()},
    )
    players = {_seat(entry): _figures(entry) for entry in fields["players"]}
    if "best" in fields:
        standings.players = players
    else:  # release 1.0 kept Ida and ida apart
        for seat, figures in players.items():
            standings.enter(seat, figures)
    return standings


def _best(entry: Fields) -> Best:
    name, date, record = (_exactly(str, entry[key]) for key in ("name", "date", "record"))
    turns, run, throws = (_count(entry[key]) for key in ("turns", "run", "throws"))
    return Best(name, turns, run, throws, date, record)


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
