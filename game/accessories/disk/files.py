"""The cartridges and the stored games, as an ST would list them."""

import datetime
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.accessories.disk import words
from game.shell.cartridge import Cartridge
from game.store.catalogue import Entry
from game.store.shelf import ABANDONED, FINISHED, SAVED

PROGRAM, FINISHED_GAME = "PRG", "FIN"
_EXTENSIONS = {SAVED: "SAV", ABANDONED: "OLD", FINISHED: FINISHED_GAME}
_STEM = 8
_PROGRAM_SIZE, _PROGRAM_DATE = 131_072, datetime.date(1988, 1, 1)  # an ST's cartridge holds 128 K


class File(NamedTuple):
    stem: str
    extension: str
    size: int
    date: datetime.date | None
    players: str
    source: str
    """A cartridge's name, or a game's in the store."""

    @property
    def name(self) -> str:
        return f"{self.stem}.{self.extension}"

    @property
    def about(self) -> str:
        return self.players or words.KINDS[self.extension]

    @property
    def line(self) -> str:
        date = f"{self.date:%d-%m-%y}" if self.date else ""
        return f"{self.stem:8} {self.extension} {self.size:6} {date:8} {self.players}"


def files_of(cartridges: Iterable[Cartridge], entries: Iterable[Entry]) -> list[File]:
    files = [
        File(_letters(each.name)[:_STEM], PROGRAM, _PROGRAM_SIZE, _PROGRAM_DATE, "", each.name)
        for each in cartridges
    ]
    taken: set[tuple[str, str]] = set()
    for entry in entries:
        extension, number = _EXTENSIONS[entry.folder], entry.number
        title = _letters(re.sub(r"(-\d+)?\.\w+\Z", "", entry.name.partition("/")[2]))
        while ((stem := _numbered(title, number)), extension) in taken:
            number += 1
        taken.add((stem, extension))
        files.append(
            File(stem, extension, entry.size, entry.date, ", ".join(entry.players), entry.name)
        )
    return files


def in_order(files: Sequence[File], sort: str) -> list[File]:
    """The programs stay first, as an ST's folders do."""
    ordered = sorted(files, reverse=sort == "date", key=lambda file: file[:2])
    if sort == "date":
        ordered.sort(key=lambda file: file.date or datetime.date.min, reverse=True)
    programs = [file for file in files if file.extension == PROGRAM]
    return programs + [file for file in ordered if file.extension != PROGRAM]


def _letters(text: str) -> str:
    return re.sub("[^A-Z0-9_]", "_", text.upper())


def _numbered(title: str, number: int) -> str:
    digits = f"{number:03}"[-_STEM:] if number else ""
    room = _STEM - len(digits)
    return title[:room].ljust(room if digits else 0, "_") + digits
