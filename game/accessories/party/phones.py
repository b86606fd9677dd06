"""The traffic with the phones: what each one shows, and what its presses may do."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from game.accessories.party.guests import Guest
from game.accessories.party.party import Party
from game.accessories.party.steward import Steward
from game.core import seating
from game.core.language import mark, tr
from game.core.play import Phase
from game.core.rules import variant_name
from game.gem.account import Account, Control, Standing, paragraphs
from game.gem.input import Input
from game.link import messages as say
from game.link.messages import Refusal
from game.shell import languages, sounds
from game.shell.panel import SeatPanel
from game.shell.setup import NAME_PLACES
from game.shell.table.result import placings
from game.shell.table.scene import Table

_View = dict[str, Any]
_LEAVE = "party-leave"
"""The page itself has this button, so that it is there even when the big screen is not."""
_REACTIONS = {
    "party-applause": mark("Bravo!"),
    "party-groan": mark("Oh no!"),
    "party-laugh": mark("Ha ha!"),
    "party-gasp": mark("Wow!"),
}
_THROWS = ("throw", "roll")
"""The keys of the controls that a shake may press."""
_LOOK_EVERY = 6


class Phones:
    def __init__(self, party: Party, on_activity: Callable[[], None]) -> None:
        self._party = party
        self._steward = Steward(party)
        self._on_activity = on_activity
        self._movers = SeatPanel(party.machine, None)
        self._watchers = SeatPanel(party.machine, None)
        self._told: dict[Guest, tuple[_View, _View]] = {}
        """What each phone shows: its panel, and what it says about its guest."""
        self._stirred = False
        self._prompt = ""
        """The latest thing that the table has said to a mover."""
        self._prompts_in_news: set[int] = set()

    def tick(self, frame: Input) -> Input:
        """The frame, with a phone's press in it if there is one."""
        party, frame = self._party, self._steward.tick(frame)
        self._movers.seat = party.mover.seat if party.mover else None
        for message in party.room.tick():
            self._stirred |= not isinstance(message, say.Ping)
            self._hear(message)
        if not party.room.channel.up:
            self._lose_everybody()
        party.give_seats_back()
        changed = [panel.refresh() for panel in (self._movers, self._watchers) if party.table]
        if any(changed) or self._stirred or party.machine.stage.ticks % _LOOK_EVERY == 0:
            self._tell_news()
        self._stirred = False
        return self._movers.feed(frame)

    def _hear(self, message: say.Message) -> None:
        guests = self._party.guests
        match message:
            case say.Welcome():
                self._lose_everybody()
            case say.Arrived():
                self._welcome(message)
            case say.Departed() if guest := guests.with_phone(message.player):
                guest.connected = False
            case say.Pressed() if (guest := guests.with_phone(message.player)) and guest.connected:
                self._on_activity()
                self._press(guest, message)

    def _lose_everybody(self) -> None:
        for guest in self._party.guests.guests:
            guest.connected = False

    def _welcome(self, arrival: say.Arrived) -> None:
        party = self._party
        is_new = not party.guests.with_phone(arrival.player)
        guest = party.guests.admit(arrival.player, arrival.name)
        if isinstance(guest, Refusal):
            party.room.dismiss(arrival.player, guest)
            return
        self._told.pop(guest, None)
        party.returning.add(guest)
        if is_new:
            self._on_activity()
            party.machine.speaker.play(sounds.SELECT)
            party.greet(guest)

    def _press(self, guest: Guest, press: say.Pressed) -> None:
        """Here, and only here, it is decided what a press may do."""
        party = self._party
        if press.key in _REACTIONS:
            self._react(guest, press.key)
        elif press.key == _LEAVE:
            party.see_off(guest)
        elif offer := self._steward.offers(guest).get(press.key):
            if press.number == party.games:
                offer.take()
        elif guest is party.mover:
            self._steward.silence = 0
            self._movers.press(press.number, press.key)

    def _react(self, guest: Guest, key: str) -> None:
        party, reaction = self._party, key.removeprefix("party-")
        name = party.guests.short_name(guest, NAME_PLACES)
        text = tr("{name}: {cry}", name=name, cry=tr(_REACTIONS[key]))
        if party.bubbles.react(guest, reaction, text):
            party.machine.speaker.play(sounds.UNSELECT if reaction == "groan" else sounds.SELECT)

    def _tell_news(self) -> None:
        party, mover = self._party, self._party.mover
        everybodys, told = self._everybodys_panel(), {}
        panels = (everybodys, self._movers_panel() if mover else everybodys)
        behind: dict[bool, list[str]] = defaultdict(list)
        for guest in party.guests.guests:
            if guest.connected:
                panel = panels[guest is mover]
                you = self._about(guest, everybodys["panel"]["heading"])
                old_panel, old_you = self._told.get(guest, ({}, {}))
                if panel != old_panel:
                    behind[guest is mover].append(guest.phone)
                if you != old_you:
                    party.room.tell([guest.phone], {"you": you})
                told[guest] = (panel, you)
        for moves, phones in behind.items():
            party.room.tell(phones, panels[moves])
        self._told = told

    def _everybodys_panel(self) -> _View:
        """What happens at the table, without its controls and what it tells the mover to do."""
        table = self._party.table
        if not table or table.play.phase is Phase.OVER:
            account = _result(table) if table else _lounge(self._party)
            standings = [each._asdict() for each in account.standings]
            plain = account._asdict() | {"number": 0, "standings": standings, "news": []}
            return {"panel": plain, "shake": ""}
        data = self._watchers.data
        if table.play.awaiting:
            self._prompt = table.account().sentence
        self._prompts_in_news = {
            news["id"]
            for news in data["news"]
            if news["id"] in self._prompts_in_news or news["text"].split() == self._prompt.split()
        }
        data["news"] = [news for news in data["news"] if news["id"] not in self._prompts_in_news]
        data["sentence"] = "" if data["sentence"] == self._prompt else data["sentence"]
        data["controls"] = [each for each in data["controls"] if each["role"] in {"die", "tag"}]
        return {"panel": data, "shake": ""}

    def _movers_panel(self) -> _View:
        data = self._movers.data
        usable = (control["key"] for control in data["controls"] if control["enabled"])
        return {"panel": data, "shake": next((key for key in usable if key in _THROWS), "")}

    def _about(self, guest: Guest, heading: str) -> _View:
        party = self._party
        controls = [
            Control(key, "button", label, caption=question, default=default)
            for key, (label, _, default, question) in self._steward.offers(guest).items()
        ]
        reactions = [Control(key, "button", tr(cry)) for key, cry in _REACTIONS.items()]
        return {
            "number": party.games,
            "language": languages.chosen(),
            "who": _who(party, guest),
            "status": _status(party, guest, heading),
            "turn": guest is party.mover,
            "controls": [control._asdict() for control in controls],
            "reactions": [control._asdict() for control in reactions],
        }


def _lounge(party: Party) -> Account:
    players = party.line_up
    chosen = party.cartridge.program.choose_rules and variant_name(party.rules)
    rules = tr("Rules: {name}", name=party.machine.name_of(party.rules)) if chosen else ""
    text = [rules, "" if party.has_enough else party.too_few]
    standings = [Standing(f"{n}. {guest.name}", "") for n, guest in enumerate(players, start=1)]
    heading = tr("A game of {game}", game=party.cartridge.title)
    return Account("dialog", heading, text=list(filter(None, text)), standings=standings)


def _result(table: Table[Any]) -> Account:
    places = placings(table.match.header.names, table.scores(), table.match.tally)
    standings = [Standing(f"{each.place}. {each.name}", each.score) for each in places]
    text = paragraphs(table.summary())
    return Account("dialog", table.cartridge.title, text=text, standings=standings)


def _who(party: Party, guest: Guest) -> str:
    table, name, players = party.table, guest.name, party.line_up
    if (seat := party.seat_of(guest, players)) is not None:
        if table and seat in seating.away(table.match):
            return tr("{name}, out of this game", name=name)
        if party.has_lost_seat(guest):
            return tr("{name}, played by {computer}", name=name, computer=party.computer)
        return tr("{name}, player {number}", name=name, number=seat + 1)
    if guest in party.latecomers and party.has_seat_for(guest):
        return tr("{name}, in after this turn", name=name)
    if guest in players:
        return tr("{name}, in the next game", name=name)
    queue = [each for each in party.guests.guests if each is guest or not each.resting]
    ahead = [each for each in queue[: queue.index(guest)] if each not in players]
    return tr("{name}, number {number} in the queue", name=name, number=len(ahead) + 1)


def _status(party: Party, guest: Guest, heading: str) -> str:
    """`heading` is the table's, which may tell of a bust or a last turn."""
    table, leader = party.table, party.guests.leader
    if any(request.guest is guest for request in party.requests):
        return tr("The others are asked.")
    if not table:
        if not (leader and party.has_enough):
            return tr("You are in.")
        if party.may_begin(guest):
            return tr("Start when all are in.")
        return tr("{name} starts the game.", name=leader.name)
    if table.state.winners:
        return tr("You win!") if guest.seat in table.state.winners else tr("Game over")
    if table.state.to_move is None:
        return tr("The dice decide.")
    moves = guest is party.mover
    if moves and table.play.awaiting:
        if party.machine.stage.top is not table and not table.asks_mover:
            return tr("Paused at the big screen")
        return tr("Your last turn!") if party.is_last_round else tr("Your turn!")
    whose = tr("{name}'s turn", name=table.match.header.names[table.state.to_move])
    if heading not in {"", whose, table.cartridge.title}:
        return heading
    return tr("Your turn!") if moves else whose
