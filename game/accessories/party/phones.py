"""The traffic with the phones. Here, and only here, it is decided what a press may do."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from game.accessories.party import views
from game.accessories.party.guests import Guest
from game.accessories.party.lounge import Lounge
from game.accessories.party.party import Party
from game.core.language import tr
from game.core.play import Phase
from game.gem.account import Account
from game.gem.input import Input
from game.gem.text import fit
from game.link import messages as say
from game.link.messages import Refusal
from game.shell import sounds
from game.shell.panel import SeatPanel
from game.shell.setup import NAME_PLACES
from game.shell.table.result import ResultWindow

_View = dict[str, Any]
_THROWS = ("throw", "roll")
"""The keys of the controls that a shake may press."""
_LOOK_EVERY = 6


class Phones:
    def __init__(self, party: Party, on_activity: Callable[[], None]) -> None:
        self._party = party
        self._on_activity = on_activity
        self._movers = SeatPanel(party.machine, None)
        self._watchers = SeatPanel(party.machine, None)
        self._told: dict[Guest, tuple[_View, _View]] = {}
        """What each phone shows: its panel, and what it says about its guest."""
        self._returning: set[Guest] = set()
        self._stirred = False

    def tick(self, frame: Input) -> Input:
        """The frame, with a phone's press in it if there is one."""
        party = self._party
        self._movers.seat = party.mover.seat if party.mover else None
        for message in party.room.tick():
            self._stirred |= not isinstance(message, say.Ping)
            frame = self._hear(message, frame)
        if not party.room.channel.up:
            self._lose_everybody()
        self._give_seats_back()
        changed = [panel.refresh() for panel in (self._movers, self._watchers) if party.table]
        if any(changed) or self._stirred or party.machine.stage.ticks % _LOOK_EVERY == 0:
            self._tell_news()
        self._stirred = False
        return self._movers.feed(frame)

    def _hear(self, message: say.Message, frame: Input) -> Input:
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
                return self._press(guest, message, frame)
        return frame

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
        self._returning.add(guest)
        if is_new:
            self._on_activity()
            party.machine.speaker.play(sounds.SELECT)
            if party.table:
                party.bubbles.say(tr("{name} is here.", name=guest.name))

    def _give_seats_back(self) -> None:
        """Not in the middle of a throw, which would be cut short."""
        party, table = self._party, self._party.table
        self._returning = set(filter(party.is_stood_in_for, self._returning))
        if table and table.listening and (table.play.awaiting or table.play.thinking):
            while self._returning:
                party.hand_over(self._returning.pop(), None)

    def _offers(self, guest: Guest) -> list[str]:
        party, top = self._party, self._party.machine.stage.top
        leads = guest is party.guests.leader and top.listening
        if not party.table:
            starts = leads and isinstance(top, Lounge) and top.may_start
            return [views.START, views.LEAVE] if starts else [views.LEAVE]
        if party.is_stood_in_for(guest):
            return [views.TAKE_SEAT]
        offers = [views.NEXT_GAME] if leads and isinstance(top, ResultWindow) else []
        return [*offers, views.LEAVE] if party.table.play.phase is Phase.OVER else offers

    def _press(self, guest: Guest, press: say.Pressed, frame: Input) -> Input:
        party, top = self._party, self._party.machine.stage.top
        if cry := views.REACTIONS.get(press.key):
            reaction = press.key.removeprefix("party-")
            text = tr("{name}: {cry}", name=fit(guest.name, NAME_PLACES), cry=tr(cry))
            if party.bubbles.react(guest, reaction, text):
                party.machine.speaker.play(
                    sounds.UNSELECT if reaction == "groan" else sounds.SELECT
                )
        elif press.key not in self._offers(guest):
            if guest is party.mover:
                self._movers.press(press.number, press.key)
        elif press.number == party.games:
            if press.key == views.LEAVE:
                party.guests.guests.remove(guest)
            elif press.key == views.TAKE_SEAT:
                self._returning.add(guest)
            else:  # as if the big screen's own button had been pressed
                key = "start" if isinstance(top, Lounge) else "rematch"
                return frame.idle()._replace(control=key)
        return frame

    def _tell_news(self) -> None:
        party, mover = self._party, self._party.mover
        everybodys, told = self._everybodys_panel(), {}
        panels = (everybodys, self._movers_panel() if mover else everybodys)
        behind: dict[bool, list[str]] = defaultdict(list)
        for guest in party.guests.guests:
            if guest.connected:
                panel, you = panels[guest is mover], views.about(party, guest, self._offers(guest))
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
        table = self._party.table
        if not table or table.play.phase is Phase.OVER:
            account = views.result(table) if table else views.lounge(self._party)
            return {"panel": _plain(account), "shake": ""}
        data = self._watchers.data
        dice = [control for control in data["controls"] if control["role"] in {"die", "tag"}]
        return {"panel": data | {"controls": dice}, "shake": ""}

    def _movers_panel(self) -> _View:
        data = self._movers.data
        usable = (control["key"] for control in data["controls"] if control["enabled"])
        return {"panel": data, "shake": next((key for key in usable if key in _THROWS), "")}


def _plain(account: Account) -> _View:
    standings = [each._asdict() for each in account.standings]
    return account._asdict() | {"number": 0, "standings": standings, "news": []}
