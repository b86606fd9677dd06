"""The big screen between games: how to join, who is in, and what is played next."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pyxel

from game.accessories.party.guests import Guest, GuestList
from game.accessories.party.party import Party
from game.core.language import tr, tr_as
from game.gem.account import Account
from game.gem.geometry import Rect
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.alert import QUESTION, Alert, confirm
from game.gem.scenes.dialog import Sheet
from game.gem.scenes.prompt import Typing
from game.gem.script import TICKS_A_SECOND, Script
from game.gem.text import CELL, SMALL, SYSTEM, fit
from game.gem.widgets.button import Border, Button, Toggle, row
from game.gem.widgets.field import Field
from game.gem.widgets.qr_code import qr_picture
from game.gem.widgets.scrolling import ListBox, scroll_bar
from game.gem.widgets.widget import Label, Paragraph, Picture, Widget
from game.link.messages import LONGEST_NAME, MOST_GUESTS, tidy_name
from game.shell.opponent import Opponent
from game.shell.setup import OpponentDialog

_WIDTH, _HEIGHT = 312, 184
_QR_CODE = Rect(15, 15, 116, 116)
_ROOM_CODE = Rect(200, 4, 96, 24)
_LIST, _LIST_COLUMNS = Rect(147, 31, 147, 90), 18
_CAUSES, _ROWS_ABOVE_CAUSES = Rect(150, 52, 144, 68), 2
LONELY = 45 * TICKS_A_SECOND
"""If no phone has come by then, the usual causes are named."""


class Lounge(Sheet[None]):
    """Over a table it shows the same, but leads back there."""

    def __init__(self, party: Party, end: Callable[[], None]) -> None:
        super().__init__(None, _HEIGHT)
        self.heading = tr("Party")
        self._party = party
        self._end_party = end
        self._chosen = party.machine.chosen_rules | {party.rules.name: party.rules}
        self._listed: list[Guest] = []
        self._modules: Sequence[Sequence[int]] = ()
        self._qr_code: Widget | None = None
        self._list = ListBox(_LIST, [], lambda: None, 9, tr("Guests"), key="guests")
        self._add = Button(tr("Add"), self._add_guest, key="add")
        self._remove = Button(tr("Remove"), self._remove_guest, key="remove")
        lock = Toggle(tr("Lock"), lambda: party.guests.locked, self._switch_lock, "lock")
        self._rules = Button("", self._choose_rules, key="rules").at(0, 0, 100)
        self._start = Button(tr("Start"), party.begin, Border.DEFAULT, key="start")
        self._status = Label(0, 156, "", _WIDTH, SMALL)
        self._address = Label(0, 145, "", _WIDTH)
        other = Button(tr_as("address", "Other"), party.room.try_next_page, key="other")
        other.at(_WIDTH - other.box.w - 6, 144).visible = len(party.room.venue.pages) > 1
        if other.visible:
            self._address.box = self._address.box._replace(w=other.box.x - 4)
        self._failure = Paragraph(_QR_CODE, "")
        causes = tr(
            "Nobody yet? Is the phone on another Wi-Fi, or on a guest network? "
            "Does this computer's firewall keep it out?"
        )
        self._causes = Paragraph(_CAUSES, causes)
        self._lonely = 0
        self.add(
            Picture(_ROOM_CODE, self._draw_room_code),
            self._list,
            *scroll_bar(self._list),
            *row([self._add, self._remove, lock], 226, 128, gap=12, equal=False, room=160),
            *self._last_row(),
            self._address,  # after the toggles, or a panel would take it for their question
            other,
            self._status,
            self._failure,
            self._causes,
        )
        self.form.focus = self.form.default

    def refresh(self) -> None:
        """The accessory calls this too, so that it goes on while another dialog lies on top."""
        party, guests = self._party, self._party.guests
        if party.room.qr_code is not self._modules:
            self._modules = party.room.qr_code
            self._qr_code = qr_picture(_QR_CODE.moved(self.box.x, self.box.y), self._modules)
        players = party.line_up
        self._listed = [*guests.guests, *guests.removed]
        lines = [_line(guests, guest, party.seat_of(guest, players)) for guest in guests.guests]
        lines += [_line(guests, guest, None, removed=True) for guest in guests.removed]
        self._list.refill(self._listed, lines)
        self._address.label = tr("Or open {page}", page=party.room.page.removeprefix("http://"))
        self._address.visible = party.room.channel.up
        self._failure.label = party.room.channel.failure
        nobody = not (any(guest.phone for guest in self._listed) or guests.locked)
        self._lonely = self._lonely + 1 if nobody and party.room.channel.up else 0
        self._causes.visible = self._lonely >= LONELY and len(lines) <= _ROWS_ABOVE_CAUSES
        self._add.enabled = len(guests.guests) < MOST_GUESTS
        self._remove.label = tr("Let in") if self._selected in guests.removed else tr("Remove")
        self._remove.enabled = bool(lines)
        self._start.enabled = party.has_enough
        self._rules.visible = not party.machine.public and bool(
            party.cartridge.program.choose_rules
        )
        self._rules.label = tr("{name} rules", name=fit(party.machine.name_of(party.rules), 8))
        self._status.label = fit(self._state_of_things(), _WIDTH // SMALL.cell - 1)

    def cancel(self) -> None:
        if self._party.table:
            super().cancel()
        else:
            self.perform(self._end)

    def account(self) -> Account:
        account = super().account()
        code = tr("Room code: {code}", code=self._party.room.code)
        return account._replace(text=[code, *account.text])

    def draw_frame(self) -> None:
        super().draw_frame()
        if self._qr_code and self._party.room.channel.up:
            self._qr_code.draw()

    def _last_row(self) -> Sequence[Widget]:
        party, end = self._party, Button(tr("End"), self._end, key="end")
        if party.table:
            return row([self.button(tr("Back"), None, True, key="back"), end], self.middle, 169)
        games = [
            Toggle(each.title, partial(self._plays, name), partial(self._choose_game, name), name)
            for name, each in party.machine.cartridges.items()
        ]
        return [
            *row(games, 53, 169, gap=3, equal=False),
            *row([self._rules], 156, 169),
            *row([self._start, end], 261, 169, gap=8, equal=False, room=92),
        ]

    @property
    def _selected(self) -> Guest | None:
        return None if self._list.selected is None else self._listed[self._list.selected]

    def _state_of_things(self) -> str:
        party, room = self._party, self._party.room
        if not room.channel.up:
            return "" if room.channel.failed else tr("Opening the room...")
        if party.guests.locked or room.venue.trouble:
            return room.venue.trouble or tr("Locked: nobody new can join.")
        if party.table:
            return ""
        if party.guests.guests and not self._start.enabled:
            return party.too_few
        if leader := party.guests.leader:
            return tr("{name}'s phone can press Start too.", name=leader.name)
        return tr("Every phone that joins gets a seat.")

    def _draw_room_code(self, box: Rect) -> None:
        SYSTEM.draw_right(box.x - CELL, box.y + 13, tr("Room"))
        letters = _letters(self._party.room.code)
        place = box.centred(letters.width, letters.height)
        pyxel.blt(place.x, place.y, letters, 0, 0, place.w, place.h, WHITE, scale=box.h // CELL)

    def _plays(self, game: str) -> bool:
        return self._party.rules.name == game

    def _choose_game(self, game: str) -> None:
        self._party.choose(self._chosen.get(game) or self._party.machine.rulebooks[game])

    def _choose_rules(self) -> Script[None]:
        party = self._party
        if choose := party.cartridge.program.choose_rules:
            party.choose((yield from choose(party.machine, party.rules)))
            self._chosen[party.rules.name] = party.rules

    def _switch_lock(self) -> None:
        self._party.guests.locked = not self._party.guests.locked

    def _add_guest(self) -> Script[None]:
        party, guests, opponents = self._party, self._party.guests, self._party.free_opponents
        answer = "person"
        if opponents:
            text = tr("Add the computer, or a person who plays at this screen?")
            kinds = {"computer": tr("Computer"), "person": tr("Person"), "cancel": tr("Cancel")}
            answer = yield from self.ask(Alert(QUESTION, text, kinds))
        if answer == "computer":
            nobody = Opponent("", party.level)
            if (chosen := (yield from self.ask(OpponentDialog(opponents, nobody)))) is not nobody:
                party.greet(guests.add(chosen.name, level=chosen.level))
        elif answer == "person":
            default = tr("Player {number}", number=len(guests.guests) + 1)
            field = Field(0, 0, tr("Name: "), LONGEST_NAME, "", default, key="name")
            typing = Typing(tr("Who plays at this screen?"), field, capitalises=True)
            if name := tidy_name((yield from self.ask(typing)) or ""):
                party.greet(guests.add(name))

    def _remove_guest(self) -> Script[None]:
        guest, removed = self._selected, self._party.guests.removed
        if guest and guest in removed:
            removed.remove(guest)
            self._party.bubbles.say(tr("{name} may join again.", name=guest.name))
        elif guest:
            text = tr("Remove {name} from the party?", name=guest.name)
            sure = yield from confirm(self, text, "remove", tr("Remove"))
            if sure and guest in self._party.guests.guests:
                self._party.remove(guest)

    def _end(self) -> Script[None]:
        if (yield from self._party.may_end()):
            self._end_party()


def _line(guests: GuestList, guest: Guest, seat: int | None, removed: bool = False) -> str:
    number = "-" if seat is None else str(seat + 1)
    if removed:
        mark = tr_as("removed from a party", "out")
    elif guest.phone:
        mark = tr_as("a guest's phone", "away") if guest.away else ""
    else:
        mark = tr("cpu") if guest.level else tr_as("plays at the big screen", "here")
    room = _LIST_COLUMNS - 3 - len(mark) - bool(mark)
    return f"{number:>2} {guests.short_name(guest, room):<{room}} {mark}".rstrip()


@lru_cache(maxsize=1)
def _letters(code: str) -> pyxel.Image:
    image = pyxel.Image(SYSTEM.width(code), CELL)
    image.cls(WHITE)
    SYSTEM.draw(0, 0, code, BLACK, image)
    return image
