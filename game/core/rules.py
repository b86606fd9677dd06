"""What a game's rules must offer. They are pure: a state goes in, a new state comes out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeVar, runtime_checkable

from game.core.language import tr, tr_count
from game.core.move import Faces, IllegalMoveError, Move, Plan, UnreadableError

CUSTOM = "custom"
"""The name of every variant that is no preset."""


class State(Protocol):
    """A frozen position. Seats count from 0."""

    @property
    def to_move(self) -> int | None:
        """Whose move it is; None when it is nobody's, as after the game."""

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""


S = TypeVar("S", bound=State)

Events = tuple[object, ...]
"""What a move brought about, as each game's own small dataclasses."""


class Operands(NamedTuple):
    """The numbers that follow a verb in a record."""

    fewest: int = 0
    most: int = 0
    are_faces: bool = True


class Throw(NamedTuple):
    """A move of chance: its verb, and how many dice it takes."""

    verb: str
    dice: int


class Rules(Protocol[S]):
    name: str
    seats: range
    verbs: Mapping[str, Operands]

    def start(self, seats: int, handicap: tuple[int, ...] | None = None) -> S:
        """The first position. Raises IllegalMoveError for a handicap that cannot occur."""

    def apply(self, state: S, move: Move) -> tuple[S, Events]:
        """Check a move, and return the position after it. Raises IllegalMoveError."""

    def legal_moves(self, state: S) -> list[Move]:
        """Every move that is allowed now, a throw as its bare request."""

    def next_throw(self, state: S) -> Throw | None:
        """The throw that is allowed now, if any."""

    def standing(self, state: S) -> dict[str, object]:
        """The game's own keys of `replay --json`."""

    def describe(self, state: S, names: Sequence[str]) -> list[str]:
        """The position as lines for a person."""


@dataclass(frozen=True)
class Variant:
    """House rules in the words of a record: a preset, and the settings that differ from it."""

    preset: str
    changes: Mapping[str, str] = field(default_factory=dict)


class VariantError(UnreadableError):
    """These house rules do not exist. The message says what is allowed."""

    def __init__(self, reason: str, *keys: str) -> None:
        super().__init__(reason)
        self.keys = keys
        """The settings at fault, the likeliest first."""
        self.index = 0
        """Which of the lines given to `with_variant` is at fault."""


@runtime_checkable
class Variable(Protocol[S]):
    """Rules that have house rules. That is optional, so ask through the functions below."""

    @property
    def presets(self) -> Mapping[str, str]:
        """Each name with a line of description. The first is the default. There may be none."""

    @property
    def variant(self) -> Variant: ...

    @property
    def solved(self) -> bool:
        """Whether chances are exact with two seats."""

    def vary(self, variant: Variant) -> Rules[S]:
        """The same game under other rules, from a known preset. Raises VariantError."""


class Scorepad:
    """What rules may offer to whoever keeps the score. That is optional: such rules inherit it."""

    table_verbs: Mapping[str, Operands] = {}
    """Moves such as skipping a player, which `apply` takes too.

    They are nobody's legal moves, so a remote player must not get them into a match.
    """
    head_starts: Sequence[int] = ()
    """The scores other than 0 with which a player may begin."""
    notes: Sequence[str] = ()
    """Lines that people type after a move, though they follow from it."""
    finds_a_loser = False
    """With more than two seats nearly everybody wins, so it is the losses that are counted."""

    def noted(self, events: Events) -> list[Move]:
        """What a person might write down of these, such as `bust` or `bank 350`."""
        return []

    def away(self, state: Any) -> frozenset[int]:
        """The seats that get no turns."""
        return frozenset()


def scorepad(rules: Rules[Any]) -> Scorepad:
    return rules if isinstance(rules, Scorepad) else Scorepad()


def presets_of(rules: Rules[Any]) -> Mapping[str, str]:
    return rules.presets if isinstance(rules, Variable) else {}


def variant_name(rules: Rules[Any]) -> str:
    """The preset in force, or CUSTOM. It is empty under a game's default rules."""
    if not isinstance(rules, Variable):
        return ""
    variant = rules.variant
    if variant.changes:
        return CUSTOM
    return "" if variant.preset == next(iter(rules.presets), "") else variant.preset


def variant_lines(rules: Rules[Any]) -> list[str]:
    """The `rules` and `rule` lines of a record. A game's default rules have none."""
    if not (isinstance(rules, Variable) and variant_name(rules)):
        return []
    variant = rules.variant
    changes = (f"rule {key} {value}" for key, value in variant.changes.items())
    return [f"rules {variant.preset}", *changes] if variant.preset else [*changes]


def with_preset(rules: Rules[S], preset: str) -> Rules[S]:
    """Raises VariantError."""
    return with_variant(rules, [f"rules {preset}"])


def with_variant(rules: Rules[S], lines: Sequence[str]) -> Rules[S]:
    """The game under these lines, in any order and without comments. Raises VariantError."""
    if not isinstance(rules, Variable):
        if lines:
            raise VariantError(tr("{game} has no house rules", game=rules.name))
        return rules
    given: dict[str, str] = {}
    """Each line's value by its key, in their order. The preset's key is empty."""
    try:
        for line in lines:
            given.update([_read_variant_line(line, rules.presets, given)])
        changes = {key: value for key, value in given.items() if key}
        return rules.vary(Variant(given.get("", next(iter(rules.presets), "")), changes))
    except VariantError as error:
        error.index = next((list(given).index(k) for k in error.keys if k in given), len(given))
        raise


def _read_variant_line(
    line: str, presets: Mapping[str, str], given: Mapping[str, str]
) -> tuple[str, str]:
    match line.lower().split():
        case ["rules", *_] if "" in given:
            raise VariantError(tr("'rules' was given already"))
        case ["rules", preset] if preset in presets:
            return "", preset
        case ["rules", *_] if not presets:
            raise VariantError(tr("this game has no presets, only 'rule KEY VALUE'"))
        case ["rules", *_]:
            raise VariantError(
                tr("there are no such rules; the presets are {known}", known=", ".join(presets))
            )
        case ["rule", key, _] if key in given:
            raise VariantError(tr("this rule was given already"))
        case ["rule", key, value]:
            return key, value
    raise VariantError(tr("expected {what}", what="'rule KEY VALUE'"))


def throw_made_by(rules: Rules[S], state: S, move: Move) -> Throw | None:
    """The throw that `move` is, with its faces or without, if it is the one that is allowed."""
    throw = rules.next_throw(state)
    return throw if throw and move.verb == throw.verb else None


def requested_throw(rules: Rules[S], state: S, move: Move) -> Throw | None:
    """The throw that `move` asks for, if it is the bare request for one that is allowed."""
    return None if move.numbers else throw_made_by(rules, state, move)


def require_legal(rules: Rules[S], state: S, plan: Plan) -> None:
    """Check a whole plan before any of it is played. Any faces will do for its throw."""
    for move in plan:
        throw = requested_throw(rules, state, move)
        state, _ = rules.apply(state, Move(throw.verb, (1,) * throw.dice) if throw else move)


def require(condition: object, reason: str) -> None:
    if not condition:
        raise IllegalMoveError(reason)


def require_dice(faces: Faces, count: int) -> None:
    if len(faces) != count:
        wanted = tr_count("{n} die", "{n} dice", count)
        raise IllegalMoveError(
            tr("this throw takes {wanted}, not {given}", wanted=wanted, given=len(faces))
        )
    require(all(1 <= face <= 6 for face in faces), tr("a die shows 1 to 6"))


def require_among(chosen: Faces, faces: Faces) -> None:
    if Counter(chosen) - Counter(faces):
        raise IllegalMoveError(
            tr("{chosen} is not among the dice {faces}", chosen=spell(chosen), faces=spell(faces))
        )


def spell(faces: Faces) -> str:
    return " ".join(map(str, faces))
