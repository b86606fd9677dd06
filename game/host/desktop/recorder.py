"""`--record FILE`: a copy of the game on the table, whole at every moment."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.accessories.accessory import Accessory
from game.core import record
from game.core.match import Match
from game.gem.scenes.alert import STOP, Alert
from game.host.desktop.files import write_whole

if TYPE_CHECKING:
    from game.shell.table.scene import Table


class Recorder(Accessory):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._warned = False

    def table_opened(self, table: "Table[Any]") -> None:
        table.match.watchers.append(self._write)
        self._write(table.match)

    def _write(self, match: Match[Any]) -> None:
        try:
            write_whole(self._path, record.write(match))
        except OSError as error:
            if not self._warned:
                text = f"{self._path.name} cannot be written: {error.strerror}. Play goes on."
                self.machine.stage.push(Alert(STOP, text))
            self._warned = True
