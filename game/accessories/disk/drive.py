"""What is on the drive, and what can be done with it: open, tell about, delete, back up."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from game.accessories import backed_up
from game.core import record
from game.core.game import Thinking, in_strides
from game.core.header import printable
from game.core.language import mark, short_date, tr
from game.core.match import Match
from game.gem.scenes.alert import COLUMNS, NOTE, QUESTION, STOP, Alert, confirm
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.text import CELL, fit
from game.gem.widgets.button import row
from game.gem.widgets.widget import Label
from game.shell import summary
from game.shell.desktop import Desktop
from game.shell.machine import Machine
from game.store import catalogue
from game.store.catalogue import Entry
from game.store.salvage import Salvage, salvage
from game.store.shelf import ABANDONED, FINISHED, SAVED
from game.store.storage import StorageError
from game.store.store import ASIDE, Store

PROGRAM = ""
"""The folder of a cartridge."""
_KINDS = {
    PROGRAM: mark("Cartridge"),
    SAVED: mark("Game in progress"),
    ABANDONED: mark("Game put aside"),
    FINISHED: mark("Finished game"),
    ASIDE: mark("Damaged file"),
}
_PROGRAM_SIZE, _PROGRAM_DAY = 131_072, "1988-01-01"  # an ST's cartridge holds 128 K
_INFO_WIDTH, _SLICES_A_FRAME = 296, 10

_T = TypeVar("_T")


class Details(NamedTuple):
    """They are read only for the files that are in view."""

    label: str
    kind: str
    """Not translated yet."""
    day: str
    players: str


class Drive:
    def __init__(self, machine: Machine, store: Store) -> None:
        self._machine, self._store = machine, store
        self._games = [cartridge.game for cartridge in machine.cartridges.values()]
        self.details = cache(self._details)

    def files(self) -> Script[list[Entry]]:
        self.details.cache_clear()
        listing = catalogue.entries(self._store, self._machine.rulebooks)
        found = yield from self._busy(listing, mark("Cannot read the drive: {cause}."))
        programs = [Entry(name, _PROGRAM_SIZE, _PROGRAM_DAY) for name in self._machine.cartridges]
        return programs + (found or [])

    def open(self, file: Entry) -> Script[None]:
        machine, scene = self._machine, self._scene
        if file.folder == PROGRAM:
            assert isinstance(scene, Desktop)
            yield from scene.launch(machine.cartridges[file.name], scene.icons["drive"].picture)
            return
        found = yield from self._busy(self._read(file), mark("Cannot read this file: {cause}."))
        if found and found.match:
            yield from self._offer(file, found.match, found.fault)
        elif found:
            text = tr("Cannot read {name}: {cause}.", name=printable(file.name), cause=found.fault)
            yield from scene.ask(Alert(STOP, text))

    def delete(self, file: Entry) -> Script[None]:
        if file.folder == PROGRAM:
            yield from self._scene.ask(Alert(NOTE, tr("Only a game can go into the trash.")))
            return
        lines = [tr("Delete {name}? It cannot be brought back.", name=printable(file.name))]
        lines += [tr("The hall of fame keeps its figures.")] * (file.folder == FINISHED)
        if (yield from confirm(self._scene, " ".join(lines), "delete", tr("Delete"))):
            deleting = catalogue.delete(self._store, self._games, file.name)
            yield from self._busy(deleting, mark("Cannot delete this file: {cause}."))

    def show_info(self, file: Entry) -> Script[None]:
        details, is_game = self.details(file), file.folder != PROGRAM
        facts = {
            tr("Name:"): printable(file.name) if is_game else details.label,
            tr("Kind:"): tr(details.kind),
            tr("Bytes:"): file.size,
            tr("Date:"): details.day or "-",
            tr("Players:"): details.players or "-",
        }
        choices = {"open": tr("Open")} | ({"delete": tr("Delete")} if is_game else {})
        if answer := (yield from self._scene.ask(_info(tr("ITEM INFORMATION"), facts, choices))):
            yield from (self.open if answer == "open" else self.delete)(file)

    def show_disk_info(self) -> Script[None]:
        files, programs = (yield from self.files()), len(self._machine.cartridges)
        facts = {
            tr("Drive:"): "A:",
            tr("Programs:"): programs,
            tr("Games:"): len(files) - programs,
            tr("Bytes used:"): sum(file.size for file in files),
        }
        yield from self._scene.ask(_info(tr("DISK INFORMATION"), facts, {}))

    def back_up(self, unsaved: Sequence[str]) -> Script[None]:
        from game.store import backup

        packing = backup.pack(self._store, self._games, backed_up(), unsaved)
        if text := (yield from self._busy(packing, mark("Cannot make a backup: {cause}."))):
            name = f"dice-st-{self._machine.today()}.json"
            yield from self._machine.outside.save(self._scene, name, text)

    def restore(self) -> Script[None]:
        from game.store import backup

        if (data := (yield from self._machine.outside.choose(self._scene))) is None:
            return
        failure = mark("That stopped part of the way: {cause}. Nothing is lost.")
        try:
            restoring = backup.restore(self._store, self._games, backed_up(), backup.read(data))
            done = yield from self._busy(restoring, failure)
        except backup.BackupError as error:
            yield from self._scene.ask(Alert(STOP, str(error)))
            return
        self._store.catch_up()
        if done:
            yield from self._scene.ask(Alert(NOTE, done.sentence))

    @property
    def _scene(self) -> Scene:
        return self._machine.stage.top

    def _details(self, file: Entry) -> Details:
        kind = _KINDS[file.folder]
        if file.folder == PROGRAM:
            return Details(f"{file.name}.PRG".upper(), kind, short_date(file.day), "")
        glanced = catalogue.glance(self._store, self._machine.rulebooks, file.name)
        now, header = glanced or (file, None)
        stem = file.name.partition("/")[2][: -len(".txt")]
        players = printable(summary.in_a_line(header.names)) if header else ""
        return Details(printable(stem).upper(), kind, short_date(now.day), players)

    def _read(self, file: Entry) -> Thinking[Salvage]:
        if (data := self._store.storage.read(file.name)) is None:
            raise StorageError(tr("the file is gone"))
        return (yield from salvage(data, self._machine.rulebooks))

    def _offer(self, file: Entry, match: Match[Any], fault: str | None) -> Script[None]:
        from game.shell.viewer import Viewer

        scene, adviser = self._scene, self._machine.adviser
        review = adviser.review_of(match) if adviser and match.over else None
        buttons = {} if match.over else {"continue": tr("Continue")}
        buttons |= {"watch": tr("Watch")} | ({"review": tr("Review")} if review else {})
        standing = tr("Damaged: {fault}", fault=fault) if fault else summary.outcome(match)
        text = f"{summary.players(match, COLUMNS)}\n\n{standing}"
        answer = yield from scene.ask(Alert(QUESTION, text, buttons | {"cancel": tr("Cancel")}))
        if answer == "watch":
            yield from Viewer(self._machine, match).watch(scene)
        elif answer == "review" and review:
            yield from review(scene)
        elif answer == "continue":
            yield from self._play_on(file, match)

    def _play_on(self, file: Entry, match: Match[Any]) -> Script[None]:
        machine, store, table = self._machine, self._store, self._machine.table
        if table and table.play.bookmark.partition("#")[0] == file.name:  # it is being played
            machine.stage.remove(self._scene)
            return
        if table and not (yield from table.play.mode.gives_way(table, match)):
            return
        if not (yield from machine.may_leave()):
            return
        # Read again, since another window may have played on while the questions were open.
        found = yield from self._busy(self._read(file), mark("Cannot read this file: {cause}."))
        if not (found and found.match):
            return
        machine.open_table(found.match)
        if file.folder == ABANDONED and not found.fault:
            # A copy that stayed behind would buy a second roll. It goes once all of it is saved.
            saved = record.write(found.match).encode()
            with store.attempt():
                if saved in map(store.storage.read, store.storage.names(SAVED)):
                    store.discard(file.name)

    def _busy(self, work: Thinking[_T], failure: str) -> Script[_T | None]:
        """The bee shows while it lasts. None if it failed, which has then been said."""
        strides = in_strides(work, lambda: _SLICES_A_FRAME)
        try:
            return (yield from self._machine.stage.with_bee(strides))
        except StorageError as error:
            yield from self._scene.ask(Alert(STOP, tr(failure, cause=error)))
            return None


def _info(heading: str, facts: dict[str, object], choices: dict[str, str]) -> Dialog[str]:
    room = max(map(len, facts))
    lines = [fit(f"{name:{room}} {fact}", _INFO_WIDTH // CELL - 1) for name, fact in facts.items()]
    buttons_y = 34 + len(lines) * CELL
    dialog = Dialog(_INFO_WIDTH, buttons_y + 16, cancelled="")
    buttons = [dialog.button(label, key, key=key) for key, label in choices.items()]
    dialog.add(
        Label(0, 7, heading, _INFO_WIDTH),
        Label(CELL // 2, 23, "\n".join(lines)),
        *row([*buttons, dialog.button(tr("OK"), "", True, key="ok")], dialog.middle, buttons_y),
    )
    return dialog
