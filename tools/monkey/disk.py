"""A real data folder that fails on demand, and that lets only legal records be written."""

import json
import os
import random
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.cartridges import rulebooks
from game.core import record
from game.core.match import Match
from game.core.notation import read_move, verbs_of
from game.host.desktop.files import FileStorage
from game.store.shelf import ABANDONED, FINISHED, SAVED
from game.store.storage import StorageError, encode
from tools.monkey.faults import FaultError

ODD_VALUES: tuple[object, ...] = (
    None,
    True,
    -1,
    0,
    10**11,
    10**30,
    0.5,
    "",
    " ",
    "\0",
    "\ud800",
    "W" * 300,
    [],
    {},
)
ENCODINGS = ("utf-16", "utf-8-sig", "windows-1252", "utf-32")


class Disk(FileStorage):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.chance = random.Random()
        self.failure_rate = 0.0
        self.refusals = 0
        self.records_checked = 0
        self._rulebooks = rulebooks()
        self._checked: tuple[str, Match[Any]] | None = None
        self._latest = ""
        self._ending_damaged = False
        """Since the last record was written. A name that is entered then has nowhere to go."""

    def format(self, chance: random.Random) -> None:
        if self._locks is not None:  # on Windows the last stint's locks would hold
            os.close(self._locks)
            self._locks = None
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(exist_ok=True)
        self.chance, self.failure_rate = chance, 0

    def read(self, name: str) -> bytes | None:
        self._risk(self.failure_rate / 10)
        return super().read(name)

    def names(self, folder: str) -> Iterator[str]:
        self._risk(self.failure_rate / 10)
        return iter(sorted(super().names(folder)))  # a disk's own order would spoil the seed

    def write(self, name: str, text: str) -> None:
        if name.endswith(".txt"):
            self._require_legal(name, text)
            self._ending_damaged = False
        self._risk(self.failure_rate)
        super().write(name, text)
        self._latest = name

    def move(self, name: str, new_name: str) -> bool:
        self._risk(self.failure_rate)
        return super().move(name, new_name)

    def delete(self, name: str) -> None:
        self._risk(self.failure_rate)
        super().delete(name)

    def holds(self, match: Match[Any]) -> bool:
        """Whether a power cut now would leave this match's whole record behind."""
        if match.over and self._ending_damaged:
            return True
        wanted = encode(record.write(match))
        return super().read(self._latest or SAVED) == wanted or any(
            path.read_bytes() == wanted
            for folder in (SAVED, FINISHED, ABANDONED)
            for path in self.folder.glob(f"{folder}/*.txt")
        )

    def damage(self) -> None:
        """Do to one file what a power cut, an editor or another program might."""
        chance = self.chance
        files = sorted(path for path in self.folder.rglob("[!.]*") if path.is_file())
        if not files:
            return
        folder = chance.choice(sorted({path.parent for path in files}))
        path = chance.choice([path for path in files if path.parent == folder])
        self._ending_damaged |= folder.name == FINISHED
        if chance.random() < 0.1:
            path.unlink()
        else:
            path.write_bytes(damaged(path.read_bytes(), chance))

    def _risk(self, rate: float) -> None:
        if rate and self.chance.random() < rate:
            self.refusals += 1
            raise StorageError("the disk failed")

    def _require_legal(self, name: str, text: str) -> None:
        """Replay a record. Of one that only continues the last, the new moves are enough."""
        checked, self._checked = self._checked, None
        try:
            if checked and checked[1].steps and text.startswith(checked[0]):
                match = checked[1]
                for line in text[len(checked[0]) :].splitlines():
                    match.play(read_move(match.rules, line, verbs_of(match.rules)))
            else:
                match = record.read(encode(text), self._rulebooks)
        except ValueError as error:
            raise FaultError(f"{name} was saved with a fault: {error}") from None
        self._checked = (text, match)
        self.records_checked += 1


def damaged(data: bytes, chance: random.Random) -> bytes:
    place = chance.randrange(len(data) + 1)
    if data.startswith(b"{") and chance.random() < 0.7:
        try:
            return json.dumps(_with_odd_value(json.loads(data), chance)).encode()
        except ValueError:
            return b""
    return chance.choice(
        [
            data[:place],
            data[:place] + bytes(len(data) - place),
            data[:place] + chance.randbytes(3) + data[place + 1 :],
            data + data[place:],
            data.replace(b"\n", b"\r\n"),
            data.decode(errors="replace").encode(chance.choice(ENCODINGS), errors="replace"),
        ]
    )


def _with_odd_value(value: Any, chance: random.Random) -> Any:
    if not (value and isinstance(value, dict | list)) or chance.random() < 0.1:
        return chance.choice(ODD_VALUES)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = _with_odd_value(value[key], chance)
    return value
