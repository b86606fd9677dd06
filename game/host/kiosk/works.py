"""What is behind a cabinet's door: its configuration, its controls, and the till's disk."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from game.accessories.kiosk import books
from game.accessories.kiosk.settings import ConfigError
from game.gem.input import Device, Input
from game.host.desktop import sdl
from game.host.desktop.files import FileStorage
from game.host.devices import Devices
from game.host.kiosk import config, keys
from game.store.storage import StorageError, encode

FILE_NAMES = ("kiosk.toml", "kiosk.toml.txt")
"""Notepad adds the second ending unasked, and Windows hides it."""
_COPY = "kiosk-last.toml"


class ConfigFile:
    """The kiosk.toml in force: where it comes from when the file fails, and how it is changed."""

    def __init__(self, named: Path | None, data_folder: Path, handed_on: str | None) -> None:
        """Raises ConfigError, unless a process that was running has handed its text on.

        A mistake that was made while the kiosk ran must not leave it dark in the night, and a
        file that has gone must not turn it to free play.
        """
        self._folder, self._named = data_folder, bool(named)
        usual = [data_folder / name for name in FILE_NAMES]
        found = named or next(filter(os.path.exists, usual), None)
        self.path = found or usual[0]
        self.mistake = ""
        """Why the text is not the file's."""
        try:
            _require_entry(data_folder)
            self.text = _checked(found) if found else self._last(handed_on)
        except ConfigError as error:
            if handed_on is None:
                raise
            self.text, self.mistake = handed_on, str(error)

    def keep_copy(self) -> None:
        """For a start after a power cut. A named file that has gone ends that start anyway."""
        with suppress(StorageError):
            if not self._named and (self.text or os.path.lexists(self._folder / _COPY)):
                FileStorage(self._folder).write(_COPY, self.text)

    def change(self, settings: Mapping[str, object]) -> str:
        """Returns why the file is as it was, if so. Raises ConfigError for a wrong setting."""
        text = _edited(self.text, settings)
        config.parse(text)
        self.text = text
        self.keep_copy()
        try:
            if os.path.lexists(self.path):  # the operator may have edited it since the start
                text = _edited(config.read_text(self.path), settings)
                config.parse(text)
            FileStorage(self.path.parent).write(self.path.name, text)
        except ConfigError:
            return f"{self.path.name} has a mistake"
        except StorageError as error:
            return str(error)
        return ""

    def _last(self, handed_on: str | None) -> str:
        copy = self._folder / _COPY
        if handed_on or os.path.isfile(copy):
            self.mistake = f"{self.path} has gone"
            return handed_on or _checked(copy)
        return ""


def _require_entry(folder: Path) -> None:
    """Its configuration and its credits may be there, unseen."""
    try:
        (folder / _COPY).stat()
    except PermissionError:
        raise ConfigError(f"{folder}: no permission to enter the data folder") from None
    except OSError:
        pass


def _checked(path: Path) -> str:
    try:
        config.parse(text := config.read_text(path))
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from None
    return text


def _edited(text: str, settings: Mapping[str, object]) -> str:
    """With every comment and all the rest as they were. Raises ConfigError."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(text)
        for key, value in settings.items():
            table, _, name = key.rpartition(".")
            (document.setdefault(table, {}) if table else document)[name] = value
    except TOMLKitError as error:
        if text == config.plain(text):
            raise ConfigError(str(error)) from None
        return _edited(config.plain(text), settings)  # it has the quotes of pasted text
    return document.as_string()


class Works:
    """The controls and the configuration, as the service menu reaches them."""

    def __init__(self, file: ConfigFile) -> None:
        self._file = file
        chosen = config.parse(file.text)
        self._plug_in(chosen)
        self.pressed: list[str] = []
        self.exit_asked = self.service_asked = False
        self._codes = keys.Code(chosen.exit_code), keys.Code(chosen.service_code)

    def read(self) -> Input:
        frame = self._devices.read()
        self.pressed = [keys.NAMES.get(code, "") for code in self._devices.pressed]
        names = self.pressed + [keys.corner_at(frame.x, frame.y)] * frame.pressed
        self.exit_asked, self.service_asked = (each.completed_by(names) for each in self._codes)
        return frame

    def change(self, settings: Mapping[str, object]) -> str:
        trouble = self._file.change(settings)
        if (chosen := config.parse(self._file.text)).key_map != self.key_map:
            self._plug_in(chosen)
        return trouble

    def _plug_in(self, chosen: config.Config) -> None:
        self.key_map = chosen.key_map
        self._devices = Devices(keys.bindings(self.key_map), sdl.scancodes())
        self._devices.pointer = Device.TOUCH if chosen.touch_screen else Device.MOUSE


_BLOCK = 4096


class TillStorage(FileStorage):
    """A data folder where the till is written even when the disk is full."""

    def write(self, name: str, text: str) -> None:
        try:
            super().write(name, text)
        except StorageError:
            if not (name == books.FILE and self._overwrite(name, encode(text))):
                raise

    def _overwrite(self, name: str, data: bytes) -> bool:
        """A file that exists owns a block, and one block is written whole or not at all."""
        with suppress(OSError), (self.folder / name).open("r+b", buffering=0) as file:
            padded = data.ljust(os.fstat(file.fileno()).st_size)  # JSON may end in spaces
            if len(padded) <= _BLOCK and file.write(padded) == len(padded):
                os.fsync(file.fileno())
                return True
        return False
