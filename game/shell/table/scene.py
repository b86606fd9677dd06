"""What every table shares: whose move it is, where it comes from, and showing it in turn."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Generic

from game.core.game import Computer
from game.core.header import Level
from game.core.match import Match, Step
from game.core.move import IllegalMoveError, Move, Plan
from game.core.rules import S, require_legal
from game.gem.geometry import WORK_AREA
from game.gem.input import Input, Key
from game.gem.scenes.alert import NOTE, QUESTION, Alert
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.script import Script, at_once
from game.gem.widgets.widget import Widget
from game.shell import sounds
from game.shell.cartridge import Cartridge
from game.shell.screen import Screen
from game.shell.table.dealer import Dealer
from game.shell.table.farewell import really_leaving
from game.shell.table.pace import Pace
from game.shell.title import TitleScreen

if TYPE_CHECKING:
    from game.shell.machine import Machine

PONDERING_TICKS = 30
REMATCH, NEW_GAME, QUIT = "Rematch", "New game", "Quit"


class Table(Screen, Generic[S]):
    """A cartridge's table draws, and turns clicks into plans. This class does all the rest.

    The match may be ahead of the screen. `state` is the position that has been shown.
    """

    verdict_area = WORK_AREA
    """Where the alert that names the winner goes."""

    def __init__(
        self, machine: "Machine", cartridge: Cartridge, match: Match[S], dealer: Dealer
    ) -> None:
        super().__init__(machine)
        self.cartridge = cartridge
        self.match = match
        self.dealer = dealer
        self.pace = Pace(machine)
        self.shown = len(match.steps)
        self.state = match.state
        self.message = ""
        self.awaiting = False
        """A person at this screen is to decide. Only then do the table's widgets work."""
        self.thinking = False
        self._plan: list[Move] = []
        self._director = self._direct()

    # What a cartridge provides, besides `draw_picture`.

    def settle(self) -> None:
        """Lay the table out for `state` at once, as after loading or a jump."""
        raise NotImplementedError

    def show(self, step: Step[S]) -> Script[None]:
        """Animate one step. `state` is `step.before` until this ends."""
        raise NotImplementedError

    def automatic(self) -> Plan:
        """Moves that the program makes in `state` without asking, such as a turn's first roll."""
        return ()

    def prompt(self) -> None:
        """A person's decision begins: set the focus, and say what can be done."""

    def celebrate(self) -> Script[None]:
        """The winner's moment."""
        return at_once(None)

    def summary(self) -> str:
        """What the closing alert says."""
        return self.match.result()

    def mark(self, plan: Plan) -> None:
        """Point a plan out, until the next step is shown."""

    def selection(self) -> tuple[int, ...]:
        """The decision in progress as a few small numbers, for another screen to mirror."""
        return ()

    def mirror(self, selection: tuple[int, ...]) -> None:
        """Show another screen's `selection`. It comes from outside, so it may be nonsense."""

    # What cartridges, dealers and accessories use.

    @property
    def level(self) -> Level | None:
        """Set while the move is a computer's."""
        seat = self.state.to_move
        return None if seat is None else self.match.header.seats[seat].level

    @property
    def caught_up(self) -> bool:
        return self.shown == len(self.match.steps)

    def is_bad_news(self, winners: tuple[int, ...]) -> bool:
        """People sit at this screen, and none of them has won."""
        seats = enumerate(self.match.header.seats)
        here = {number for number, seat in seats if not seat.level and self.dealer.decides(number)}
        return bool(here) and here.isdisjoint(winners)

    def say(self, message: str) -> None:
        self.message = message

    def refuse(self, reason: str) -> None:
        self.machine.speaker.play(sounds.REFUSE)
        self.say(reason)

    def submit(self, plan: Plan) -> Script[None]:
        """A person's decision. An illegal one is refused whole, with the rules' own reason."""
        try:
            require_legal(self.match.rules, self.state, plan)
        except IllegalMoveError as error:
            reason = str(error)
            self.refuse(f"{reason[0].upper()}{reason[1:]}.")
            return
        for accessory in self.machine.accessories:
            if not (yield from accessory.approve(self, plan)):
                return
        self._plan, self.awaiting = list(plan), False

    def jump(self) -> None:
        """Go straight to where the match stands, dropping whatever was under way."""
        self.shown, self.state = len(self.match.steps), self.match.state
        self._plan, self.awaiting, self.thinking, self.message = [], False, False, ""
        self._director = self._direct()
        self.settle()

    def offer_rematch(self) -> Script[None]:
        items = [item for each in self.machine.accessories for item in each.after_game(self)]
        extra = {item.label: item for item in items[:1]}
        buttons = (REMATCH, *extra, QUIT)
        alert = partial(Alert, NOTE, self.summary(), buttons, None, "", self.verdict_area)
        while (answer := (yield from self.ask(alert()))) in extra:
            yield from self.choose(extra[answer])
        if answer == REMATCH:
            yield from self.dealer.rematch(self)
        elif answer == QUIT:
            self.machine.go_home()
        else:
            yield from self.pace.until_struck()  # the players want a look at the table

    # The scene.

    @property
    def marks_focus(self) -> bool:
        return super().marks_focus and (self.awaiting or self.form.focus in self.bar.titles)

    def opened(self) -> None:
        self.settle()

    def own_menus(self) -> Menus:
        leaving = [Item("New game...", self._new_game), SEPARATOR, Item("Quit", self._quit)]
        return {"File": leaving, "Game": [self.rules_item(self.cartridge)]}

    def update(self, frame: Input) -> None:
        if frame.struck and not self.awaiting:
            self.pace.hurried = True
        super().update(frame)
        covered = self.stage.top is not self and self.stage.top.pauses_below
        if not (self.busy or covered):
            next(self._director)

    def handle(self, frame: Input) -> None:
        # A click that skips an animation must not go on to press what it happens to lie on.
        if (
            frame.pressed
            and not self.awaiting
            and self.form.widget_at(frame) not in self.bar.titles
        ):
            frame = frame._replace(pressed=False)
        super().handle(frame)

    def activate(self, widget: Widget) -> None:
        if self.awaiting or widget in self.bar.titles:
            super().activate(widget)

    def spare_key(self, key: Key) -> None:
        if key is Key.ESCAPE and not self.level:
            self.perform(self._quit)
        else:
            super().spare_key(key)

    @cached_property
    def _computer(self) -> Computer[S]:
        return self.cartridge.game.computer()

    def _direct(self) -> Script[None]:
        """The life of a table: show what has happened, then get the next move from its source."""
        while not (self.match.over and self.caught_up):
            if not self.caught_up:
                yield from self._show_next()
            elif self._plan:
                yield from self.dealer.play(self, self._plan.pop(0))
            elif self.dealer.decides(self.state.to_move):
                yield from self._decide()
            else:
                yield from self.dealer.wait(self)
        yield from self.celebrate()
        while True:
            yield from self.dealer.finish(self)
            yield

    def _show_next(self) -> Script[None]:
        step = self.match.steps[self.shown]
        self.pace.hurried = False
        yield from self.show(step)
        self.shown, self.state = self.shown + 1, step.after

    def _decide(self) -> Script[None]:
        if plan := self.automatic():
            self._plan = list(plan)
        elif level := self.level:
            self.thinking = True
            began = self.stage.ticks
            self._plan = list((yield from self._computer.choose(self.state, level)))
            yield from self.pace.pause(PONDERING_TICKS - (self.stage.ticks - began))
            self.thinking = False
        else:
            self.awaiting = True
            self.prompt()
            while self.awaiting:
                yield

    def _quit(self) -> Script[None]:
        if self.match.over or (yield from really_leaving(self)):
            self.machine.go_home()

    def _new_game(self) -> Script[None]:
        alert = Alert(QUESTION, "Leave this game unfinished?", (NEW_GAME, "Play on"))
        if self.match.over or (yield from self.ask(alert)) == NEW_GAME:
            title = TitleScreen(self.machine, self.cartridge)
            self.machine.show(title)
            title.perform(title.set_up)
