"""The whole computer: a stage, its cartridges and its accessories. It knows no host."""

import random
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any, Protocol

from game.core.dice import Dice
from game.core.header import Assistance, Level, Seat
from game.core.language import tr
from game.core.match import Match, is_throw
from game.core.play import Mode
from game.core.rule_sets import RuleSet, with_set
from game.core.rules import CUSTOM, Rules, presets_of, variant_name
from game.gem.input import Device, Input
from game.gem.scenes.menu import Menus
from game.gem.scenes.scene import Scene, Stage
from game.gem.script import Script, at_once
from game.gem.sound import Speaker
from game.gem.widgets.button import Button
from game.gem.widgets.icon import Icon
from game.shell.cartridge import Cartridge
from game.shell.desktop import Desktop
from game.shell.looks import Looks
from game.shell.opponent import Opponent
from game.shell.options import Options
from game.shell.outside import Outside
from game.shell.pad_strip import draw_button_hints
from game.shell.screen import Screen
from game.shell.services import Adviser, Cast
from game.shell.setup import Setup
from game.shell.table.scene import Table
from game.shell.title import TitleScreen


class Display(Protocol):
    full_screen: bool


class Accessory:
    """What works beside every cartridge, such as saving or a cabinet's till. Override any of these.

    The machine calls its accessories in their order. What concerns one kind of game is a `Mode`.
    """

    machine: "Machine"

    def attach(self, machine: "Machine") -> None:
        """The machine is whole, with nothing on stage yet."""

    def tick(self, frame: Input) -> Input:
        """Called every frame, whatever is on stage. The scenes get the input that it returns."""
        return frame

    def draw(self) -> None:
        """Draw over the scenes."""

    def options_changed(self) -> None:
        """`machine.options` is new."""

    def go_to(self, place: str, game: str | None) -> bool:
        """The host asks for a `Play.bookmark`, "network" or "party". True if that is now shown."""
        return False

    def desktop_icons(self) -> list[Icon]:
        return []

    def desktop_opened(self, desktop: Desktop) -> None:
        """It has its icons, and is about to be shown."""

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        """Add or remove items. The menus are made anew each time that one drops."""

    def title_opened(self, title: TitleScreen) -> None:
        """It is on stage. Its Start can be given something else to do."""

    def setup_buttons(self, setup: Setup) -> list[Button]:
        """Further choices for a cartridge's first dialog."""
        return []

    def admit(self, people: int) -> Script[bool]:
        """So many people are about to begin a game here. False refuses them."""
        return at_once(True)

    def mode_for(self, match: Match[Any]) -> Mode[Table[Any]] | None:
        """For a match that is no ordinary one."""
        return None

    def table_opened(self, table: Table[Any]) -> None:
        """A game is on the table: new, resumed or loaded. No move has been made there yet."""

    def game_changed(self, table: Table[Any]) -> None:
        """A move was made or taken back, or the header was amended. None of it is shown yet."""

    def game_ended(self, table: Table[Any]) -> None:
        """That change was the last move. It comes again if the move is taken back and remade."""

    def before_result(self, table: Table[Any]) -> Script[None]:
        """The winner has had their moment, and the result is about to be shown."""
        return at_once(None)

    def table_closed(self, table: Table[Any]) -> None:
        """Its table has left the stage."""

    def may_leave(self) -> Script[bool]:
        """The players have chosen to leave the table or the program. False keeps them there."""
        return at_once(True)


class Machine:
    def __init__(
        self,
        cartridges: Sequence[Cartridge],
        accessories: Sequence[Accessory] = (),
        seed: int | None = None,
        power_off: Callable[[], None] | None = None,
    ) -> None:
        self.cartridges = {cartridge.name: cartridge for cartridge in cartridges}
        self.rulebooks = {cartridge.name: cartridge.game.rules for cartridge in cartridges}
        self.accessories = list(accessories)
        self.power_off = power_off
        """None where the program cannot be left, as in a browser."""
        self.speaker = Speaker()
        self.stage = Stage(self.speaker)
        self.dice = Dice(seed)
        self.seeded = seed is not None
        """Its dice can be known beforehand, so its games do not rank."""
        self.chatter = random.SystemRandom() if seed is None else random.Random(f"chatter {seed}")
        """Chance for sparkle and remarks, so that they never touch the dice."""
        self.options = Options()
        self.looks = Looks()
        self.default_level = Level.STEADY
        self.last_seats: dict[str, tuple[Seat, ...]] = {}
        """Who played each cartridge last."""
        self.chosen_rules: dict[str, Rules[Any]] = {}
        """The variant that a cartridge's set-up starts from, where it is not the usual one."""
        self.own_rules: dict[str, list[RuleSet]] = {}
        """The sets of rules that were made here or handed on, for each cartridge."""
        self.today: Callable[[], date | None] = lambda: None
        """The host's calendar."""
        self.display: Display | None = None
        """None where the picture cannot be made to fill the screen."""
        self.home: Callable[[], Scene] = lambda: Desktop(self)
        """Where leaving a game leads."""
        self.table: Table[Any] | None = None
        """The game that is being played, if any."""
        self.public = False
        """It stands where anybody may walk up to it, and nobody attends to it."""
        self.cast: Cast | None = None
        self.adviser: Adviser | None = None
        self.outside = Outside()
        for accessory in self.accessories:
            accessory.machine = self
        for accessory in self.accessories:
            accessory.attach(self)

    def update(self, frame: Input) -> None:
        for accessory in self.accessories:
            frame = accessory.tick(frame)
        self.stage.update(frame)

    def draw(self) -> None:
        self.stage.draw()
        if self.stage.input.device is Device.STICK:
            draw_button_hints(self.stage.top.button_hints)
        for accessory in self.accessories:
            accessory.draw()
        self.stage.draw_pointer()

    def set_options(self, options: Options) -> None:
        self.options = options
        self.speaker.effects_on = options.sound
        self.speaker.music_on = options.music
        self.stage.calm = options.reduced_motion
        for accessory in self.accessories:
            accessory.options_changed()

    def show(self, scene: Scene) -> None:
        """Leave whatever is on stage for this scene."""
        table, self.table = self.table, None
        if table:
            table.play.close()
            for accessory in self.accessories:
                accessory.table_closed(table)
        self.stage.replace(scene)

    def opponent_in(self, cartridge: Cartridge, seat: Seat) -> Opponent | None:
        """Whoever has that name and level, or else the regular, who stands in under any name."""
        if not seat.level:
            return None
        regular = cartridge.program.regulars.get(seat.level) or Opponent(seat.name, seat.level)
        for each in (regular, *cartridge.program.more_regulars):
            if each.seat == seat:
                return each
        visitor = self.cast and self.cast.find(seat)
        return visitor or regular

    def name_of(self, rules: Rules[Any]) -> str:
        """What these rules are called here. Empty for a game that has no others."""
        key = variant_name(rules) or next(iter(presets_of(rules)), "")
        if key != CUSTOM:
            return tr(self.cartridges[rules.name].preset_titles.get(key, key))
        names = (each.name for each in self.own_rules.get(rules.name, ()) if each.rules == rules)
        return next(names, "") or tr("Custom")

    def play_by(self, given: RuleSet) -> None:
        """Rules from outside become the next game's. If they are known, they keep their name."""
        game = given.rules.name
        self.chosen_rules[game] = given.rules
        known = [each.rules for each in self.own_rules.get(game, ())]
        if game in self.cartridges and given.rules not in known:
            self.keep_rules(given)

    def keep_rules(self, new: RuleSet) -> None:
        """Beside the others, under a name that none of them has. A preset needs no keeping."""
        game = new.rules.name
        if variant_name(new.rules) == CUSTOM:
            presets = [
                *presets_of(new.rules),
                *map(tr, self.cartridges[game].preset_titles.values()),
            ]
            self.own_rules[game] = with_set(self.own_rules.get(game, ()), new, presets)

    def visitors(self) -> Sequence[Opponent]:
        """Those who can be chosen for any game, besides its regulars."""
        return self.cast.beaten() if self.cast else ()

    def go_home(self) -> None:
        self.show(self.home())

    def go_to(self, place: str, game: str | None = None) -> bool:
        return any(accessory.go_to(place, game) for accessory in self.accessories)

    def open_title(self, cartridge: Cartridge) -> None:
        self.show(TitleScreen(self, cartridge))

    def open_setup(self, cartridge: Cartridge) -> None:
        """Go straight to the dialogs that ask who plays."""
        self.show(title := TitleScreen(self, cartridge))
        title.perform(title.set_up)

    def admits(self, people: int) -> Script[bool]:
        """Whether every accessory allows a new game."""
        for accessory in self.accessories:
            if not (yield from accessory.admit(people)):
                return False
        return True

    def may_leave(self) -> Script[bool]:
        """Whether every accessory lets the players go from the table, or from the program."""
        for accessory in self.accessories:
            if not (yield from accessory.may_leave()):
                return False
        return True

    def begin(self, match: Match[Any]) -> Script[bool]:
        """Start a new game, if it is admitted."""
        if not (yield from self.admits(sum(not seat.level for seat in match.header.seats))):
            return False
        self.open_table(match)
        return True

    def open_table(self, match: Match[Any], mode: Mode[Table[Any]] | None = None) -> Table[Any]:
        """Play a match on from wherever it stands."""
        special = (accessory.mode_for(match) for accessory in self.accessories)
        mode = mode or next(filter(None, special), None) or Mode()
        if self.seeded and mode.coached and not (mode.dice or match.over):
            self._throw_from_seed(match)
        table = self.make_table(match, mode)
        self.show(table)
        self.table = table
        for accessory in self.accessories:
            accessory.table_opened(table)
        table.play.open(partial(self._tell_change, table))
        return table

    def make_table(self, match: Match[Any], mode: Mode[Table[Any]]) -> Table[Any]:
        """A table that no accessory is told of: for a replay or a demonstration."""
        cartridge = self.cartridges[match.rules.name]
        table: Table[Any] = cartridge.program.table(self, cartridge, match, mode)
        return table

    def _throw_from_seed(self, match: Match[Any]) -> None:
        if Assistance.REAL_DICE not in match.header.assisted:
            match.mark_assisted(Assistance.SEED)
            throws = (step.move for step in match.steps if is_throw(match.rules, step))
            self.dice.skip_to(sum(len(move.numbers) for move in throws))

    def _tell_change(self, table: Table[Any], ended: bool) -> None:
        for accessory in self.accessories:
            accessory.game_changed(table)
        for accessory in self.accessories if ended else ():
            accessory.game_ended(table)
