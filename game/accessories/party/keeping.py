"""A party that has not been ended, kept so that it outlives a restart of the big screen."""

import re
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.accessories.party.guests import Guest, GuestList
from game.core.header import Level, Seat, person
from game.link.address import LAST_PORT
from game.link.codec import KEY
from game.link.room import RoomKey

_MINUTE = 60


class Kept(NamedTuple):
    key: RoomKey
    guests: GuestList
    game: str
    file: str
    """The saved game, while one is on the table."""
    rules: Sequence[str] = ()
    """House rules, as lines of a record."""


def write_party(kept: Kept) -> dict[str, Any]:
    guests = kept.guests
    return {
        **kept.key._asdict(),
        "game": kept.game,
        "file": kept.file,
        "rules": list(kept.rules),
        "names": guests.names,
        "guests": [[each.name, each.phone, each.level, each.number] for each in guests.guests],
        "locked": guests.locked,
        "removed": guests.removed,
        "time": int(time.time()) // _MINUTE * _MINUTE,
    }


def read_party(fields: dict[str, Any], life: int) -> Kept | None:
    """None if it is damaged, or has lain for longer than these seconds."""
    try:
        key = RoomKey(fields["code"], fields["token"], fields["port"])
        guests = [
            Guest(Seat(name).name, phone, None if level is None else Level(level), int(number))
            for name, phone, level, number in fields["guests"]
        ]
        for guest in guests:  # its owner may have gone home meanwhile
            guest.resting = guest.away
        sound = (
            re.fullmatch("[A-Z]{4}", key.code)
            and re.fullmatch(KEY, key.token)
            and type(key.port) is int
            and 0 <= key.port <= LAST_PORT
            and all(re.fullmatch("([0-9a-f]{16})?", guest.phone) for guest in guests)
            and len({person(guest.name) for guest in guests}) == len(guests)
            and time.time() - fields["time"] < life
        )
        everybody = GuestList(guests, bool(fields["locked"]), [*fields["removed"]], fields["names"])
        game, file, rules = str(fields["game"]), str(fields["file"]), [*map(str, fields["rules"])]
        return Kept(key, everybody, game, file, rules) if sound else None
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        return None
