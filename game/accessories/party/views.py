"""What one guest's phone says about them, and the panels that no scene provides."""

from typing import Any

from game.accessories.party import words
from game.accessories.party.guests import Guest
from game.accessories.party.party import Party
from game.core import seating
from game.core.rules import variant_name
from game.gem.account import Account, Control, Standing, paragraphs
from game.shell.table.result import placings
from game.shell.table.scene import Table

START, NEXT_GAME, TAKE_SEAT, LEAVE = "party-start", "party-next", "party-seat", "party-leave"
REACTIONS = {f"party-{reaction}": reaction for reaction in words.REACTIONS}
_LABELS = {
    START: words.START,
    NEXT_GAME: words.NEXT_GAME,
    TAKE_SEAT: words.TAKE_SEAT,
    LEAVE: words.LEAVE,
}
_REACTION_CONTROLS = [
    Control(key, "button", words.REACTIONS[reaction])._asdict()
    for key, reaction in REACTIONS.items()
]


def about(party: Party, guest: Guest, offers: list[str]) -> dict[str, Any]:
    """`offers` are the keys of the party's own controls that this guest has now."""
    table = party.table
    return {
        "number": party.games,
        "who": _who(party, guest),
        "status": _at_table(party, table, guest) if table else _in_lounge(party, guest),
        "turn": guest is party.mover,
        "controls": [
            Control(key, "button", _LABELS[key], group=key, default=key != LEAVE)._asdict()
            for key in offers
        ],
        "reactions": _REACTION_CONTROLS,
    }


def lounge(party: Party) -> Account:
    game, preset = party.cartridge.title, variant_name(party.rules)
    players = party.guests.line_up(party.rules)
    text = [words.RULES.format(name=preset)] if preset else []
    if len(players) not in party.rules.seats:
        text.append(words.TOO_FEW.format(game=game, seats=party.rules.seats[0]))
    standings = [
        Standing(words.PLACED.format(place=place, name=guest.name), "")
        for place, guest in enumerate(players, start=1)
    ]
    return Account("dialog", words.LOUNGE.format(game=game), text=text, standings=standings)


def result(table: Table[Any]) -> Account:
    places = placings(table.match.header.names, table.scores(), table.match.tally)
    standings = [Standing(words.PLACED.format(**each._asdict()), each.score) for each in places]
    text = paragraphs(table.summary())
    return Account("dialog", table.cartridge.title, text=text, standings=standings)


def _who(party: Party, guest: Guest) -> str:
    table, guests = party.table, party.guests
    players = guests.line_up(party.rules)
    if (seat := party.seat_of(guest, players)) is not None:
        gone = table and seat in seating.away(table.match)
        stood_in = party.is_stood_in_for(guest)
        template = words.YOU_LEFT if gone else words.STOOD_IN if stood_in else words.YOU_PLAY
        return template.format(name=guest.name, number=seat + 1, computer=party.computer)
    if seating.is_offered(party.rules):
        return (words.YOU_JOIN if party.would_let_in(guest) else words.YOU_WATCH).format(
            name=guest.name
        )
    queue = [each for each in guests.waiting if table or each not in players]
    return words.YOU_QUEUE.format(name=guest.name, number=queue.index(guest) + 1)


def _in_lounge(party: Party, guest: Guest) -> str:
    leader = party.guests.leader
    if not leader or len(party.guests.line_up(party.rules)) not in party.rules.seats:
        return words.WAITING
    return words.YOU_START if guest is leader else words.THEY_START.format(name=leader.name)


def _at_table(party: Party, table: Table[Any], guest: Guest) -> str:
    state = table.state
    if state.winners:
        return words.YOU_WIN if guest.seat in state.winners else words.GAME_OVER
    if guest is party.mover:
        paused = party.machine.stage.top is not table and not table.asks_mover
        return words.PAUSED if paused else words.YOUR_TURN
    if state.to_move is None:
        return words.NOBODYS_TURN
    return words.THEIR_TURN.format(name=table.match.header.names[state.to_move])
