"""What one guest's phone says about them, and the panels that no scene provides."""

from typing import Any

from game.accessories.party.guests import Guest
from game.accessories.party.party import Party
from game.core import seating
from game.core.language import mark, tr
from game.core.rules import variant_name
from game.gem.account import Account, Control, Standing, paragraphs
from game.shell.table.result import placings
from game.shell.table.scene import Table

START, NEXT_GAME, TAKE_SEAT, LEAVE = "party-start", "party-next", "party-seat", "party-leave"
REACTIONS = {
    "party-applause": mark("Bravo!"),
    "party-groan": mark("Oh no!"),
    "party-laugh": mark("Ha ha!"),
    "party-gasp": mark("Wow!"),
}
_LABELS = {
    START: mark("Start"),
    NEXT_GAME: mark("Next game"),
    TAKE_SEAT: mark("Take my seat back"),
    LEAVE: mark("Leave"),
}


def about(party: Party, guest: Guest, offers: list[str]) -> dict[str, Any]:
    """`offers` are the keys of the party's own controls that this guest has now."""
    table = party.table
    return {
        "number": party.games,
        "who": _who(party, guest),
        "status": _at_table(party, table, guest) if table else _in_lounge(party, guest),
        "turn": guest is party.mover,
        "controls": [
            Control(key, "button", tr(_LABELS[key]), group=key, default=key != LEAVE)._asdict()
            for key in offers
        ],
        "reactions": [Control(key, "button", tr(cry))._asdict() for key, cry in REACTIONS.items()],
    }


def lounge(party: Party) -> Account:
    game, preset = party.cartridge.title, variant_name(party.rules)
    players = party.guests.line_up(party.rules)
    text = [tr("{name} rules", name=preset)] if preset else []
    if len(players) not in party.rules.seats:
        text.append(party.too_few)
    standings = [
        Standing(f"{place}. {guest.name}", "") for place, guest in enumerate(players, start=1)
    ]
    return Account("dialog", tr("A game of {game}", game=game), text=text, standings=standings)


def result(table: Table[Any]) -> Account:
    places = placings(table.match.header.names, table.scores(), table.match.tally)
    standings = [Standing(f"{each.place}. {each.name}", each.score) for each in places]
    text = paragraphs(table.summary())
    return Account("dialog", table.cartridge.title, text=text, standings=standings)


def _who(party: Party, guest: Guest) -> str:
    table, guests = party.table, party.guests
    players = guests.line_up(party.rules)
    if (seat := party.seat_of(guest, players)) is not None:
        if table and seat in seating.away(table.match):
            return tr("{name}, out of this game", name=guest.name)
        if party.is_stood_in_for(guest):
            return tr("{name}, played by {computer}", name=guest.name, computer=party.computer)
        return tr("{name}, player {number}", name=guest.name, number=seat + 1)
    if seating.is_offered(party.rules):
        if party.would_let_in(guest):
            return tr("{name}, in after this turn", name=guest.name)
        return tr("{name}, watching", name=guest.name)
    queue = [each for each in guests.waiting if table or each not in players]
    return tr(
        "{name}, number {number} in the queue", name=guest.name, number=queue.index(guest) + 1
    )


def _in_lounge(party: Party, guest: Guest) -> str:
    leader = party.guests.leader
    if not leader or len(party.guests.line_up(party.rules)) not in party.rules.seats:
        return tr("You are in.")
    return (
        tr("Start when all are in.")
        if guest is leader
        else tr("{name} starts the game.", name=leader.name)
    )


def _at_table(party: Party, table: Table[Any], guest: Guest) -> str:
    state = table.state
    if state.winners:
        return tr("You win!") if guest.seat in state.winners else tr("Game over")
    if guest is party.mover:
        paused = party.machine.stage.top is not table and not table.asks_mover
        return tr("Paused at the big screen") if paused else tr("Your turn!")
    if state.to_move is None:
        return tr("The dice decide.")
    return tr("{name}'s turn", name=table.match.header.names[state.to_move])
