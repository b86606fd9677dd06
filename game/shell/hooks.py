"""Every place at which the machine lets its accessories join in."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.core.match import Match
from game.core.move import Plan
from game.gem.input import Input
from game.gem.scenes.menu import Item, Menus
from game.gem.scenes.scene import Scene
from game.gem.script import Script, at_once
from game.gem.widgets.button import Button
from game.gem.widgets.icon import Icon
from game.shell.cartridge import Cartridge
from game.shell.desktop import Desktop
from game.shell.screen import Screen
from game.shell.setup import Setup
from game.shell.table.mode import Mode
from game.shell.table.scene import Table

_Machine = TypeVar("_Machine")


class Hooks(Generic[_Machine]):
    """Each does nothing here. Subclass `Accessory`, which knows the machine's type."""

    machine: _Machine

    def attach(self, machine: _Machine) -> None:
        """The machine is whole, with nothing on stage yet."""

    def tick(self, frame: Input) -> Input:
        """Called every frame, whatever is on stage. The scenes get the input that it returns."""
        return frame

    def draw(self) -> None:
        """Draw over the scenes."""

    def options_changed(self) -> None:
        """`machine.options` is new."""

    def desktop_icons(self) -> list[Icon]:
        return []

    def desktop_opened(self, desktop: Desktop) -> None:
        """It has its icons, and is about to be shown."""

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        """Add or remove items. The menus are made anew each time that one drops."""

    def before_setup(self, cartridge: Cartridge) -> Script[bool]:
        """The title screen was started. False stops here: the accessory has taken over."""
        return at_once(True)

    def setup_buttons(self, setup: Setup) -> list[Button]:
        """Further choices for a cartridge's first dialog."""
        return []

    def admit(self, cartridge: Cartridge) -> Script[bool]:
        """A new game, or a rematch, is about to begin. False refuses it."""
        return at_once(True)

    def admit_players(self, match: Match[Any]) -> Script[bool]:
        """It was admitted, and these are its seats. False refuses it."""
        return at_once(True)

    def mode_for(self, match: Match[Any]) -> Mode | None:
        """A mode for a match whose header calls for a special one."""
        return None

    def table_opened(self, table: Table[Any]) -> None:
        """A game is on the table: new, resumed or loaded. No move has been made there yet."""

    def game_changed(self, table: Table[Any]) -> None:
        """A move was made or taken back, or the header was amended. None of it is shown yet."""

    def game_ended(self, table: Table[Any]) -> None:
        """That change was the last move. It comes again if the move is taken back and remade."""

    def table_closed(self, table: Table[Any]) -> None:
        """Its table has left the stage."""

    def may_leave(self) -> Script[bool]:
        """The players have chosen to leave the table or the program. False keeps them there."""
        return at_once(True)

    def farewell(self, table: Table[Any]) -> Script[bool] | None:
        """A question to ask before an unfinished game is left, in place of the usual ones."""
        return None

    def approve(self, table: Table[Any], plan: Plan) -> Script[bool]:
        """A person has decided on a legal plan. False gives the decision back to them."""
        return at_once(True)

    def before_result(self, table: Table[Any]) -> Script[None]:
        """The winner has had their moment, and the result is about to be shown."""
        return at_once(None)

    def after_game(self, table: Table[Any]) -> list[Item]:
        """Buttons for the window that names the winner. It has room for one."""
        return []

    def review_of(self, match: Match[Any]) -> Callable[[Scene], Script[None]] | None:
        """What shows a review of this match over a scene, if there is one."""
        return None

    def saved_file(self) -> str | None:
        """Where the game on the table is saved, if it is."""
        return None

    def reopen(self, file: str) -> bool:
        """A reload came while `saved_file` gave this. True if the accessory has shown it again."""
        return False

    def copy_text(self, text: str) -> bool:
        """Put a line on the host's clipboard. False if this accessory has none."""
        return False

    def join_network(self, game: str | None) -> None:
        """The host was asked to look for a network game at once."""

    def host_party(self, game: str | None) -> None:
        """The host was asked to open a party at once."""
