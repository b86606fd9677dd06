"""`--record FILE`: a copy of the game on the table, whole at every moment."""

import os
from itertools import count
from pathlib import Path
from typing import Any

from game.accessories.accessory import Accessory
from game.core import record
from game.core.annotated import AnnotatedRecord
from game.core.match import Match
from game.gem.scenes.alert import STOP, Alert
from game.host.desktop.files import write_whole
from game.shell.table.scene import Table

_UNWRITTEN = "{name} cannot be written: {cause}. Play goes on."
_FOREIGN = "it is no game record"


class Recorder(Accessory):
    """Another game that the file holds is first copied to NAME-1.txt, NAME-2.txt and so on."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: Match[Any] | None = None
        """The match that the file has been made ready for."""
        self._original: AnnotatedRecord | None = None
        """The file as it was, if this match goes on from it."""
        self._warned = False

    def table_opened(self, table: Table[Any]) -> None:
        self.game_changed(table)

    def game_changed(self, table: Table[Any]) -> None:
        match = table.match
        try:
            if match is not self._held:
                self._original, self._held = self._make_way(match), match
            text = self._original.rewritten(match) if self._original else record.write(match)
            write_whole(self._path, text)
        except OSError as error:
            self._warn(error.strerror or str(error))
        except record.RecordError:
            self._warn(_FOREIGN)

    def _make_way(self, match: Match[Any]) -> AnnotatedRecord | None:
        path = self._path
        if not (path.is_file() and (data := path.read_bytes()).strip()):
            return None
        old = AnnotatedRecord(data, self.machine.rulebooks)
        ours = data == record.write(old.match).encode()
        if match.continues(old.match):
            return None if ours else old
        if old.match.steps or not ours:
            copies = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
            write_whole(next(copy for copy in copies if not os.path.lexists(copy)), data)
        return None

    def _warn(self, cause: str) -> None:
        if not self._warned:
            alert = Alert(STOP, _UNWRITTEN.format(name=self._path.name, cause=cause))
            alert.unbidden = True
            self.machine.stage.push(alert)
        self._warned = True
