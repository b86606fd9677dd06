"""A document is a frozen dataclass that names its file. `Store.read` and `Store.change` keep it.

    @dataclass(frozen=True)
    class Medals(Document):
        FILE = "medals.json"
        won: dict[str, Count] = field(default_factory=dict)

In an accessory's __init__.py, that is all it takes to be safe from a second window and a full
disk, and to be in the backup.
A damaged value gives the field's default, and keys that this release does not know are kept.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from game.core.language import tr
from game.core.loader import LoadError, dump, load, parse

VERSION = 1
"""Of every JSON file in the data folder."""

Fields = dict[str, Any]
"""A file's JSON object, without its version."""


@dataclass(frozen=True)
class Document:
    """Every field has a default. Several documents may share a file, each with its own keys."""

    FILE: ClassVar[str]
    LOCAL: ClassVar[bool] = False
    """It stays out of the backup: it holds a secret, or means nothing on another machine."""
    MERGES_ALL: ClassVar[bool] = False
    """Its `merged` has to see what each side lacks, so nothing is filled in beforehand."""

    def merged(self, theirs: Self) -> Self:
        """Take in a backup's copy. Doing so twice must change nothing more.

        Every key that was missing here, at any depth, has been filled in from theirs already.
        Override this where both have a value, and ours should not simply stand.
        """
        return self

    @classmethod
    def of(cls, fields: Fields) -> Self:
        return load(cls, fields, lenient=True)

    @classmethod
    def changed(cls, fields: Fields, change: Callable[[Self], Self]) -> Fields:
        before = cls.of(fields)
        return _patched(fields, dump(before), dump(change(before)))

    @classmethod
    def restored(cls, ours: Fields, theirs: Fields) -> Fields:
        filled = (ours or theirs) if cls.MERGES_ALL else _filled(ours, theirs)
        return cls.changed(filled, lambda own: own.merged(cls.of(theirs)))


def fields_in(data: bytes) -> Fields:
    """Raises LoadError."""
    fields = parse(data)
    if not isinstance(fields, dict) or type(fields.get("version")) is not int:
        raise LoadError(tr("it has no format version"))
    if fields.pop("version") > VERSION:
        raise LoadError(tr("a newer dice-st wrote it"))
    return fields


def text_of(fields: Fields) -> str:
    return json.dumps({"version": VERSION} | fields) + "\n"


def _patched(stored: Fields, before: Fields, after: Fields) -> Fields:
    """Only what differs is written, so a default stays unwritten, and an unknown key stays."""
    fields = {key: value for key, value in stored.items() if key not in before}
    for key, value in after.items():
        if key in before and value == before[key]:
            if key in stored:
                fields[key] = stored[key]
        elif all(isinstance(each.get(key), dict) for each in (stored, before, after)):
            fields[key] = _patched(stored[key], before[key], value)
        else:
            fields[key] = value
    return fields


def _filled(ours: Fields, theirs: Fields) -> Fields:
    fields = {key: value for key, value in theirs.items() if key not in ours}
    for key, value in ours.items():
        both = isinstance(value, dict) and isinstance(theirs.get(key), dict)
        fields[key] = _filled(value, theirs[key]) if both else value
    return fields
