"""Today's dice as a desk accessory. All else of it loads when it is first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.accessories.daily import Diary, sprites
from game.core.header import Assistance
from game.core.language import tr
from game.core.match import Match
from game.core.play import Mode
from game.gem.script import Script
from game.gem.widgets.icon import Icon
from game.shell.cartridge import Cartridge
from game.shell.machine import Accessory
from game.shell.table.scene import Table
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.daily.challenge import Challenge


class TodaysDice(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def desktop_icons(self) -> list[Icon]:
        icon = Icon(sprites.ICON, tr("Today's dice"), self._open, key="daily")
        return [icon] if self._cartridge else []

    def mode_for(self, match: Match[Any]) -> Mode[Table[Any]] | None:
        is_ours = self._cartridge and match.rules.name == self._cartridge.name
        if is_ours and Assistance.DAILY in match.header.assisted:
            return self._challenge.mode_for(match)
        return None

    def go_to(self, place: str, game: str | None) -> bool:
        if place != Diary.FILE or not self._cartridge:
            return False
        if not self._challenge.resume():  # it had just ended
            self.machine.stage.top.perform(self._open)
        return True

    @cached_property
    def _cartridge(self) -> Cartridge | None:
        """The first that can be played alone."""
        cartridges = self.machine.cartridges.values()
        return next((each for each in cartridges if each.game.ends_turn), None)

    @cached_property
    def _challenge(self) -> "Challenge":
        from game.accessories.daily.challenge import Challenge

        assert self._cartridge
        return Challenge(self.machine, self._cartridge, self._store)

    def _open(self) -> Script[bool]:
        return self._challenge.show(self.machine.stage.top)
