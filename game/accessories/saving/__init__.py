"""The accessories that keep games and options, and bring them back. Here are their documents."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from game.core.header import Seat, distinct_name
from game.core.loader import REST, between
from game.core.notation import LARGEST_NUMBER
from game.core.rule_sets import LONGEST_NAME
from game.store.documents import Document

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
    FILE = "tallies.json"
    by_game: Annotated[dict[str, dict[str, Tally]], REST] = field(default_factory=dict)
    """A pair's key is both people, sorted, with a line break between. The latest comes last."""

    def wins(self, game: str, people: list[str]) -> tuple[int, ...]:
        tally = self.by_game.get(game, {}).get("\n".join(sorted(people)), {})
        return tuple(tally.get(each, 0) for each in people)

    def with_wins(self, game: str, tally: Tally) -> Self:
        key, pairs = "\n".join(sorted(tally)), self.by_game.get(game, {})
        others = [each for each in pairs.items() if each[0] != key][1 - _MOST_PAIRS :]
        return type(self)(self.by_game | {game: dict([*others, (key, tally)])})

    def merged(self, theirs: Self) -> Self:
        def higher(game: str, tally: Tally) -> Tally:
            both = zip(tally.items(), theirs.wins(game, list(tally)), strict=True)
            return {name: max(ours, their) for (name, ours), their in both}

        return type(self)(
            {
                game: {key: higher(game, tally) for key, tally in pairs.items()}
                for game, pairs in self.by_game.items()
            }
        )
