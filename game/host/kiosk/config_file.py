"""The kiosk.toml in force: where it comes from when the file fails, and how it is changed."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from game.host.desktop.files import FileStorage
from game.host.kiosk import config
from game.host.kiosk.config import ConfigError
from game.store.storage import StorageError

_COPY = "kiosk-last.toml"


class ConfigFile:
    def __init__(self, named: Path | None, data_folder: Path, handed_on: str | None) -> None:
        """Raises ConfigError, unless a process that was running has handed its text on.

        A mistake that was made while the kiosk ran must not leave it dark in the night, and a
        file that has gone must not turn it to free play.
        """
        self._folder, self._named = data_folder, bool(named)
        self.path = named or data_folder / config.FILE_NAMES[0]
        self.mistake = ""
        """Why the text is not the file's."""
        try:
            _require_entry(data_folder)
            self.text = self._first_of(named or config.find(data_folder), handed_on)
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
                text = _edited(config._as_written(config._read(self.path)), settings)
                config.parse(config._plain(text))
            FileStorage(self.path.parent).write(self.path.name, text)
        except ConfigError:
            return f"{self.path.name} has a mistake"
        except StorageError as error:
            return str(error)
        return ""

    def _first_of(self, path: Path | None, handed_on: str | None) -> str:
        if path:
            self.path = path
            return _checked(path)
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
        if text == config._plain(text):
            raise ConfigError(str(error)) from None
        return _edited(config._plain(text), settings)  # it has the quotes of pasted text
    return document.as_string()
