"""Keeps a party moving, so that neither a phone nor the big screen is ever stuck.

A phone that sleeps is normal: its player is called by name, and nothing opens by itself.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.accessories.party.guests import Guest
from game.accessories.party.lounge import Lounge
from game.accessories.party.party import Party, Request
from game.core import seating
from game.core.language import tr
from game.gem.geometry import MENU_BAR
from game.gem.input import Device, Input, Key
from game.gem.scenes.alert import QUESTION, LiveAlert
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND, Script
from game.gem.sound import effects
from game.shell.table.result import ResultWindow
from game.shell.table.scene import Table

PATIENCE = 30 * TICKS_A_SECOND
"""After so long, the phones may go on without whoever holds the party up."""
CALL_AFTER = TICKS_A_SECOND
"""Enough for a phone to reload."""
QUESTION_TIME = 10 * TICKS_A_SECOND
_IDLE_MOUSE = 3 * TICKS_A_SECOND
_MACHINES_KEYS = {Key.MENU, Key.BACK, Key.ESCAPE, Key.COIN}


class Offer(NamedTuple):
    """A button of the party's own on a phone, beside those of the table."""

    label: str
    take: Callable[[], object]
    default: bool = False
    question: str = ""


class Steward:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._mover: Guest | None = None
        self._played_here = self._escape = False
        self._absence = self._stillness = 0
        self.silence = 0
        """For how long the table has waited for a press from whoever has the move."""

    # On the phones.

    def offers(self, guest: Guest) -> dict[str, Offer]:
        """By key. A key names whom it is about, so that a late press cannot hit somebody else."""
        party, top = self._party, self._party.machine.stage.top
        offers: dict[str, Offer] = {}
        if party.requests and guest is party.judge_of(request := party.requests[0]):
            for key, label in _verdicts().items():
                answer = partial(party.answer, request, key == "allow")
                offer = Offer(label, answer, key == "allow", party.question(request))
                offers[f"party-{key}-{request.guest.number}"] = offer
        for request in party.possible_requests(guest):
            ask = partial(party.requests.append, request)
            if seat := request.seat_of:
                offers[f"party-be-{seat.number}"] = Offer(tr("I am {name}", name=seat.name), ask)
            else:
                offers["party-join"] = Offer(tr("Join this game"), ask, default=True)
        if party.has_lost_seat(guest):
            take = partial(party.returning.add, guest)
            offers["party-seat"] = Offer(tr("Take my seat back"), take, default=True)
        if self.silence >= PATIENCE and (mover := self._replaceable_by(guest)):
            label = tr("Let {computer} play for {name}", computer=party.computer, name=mover.name)
            stand_in = partial(party.hand_over, mover, party.level)
            offers[f"party-stand-in-{mover.number}"] = Offer(label, stand_in)
        if self._is_covered:
            in_use = party.table and party.table.asks_mover and self.silence < PATIENCE
            if self._stillness >= PATIENCE and not in_use:
                offers["party-go-on"] = Offer(tr("Go on"), self._press_escape, default=True)
        elif party.may_begin(guest) and not top.busy:
            key, label = ("next", tr("Next game")) if party.table else ("start", tr("Start"))
            offers[f"party-{key}"] = Offer(label, partial(top.perform, self._begin), default=True)
        return offers

    def _replaceable_by(self, guest: Guest) -> Guest | None:
        """The mover. It is for the other players to decide, as long as any of them is there."""
        guests, table = self._party.guests, self._party.table
        mover = guests.in_seat(table.state.to_move) if table and table.play.awaiting else None
        players = [
            g for g in guests.guests if g.connected and g.seat is not None and g is not mover
        ]
        return mover if guest in players or (guest is not mover and not players) else None

    @property
    def _is_covered(self) -> bool:
        """A menu, a window or a question has been left open."""
        table, top = self._party.table, self._party.machine.stage.top
        return not (top is table or isinstance(top, ResultWindow if table else Lounge))

    def _begin(self) -> Script[None]:
        if not self._party.table or (yield from self._party.machine.may_leave()):
            yield from self._party.begin()

    def _press_escape(self) -> None:
        self._escape = self._is_covered

    # At the big screen.

    def tick(self, frame: Input) -> Input:
        """What is left of the big screen's own input."""
        party, table = self._party, self._party.table
        if table and table.play.awaiting and table.listening:
            party.let_in(table)  # a turn may begin with a question, whose answer must stand
        mover = party.mover
        self._stillness = 0 if frame.moved or frame.struck else self._stillness + 1
        if mover is not self._mover:
            self._mover, self._played_here = mover, False
        awaited = mover if table and table.play.awaiting and not self._played_here else None
        waiting = table and table.play.awaiting and (awaited or self._stillness)
        paused = table and self._is_covered and not table.asks_mover
        self.silence = self.silence + (not paused) if waiting else 0
        self._absence = self._absence + 1 if awaited and awaited.away else 0
        self._call(awaited)
        self._attend_to_requests()
        escape, self._escape = self._escape, False
        if escape and self._is_covered:
            return frame.idle()._replace(keys=(Key.ESCAPE,))
        if self._absence >= CALL_AFTER:
            party.close_movers_window()
        if not (table and table.listening) or self._played_here:
            return frame
        mouse_rests = self._stillness > _IDLE_MOUSE or not table.play.shown
        if mouse_rests and not (frame.moved or frame.struck or (table.play.awaiting and not mover)):
            frame = frame._replace(device=Device.TOUCH)  # no pointer, and tips that suit a phone
        if not awaited or _is_for_the_machine(frame):
            return frame
        if frame.struck and not frame.repeated:
            table.perform(partial(self._ask_about_turn, table, awaited))
        # As if the button were held, since a mouse that is merely shaken would throw.
        return frame.idle()._replace(held=table.listening and table.wants_shake)

    def _call(self, awaited: Guest | None) -> None:
        party, lines = self._party, []
        if party.table and party.room.channel.failed:
            lines = [_lobby_lost()]
        elif awaited and self._absence >= CALL_AFTER:
            lines = [tr("{name}, wake your phone!", name=awaited.name)]
            if self._absence == CALL_AFTER:
                party.machine.speaker.play(effects.BELL)
        if awaited and self.silence >= PATIENCE:
            lines.append(tr("Press here to go on without {name}.", name=awaited.name))
        party.bubbles.pin([] if self._is_covered else lines)

    def _attend_to_requests(self) -> None:
        """The first phone is asked first, since a question here holds the game up."""
        party, top = self._party, self._party.machine.stage.top
        party.requests[:] = filter(party.is_open, party.requests)
        for request in party.requests[:1]:
            request.age += 1
            due = request.age >= QUESTION_TIME or not party.judge_of(request)
            if due and top.listening and (isinstance(top, Lounge) or not self._is_covered):
                top.perform(partial(self._ask_about_request, top, request))

    def _ask_about_request(self, scene: Scene, request: Request) -> Script[None]:
        party, deadline = self._party, scene.stage.ticks + 2 * QUESTION_TIME

        def stands() -> bool:
            return request in party.requests and scene.stage.ticks < deadline

        alert = LiveAlert(QUESTION, party.question(request), _verdicts(), stands)
        answer = yield from scene.ask(alert)
        if request in party.requests:
            party.answer(request, answer == "allow" if answer in _verdicts() else None)

    def _ask_about_turn(self, table: Table[Any], guest: Guest) -> Script[None]:
        """It holds the phone up, so it goes by itself: at once if the phone has come back."""
        party, seat, away = self._party, table.state.mover, guest.away
        deadline = table.stage.ticks + QUESTION_TIME

        def stands() -> bool:
            woken = away and not guest.away
            return party.mover is guest and table.stage.ticks < deadline and not woken

        if party.room.channel.failed:
            news = _lobby_lost()
        elif away:
            news = tr("{name}'s phone is asleep, or out of reach.", name=guest.name)
        else:
            news = tr("{name} plays on a phone.", name=guest.name)
        buttons = {"wait": tr("Wait"), "play": tr("Play it")}
        if seating.is_offered(table.match.rules):
            buttons["skip"] = tr("Skip")
        elif len(table.match.header.seats) == 2:  # at a full table it would end everybody's game
            buttons["forfeit"] = tr("Forfeit")
        buttons["computer"] = party.computer
        text = news + "\n" + tr("What about this turn?")
        answer = yield from table.ask(LiveAlert(QUESTION, text, buttons, stands, unbidden=False))
        if answer == "play":
            self._played_here = True
        elif answer == "computer":
            party.hand_over(guest, party.level)
        elif answer == "forfeit":
            party.change(lambda match: seating.give_up(match, seat))
            guest.resting = guest.away
        elif answer == "skip":
            party.change(seating.skip)
            party.bubbles.say(tr("{name} is skipped.", name=guest.name))


def _verdicts() -> dict[str, str]:
    return {"allow": tr("Allow"), "decline": tr("Refuse")}


def _lobby_lost() -> str:
    return tr("This screen has lost the lobby.")


def _is_for_the_machine(frame: Input) -> bool:
    if frame.control:
        return frame.control == "menu"
    if frame.keys or frame.text:
        return not frame.text and _MACHINES_KEYS.issuperset(frame.keys)
    return MENU_BAR.contains(frame.x, frame.y) and not frame.shaken
