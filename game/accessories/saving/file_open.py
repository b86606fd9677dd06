"""File > Open: a stored game, to watch, to review or to play on."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.accessories.saving import words
from game.core.match import Match
from game.gem.scenes.alert import COLUMNS, QUESTION, STOP, Alert
from game.gem.scenes.menu import Item, Menus
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.shell import summary
from game.shell.machine import Accessory
from game.shell.screen import Screen
from game.store.shelf import ABANDONED, SAVED
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.saving.selector import Selection


class FileOpen(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        table = self.machine.table
        someone_waits = table and not table.play.mode.resumable and not table.match.over
        item = Item(words.OPEN_ITEM, None if someone_waits else self._select, key="open")
        menus["File"].insert(0, item)

    def open_file(self, name: str) -> Script[None]:
        """Say what one stored game is, and offer what can be done with it."""
        from game.accessories.saving.selector import Selection, Use
        from game.accessories.saving.walk import Catalogue

        scene, catalogue = self.machine.stage.top, Catalogue(self._store, self.machine.rulebooks)
        yield from catalogue.read(name)
        found = catalogue.found
        if not (found and (match := found.match)):
            reason = (found and found.fault) or catalogue.remark.rstrip(".")
            yield from scene.ask(Alert(STOP, words.UNREADABLE.format(name=name, cause=reason)))
            return
        uses = [Use.WATCH, *[Use.REVIEW] * self._can_review(match)]
        uses = uses if match.over else [Use.CONTINUE, Use.WATCH]
        buttons = {use.name.lower(): use.value for use in uses} | {"cancel": words.CANCEL}
        standing = words.DAMAGED.format(fault=found.fault) if found.fault else None
        text = f"{summary.players(match, COLUMNS)}\n\n{standing or summary.outcome(match)}"
        if (answer := (yield from scene.ask(Alert(QUESTION, text, buttons)))) != "cancel":
            yield from self._use(Selection(Use[answer.upper()], name, match), scene)

    def _select(self) -> Script[None]:
        from game.accessories.saving.selector import Selector

        machine, scene = self.machine, self.machine.stage.top
        only = machine.table.cartridge.name if machine.table else ""
        selector = Selector(self._store, machine.cartridges, self._can_review, only)
        while (choice := (yield from scene.ask(selector))) and (
            yield from self._use(choice, scene)
        ):
            pass

    def _use(self, choice: "Selection", scene: Scene) -> Script[bool]:
        """True if the scene is still there afterwards."""
        from game.accessories.saving.selector import Use
        from game.shell.viewer import Viewer

        if choice.use is Use.WATCH:
            yield from Viewer(self.machine, choice.match).watch(scene)
        elif choice.use is Use.REVIEW and (review := self._review_of(choice.match)):
            yield from review(scene)
        elif (yield from self._may_open(choice.match)):
            self._play_on(choice.name, choice.match)
            return False
        return True

    def _may_open(self, match: Match[Any]) -> Script[bool]:
        table = self.machine.table
        if table and not (yield from table.play.mode.gives_way(table, match)):
            return False
        return (yield from self.machine.may_leave())

    def _can_review(self, match: Match[Any]) -> bool:
        return bool(self._review_of(match))

    def _review_of(self, match: Match[Any]) -> Callable[[Scene], Script[None]] | None:
        adviser = self.machine.adviser
        return adviser.review_of(match) if adviser else None

    def _play_on(self, name: str, match: Match[Any]) -> None:
        self.machine.open_table(match)
        if not name.startswith(f"{ABANDONED}/"):
            return
        # A copy that stayed behind would buy a second roll. It goes once all of it is saved.
        storage = self._store.storage
        with self._store.attempt():
            if storage.read(name) in map(storage.read, storage.names(SAVED)):
                storage.delete(name)
