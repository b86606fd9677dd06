"""Keeps the big screen's hands off a phone's turn, and offers a way on when the phone is silent."""

from functools import partial
from typing import Any

from game.accessories.party.guests import Guest
from game.accessories.party.party import Party
from game.core import seating
from game.core.language import tr
from game.gem.geometry import MENU_BAR, SCREEN
from game.gem.input import Device, Input, Key
from game.gem.scenes.dialog import Dialog
from game.gem.script import TICKS_A_SECOND, Script
from game.gem.text import CELL, fit, wrap
from game.gem.widgets.button import row
from game.gem.widgets.widget import Label
from game.shell.table.scene import Table

PATIENCE = 4 * TICKS_A_SECOND
"""Enough for a phone to reload, or to find a big screen that has restarted."""
_IDLE_MOUSE = 3 * TICKS_A_SECOND
_QUESTION_TIME = 10 * TICKS_A_SECOND
_MACHINES_KEYS = {Key.MENU, Key.BACK, Key.ESCAPE, Key.COIN}
_WIDTH, _HEIGHT = 288, 46


class Steward:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._mover: Guest | None = None
        self._played_here = False
        self._absence = self._stillness = 0

    def tick(self, frame: Input) -> Input:
        """What is left of the big screen's own input."""
        table, mover = self._party.table, self._party.mover
        self._stillness = 0 if frame.moved or frame.struck else self._stillness + 1
        if not table:  # the hand that pressed Start has done its part
            self._stillness = _IDLE_MOUSE
        if mover is not self._mover:
            self._mover, self._played_here, self._absence = mover, False, 0
        if not (table and table.listening) or self._played_here:
            return frame
        if self._stillness > _IDLE_MOUSE and not (table.play.awaiting and not mover):
            frame = frame._replace(device=Device.TOUCH)  # no pointer, and tips that suit a phone
        if not (mover and table.play.awaiting):
            return frame
        self._absence = self._absence + 1 if mover.away else 0
        if self._absence == PATIENCE:
            table.perform(partial(self._ask, table, mover, unbidden=True))
        elif _is_for_the_machine(frame):
            return frame
        elif frame.struck and not frame.repeated:
            table.perform(partial(self._ask, table, mover, unbidden=False))
        # As if the button were held, since a mouse that is merely shaken would throw.
        return frame.idle()._replace(held=table.listening and table.wants_shake)

    def _ask(self, table: Table[Any], guest: Guest, unbidden: bool) -> Script[None]:
        party, seat = self._party, table.state.mover
        question = _TurnQuestion(party, table, guest)
        question.unbidden = unbidden
        answer = yield from table.ask(question)
        if answer == "play":
            self._played_here = True
        elif answer == "computer":
            party.hand_over(guest, party.level)
        elif answer == "forfeit":
            party.change(lambda match: seating.give_up(match, seat))
        elif answer == "skip":
            party.change(seating.skip)
            party.bubbles.say(tr("{name} is skipped.", name=guest.name))
            self._absence = 0  # in case the same seat is next


class _TurnQuestion(Dialog[str]):
    """It holds the phone up, so it goes by itself when the phone is back, or is there all along."""

    def __init__(self, party: Party, table: Table[Any], guest: Guest) -> None:
        super().__init__(_WIDTH, _HEIGHT, "wait", table.verdict_area)
        self.box = self.box.kept_within(SCREEN.grown(-3))
        self._guest = guest
        self._ticks_left = 0 if guest.away else _QUESTION_TIME
        text = (
            tr("{name}'s phone is out of reach. What about this turn?", name=guest.name)
            if guest.away
            else tr("{name} plays on a phone. What about this turn?", name=guest.name)
        )
        skips = seating.is_offered(table.match.rules)
        answers = {
            "wait": tr("Wait"),
            "play": tr("Play it"),
            **({"skip": tr("Skip")} if skips else {"forfeit": tr("Forfeit")}),
            "computer": fit(party.computer, 8),
        }
        buttons = [
            self.button(label, key, key == "wait", key=key) for key, label in answers.items()
        ]
        self.add(
            Label(0, 6, "\n".join(wrap(text, _WIDTH // CELL - 1)), _WIDTH),
            *row(buttons, self.middle, 31, gap=12, equal=False),
        )

    def update(self, frame: Input) -> None:
        self._ticks_left -= 1
        if self._ticks_left < 0 and not self._guest.away:
            self.cancel()
        else:
            super().update(frame)


def _is_for_the_machine(frame: Input) -> bool:
    if frame.keys or frame.text:
        return not frame.text and _MACHINES_KEYS.issuperset(frame.keys)
    return MENU_BAR.contains(frame.x, frame.y) and not frame.shaken
