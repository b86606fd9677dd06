"""The rules of 5000.

>>> state = RULES.start(seats=2)
>>> for move in Move("roll", (1, 1, 1, 3, 4)), keep((1, 1, 1)), BANK:
...     state, events = RULES.apply(state, move)
>>> state.scores, events
((1000, 0), (Banked(seat=0, points=1000, opened=True),))

House rules are one frozen value, which the rules and each of their states hold:

>>> rules = FiveThousand(HouseRules(dice=6, three_pairs=750))
>>> state, _ = rules.apply(rules.start(seats=2), Move("roll", (2, 2, 3, 3, 4, 4)))
>>> rules.apply(state, keep(state.roll))[0].temporary
750
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.cartridges.five_thousand.rules.house import BUSTS_TO_PENALTY, ORIGINAL, SOLVED
from game.cartridges.five_thousand.rules.house import STEP as STEP
from game.cartridges.five_thousand.rules.house import HouseRules as HouseRules
from game.cartridges.five_thousand.rules.scoring import idle_dice, points, selections, wins_at_once
from game.cartridges.five_thousand.rules.state import Offer as Offer
from game.cartridges.five_thousand.rules.state import State as State
from game.core.language import mark, tr
from game.core.move import HEAD_START, JOIN, LEAVE, ROLL, SKIP, Faces, IllegalMoveError, Move, Plan
from game.core.rules import (
    Events,
    Operands,
    Rules,
    Scorepad,
    Throw,
    Variant,
    require,
    require_among,
    require_dice,
    spell,
)

BANK, INHERIT = Move("bank"), Move("inherit")
LARGEST_TURN = 50_000
"""The most that can be written down for a turn whose dice are not given."""


def keep(faces: Faces) -> Move:
    return Move("keep", faces)


def plan_of(kept: Faces, last: Move) -> Plan:
    """Keep these dice, if there are any to keep, and then roll or bank."""
    return (keep(kept), last) if kept else (last,)


@dataclass(frozen=True, slots=True)
class Busted:
    seat: int
    lost: int
    penalty: int = 0
    """Taken off the score as well."""
    overshot: bool = False
    """Dice scored, but none without passing the target."""


@dataclass(frozen=True, slots=True)
class Banked:
    seat: int
    points: int
    opened: bool


@dataclass(frozen=True, slots=True)
class Inherited:
    seat: int
    points: int
    dice: int


@dataclass(frozen=True, slots=True)
class AllAlike:
    """This seat's roll shows one face, and has won the game."""

    seat: int


@dataclass(frozen=True, slots=True)
class AllDiceScored:
    """Every die is set aside, and all can be rolled again."""


@dataclass(frozen=True, slots=True)
class LastRoundBegan:
    """The target is reached, and other seats have yet to play."""


@dataclass(frozen=True, slots=True)
class Seating:
    """By this verb a seat was skipped, has gone or come, or was given so many points."""

    verb: str
    seat: int
    points: int = 0


class FiveThousand(Scorepad):
    name = "5000"
    seats = range(1, 11)
    table_verbs: Mapping[str, Operands] = {
        "turn": Operands(1, 1, are_faces=False),
        "join": Operands(1, 1, are_faces=False),
        "leave": Operands(1, 1, are_faces=False),
        "skip": Operands(),
        "head-start": Operands(2, 2, are_faces=False),
    }
    notes = ("bust",)

    def __init__(self, house: HouseRules = ORIGINAL) -> None:
        self.house = house
        self.variant = house.variant
        self.head_starts = house.head_starts
        self.solved = house in SOLVED
        self.verbs: Mapping[str, Operands] = {
            "roll": Operands(0, house.dice),
            "keep": Operands(1, house.dice),
            "bank": Operands(),
            "inherit": Operands(),
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FiveThousand) and other.house == self.house

    def __hash__(self) -> int:
        return hash(self.house)

    @property
    def presets(self) -> Mapping[str, str]:
        return {
            "1988": tr("As on the Atari ST: five dice, to 5000."),
            "quick": tr("A short game: to 2000, with no opening."),
            "10000": tr("Five dice to 10000. Four alike double."),
            "farkle": tr("Six dice to 10000, with three pairs."),
            "zilch": tr("Six dice. A third bust in a row costs 500."),
            "tavern": tr("Six dice to 2000. The first there wins."),
        }

    def vary(self, variant: Variant) -> "FiveThousand":
        house = HouseRules.of(variant)
        return self if house == self.house else FiveThousand(house)

    def start(self, seats: int, handicap: tuple[int, ...] | None = None) -> State:
        house, scores = self.house, handicap or (0,) * seats
        for score in scores:
            _require_start(house, score)
        busts = (0,) * len(scores) if house.penalty else ()
        return State(scores, dice_left=house.dice, house=house, busts=busts)

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        require(not state.winners, tr("the game is over"))
        match move.verb, *move.numbers:
            case "roll", *_:
                return _roll(state, move.numbers)
            case "keep", *_:
                return _keep(state, move.numbers)
            case ("bank",):
                return _bank(state)
            case ("inherit",):
                return _inherit(state)
            case "turn", int(gain):
                return _whole_turn(state, gain)
            case "join", int(number):
                return _join(state, number)
            case "leave", int(number):
                return _leave(state, number)
            case ("skip",):
                return _skip(state)
            case "head-start", int(number), int(score):
                return _head_start(state, number, score)
        raise IllegalMoveError(tr("'{move}' is no move in 5000", move=move))

    def legal_moves(self, state: State) -> list[Move]:
        if state.winners:
            return []
        if state.roll:
            return [keep(faces) for faces in state.selections]
        if state.offer:
            return [ROLL, INHERIT]
        return [ROLL, BANK] if state.may_bank() else [ROLL]

    def next_throw(self, state: State) -> Throw | None:
        return None if state.winners or state.roll else Throw("roll", state.dice_left)

    def noted(self, events: Events) -> list[Move]:
        busts = [Move("bust") for event in events if isinstance(event, Busted)]
        return busts + [Move("bank", (each.points,)) for each in events if isinstance(each, Banked)]

    def away(self, state: State) -> frozenset[int]:
        return state.away

    def standing(self, state: State) -> dict[str, object]:
        rare = {"busts": list(state.busts), "away": sorted(state.away)}
        usual = {"scores": list(state.scores), "temporary": state.temporary}
        return usual | {key: seats for key, seats in rare.items() if seats}

    def describe(self, state: State, names: Sequence[str]) -> list[str]:
        width = max(map(len, names))
        lines = [
            "  ".join([f"{name:<{width}}", f"{score:>5}", *_notes(state, seat)])
            for seat, (name, score) in enumerate(zip(names, state.scores, strict=False))
        ]
        if state.temporary:
            lines.append(f"Temporary points: {state.temporary}")
        if offer := state.offer:
            lines.append(f"To inherit: {offer.points} points, dice to roll: {offer.dice}")
        if state.roll:
            lines.append(f"Rolled: {spell(state.roll)}")
        if state.last_round and not state.winners:
            lines.append("This is the last round.")
        return lines


def _notes(state: State, seat: int) -> list[str]:
    if seat in state.away:
        return ["away"]
    notes = [] if state.is_open(seat) else ["not open"]
    busts = state.busts_of(seat)
    return [*notes, "1 bust" if busts == 1 else f"{busts} busts in a row"] if busts else notes


def _roll(state: State, faces: Faces) -> tuple[State, Events]:
    require(not state.roll, tr("keep a scoring die before rolling again"))
    require_dice(faces, state.dice_left)
    if wins_at_once(faces, state.house):
        won = replace(state.cleared(), to_move=None, winners=(state.mover,))
        return won, (AllAlike(state.mover),)
    rolled = replace(state, roll=faces, left_behind=None, inherited=False)
    return (rolled, ()) if rolled.selections else _bust(rolled)


def _keep(state: State, faces: Faces) -> tuple[State, Events]:
    require(state.roll, tr("there is no roll to keep dice from"))
    require(faces, tr("keep at least one die"))
    require_among(faces, state.roll)
    if idle := idle_dice(faces, state.house):
        raise IllegalMoveError(tr("every die kept must score, and a {face} does not", face=idle[0]))
    _require_room(state, gain := points(faces, state.house))
    kept = replace(
        state, temporary=state.temporary + gain, dice_left=state.dice_after(faces), roll=()
    )
    return kept, (AllDiceScored(),) if len(faces) == state.dice_left else ()


def _bank(state: State) -> tuple[State, Events]:
    require(not state.roll, tr("keep a scoring die before banking"))
    require(state.temporary, tr("there are no points to bank yet"))
    require(not state.inherited, tr("roll the inherited dice before banking"))
    if state.must_roll():
        raise IllegalMoveError(tr("every die has scored, and under these rules you must roll on"))
    after, events = _write_down(state, state.temporary)
    has_heir = state.house.piggyback == "yes" and after.to_move not in {None, state.mover}
    if has_heir and state.dice_left < state.house.dice:
        after = replace(after, left_behind=Offer(state.temporary, state.dice_left))
    return after, events


def _inherit(state: State) -> tuple[State, Events]:
    require(state.house.piggyback == "yes", tr("under these rules nobody inherits a turn"))
    if not (left := state.left_behind):
        raise IllegalMoveError(tr("only a turn just banked with dice left can be inherited"))
    require(state.is_open(state.mover), tr("only a player who is open may inherit"))
    require(state.offer, tr("inherited points must leave you below the target"))
    heir = replace(state, temporary=left.points, dice_left=left.dice, left_behind=None)
    return replace(heir, inherited=True), (Inherited(state.mover, *left),)


def _require_room(state: State, gain: int) -> None:
    if gain > state.room:
        refusal = mark("the target must be hit exactly: there is room for {room}, not {points}")
        raise IllegalMoveError(tr(refusal, room=state.room, points=gain))


def _whole_turn(state: State, gain: int) -> tuple[State, Events]:
    """A turn without its dice, as on a plain scorepad. A bust is 0."""
    if state.roll or state.temporary:
        raise IllegalMoveError(tr("this turn has begun with dice, so it must end with dice"))
    if gain not in range(0, LARGEST_TURN + STEP, STEP):
        refusal = mark("a turn brings 0 or a multiple of 50 up to {most}, not {points}")
        raise IllegalMoveError(tr(refusal, most=LARGEST_TURN, points=gain))
    _require_room(state, gain)
    return _write_down(state, gain) if gain else _bust(state)


def _write_down(state: State, gain: int) -> tuple[State, Events]:
    seat, least = state.mover, state.least_bank
    if gain < least:
        refusal = (
            mark("not open yet: opening takes {least} points, not {points}")
            if least > state.house.least
            else mark("a bank takes at least {least} points, not {points}")
        )
        raise IllegalMoveError(tr(refusal, least=least, points=gain))
    after = _end_turn(state, gain, busts=0)
    events: Events = (Banked(seat, gain, opened=not state.is_open(seat)),)
    if after.last_round and not state.last_round and not after.winners:
        events += (LastRoundBegan(),)
    return after, events


def _bust(state: State) -> tuple[State, Events]:
    busts = (state.busts_of(state.mover) + 1) % BUSTS_TO_PENALTY
    penalty = 0 if busts else state.house.penalty
    overshot = bool(selections(state.roll, state.house))
    busted = Busted(state.mover, state.temporary, penalty, overshot)
    return _end_turn(state, -penalty, busts), (busted,)


def _end_turn(state: State, gain: int, busts: int) -> State:
    seat = state.mover
    score = state.scores[seat] + gain
    is_sunk = score <= 0 and (gain > 0 or state.is_open(seat))
    return replace(
        state,
        scores=_with_entry(state.scores, seat, score),
        busts=state.busts and _with_entry(state.busts, seat, busts),
        # Not a new set at every turn: it would be the largest part of a long game's memory.
        sunk=state.sunk if is_sunk == (seat in state.sunk) else state.sunk ^ {seat},
    ).passed()


# Who is at the table. In these moves, as in a record, seats count from 1. A latecomer's seat is
# away from the start.


def _require_start(house: HouseRules, score: int) -> None:
    allowed = house.head_starts
    if score and score not in allowed:
        refusal = (
            mark("a starting score is 0, or a multiple of 50 from {least} to {most}, not {score}")
            if allowed
            else mark("under these rules a starting score is 0, not {score}")
        )
        most = allowed.stop - allowed.step
        raise IllegalMoveError(tr(refusal, least=allowed.start, most=most, score=score))


def _skip(state: State) -> tuple[State, Events]:
    """The turn ends without its points. It is no bust."""
    return state.passed(), (Seating(SKIP, state.mover),)


def _leave(state: State, number: int) -> tuple[State, Events]:
    seat = _seat(state, number)
    require(seat not in state.away, tr("this player is away already"))
    require(len(state.away) + 1 < len(state.scores), tr("the last player cannot go home"))
    require(
        state.scores[seat] < state.house.target,
        tr("this player has reached the target, and has only the result to wait for"),
    )
    after = replace(state, away=state.away | {seat})
    return after.passed() if seat == state.mover else after, (Seating(LEAVE, seat),)


def _join(state: State, number: int) -> tuple[State, Events]:
    seat = _seat(state, number)
    require(seat in state.away, tr("this player is at the table already"))
    require(not state.last_round, tr("the last round has begun"))
    return replace(state, away=state.away - {seat}), (Seating(JOIN, seat),)


def _head_start(state: State, number: int, score: int) -> tuple[State, Events]:
    seat = _seat(state, number)
    require(not state.last_round, tr("the last round has begun"))
    _require_start(state.house, score)
    if state.house.overshoot == "bust" and seat == state.mover and (state.roll or state.temporary):
        raise IllegalMoveError(tr("the target must be hit exactly, so wait until this turn ends"))
    after = replace(state, scores=_with_entry(state.scores, seat, score), sunk=state.sunk - {seat})
    return after, (Seating(HEAD_START, seat, score),)


def _seat(state: State, number: int) -> int:
    seats = len(state.scores)
    require(
        1 <= number <= seats,
        tr("there is no seat {seat}; they count from 1 to {seats}", seat=number, seats=seats),
    )
    return number - 1


def _with_entry(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    """Scores or busts, with another for one seat."""
    return (*values[:seat], value, *values[seat + 1 :])


def house_of(rules: Rules[Any]) -> HouseRules:
    """The shell hands rules about without knowing whose they are."""
    assert isinstance(rules, FiveThousand)
    return rules.house


RULES = FiveThousand()
