"""A family's own rules under a name, and how they are handed on: as a file, or in a link.

A set is told by its settings alone. Its name is only looked up, so no record holds one.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from game.core.header import distinct_name, printable
from game.core.language import tr
from game.core.rules import Rules, VariantError, presets_of, variant_lines, with_variant

LONGEST_NAME = 16
LARGEST_FILE = 10_000
"""Bytes. All the settings together take under 500."""
_RESTING = "# rule "
_IN_A_LINK = "rule-"


class RuleSet(NamedTuple):
    name: str
    """Empty for the one set that goes without."""
    rules: Rules[Any]
    resting: tuple[tuple[str, str], ...] = ()
    """Settings that the others leave without effect, kept for when they count again."""

    @property
    def lines(self) -> tuple[str, ...]:
        """As they are stored."""
        resting = (f"{_RESTING}{key} {value}" for key, value in self.resting)
        return (*variant_lines(self.rules), *resting)

    @staticmethod
    def of(name: str, lines: Sequence[str], game: Rules[Any]) -> "RuleSet":
        """Raises VariantError."""
        resting = [line.removeprefix(_RESTING) for line in lines if line.startswith(_RESTING)]
        rules = with_variant(game, [line for line in lines if not line.startswith(_RESTING)])
        return RuleSet(name, rules, tuple(line.partition(" ")[::2] for line in resting))


def with_set(sets: Sequence[RuleSet], new: RuleSet, taken: Iterable[str] = ()) -> list[RuleSet]:
    """The new one comes last. The same settings are only renamed, and no others give way."""
    others = [each for each in sets if each.rules != new.rules]
    name = new.name
    if name or not all(each.name for each in others):
        names = [*taken, *(each.name or tr("Custom") for each in others)]
        name = distinct_name(name or tr("Custom"), names, LONGEST_NAME)
    return [*others, new._replace(name=name)]


def file_name(chosen: RuleSet) -> str:
    """Only the name's letters and digits, so that it is no path."""
    letters = "".join(filter(str.isalnum, chosen.name))
    return f"rules-{letters or 'custom'}.txt"


def file_text(chosen: RuleSet) -> str:
    name = [f"name {chosen.name}"] if chosen.name else []
    usual = [f"rules {preset}" for preset in presets_of(chosen.rules)][:1]
    return "\n".join([*name, *(variant_lines(chosen.rules) or usual), ""])


def from_file(text: str, name: str, games: Mapping[str, Rules[Any]]) -> RuleSet:
    """`name` holds unless the file has its own. Raises VariantError, which names the line."""
    game, settings = _game_with_presets(games), list[tuple[str, str]]()
    heading = {"dice-st 1", f"game {game.name}"}  # as copied from the top of a record
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), start=1):
        first, *rest = line.split(maxsplit=1) or [""]
        if first.lower() == "name":
            name = "".join(rest)
        elif (
            setting := " ".join(line.partition("#")[0].split())
        ) and setting.lower() not in heading:
            settings.append((tr("line {number}", number=number) + f" ({_shown(setting)})", setting))
    if not settings:
        raise VariantError(tr("it has no line such as 'rules farkle' or 'rule target 3000'"))
    return _read(name, settings, game)


def link_parameters(chosen: RuleSet) -> dict[str, str]:
    parameters = {}
    for line in variant_lines(chosen.rules):
        *key, value = line.split()
        parameters["-".join(key)] = value
    return parameters | ({"name": chosen.name} if chosen.name else {})


def from_link(parameters: Mapping[str, str], games: Mapping[str, Rules[Any]]) -> RuleSet | None:
    """None if the link has no rules. Raises VariantError, which names the parameter."""
    settings = [
        (_shown(f"{key}={value}"), f"{key.replace('-', ' ', 1)} {value}")
        for key, value in parameters.items()
        if key == "rules" or key.startswith(_IN_A_LINK)
    ]
    return (
        _read(parameters.get("name", ""), settings, _game_with_presets(games)) if settings else None
    )


def _game_with_presets(games: Mapping[str, Rules[Any]]) -> Rules[Any]:
    return next(rules for rules in games.values() if presets_of(rules))


def _read(name: str, settings: list[tuple[str, str]], game: Rules[Any]) -> RuleSet:
    """Each setting comes with the words for where it stands."""
    try:
        rules = with_variant(game, [line for _, line in settings])
    except VariantError as error:
        place = settings[min(error.index, len(settings) - 1)][0]
        raise VariantError(f"{place}: {error}") from None
    return RuleSet(printable(" ".join(name.split()))[:LONGEST_NAME].rstrip(), rules)


def _shown(text: str) -> str:
    return printable(text[:40])
