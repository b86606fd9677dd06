"""A network game, saved as it goes: on a shelf of its own, so that it displaces no other."""

from dataclasses import replace

from game.core import record
from game.core.header import Header, Level
from game.link.duel import Duel
from game.link.session import Session
from game.store.shelf import ABANDONED, Shelf
from game.store.store import Store


def with_computer_opposite(duel: Duel, level: Level) -> Header:
    header = duel.match.header
    seats = [
        seat if index == duel.seat else replace(seat, level=level)
        for index, seat in enumerate(header.seats)
    ]
    return replace(header, seats=tuple(seats))


def save_copy(store: Store, session: Session, level: Level) -> None:
    """The computer has the other seat there, so that File > Open can play it on."""
    match = session.duel.match.prefix(len(session.duel.match.steps))
    match.header = with_computer_opposite(session.duel, level)
    with store.attempt():
        if name := _copy_of(store, session):
            store.storage.write(name, record.write(match))
        else:
            session.note(Shelf(store, ABANDONED, match.rules.name).add(record.write(match)))


def delete_copy(store: Store, session: Session) -> None:
    if name := _copy_of(store, session):
        session.ticket = session.ticket._replace(copy="")
        with store.attempt():
            store.storage.delete(name)


def _copy_of(store: Store, session: Session) -> str:
    """A damaged ticket could name any file."""
    name, shelf = session.ticket.copy, Shelf(store, ABANDONED, session.duel.match.rules.name)
    return name if name.startswith(f"{ABANDONED}/") and shelf.number_of(name) else ""
