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


@dataclass(frozen=True)
class Setting:
    key: str
    """As in a record's `rule` line."""
    values: Sequence[Value]
    name: str = ""
    purpose: str = ""
    needs_six_dice: bool = False

    @property
    def label(self) -> str:
        return tr(self.name) or self.key

    def meaning(self, value: Value) -> str:
        return tr(_MEANINGS.get(value, self.purpose))

    def _refusal(self) -> VariantError:
        *others, last = self.values
        if isinstance(self.values, range):
            reason = tr(
                "'{key}' takes a multiple of 50 from {least} to {most}",
                key=self.key,
                least=others[0],
                most=last,
            )
        else:
            several = ", ".join(map(str, others))
            reason = tr(
                "'{key}' takes {several} or {last}", key=self.key, several=several, last=last
            )
        return VariantError(reason, self.key)


def _points(most: int, least: int = 0) -> range:
    return range(least, most + STEP, STEP)


SETTINGS: Mapping[str, Setting] = {
    setting.key: setting
    for setting in (
        Setting("dice", (5, 6), mark("Dice"), mark("How many dice a turn begins with.")),
        Setting(
            "target",
            _points(20_000, least=1000),
            mark("Target"),
            mark("The score that brings on the end."),
        ),
        Setting("opening", _points(1000), mark("Opening"), mark("The least first bank.")),
        Setting("least", _points(500), mark("Least bank"), mark("The least bank, ever.")),
        Setting("three-ones", (300, 1000), mark("Three 1s"), mark("What 1 1 1 is worth.")),
        Setting(
            "more-alike",
            ("none", "double", "flat", "add"),
            mark("Four or more alike"),
            mark("What a fourth, fifth or sixth of a kind brings."),
        ),
        Setting(
            "low-straight", _points(3000), mark("Low straight"), mark("What 1 2 3 4 5 is worth.")
        ),
        Setting(
            "high-straight", _points(3000), mark("High straight"), mark("What 2 3 4 5 6 is worth.")
        ),
        Setting(
            "long-straight",
            _points(3000),
            mark("Long straight"),
            mark("What 1 2 3 4 5 6 is worth."),
            needs_six_dice=True,
        ),
        Setting(
            "three-pairs",
            _points(3000),
            mark("Three pairs"),
            mark("Four alike and a pair count too."),
            needs_six_dice=True,
        ),
        Setting(
            "two-triples",
            _points(3000),
            mark("Two triples"),
            mark("They are of different faces."),
            needs_six_dice=True,
        ),
        Setting(
            "nothing",
            _points(3000),
            mark("Nothing"),
            mark("Six dice of which nothing else scores."),
            needs_six_dice=True,
        ),
        Setting(
            "hot-dice",
            ("may", "must"),
            mark("Hot dice"),
            mark("Rolling on when every die has scored."),
        ),
        Setting("penalty", _points(1000), mark("Penalty"), mark("Lost at a third bust in a row.")),
        Setting(
            "ending",
            ("round", "last-turn", "first"),
            mark("Ending"),
            mark("What follows a bank that reaches the target."),
        ),
        Setting("full-house", _points(3000)),
        Setting("four-and-pair", ("yes", "no")),
        Setting("all-alike", ("scores", "wins")),
        Setting("piggyback", ("no", "yes")),
        Setting("overshoot", ("may", "bust")),
    )
}
_MEANINGS: Mapping[Value, str] = {
    "none": mark("Dice beyond a triple bring nothing extra."),
    "double": mark("Each die beyond a triple doubles it."),
    "flat": mark("Four, five and six alike are 1000, 2000 and 3000."),
    "may": mark("When every die has scored, you may roll on or bank."),
    "must": mark("When every die has scored, you must roll on."),
    "round": mark("The round is played out, so all have equal turns."),
    "last-turn": mark("Everybody else has one more turn."),
    "first": mark("The first to bank the target wins at once."),
}
"""Of the values that are words."""
_SIX_DICE_KEYS = tuple(key for key, setting in SETTINGS.items() if setting.needs_six_dice)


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
        for key, setting in SETTINGS.items():
            if self[key] not in setting.values:
                raise setting._refusal()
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
        return self.dice == 6 or not SETTINGS[key].needs_six_dice

    def changed(self, key: str, value: Value) -> "HouseRules":
        """With one other setting. Going to five dice drops the combinations that need six."""
        dropped = _SIX_DICE_KEYS if (key, value) == ("dice", 5) else ()
        return self._with({key: value, **dict.fromkeys(dropped, 0)})

    def least_bank(self, is_open: bool) -> int:
        return max(STEP, self.least, 0 if is_open else self.opening)

    def room(self, points: int) -> float:
        """How many more a player may take who has so many, on the pad and in hand together."""
        return self.target - points if self.overshoot == "bust" else inf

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
        return PRESETS[variant.preset]._with(
            {key: _read_value(key, word) for key, word in variant.changes.items()}
        )

    def _with(self, changes: Mapping[str, Any]) -> "HouseRules":
        return replace(self, **{_field(key): value for key, value in changes.items()})


def _field(key: str) -> str:
    return key.replace("-", "_")


def _read_value(key: str, word: str) -> Value:
    if key not in SETTINGS:
        raise VariantError(
            tr("there is no such rule; the rules are {keys}", keys=", ".join(SETTINGS)), key
        )
    return next((value for value in SETTINGS[key].values if str(value) == word), word)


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
