"""Handing files to the player and taking them back, on a host that has no picker to ask."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

import pyxel

from game.core.header import printable
from game.core.language import tr
from game.gem.geometry import Rect
from game.gem.input import Input
from game.gem.scenes.alert import NOTE, STOP, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.widgets.scrolling import BAR_WIDTH, ListBox, scroll_bar
from game.gem.widgets.widget import Label, Paragraph
from game.host.desktop import sdl
from game.host.desktop.files import read_start, write_whole
from game.shell.outside import Outside

_OURS = "*dice*st*"
_WIDTH, _HEIGHT = 304, 170
_LIST = Rect(9, 20, _WIDTH - 18 - BAR_WIDTH, 72)


def usual_folders() -> list[Path]:
    import platformdirs

    places = ("downloads", "documents", "desktop")
    return [*(getattr(platformdirs, f"user_{place}_path")() for place in places), Path.home()]


class DesktopOutside(Outside):
    """It saves in the first of its folders that it can, and offers our files from all of them."""

    has_files = True

    def __init__(self, folders: Callable[[], list[Path]]) -> None:
        super().__init__(_copy)
        self._folders = folders

    def save(self, scene: Scene, name: str, text: str) -> Script[bool]:
        wanted = self._first_folder() / name
        numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
        path = wanted
        while os.path.lexists(path):
            path = next(numbered)
        try:
            write_whole(path, text)
        except OSError as error:
            yield from scene.ask(_failure(path, error))
            return False
        lines = [tr("It is saved in this folder:"), str(path.parent), "", path.name]
        yield from scene.ask(Alert(NOTE, "\n".join(map(printable, lines))))
        return True

    def choose(self, scene: Scene) -> Script[bytes | None]:
        from game.store.backup import MOST_BYTES

        if path := (yield from scene.ask(_Chooser(self._files(), self._first_folder()))):
            try:
                return read_start(path, MOST_BYTES)
            except OSError as error:
                yield from scene.ask(_failure(path, error))
        return None

    def _first_folder(self) -> Path:
        folders = self._folders()
        return next((each for each in folders if os.access(each, os.W_OK)), folders[-1])

    def _files(self) -> list[Path]:
        """The newest first."""
        times: dict[Path, float] = {}
        for folder in self._folders():
            with suppress(OSError):
                ours = (path for path in folder.glob(_OURS) if path.suffix in {".json", ".txt"})
                times |= {path: path.stat().st_mtime for path in ours if path.is_file()}
        return sorted(times, key=times.__getitem__, reverse=True)


class _Chooser(Dialog[Path | None]):
    def __init__(self, files: Sequence[Path], folder: Path) -> None:
        super().__init__(_WIDTH, _HEIGHT, None)
        self._files = files
        names = [printable(path.name) for path in files]
        self._list = ListBox(_LIST, names, self._take, label=tr("Files"), key="file")
        advice = tr(
            "For any other, drop it on this window, or give it a name that begins with dice-st"
            " and put it in {folder}",
            folder=printable(str(folder)),
        )
        take, cancel = self.exits(self._take, _HEIGHT - 18, open=tr("Open"), cancel=tr("Cancel"))
        take.enabled = bool(files)
        self.add(
            Label(0, 6, tr("Choose a file"), _WIDTH),
            self._list,
            *scroll_bar(self._list),
            Paragraph(Rect(9, _LIST.bottom + 6, _WIDTH - 18, 48), advice),
            take,
            cancel,
        )
        self.form.focus = self._list

    def handle(self, frame: Input) -> None:
        if dropped := list(pyxel.dropped_files):
            self.close(Path(dropped[0]))
        else:
            super().handle(frame)

    def _take(self) -> None:
        if self._list.selected is not None:
            self.close(self._files[self._list.selected])


def _failure(path: Path, error: OSError) -> Alert:
    return Alert(STOP, f"{printable(str(path))}: {error.strerror or error}")


def _copy(text: str) -> bool:
    """To the system's clipboard, which Pyxel does not offer."""
    import subprocess

    try:
        if sys.platform == "linux":
            return bool(sdl.library().SDL_SetClipboardText(text.encode()) == 0)
        program = "clip" if sys.platform == "win32" else "pbcopy"
        subprocess.run([program], input=text.encode(), check=True, timeout=2)
    except (OSError, subprocess.SubprocessError):
        return False
    return True
