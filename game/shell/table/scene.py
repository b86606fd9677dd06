"""The scene that every cartridge's table is. Whose move it is, is the director's business."""

from functools import cached_property, partial
from typing import Any, Generic, Protocol

from game.core.director import Dealing, Director
from game.core.game import Computer
from game.core.header import Level
from game.core.match import Match, Step
from game.core.move import IllegalMoveError, Plan
from game.core.rules import S, require_legal
from game.gem.geometry import WORK_AREA
from game.gem.input import Input, Key
from game.gem.scenes.alert import NOTE, QUESTION, Alert
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.script import Script, at_once
from game.gem.widgets.widget import Widget
from game.shell import sounds, words
from game.shell.cartridge import Cartridge
from game.shell.screen import Screen, ScreenHooks
from game.shell.services import Services
from game.shell.table.farewell import really_leaving
from game.shell.table.pace import Pace

PONDERING_TICKS = 30


class _TableHooks(ScreenHooks, Protocol):
    def approve(self, table: "Table[Any]", plan: Plan) -> Script[bool]: ...
    def after_game(self, table: "Table[Any]") -> list[Item]: ...


class Table(Screen, Generic[S]):
    """A cartridge's table draws, and turns clicks into plans. This class does all the rest."""

    machine: Services[_TableHooks]

    verdict_area = WORK_AREA
    """Where the alert that names the winner goes."""

    def __init__(
        self,
        machine: Services[_TableHooks],
        cartridge: Cartridge,
        match: Match[S],
        dealer: "Dealing[Table[S]]",
    ) -> None:
        super().__init__(machine)
        self.cartridge = cartridge
        self.director = Director(self, match, dealer)
        self.pace = Pace(machine)
        self.message = ""

    @property
    def match(self) -> Match[S]:
        return self.director.match

    @property
    def state(self) -> S:
        """The position that has been shown. The match may be ahead of it."""
        return self.director.state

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
        self.director.decide(plan)

    def offer_rematch(self) -> Script[None]:
        items = [item for each in self.machine.accessories for item in each.after_game(self)]
        extra = {item.key: item for item in items[:1]}
        labels = {key: item.label for key, item in extra.items()}
        buttons = {"rematch": words.REMATCH, **labels, "quit": words.QUIT}
        alert = partial(Alert, NOTE, self.summary(), buttons, None, "", self.verdict_area)
        while (answer := (yield from self.ask(alert()))) in extra:
            yield from self.choose(extra[answer])
        if answer == "rematch":
            yield from self.director.dealer.rematch(self)
        elif answer == "quit":
            self.machine.go_home()
        else:
            yield from self.pace.until_struck()  # the players want a look at the table

    # What the director calls.

    def reset(self) -> None:
        self.message = ""
        self.settle()

    def present(self, step: Step[S]) -> Script[None]:
        self.pace.hurried = False
        return self.show(step)

    def ponder(self, level: Level) -> Script[Plan]:
        began = self.stage.ticks
        plan = yield from self._computer.choose(self.state, level)
        yield from self.pace.pause(PONDERING_TICKS - (self.stage.ticks - began))
        return plan

    # The scene.

    @property
    def marks_focus(self) -> bool:
        return super().marks_focus and (
            self.director.awaiting or self.form.focus in self.bar.titles
        )

    def opened(self) -> None:
        self.settle()

    def own_menus(self) -> Menus:
        leaving = [
            Item(words.NEW_GAME_ITEM, self._new_game, key="new-game"),
            SEPARATOR,
            Item(words.QUIT, self._quit, key="quit"),
        ]
        return {"File": leaving, "Game": [self.rules_item(self.cartridge)]}

    def update(self, frame: Input) -> None:
        if frame.struck and not self.director.awaiting:
            self.pace.hurried = True
        super().update(frame)
        covered = self.stage.top is not self and self.stage.top.pauses_below
        if not (self.busy or covered):
            self.director.tick()

    def handle(self, frame: Input) -> None:
        # A click that skips an animation must not go on to press what it happens to lie on.
        if (
            frame.pressed
            and not self.director.awaiting
            and self.form.widget_at(frame) not in self.bar.titles
        ):
            frame = frame._replace(pressed=False)
        super().handle(frame)

    def activate(self, widget: Widget) -> None:
        if self.director.awaiting or widget in self.bar.titles:
            super().activate(widget)

    def spare_key(self, key: Key) -> None:
        if key is Key.ESCAPE and not self.director.level:
            self.perform(self._quit)
        else:
            super().spare_key(key)

    @cached_property
    def _computer(self) -> Computer[S]:
        return self.cartridge.game.computer()

    def _quit(self) -> Script[None]:
        if self.match.over or (yield from really_leaving(self)):
            self.machine.go_home()

    def _new_game(self) -> Script[None]:
        buttons = {"new-game": words.NEW_GAME, "stay": words.PLAY_ON}
        alert = Alert(QUESTION, words.LEAVE_UNFINISHED, buttons)
        if self.match.over or (yield from self.ask(alert)) == "new-game":
            self.machine.open_setup(self.cartridge)
