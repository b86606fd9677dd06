"""House rules: every setting of 5000 as one frozen value, and the presets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from game.core.language import mark, tr
from game.core.rules import Variant, VariantError

STEP = 50
"""All points are multiples of this."""
BUSTS_TO_PENALTY = 3

Value = int | str


def _points(most: int, least: int = 0) -> range:
    return range(least, most + STEP, STEP)


SETTINGS: Mapping[str, Sequence[Value]] = {
    "dice": (5, 6),
    "target": _points(20_000, least=1000),
    "opening": _points(1000),
    "least": _points(500),
    "three-ones": (300, 1000),
    "more-alike": ("none", "double", "flat", "add"),
    "low-straight": _points(3000),
    "high-straight": _points(3000),
    "long-straight": _points(3000),
    "three-pairs": _points(3000),
    "two-triples": _points(3000),
    "nothing": _points(3000),
    "hot-dice": ("may", "must"),
    "penalty": _points(1000),
    "ending": ("round", "last-turn", "first"),
    "full-house": _points(3000),
    "four-and-pair": ("yes", "no"),
    "all-alike": ("scores", "wins"),
    "piggyback": ("no", "yes"),
    "overshoot": ("may", "bust"),
}
"""What each takes, by its key in a record's `rule` line."""
_NEED_SIX_DICE = ("long-straight", "three-pairs", "two-triples", "nothing")


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The defaults are the rules of 1988. A combination worth 0 does not exist."""

    dice: int = 5
    target: int = 5000
    opening: int = 500
    least: int = 0
    three_ones: int = 1000
    more_alike: str = "none"
    low_straight: int = 1500
    high_straight: int = 0
    long_straight: int = 0
    three_pairs: int = 0
    two_triples: int = 0
    nothing: int = 0
    hot_dice: str = "may"
    penalty: int = 0
    ending: str = "round"
    full_house: int = 0
    four_and_pair: str = "yes"
    all_alike: str = "scores"
    piggyback: str = "no"
    overshoot: str = "may"

    def __post_init__(self) -> None:
        for key, values in SETTINGS.items():
            if self[key] not in values:
                raise VariantError(_what_it_takes(key), key)
            if self[key] and not self.offers(key):
                raise VariantError(
                    tr("'{key}' needs six dice: with 'dice 5' it takes only 0", key=key),
                    key,
                    "dice",
                )

    def __getitem__(self, key: str) -> Value:
        value: Value = getattr(self, _field(key))
        return value

    def offers(self, key: str) -> bool:
        """Whether this setting applies with so many dice."""
        return self.dice == 6 or key not in _NEED_SIX_DICE

    def changed(self, changes: Mapping[str, Any]) -> "HouseRules":
        """Raises VariantError."""
        return replace(self, **{_field(key): value for key, value in changes.items()})

    def least_bank(self, is_open: bool) -> int:
        return max(STEP, self.least, 0 if is_open else self.opening)

    def room(self, points: int) -> float:
        """How many more a player may take who has so many, on the pad and in hand together."""
        return self.target - points if self.overshoot == "bust" else inf

    @property
    def more_is_better(self) -> bool:
        """Or else it can pay to keep the last word, to land well, or to leave an heir less."""
        return self.ending != "last-turn" and self.overshoot == "may" and self.piggyback == "no"

    @property
    def head_starts(self) -> range:
        """The scores other than 0 with which a player may begin."""
        return range(self.least_bank(is_open=False), self.target, STEP)

    @property
    def variant(self) -> Variant:
        """The nearest preset, and how these rules differ from it."""
        variants = (
            Variant(name, {key: str(self[key]) for key in SETTINGS if self[key] != preset[key]})
            for name, preset in PRESETS.items()
        )
        return min(variants, key=lambda variant: len(variant.changes))

    @staticmethod
    def of(variant: Variant) -> "HouseRules":
        """Raises VariantError."""
        return PRESETS[variant.preset].changed(
            {key: _read_value(key, word) for key, word in variant.changes.items()}
        )


def _field(key: str) -> str:
    return key.replace("-", "_")


def _what_it_takes(key: str) -> str:
    *others, last = SETTINGS[key]
    if isinstance(SETTINGS[key], range):
        refusal = mark("'{key}' takes a multiple of 50 from {least} to {most}")
        return tr(refusal, key=key, least=others[0], most=last)
    several = ", ".join(map(str, others))
    return tr("'{key}' takes {several} or {last}", key=key, several=several, last=last)


def _read_value(key: str, word: str) -> Value:
    if key not in SETTINGS:
        raise VariantError(
            tr("there is no such rule; the rules are {keys}", keys=", ".join(SETTINGS)), key
        )
    return next((value for value in SETTINGS[key] if str(value) == word), word)


ORIGINAL = HouseRules()
_SIX_DICE = HouseRules(
    dice=6, target=10_000, low_straight=0, long_straight=1500, three_pairs=1500, ending="last-turn"
)
PRESETS: Mapping[str, HouseRules] = {
    "1988": ORIGINAL,
    "quick": HouseRules(target=2000, opening=0),
    "10000": HouseRules(target=10_000, more_alike="double", high_straight=1500),
    "farkle": replace(_SIX_DICE, three_ones=300, more_alike="flat", two_triples=2500),
    "zilch": replace(
        _SIX_DICE, opening=0, least=300, more_alike="double", nothing=500, penalty=500
    ),
    "tavern": HouseRules(
        dice=6,
        target=2000,
        opening=0,
        more_alike="double",
        low_straight=500,
        high_straight=750,
        long_straight=1500,
        ending="first",
    ),
}
SOLVED: Mapping[HouseRules, str] = {
    PRESETS[name]: name for name in ("1988", "quick", "10000", "farkle", "tavern")
}
"""The rules whose game for two has been solved, with their names."""
