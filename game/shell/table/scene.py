"""The scene that every cartridge's table is. It shows a `Play`, and decides nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Protocol

import pyxel

from game.core.dice import Dice
from game.core.game import Thinking
from game.core.habits import Leaning
from game.core.language import as_sentence, mark, spoken, tr
from game.core.match import Match, Step
from game.core.move import RESIGN, IllegalMoveError, Plan
from game.core.play import Mode, Play
from game.core.rules import Rules, S
from game.gem import paint
from game.gem.account import Account, Control, Standing
from game.gem.geometry import MENU_BAR, WORK_AREA, Rect
from game.gem.input import Input, Key
from game.gem.palette import Palette
from game.gem.scenes.alert import confirm
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.scenes.scene import Scene
from game.gem.script import Action, Script, at_once
from game.gem.text import SMALL
from game.gem.widgets.widget import Widget
from game.shell import sounds
from game.shell.cartridge import Cartridge
from game.shell.opponent import GIVES_WAY, Company
from game.shell.screen import MACHINE_GROUP, Screen, ScreenHooks
from game.shell.services import Services
from game.shell.table import farewell
from game.shell.table.pace import Pace
from game.shell.table.result import ResultWindow, Score, placings

_PONDERING = 16
_ROOM_FOR_MENUS = 242
"""The rest of the bar is the badge's."""


class _TableHooks(ScreenHooks, Protocol):
    def before_result(self, table: "Table[Any]") -> Script[None]: ...


class Table(Screen, Generic[S]):
    """A cartridge's table draws, and turns clicks into plans. This class does all the rest."""

    machine: Services[_TableHooks]

    verdict_area = WORK_AREA
    """Where the window that names the winner goes."""
    entry_area = WORK_AREA
    """Where real dice are entered."""
    scenery: pyxel.Image | None = None
    """The wall of another room, for a table that shows one."""

    def __init__(
        self,
        machine: Services[_TableHooks],
        cartridge: Cartridge,
        match: Match[S],
        mode: "Mode[Table[Any]]",
    ) -> None:
        super().__init__(machine)
        self.add_menu(mark("Coach"), after="Game", room=_ROOM_FOR_MENUS)
        self.cartridge = cartridge
        self.play: Play[S, Table[Any]] = Play(self, cartridge.game, match, mode)
        self.pace = Pace(machine)
        self.company = Company(self.play, partial(machine.opponent_in, cartridge), machine.chatter)
        self.heading = cartridge.title
        self.message = ""
        self.missed = ""
        """The recap of a turn that was skipped, until a person has moved again."""
        self._asked_at = -1
        self._laid_out_in = spoken()
        self._in_menus = False
        self._marks: tuple[object, str, bool] = (None, "", True)

    @property
    def match(self) -> Match[S]:
        return self.play.match

    @property
    def state(self) -> S:
        """The position that has been shown. The match may be ahead of it."""
        return self.play.state

    @property
    def dice(self) -> Dice:
        return self.machine.dice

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
        """What the result says, above the places."""
        return self.match.result()

    def scores(self) -> Sequence[Score]:
        """How each seat stands in `state`, for the panel and the result."""
        return ()

    def ends_turn(self, step: Step[S]) -> bool:
        return step.before.to_move != step.after.to_move

    def recap(self, steps: Sequence[Step[S]]) -> str:
        """What the computer did in a turn that was skipped."""
        return ""

    def mark(self, plan: Plan) -> None:
        """Point a plan out, until the next step is shown."""

    def selection(self) -> tuple[int, ...]:
        """The decision in progress as a few small numbers, for another screen to mirror."""
        return ()

    def mirror(self, selection: tuple[int, ...]) -> None:
        """Show another screen's `selection`. It comes from outside, so it may be nonsense."""

    # What cartridges, modes and accessories use.

    @property
    def teaches(self) -> bool:
        """A person plays here, and has not switched the tips off. A table gives each once."""
        return bool(self.play.people_here) and self.machine.options.teaches(self.cartridge.name)

    @property
    def asks_mover(self) -> bool:
        """What lies over the table came from its own controls, and is the mover's to answer."""
        return self.busy and not self._in_menus and self.play.awaiting

    @property
    def badge(self) -> str:
        return self._marks_now()[0]

    def say(self, message: str) -> None:
        if message and message != self.message:
            self.machine.stage.announce(message)
        self.message = message

    def refuse(self, reason: str) -> None:
        self.machine.speaker.play(sounds.REFUSE)
        self.message = ""  # so that the same refusal is announced again
        self.say(reason)

    def submit(self, plan: Plan) -> Script[None]:
        """A person's decision. An illegal one is refused whole, with the rules' own reason."""
        try:
            self.play.check(plan)
        except IllegalMoveError as error:
            self.refuse(as_sentence(str(error)))
            return
        adviser = self.machine.adviser
        if adviser and self.play.mode.coached and not (yield from adviser.approve(plan)):
            return
        self.missed = ""
        self.play.decide(plan)

    def taking_back(self) -> Action | None:
        """The action that takes a decision back, if there is one to take."""
        return self._take_back if self.play.can_take_back else None

    def offer_rematch(self, label: str = "") -> Script[None]:
        adviser = self.machine.adviser
        review = adviser and adviser.review_of(self.match, sorted(self.play.people_here))
        buttons = {"rematch": label or tr("Rematch"), "review": tr("Review"), "quit": tr("Quit")}
        if not review:
            del buttons["review"]
        places = placings(self.match.header.names, self.scores(), self.match.tally)
        unbidden = True
        while True:
            window = ResultWindow(self.summary(), places, buttons, self.verdict_area)
            window.unbidden, unbidden = unbidden, False
            choice = yield from self.ask(window)
            if not (review and choice == "review"):
                break
            yield from review(self)
        if not choice:
            yield from self.pace.until_struck()  # the players want a look at the table
        elif not (yield from self.machine.may_leave()):
            return
        elif choice == "quit":
            self.machine.go_home()
        elif match := (yield from self.play.mode.rematch(self)):
            yield from self.machine.begin(match)

    # What `Play` calls.

    def furnish(self, palette: Palette, scenery: pyxel.Image | None) -> None:
        """Play in another room. Its colours have the roles that the table's own have."""
        self.palette, self.scenery = palette, scenery
        self.reset()

    def reset(self) -> None:
        self.message = self.missed = ""
        self.pace.skipping = False
        self.settle()

    def present(self, step: Step[S]) -> Script[None]:
        self.pace.hurried = False
        unseen = self.pace.skipping or step.move.verb == RESIGN
        return at_once(None) if unseen else self.show(step)

    def presented(self, step: Step[S]) -> None:
        self._follow_language()
        if step.move.verb == RESIGN:
            self.reset()
        elif self.pace.skipping and self.ends_turn(step):
            self.reset()
            self.missed = self.recap(self.play.turn_so_far(self.ends_turn))
            self.say(self.missed)

    def leanings(self, seat: int) -> Sequence[Leaning]:
        opponent = self.company.in_seat(seat)
        return opponent.leanings.get(self.cartridge.name, ()) if opponent else ()

    def gives_way(self, seat: int) -> None:
        self.company.remark(seat, GIVES_WAY)

    def ponder(self, thinking: Thinking[Plan]) -> Script[Plan]:
        began = self.stage.ticks
        plan = yield from self.pace.hasten(thinking)
        yield from self.pace.pause(_PONDERING - (self.stage.ticks - began))
        return plan

    def begin_decision(self) -> None:
        self._asked_at = self.stage.ticks if self.play.shown else -1
        self._follow_language()
        self.prompt()

    def end(self) -> Script[None]:
        self.stage.announce(self.match.result())
        yield from self.celebrate()
        for accessory in self.machine.accessories:
            yield from accessory.before_result(self)

    # The scene.

    @property
    def marks_focus(self) -> bool:
        return super().marks_focus and (self.play.awaiting or self.form.focus in self.bar.titles)

    def opened(self) -> None:
        self.settle()

    def relabel(self) -> None:
        super().relabel()
        self._marks, self.message, self.missed = (None, "", True), "", ""
        self.company.hush()
        if self.play.awaiting:
            self.begin_decision()
        elif self.play.caught_up:  # or a move is being shown, which must run to its end
            self._follow_language()

    def _follow_language(self) -> None:
        if self._laid_out_in is not spoken():
            self._laid_out_in, selection = spoken(), self.selection()
            self.settle()
            self.mirror(selection)

    def rules_in_force(self, cartridge: Cartridge) -> Rules[Any]:
        return self.match.rules

    def own_menus(self) -> Menus:
        return {
            "File": [
                Item(tr("New game..."), self._new_game, key="new-game"),
                SEPARATOR,
                Item(tr("Quit"), partial(self._quit, farewell.leaving), key="quit"),
            ],
            "Game": [
                Item(tr("Take back"), self.taking_back(), key="take-back"),
                SEPARATOR,
                self.lesson_item(self.cartridge),
            ],
            "Coach": [Item(tr("Tips"), self._switch_tips, self.teaches, key="tips")],
        }

    @property
    def question(self) -> object:
        return self.play.shown, self.play.awaiting, self._asked_at

    def account(self) -> Account:
        account, awaiting = super().account(), self.play.awaiting
        *own, menu = account.controls
        seats = zip(self.match.header.names, self.scores(), strict=False)
        return account._replace(
            kind="table",
            sentence=" ".join(self.message.split()),
            text=[self.badge or tr("This game does not rank.")] if self._is_marked else [],
            standings=[
                Standing(name, score.text, seat == self.state.to_move, seat)
                for seat, (name, score) in enumerate(seats)
            ],
            controls=[
                *(each._replace(enabled=each.enabled and awaiting) for each in own),
                Control("skip", "button", tr("Go on"), not awaiting, group=MACHINE_GROUP),
                menu,
            ],
        )

    def stamp(self) -> object:
        return self.play.phase, self.match.header, self.message, self.badge, self.selection()

    def draw(self) -> None:
        super().draw()
        if self._is_marked:
            badge = self.badge or tr("UNRANKED")
            box = Rect(MENU_BAR.right - 3 - SMALL.width(badge), 3, SMALL.width(badge), SMALL.cell)
            if box.x < self.bar.titles[-1].box.right - 1:  # in a wordier language it hangs below
                box = box._replace(y=MENU_BAR.bottom + 1)
                paint.panel(box.grown(1))
            SMALL.draw(box.x, box.y, badge)

    def update(self, frame: Input) -> None:
        self.company.tick()
        if frame.struck and not self.play.awaiting:
            self.pace.hurried = True
            self.pace.skipping |= self._asks_to_skip(frame) and not self.busy
        super().update(frame)
        covered = self.stage.top is not self and self.stage.top.pauses_below
        if not (self.busy or covered):
            self.play.tick()

    def handle(self, frame: Input) -> None:
        # A click that skips an animation must not go on to press what it happens to lie on.
        if (
            frame.pressed
            and not self.play.awaiting
            and self.form.widget_at(frame) not in self.bar.titles
        ):
            frame = frame._replace(pressed=False)
        super().handle(frame)

    def activate(self, widget: Widget) -> None:
        if widget in self.bar.titles:
            super().activate(widget)
        elif self.play.awaiting and not (widget.final and self._drumming):
            super().activate(widget)
            self._in_menus = False

    @property
    def _drumming(self) -> bool:
        """Presses that began as "hurry up" must not run on into a move."""
        return self.stage.rhythm.drumming_since_before(self._asked_at)

    def perform(self, action: Action) -> None:
        self._in_menus = True
        super().perform(action)

    def spare_key(self, key: Key) -> None:
        if key is Key.ESCAPE and not self.play.level:
            self.perform(partial(self._quit, farewell.really_leaving))
        else:
            super().spare_key(key)

    def _asks_to_skip(self, frame: Input) -> bool:
        """Not by a press for the menus, nor while a peer or real dice have to be waited for."""
        on_bar = frame.pressed and MENU_BAR.contains(frame.x, frame.y)
        for_menus = on_bar or frame.control == "menu" or {Key.MENU, Key.BACK} & set(frame.keys)
        play = self.play
        computes = bool(play.level) and play.mode.decides(play.state.to_move) and not play.by_hand
        return computes and not (for_menus or frame.repeated)

    @property
    def _is_marked(self) -> bool:
        badge, ranks = self._marks_now()
        return bool(badge) or not ranks

    def _marks_now(self) -> tuple[str, bool]:
        """Asked every frame, so the match is gone through only when it has changed."""
        play = self.play
        version = (play.match.header, len(play.match.steps), play.shown, play.mode)
        if version != self._marks[0]:
            self._marks = (version, play.mode.badge(self), play.match.ranks)
        return self._marks[1:]

    def _take_back(self) -> Script[None]:
        if self.match.ranks:
            text = tr(
                "Go back to the last decision? This game will then not rank in the hall of fame."
            )
            if not (yield from confirm(self, text, "take-back", tr("Take back"), wary=False)):
                return
        self.play.take_back()
        self.stage.announce(tr("The move is taken back."))

    def _switch_tips(self) -> None:
        self.machine.set_options(
            self.machine.options.with_tips(self.cartridge.name, not self.teaches)
        )

    def _may_leave(self, usual: Script[bool]) -> Script[bool]:
        if self.machine.public:
            usual = farewell.giving_up_a_credit(self)
        sure = self.match.over or (yield from self.play.mode.farewell(self) or usual)
        return sure and (yield from self.machine.may_leave())

    def _quit(self, ask: Callable[[Scene, bool], Script[bool]]) -> Script[None]:
        if (yield from self._may_leave(ask(self, bool(self.play.bookmark)))):
            self.machine.go_home()

    def _new_game(self) -> Script[None]:
        if (yield from self._may_leave(farewell.leaving_for_another(self))):
            self.machine.open_setup(self.cartridge)
