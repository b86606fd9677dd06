"""The Tour: twelve stops with an opponent at each, and Bob at the last."""

import re
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from game.core.header import person
from game.store.documents import Document


class Star(StrEnum):
    WIN = "win"
    SKILL = "skill"
    FEAT = "feat"


@dataclass(frozen=True)
class Traveller:
    name: str = ""
    stars: dict[str, frozenset[Star]] = field(default_factory=dict)
    """By the stop's key."""
    game: str = ""
    """The record of the game under way, until its stars are counted."""
    ended: frozenset[str] = frozenset()
    """The ids of the games that were finished or given up."""

    @property
    def total(self) -> int:
        return sum(map(len, self.stars.values()))

    def at(self, stop: str) -> frozenset[Star]:
        return self.stars.get(stop, frozenset())

    def has_passed(self, stop: str) -> bool:
        """Bad dice never hold a good player back."""
        return not self.at(stop).isdisjoint({Star.WIN, Star.SKILL})

    def played_on(self, seen: str, game: str) -> Self:
        """Only over the record that this window has `seen`. No record ends the game."""
        if self.game != seen:
            return self
        return replace(self, game=game, ended=self.ended if game else self.ended | _ids(seen))

    def awarded(self, stop: str, stars: frozenset[Star]) -> Self:
        return replace(self, stars=self.stars | {stop: self.at(stop) | stars})

    def merged(self, theirs: Self) -> Self:
        """A game that has ended on either side does not come back, and one under way only grows."""
        ended = self.ended | theirs.ended
        ours, other = ("" if _ids(each) & ended else each for each in (self.game, theirs.game))
        stars = {stop: self.at(stop) | theirs.at(stop) for stop in self.stars | theirs.stars}
        is_later = len(other) > len(ours) and _unhelped(other).startswith(_unhelped(ours))
        return replace(self, stars=stars, game=other if is_later else ours, ended=ended)


def _unhelped(record: str) -> str:
    """A hint changes a record's header, and does not make it another game."""
    return re.sub("(?m)^(# )?assisted .*\n", "", record)


def _ids(record: str) -> set[str]:
    return set(re.findall("^# id (.+)", record, re.MULTILINE))


@dataclass(frozen=True)
class Travellers(Document):
    FILE = "tour.json"
    by_person: dict[str, Traveller] = field(default_factory=dict)
    last: str = ""
    """The name of whoever travelled last."""
    looks: dict[str, str] = field(default_factory=dict)
    """The prize of each kind that is in use."""

    def named(self, name: str) -> Traveller:
        return self.by_person.get(person(name)) or Traveller(name)

    def having(self, traveller: Traveller) -> Self:
        return replace(self, by_person=self.by_person | {person(traveller.name): traveller})

    def merged(self, theirs: Self) -> Self:
        both = {key: own.merged(theirs.named(own.name)) for key, own in self.by_person.items()}
        return replace(self, by_person=both)
