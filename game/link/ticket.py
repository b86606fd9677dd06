"""All that a reloaded page or a restarted desktop needs to take its seat again.

It holds the whole game and any throw in the air, so a returning player takes nobody's word for
what happened, and nobody can have a throw made twice.
"""

import json
import re
from typing import Any, NamedTuple

from game.core import record
from game.core.record import Rulebooks
from game.link.codec import KEY, SEATS, decode, encode
from game.link.duel import Duel
from game.link.messages import Relayed

VERSION = 1
_PLAIN_FIELDS = {
    "seat": int,
    "at": int,
    "secret": str,
    "commitment": str,
    "share": str,
    "rematch_seats": list,
}


_NOTES = ("peer", "ending", "copy")
"""A ticket of the first release has none of these."""


class Ticket(NamedTuple):
    url: str
    token: str
    duel: Duel
    peer: str = ""
    """The fingerprint of the other seat's token, if the lobby gave it."""
    ending: str = ""
    """How the session ended, while its player has yet to say what becomes of the game."""
    copy: str = ""
    """The file in which the game is saved as it goes."""


def write_ticket(ticket: Ticket) -> str:
    duel = ticket.duel
    return json.dumps(
        {
            "version": VERSION,
            "url": ticket.url,
            "token": ticket.token,
            "record": record.write(duel.match),
            "unconfirmed": [encode(message) for message in duel.unconfirmed],
            **{key: getattr(duel, key) for key in _PLAIN_FIELDS},
            **{key: getattr(ticket, key) for key in _NOTES if getattr(ticket, key)},
        }
    )


def read_ticket(text: str, rulebooks: Rulebooks) -> Ticket | None:
    """None for a ticket that is damaged or of another version."""
    try:
        stored = json.loads(text)
        if stored["version"] != VERSION:
            return None
        duel = Duel(
            record.read(_typed(stored["record"], str), rulebooks),
            unconfirmed=[_typed(decode(said), Relayed) for said in stored["unconfirmed"]],
            **{key: _typed(stored[key], kind) for key, kind in _PLAIN_FIELDS.items()},
        )
        if not _adds_up(duel):
            return None
        notes = {key: _typed(stored.get(key, ""), str) for key in _NOTES}
        return Ticket(_typed(stored["url"], str), _typed(stored["token"], str), duel, **notes)
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


def _adds_up(duel: Duel) -> bool:
    """It has two seats, and a throw in the air is one that is due, with keys to decide it."""
    keys = filter(None, (duel.secret, duel.commitment, duel.share))
    return (
        len(duel.match.header.seats) == SEATS
        and all(re.fullmatch(KEY, key) for key in keys)
        and bool(duel.commitment) == bool(duel.share)
        and (not duel.throwing or bool(duel.match.rules.next_throw(duel.match.state)))
        and {duel.seat, *duel.rematch_seats} <= set(range(SEATS))
    )


def _typed(value: object, kind: type) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}")
    return value
