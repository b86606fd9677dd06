"""The accessories that keep games and options, and bring them back. Here are their documents."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from game.core.header import Seat, distinct_name
from game.core.loader import REST, between
from game.core.notation import LARGEST_NUMBER
from game.core.rule_sets import LONGEST_NAME
from game.store.documents import Document
from game.store.shares import Pooled, Shares

Tally = dict[str, Annotated[int, between(0, LARGEST_NUMBER)]]
"""The games that each of two people has won."""
_MOST_PAIRS = 200


@dataclass(frozen=True)
class ChosenOptions(Document):
    FILE = "options.json"
    values: Annotated[dict[str, Any], REST] = field(default_factory=dict)
    """The fields of `Options` that were ever changed."""


@dataclass(frozen=True)
class LastSeats(Document):
    FILE = "players.json"
    by_game: Annotated[dict[str, tuple[Seat, ...]], REST] = field(default_factory=dict)


@dataclass(frozen=True)
class LastResults(Document):
    FILE, LOCAL = "results.json", True
    bookmarks: Annotated[dict[str, str], REST] = field(default_factory=dict)
    """By cartridge: the game whose result was on the screen when the program ended, or else ""."""


@dataclass(frozen=True)
class CustomRules(Document):
    FILE = "rules.json"
    by_game: Annotated[dict[str, tuple[str, ...]], REST] = field(default_factory=dict)
    """The set that has no name, as the lines of a record."""


@dataclass(frozen=True)
class NamedRules(Document):
    FILE = "house-rules.json"
    named: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    """For each game, the lines of each set by its name."""
    last: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The rules by which each game was last played."""

    def merged(self, theirs: Self) -> Self:
        """Two sets of one name are both kept."""
        named = {game: dict(sets) for game, sets in self.named.items()}
        for game, sets in theirs.named.items():
            ours = named.setdefault(game, {})
            for name, lines in sets.items():
                if lines not in ours.values():
                    ours[distinct_name(name, ours, LONGEST_NAME)] = lines
        return replace(self, named=named)


@dataclass(frozen=True)
class PairTallies(Document):
    FILE, MERGES_ALL = "tallies.json", True
    by_game: Annotated[dict[str, dict[str, Tally]], REST] = field(default_factory=dict)
    """A pair's key is both people, sorted, with a line break between. The latest comes last."""
    shares: dict[str, dict[str, dict[str, Shares]]] = field(default_factory=dict, compare=False)
    """Of each of those numbers."""

    def wins(self, game: str, people: Sequence[str]) -> dict[str, Pooled]:
        tally = self.by_game.get(game, {}).get(_pair(people), {})
        shares = self.shares.get(game, {}).get(_pair(people), {})
        return {each: Pooled(tally.get(each, 0), shares.get(each, {})) for each in people}

    def with_wins(self, game: str, wins: dict[str, Pooled]) -> Self:
        pair = _pair(wins)

        def put(games: dict[str, dict[str, Any]], new: object) -> dict[str, dict[str, Any]]:
            others = [each for each in games.get(game, {}).items() if each[0] != pair]
            return games | {game: dict([*others[1 - _MOST_PAIRS :], (pair, new)])}

        tally = {name: min(won.total, LARGEST_NUMBER) for name, won in wins.items()}
        shares = {name: won.shares for name, won in wins.items()}
        return type(self)(put(self.by_game, tally), put(self.shares, shares))

    def merged(self, theirs: Self) -> Self:
        both = self
        for game, pairs in theirs.by_game.items():
            for people in map(list, pairs.values()):
                ours, other = self.wins(game, people), theirs.wins(game, people)
                if (wins := {name: ours[name].merged(other[name]) for name in people}) != ours:
                    both = both.with_wins(game, wins)
        return both


def _pair(people: Iterable[str]) -> str:
    return "\n".join(sorted(people))
