"""The attendant: it greets visitors, sees them out, and tidies up after them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.accessories.kiosk import signs
from game.accessories.kiosk.attract import AttractLoop, Programme
from game.accessories.kiosk.dialogs import Hall, ask_names, ask_players
from game.accessories.kiosk.idle_timer import IdleTimer
from game.accessories.kiosk.signs import Bombs
from game.accessories.kiosk.till import Till
from game.core.language import mark, tr_count
from game.core.match import Match
from game.gem.input import Device, Input, Key
from game.gem.scenes.alert import NOTE, Alert
from game.gem.scenes.menu import SEPARATOR, Menus
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND, Script
from game.shell.desktop import Desktop
from game.shell.machine import Accessory, Machine
from game.shell.options import Options
from game.shell.pad_strip import draw_button_hints
from game.shell.screen import Screen
from game.shell.table.scene import Table
from game.shell.title import TitleScreen

SETTLING_TICKS = TICKS_A_SECOND
"""The hand that chose Quit is still moving, and so is the pointer of a window that has opened."""
_HIDDEN_ITEMS = {"scanlines", "control-panel", "new-game", "take-back"}
"""New game would throw a paid game away, and with Take back one would never end."""
_BROWSING = {Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.BACK, Key.ESCAPE, Key.MENU}
"""These leave the loop for the desktop. Any other key starts the game that is on show."""
NOBODY = Input(Device.TOUCH)
"""A finger has no pointer, no focus mark and no button hints."""


class Attendant(Accessory):
    def __init__(
        self, till: Till, hall: Hall, abandon: Callable[[], None], forget_more: Callable[[], None]
    ) -> None:
        """`abandon` puts the saved game away, and `forget_more` what else a visitor has left."""
        self.till = till
        self.idle_timer = IdleTimer(till.settings.countdown_seconds)
        self.deserted = False
        """The last visitor has been gone for long enough to be forgotten."""
        self._settings = till.settings
        self._hall = hall
        self._abandon = abandon
        self._forget_more = forget_more
        self._moves = self._table_opened_at = 0
        self._spent_press = self._parting = False
        self._in_hand: Device | None = None

    @property
    def loop(self) -> AttractLoop | None:
        bottom = self.machine.stage.scenes[0]
        return bottom if isinstance(bottom, AttractLoop) else None

    @property
    def between_games(self) -> bool:
        """A restart now would lose nothing, not even a name that is being typed."""
        if table := self.machine.table:
            just_opened = self.machine.stage.ticks - self._table_opened_at < TICKS_A_SECOND
            return just_opened and table.play.mode.resumable
        return bool(self.loop) or isinstance(self.machine.stage.top, Desktop)

    def attach(self, machine: Machine) -> None:
        self._programme = Programme(machine, self._hall, self._settings)
        machine.home, machine.public = self._home, True
        machine.default_level = self._settings.level
        machine.speaker.volume = self._settings.volume

    def open_up(self) -> None:
        """Put the first scene on stage: the game that was cut off, or else the attract loop."""
        if match := self.till.interrupted_game():
            self.machine.open_table(match)
        else:
            self._see_out()

    def crash(self) -> None:
        """Something has raised. The game is not tried again, as it might do so again."""
        self.till.refund()
        self._abandon()
        self.idle_timer.reset()
        self.machine.show(Bombs(lambda: self.machine.show(self._attract())))

    def open_party(self) -> None:
        """In place of the attract loop, until nobody is there any more."""
        if self.loop:
            self._welcome(Input())
            self.machine.go_to("party", self._programme.cartridge.name)

    def has_room(self, match: Match[Any], latecomers: int) -> bool:
        """Where each player pays, a latecomer waits for the next game."""
        people = sum(not seat.level for seat in match.header.seats)
        unpaid = self.till.price(people + latecomers) > self.till.price(people)
        return people + latecomers <= self._settings.most_players and not unpaid

    def tick(self, frame: Input) -> Input:
        somebody = self.idle_timer.senses(frame)
        frame = self._without_drift(frame, somebody)
        if loop := self.loop:
            if not (somebody and self._wakes(loop, frame)):
                self._idle(loop)
                return NOBODY
            self._welcome(frame)
        elif isinstance(self.machine.stage.top, Bombs):
            return frame._replace(device=NOBODY.device)
        elif not somebody:
            self._wait_for_visitor()
        # Whatever ends the loop or the countdown does nothing else, from press to release.
        spent = bool(loop) or self.idle_timer.counting
        lingering = self._spent_press and not frame.keys  # a jammed button must not stop the stick
        self._spent_press = frame.held and (self._spent_press or spent)
        spent |= lingering
        if somebody:
            self.idle_timer.reset()
        if self.loop:
            return NOBODY
        coins = tuple(key for key in frame.keys if key is Key.COIN)
        return frame.idle()._replace(keys=coins) if spent else frame

    def draw(self) -> None:
        stage, till = self.machine.stage, self.till
        if self.loop:
            signs.draw_invitation(stage.top, till)
        elif self.idle_timer.counting:
            signs.draw_countdown(self.idle_timer, self._in_game, self._settings.touch_screen)
            if stage.input.device is Device.STICK:
                draw_button_hints((mark("Go on"),) * 2)
        if till.takes_coins or self.loop:
            signs.draw_price(stage, till)

    def table_opened(self, table: Table[Any]) -> None:
        self._table_opened_at = self.machine.stage.ticks

    def before_result(self, table: Table[Any]) -> Script[None]:
        return ask_names(table, self._hall)

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        for items in menus.values():
            items[:] = [item for item in items if item.key not in _HIDDEN_ITEMS]
            if items and items[0] is SEPARATOR:
                del items[0]

    def title_opened(self, title: TitleScreen) -> None:
        title.start = partial(self._start, title)

    def _start(self, title: TitleScreen) -> Script[None]:
        """The coin comes first."""
        if (yield from self.till.admit(1)):
            yield from title.set_up(
                partial(ask_players, till=self.till, most_people=self._settings.most_players)
            )
        else:
            self.machine.go_home()

    def admit(self, people: int) -> Script[bool]:
        """The cabinet's own dialog offers no more, but a party could bring them."""
        if crowded := people > self._settings.most_players:
            text = tr_count(
                "This machine takes {n} player.",
                "This machine takes up to {n} players.",
                self._settings.most_players,
            )
            yield from self.machine.stage.top.ask(Alert(NOTE, text))
        return not crowded

    @property
    def _in_game(self) -> bool:
        return bool(self.machine.table and not self.machine.table.match.over)

    def _home(self) -> Scene:
        self._parting = bool(self.machine.table)
        return self._attract() if self.machine.table else Desktop(self.machine)

    def _attract(self) -> AttractLoop:
        self._abandon()
        self.idle_timer.reset()
        self.machine.speaker.muted = not self._settings.attract_sound
        return AttractLoop(self._programme)

    def _without_drift(self, frame: Input, somebody: bool) -> Input:
        """A trackball that creeps must not take the focus mark from the stick, or drop a menu."""
        if somebody:
            self._in_hand = frame.device
        elif self._in_hand and not self._in_hand.points and frame.device.points:
            return frame._replace(device=self._in_hand, moved=False)
        return frame

    def _wakes(self, loop: AttractLoop, frame: Input) -> bool:
        if self._parting and Key.COIN not in frame.keys:
            # Presses that run on after Quit would reach Start, and spend the next credit.
            self.idle_timer.reset()
            return False
        return frame.struck or loop.age > SETTLING_TICKS

    def _idle(self, loop: AttractLoop) -> None:
        loop.advance()
        self._parting &= self.idle_timer.quiet < SETTLING_TICKS
        if not self.deserted and self.idle_timer.quiet_for(self._settings.menu_seconds):
            self._forget_visitor()

    def _welcome(self, frame: Input) -> None:
        machine, cartridge = self.machine, self._programme.cartridge
        machine.speaker.muted = self.deserted = self._parting = False
        if frame.pressed or frame.text or not _BROWSING.issuperset(frame.keys):
            machine.show(title := TitleScreen(machine, cartridge))
            title.perform(title.start)
        else:
            machine.show(desktop := Desktop(machine))
            form = desktop.form
            form.focus = next(each for each in form.widgets if each.key == cartridge.name)

    def _wait_for_visitor(self) -> None:
        machine, settings, idle_timer = self.machine, self._settings, self.idle_timer
        moves = machine.table.play.shown if machine.table else 0
        if moves != self._moves:  # watching an opponent play is not being away
            self._moves = moves
            idle_timer.reset()
        if idle_timer.quiet_for(settings.game_seconds if self._in_game else settings.menu_seconds):
            idle_timer.start_countdown()
            nothing_to_lose = not machine.table and len(machine.stage.scenes) == 1
            if idle_timer.expired or nothing_to_lose:
                self._see_out()

    def _see_out(self) -> None:
        self.machine.show(self._attract())
        self._forget_visitor()

    def _forget_visitor(self) -> None:
        self.deserted = True
        self.machine.last_seats.clear()
        self.machine.set_options(Options())
        self._forget_more()
