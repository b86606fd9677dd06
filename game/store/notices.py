"""What went wrong with stored files, for the shell to tell the player."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Unsaved:
    """The storage refuses, and play goes on without it."""

    cause: str


@dataclass(frozen=True)
class KeptAside:
    """A file could not be read to its end."""

    name: str
    reason: str
    kept_as: str
    """Its own name still, if it could not be moved."""


@dataclass(frozen=True)
class SavedElsewhere:
    """Another copy of the program is using this game's file, so the game has a new one."""

    name: str


Notice = Unsaved | KeptAside | SavedElsewhere
