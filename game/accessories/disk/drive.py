"""What can be done with the drive: list it, open a file, tell about one, and delete one."""

from collections.abc import Callable
from typing import TypeVar

from game.accessories.disk import words
from game.accessories.disk.files import FINISHED_GAME, PROGRAM, File, files_of
from game.core.game import Thinking, in_strides
from game.gem.scenes.alert import NOTE, QUESTION, STOP, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import CELL, fit
from game.gem.widgets.button import row
from game.gem.widgets.widget import Label
from game.shell.desktop import Desktop
from game.shell.machine import Machine
from game.store import catalogue
from game.store.storage import StorageError
from game.store.store import Store

_T = TypeVar("_T")
_INFO_WIDTH = 296
_SLICES_A_FRAME = 6


class Drive:
    def __init__(
        self,
        machine: Machine,
        store: Store,
        desktop: Desktop,
        open_game: Callable[[str], Script[None]],
    ) -> None:
        self._open_game = open_game
        self._machine, self._store, self._desktop = machine, store, desktop

    def files(self) -> Script[list[File]]:
        entries = yield from self._busy(
            catalogue.entries(self._store, self._machine.rulebooks), words.CANNOT_READ, words.PATH
        )
        return files_of(self._machine.cartridges.values(), entries or ())

    def open(self, file: File) -> Script[None]:
        machine, desktop = self._machine, self._desktop
        if file.extension == PROGRAM:
            yield from desktop.launch(
                machine.cartridges[file.source], desktop.icons["drive"].picture
            )
        else:
            yield from self._open_game(file.source)

    def delete(self, file: File) -> Script[None]:
        if file.extension == PROGRAM:
            yield from self._desktop.ask(Alert(NOTE, words.NOT_FOR_THE_TRASH))
            return
        text = words.DELETE_FINISHED if file.extension == FINISHED_GAME else words.DELETE_QUESTION
        buttons = {"delete": words.DELETE, "cancel": words.CANCEL}
        alert = Alert(QUESTION, text.format(name=file.name), buttons, "cancel")
        if (yield from self._desktop.ask(alert)) == "delete":
            games = [cartridge.game for cartridge in self._machine.cartridges.values()]
            deleting = catalogue.delete(self._store, games, file.source)
            yield from self._busy(deleting, words.CANNOT_DELETE, file.name)

    def show_info(self, file: File) -> Script[None]:
        text = words.ITEM_INFO.format(
            name=file.name,
            kind=words.KINDS[file.extension],
            size=file.size,
            date=file.date or words.UNKNOWN,
            players=file.players or words.UNKNOWN,
        )
        choices = {"open": words.OPEN, "delete": words.DELETE}
        if file.extension == PROGRAM:
            del choices["delete"]
        answer = yield from self._desktop.ask(_info(words.ITEM_HEADING, text, choices))
        if answer:
            yield from (self.open if answer == "open" else self.delete)(file)

    def show_disk_info(self) -> Script[None]:
        files, programs = (yield from self.files()), len(self._machine.cartridges)
        text = words.DISK_INFO.format(
            programs=programs, games=len(files) - programs, size=sum(file.size for file in files)
        )
        yield from self._desktop.ask(_info(words.DISK_HEADING, text, {}))

    def _busy(self, work: Thinking[_T], failure: str, name: str) -> Script[_T | None]:
        """The bee shows while it lasts. None if it failed, which has then been said."""
        stage = self._machine.stage
        stage.bee = True
        try:
            return (yield from in_strides(work, lambda: _SLICES_A_FRAME))
        except StorageError as error:
            text = failure.format(name=name, cause=error)
        finally:
            stage.bee = False
        yield from self._desktop.ask(Alert(STOP, text))
        return None


def _info(heading: str, text: str, choices: dict[str, str]) -> Dialog[str]:
    lines = [fit(line, _INFO_WIDTH // CELL - 2) for line in text.split("\n")]
    buttons_y = 34 + len(lines) * CELL
    dialog = Dialog(_INFO_WIDTH, buttons_y + 16, cancelled="")
    buttons = [dialog.button(label, key, key=key) for key, label in choices.items()]
    dialog.add(
        Label(0, 7, heading, _INFO_WIDTH),
        Label(CELL, 23, "\n".join(lines)),
        *row([*buttons, dialog.button(words.OK, "", True, key="ok")], dialog.middle, buttons_y),
    )
    return dialog
