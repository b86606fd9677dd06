"""All that a reloaded page or a restarted desktop needs to take its seat again.

It holds the whole game and any throw in the air, so a returning player takes nobody's word for
what happened, and nobody can have a throw made twice.
"""

import json
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.core import record
from game.core.loader import dump, load, parse
from game.core.record import Rulebooks
from game.link.duel import Duel
from game.link.messages import SEATS, Number, Relayed, SeatNumber, Secret, decode, encode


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


@dataclass(frozen=True)
class _Stored:
    """A ticket as it is written. Those of the first release lack the last three keys."""

    version: Literal[1]
    url: str
    token: str
    record: str
    unconfirmed: tuple[str, ...]
    seat: SeatNumber
    at: Number
    secret: Secret | Literal[""]
    commitment: Secret | Literal[""]
    share: Secret | Literal[""]
    rematch_seats: list[SeatNumber]
    peer: str = ""
    ending: str = ""
    copy: str = ""


def write_ticket(ticket: Ticket) -> str:
    url, token, duel, *notes = ticket
    game = (record.write(duel.match), tuple(map(encode, duel.unconfirmed)), duel.seat, duel.at)
    throw = (duel.secret, duel.commitment, duel.share)
    return json.dumps(dump(_Stored(1, url, token, *game, *throw, duel.rematch_seats, *notes)))


def read_ticket(text: str, rulebooks: Rulebooks) -> Ticket | None:
    """None for a ticket that is damaged or of another version."""
    try:
        kept = load(_Stored, parse(text))
        match = record.read(kept.record, rulebooks)
        said = [each for each in map(decode, kept.unconfirmed) if isinstance(each, Relayed)]
    except ValueError:
        return None
    throw = (kept.secret, kept.commitment, kept.share)
    duel = Duel(match, kept.seat, kept.at, *throw, kept.rematch_seats, said)
    ticket = Ticket(kept.url, kept.token, duel, kept.peer, kept.ending, kept.copy)
    return ticket if _adds_up(duel) else None


def _adds_up(duel: Duel) -> bool:
    """It has two seats, and a throw in the air is one that is due, with keys to decide it."""
    return (
        len(duel.match.header.seats) == SEATS
        and bool(duel.commitment) == bool(duel.share)
        and (not duel.throwing or bool(duel.match.rules.next_throw(duel.match.state)))
    )
