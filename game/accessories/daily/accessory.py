"""Today's dice as a desk accessory. All else of it loads when it is first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.accessories.accessory import Accessory
from game.accessories.daily import sprites, words
from game.core.header import Assistance
from game.core.match import Match
from game.core.play import Mode
from game.gem.input import Input
from game.gem.scenes.alert import STOP, Alert
from game.gem.script import TICKS_A_SECOND, Script
from game.gem.widgets.icon import Icon
from game.shell.cartridge import Cartridge
from game.shell.table.scene import Table
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.daily.challenge import Challenge


class TodaysDice(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def desktop_icons(self) -> list[Icon]:
        return [Icon(sprites.ICON, words.TITLE, self._open, key="daily")] if self._cartridge else []

    def mode_for(self, match: Match[Any]) -> Mode[Table[Any]] | None:
        is_ours = self._cartridge and match.rules.name == self._cartridge.name
        if is_ours and Assistance.DAILY in match.header.assisted:
            return self._challenge.mode_for(match)
        return None

    def tick(self, frame: Input) -> Input:
        if self.machine.stage.ticks % TICKS_A_SECOND == 0:
            self._catch_up()
        return frame

    def may_leave(self) -> Script[bool]:
        scene, answer = self.machine.stage.top, "retry"
        while answer == "retry" and not self._catch_up():
            text = words.UNSAVED.format(cause=self._store.refusal)
            answer = yield from scene.ask(Alert(STOP, text, words.UNSAVED_BUTTONS))
        return answer != "stay"

    def go_to(self, place: str, game: str | None) -> bool:
        if place != "daily.json" or not self._cartridge:
            return False
        if not self._challenge.resume():  # it had just ended
            self.machine.stage.top.perform(self._open)
        return True

    @cached_property
    def _cartridge(self) -> Cartridge | None:
        """The first that can be played alone."""
        return next(
            (each for each in self.machine.cartridges.values() if each.game.ends_turn), None
        )

    @cached_property
    def _challenge(self) -> "Challenge":
        from game.accessories.daily.challenge import Challenge

        assert self._cartridge
        return Challenge(self.machine, self._cartridge, self._store)

    def _catch_up(self) -> bool:
        may_be_behind = self._store.refusal and "_challenge" in vars(self)
        return not may_be_behind or self._challenge.diary.catch_up()

    def _open(self) -> Script[bool]:
        return self._challenge.show(self.machine.stage.top)
