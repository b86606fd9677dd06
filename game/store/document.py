"""A named, versioned JSON object: options, names, credits and the like."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from game.store.store import Store

T = TypeVar("T")
Fields = dict[str, Any]


class Document:
    """Kept as NAME.json. Keys that this program does not know survive, and nothing here raises."""

    def __init__(self, store: Store, name: str, version: int = 1) -> None:
        self._store = store
        self._name = f"{name}.json"
        self._version = version
        self._fields: Fields | None = None
        self._unsaved: Fields = {}

    def get(self, key: str, default: T) -> T:
        """The stored value if it has the default's type. What a list or dict holds is unchecked."""
        if self._fields is None:
            self.reload()
        value = self._unsaved.get(key, (self._fields or {}).get(key))
        return value if type(value) is type(default) else default

    def update(self, **changes: object) -> None:
        """Save these keys now. What another copy of the program did to the others stays."""
        self._unsaved |= json.loads(json.dumps(changes))
        with self._store.attempt():
            stored = self._read()
            fields = {"version": self._version} | stored | self._unsaved
            fields["version"] = self._version
            if fields != stored:
                self._store.storage.write(self._name, json.dumps(fields) + "\n")
            self._fields, self._unsaved = fields, {}

    def reload(self) -> None:
        self._fields = {}
        with self._store.attempt():
            self._fields = self._read()

    def _read(self) -> Fields:
        data = self._store.storage.read(self._name)
        return parse_or_keep_aside(self._store, self._name, data, self._version, dict) or {}


def parse_or_keep_aside(
    store: Store, name: str, data: bytes | None, version: int, build: Callable[[Fields], T]
) -> T | None:
    """What `build` makes of a stored JSON object. It raises ValueError for one that it refuses."""
    if data is None:
        return None
    try:
        return build(_parse(data, version))
    except ValueError as error:
        store.keep_aside(name, str(error))
        return None


def _parse(data: bytes, version: int) -> Fields:
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        raise ValueError("it is cut short, or is not JSON") from None
    if not isinstance(fields, dict) or type(fields.get("version")) is not int:
        raise ValueError("it has no format version")
    if fields["version"] > version:
        raise ValueError("a newer dice-st wrote it")
    return fields
