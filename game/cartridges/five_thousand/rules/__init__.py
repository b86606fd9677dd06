"""The rules of 5000."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.cartridges.five_thousand.rules.scoring import idle_dice, points, selections
from game.core.move import ROLL, Faces, IllegalMoveError, Move
from game.core.rules import Events, Operands, Throw, require, require_among, require_dice, spell

DICE = 5
GOAL = 5000
OPENING = 500
STEP = 50
BANK = Move("bank")


def keep(faces: Faces) -> Move:
    return Move("keep", faces)


def dice_after(dice: int, kept: Faces) -> int:
    """How many dice the next roll throws."""
    return dice - len(kept) or DICE


@dataclass(frozen=True, slots=True)
class State:
    scores: tuple[int, ...]
    to_move: int | None = 0
    temporary: int = 0
    """The points set aside in this turn. Zero only before the first keep."""
    dice_left: int = DICE
    """How many dice the next roll throws, or the roll on the table threw."""
    roll: Faces = ()
    """The roll that waits for a keep, if there is one."""
    winners: tuple[int, ...] = ()

    @property
    def mover(self) -> int:
        if self.to_move is None:
            raise IllegalMoveError("the game is over")
        return self.to_move

    @property
    def last_round(self) -> bool:
        return max(self.scores) >= GOAL

    def is_open(self, seat: int) -> bool:
        return self.scores[seat] > 0

    def may_bank(self, turn_points: int) -> bool:
        return turn_points >= (STEP if self.is_open(self.mover) else OPENING)


@dataclass(frozen=True, slots=True)
class Busted:
    seat: int
    lost: int


@dataclass(frozen=True, slots=True)
class Banked:
    seat: int
    points: int
    opened: bool


@dataclass(frozen=True, slots=True)
class AllDiceScored:
    """All five are set aside, and may be rolled again."""


@dataclass(frozen=True, slots=True)
class LastRoundBegan:
    """The goal is reached, and other seats have yet to play."""


class FiveThousand:
    name = "5000"
    seats = range(1, 11)
    verbs: Mapping[str, Operands] = {
        "roll": Operands(0, DICE),
        "keep": Operands(1, DICE),
        "bank": Operands(),
    }

    def start(self, seats: int, handicap: tuple[int, ...] | None = None) -> State:
        scores = handicap or (0,) * seats
        for score in scores:
            require(
                score == 0 or score in range(OPENING, GOAL, STEP),
                f"a starting score is 0, or a multiple of 50 from 500 to 4950, not {score}",
            )
        return State(scores)

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        require(not state.winners, "the game is over")
        if move.verb == "roll":
            return _roll(state, move.numbers)
        if move.verb == "keep":
            return _keep(state, move.numbers)
        require(move == BANK, f"'{move}' is no move in 5000")
        return _bank(state)

    def legal_moves(self, state: State) -> list[Move]:
        if state.winners:
            return []
        if state.roll:
            return [keep(faces) for faces in selections(state.roll)]
        return [ROLL, BANK] if state.may_bank(state.temporary) else [ROLL]

    def next_throw(self, state: State) -> Throw | None:
        return None if state.winners or state.roll else Throw("roll", state.dice_left)

    def standing(self, state: State) -> dict[str, object]:
        return {"scores": list(state.scores), "temporary": state.temporary}

    def describe(self, state: State, names: Sequence[str]) -> list[str]:
        width = max(map(len, names))
        lines = [
            f"{name:<{width}}  {state.scores[seat]:>5}{'' if state.is_open(seat) else '  not open'}"
            for seat, name in enumerate(names)
        ]
        if state.temporary:
            lines.append(f"Temporary points: {state.temporary}")
        if state.roll:
            lines.append(f"Rolled: {spell(state.roll)}")
        if state.last_round and not state.winners:
            lines.append("This is the last round.")
        return lines


def _roll(state: State, faces: Faces) -> tuple[State, Events]:
    require(not state.roll, "keep a scoring die before rolling again")
    require_dice(faces, state.dice_left)
    if points(faces):
        return replace(state, roll=faces), ()
    return _pass_turn(state.mover, state.scores), (Busted(state.mover, state.temporary),)


def _keep(state: State, faces: Faces) -> tuple[State, Events]:
    require(state.roll, "there is no roll to keep dice from")
    require(faces, "keep at least one die")
    require_among(faces, state.roll)
    if idle := idle_dice(faces):
        raise IllegalMoveError(f"every die kept must score, and a {idle[0]} does not")
    dice_left = dice_after(state.dice_left, faces)
    temporary = state.temporary + points(faces)
    kept = replace(state, temporary=temporary, dice_left=dice_left, roll=())
    return kept, (AllDiceScored(),) if dice_left == DICE else ()


def _bank(state: State) -> tuple[State, Events]:
    seat, gain = state.mover, state.temporary
    require(not state.roll, "keep a scoring die before banking")
    require(gain, "there are no points to bank yet")
    require(state.may_bank(gain), f"not open yet: opening takes {OPENING} points, not {gain}")
    scores = tuple(score + gain * (index == seat) for index, score in enumerate(state.scores))
    after = _pass_turn(seat, scores)
    events: Events = (Banked(seat, gain, opened=not state.is_open(seat)),)
    if after.last_round and not state.last_round and not after.winners:
        events += (LastRoundBegan(),)
    return after, events


def _pass_turn(seat: int, scores: tuple[int, ...]) -> State:
    following, best = (seat + 1) % len(scores), max(scores)
    if following == 0 and best >= GOAL:
        winners = tuple(index for index, score in enumerate(scores) if score == best)
        return State(scores, to_move=None, winners=winners)
    return State(scores, to_move=following)


RULES = FiveThousand()
