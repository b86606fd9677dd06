"""The top scene as plain data for a page to draw, and the page's presses on their way back."""

from collections import deque
from typing import Any

from game.core.language import tr
from game.gem.account import Account, trim_for
from game.gem.input import Input
from game.gem.scenes.scene import Scene
from game.shell.machine import Machine
from game.shell.screen import MACHINE_GROUP

_MOST_WAITING, _LONGEST_TEXT = 16, 200


class Panel:
    """Every frame: `feed` the input before the machine's update, and `refresh` after it."""

    def __init__(self, machine: Machine) -> None:
        self.number = 0
        """It goes up with every change."""
        self._machine = machine
        self._account = Account()
        self._news: tuple[tuple[int, str], ...] = ()
        self._stamp: object = None
        self._question: object = None
        self._asked_in = 0
        """The first number of the present question. Any press from before it is stale."""
        self._taken: set[tuple[int, str]] = set()
        self._spent = False
        self._waiting: deque[tuple[int, str, str]] = deque()

    @property
    def data(self) -> dict[str, Any]:
        """Ready for JSON."""
        account = self._account
        return {
            "number": self.number,
            **account._asdict(),
            "text": list(account.text),
            "standings": [each._asdict() for each in account.standings],
            "controls": [each._asdict() for each in account.controls],
            "news": [{"id": number, "text": text} for number, text in self._news],
        }

    def refresh(self) -> bool:
        """Whether `data` is new. While nothing happens, no account is drawn up."""
        stage, scene = self._machine.stage, self._scene()
        question = self._asked(scene)
        stamp = (question, stage.top, scene.listening, scene.deaf, stage.told, scene.stamp())
        # Even a press that did nothing gets a new number, or it could never be tried again.
        spent, self._spent = self._spent, False
        if stamp == self._stamp and not (spent or stage.input.struck or stage.input.released):
            return False
        self._stamp, account, news = stamp, self._describe(scene), tuple(stage.news)
        if not spent and (question, account, news) == (self._question, self._account, self._news):
            return False
        self.number += 1
        if question != self._question:
            self._asked_in, self._taken = self.number, set()
        self._question, self._account, self._news = question, account, news
        return True

    def press(self, number: int, key: str, text: str = "") -> None:
        """A control was used on the panel with this number. `text` is all that a field holds."""
        if len(self._waiting) < _MOST_WAITING:
            self._waiting.append((number, key, text[:_LONGEST_TEXT]))

    def feed(self, frame: Input) -> Input:
        """The frame with the next press in it, unless that is stale, repeated or not on offer."""
        while self._waiting and not frame.control:
            self.refresh()
            number, key, text = self._waiting.popleft()
            control = next((each for each in self._account.controls if each.key == key), None)
            fresh = self._asked_in <= number <= self.number and (number, key) not in self._taken
            if control and fresh and self._listens:
                if control.role != "field":
                    self._taken.add((number, key))
                    self._spent = True
                return frame.idle()._replace(keys=frame.keys, control=key, entry=text)
        return frame

    @property
    def _listens(self) -> bool:
        """A disabled control is passed on too: it may hurry things along, or be told why not."""
        return True

    def _scene(self) -> Scene:
        return self._machine.stage.top

    def _asked(self, scene: Scene) -> object:
        return scene, scene.question

    def _describe(self, scene: Scene) -> Account:
        account = scene.account()._replace(colours=self._colours())
        return _disabled(account) if scene.deaf else account

    def _colours(self) -> list[int]:
        for scene in reversed(self._machine.stage.scenes):
            if palette := scene.palette or scene.colours():
                return [palette[place] for place in scene.trim or trim_for(palette)]
        return []


class SeatPanel(Panel):
    """The table for one seat, which can use its own controls in its own turn, and nothing else.

    A seat of None only watches.
    """

    def __init__(self, machine: Machine, seat: int | None) -> None:
        super().__init__(machine)
        self.seat = seat

    @property
    def _listens(self) -> bool:
        table = self._machine.table
        deciding = table and table.play.awaiting and self._has_the_move
        return bool(deciding) and self._scene().listening

    def _scene(self) -> Scene:
        table, top = self._machine.table, self._machine.stage.top
        return top if not table or (table.asks_mover and self._has_the_move) else table

    def _asked(self, scene: Scene) -> object:
        return super()._asked(scene), self.seat

    @property
    def _has_the_move(self) -> bool:
        table = self._machine.table
        return bool(table and self.seat is not None and table.state.to_move == self.seat)

    def _describe(self, scene: Scene) -> Account:
        if not (table := self._machine.table):
            return Account("desktop")
        account = super()._describe(scene)
        account = account._replace(
            standings=table.account().standings,
            controls=[each for each in account.controls if each.group != MACHINE_GROUP],
        )
        if table.play.awaiting and not self._has_the_move:  # its words are for the one who has
            mover = table.match.header.names[table.state.to_move]
            account = account._replace(sentence=tr("Waiting for {name}.", name=mover))
        return account if self._listens else _disabled(account)


def _disabled(account: Account) -> Account:
    return account._replace(controls=[each._replace(enabled=False) for each in account.controls])
