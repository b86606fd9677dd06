"""The rules of Chigg.

The first player wins the roll-off and calls 60 + 60 + 3. The answer is one better:

>>> state = RULES.start(seats=2)
>>> for move in Move("rolloff", (5, 2)), Move("roll", (6, 6, 3)), call(Direction.MORE, 123):
...     state, events = RULES.apply(state, move)
>>> state, events = RULES.apply(state, Move("roll", (6, 6, 4)))
>>> state, (ended,) = RULES.apply(state, STAND)
>>> ended.verdict.value, state.coins
('beyond the call', (1, 0))
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from game.cartridges.chigg.rules.scoring import (
    CHIGG,
    RAISED,
    Call,
    Direction,
    Verdict,
    answer_values,
    judge,
    readings,
)
from game.core.game import Feats
from game.core.match import Match
from game.core.move import ROLL, Faces, IllegalMoveError, Move
from game.core.rules import Events, Operands, Throw, require, require_among, require_dice, spell

DICE = 3
COINS = 3
MOST_THROWS = 3
ROLLOFF = Move("rolloff")
FLIP = Move("flip")
STAND = Move("stand")
CALL_CHIGG = Move("call chigg")


def hold(faces: Faces) -> Move:
    return Move("hold", faces)


def call(direction: Direction, number: int) -> Move:
    return Move(f"call {direction}", (number,))


def coins_after_losing(own: int, other: int) -> tuple[int, int]:
    """A round's loser takes a coin from the pot, or from the winner once that is empty."""
    return own + 1, other if own + other < COINS else other - 1


@dataclass(frozen=True, slots=True)
class State:
    coins: tuple[int, ...]
    to_move: int | None = None
    call: Call | None = None
    """Set while the mover answers."""
    throws: int = 0
    saved: Faces = ()
    """The dice that sat out the latest throw, or are held for the next."""
    thrown: Faces = ()
    """The latest throw. Empty before the first, and between a hold and its roll."""
    winners: tuple[int, ...] = ()

    @property
    def mover(self) -> int:
        if self.to_move is None:
            raise IllegalMoveError("the game is over" if self.winners else "roll off first")
        return self.to_move

    @property
    def dice(self) -> Faces:
        return self.saved + self.thrown

    @property
    def pot(self) -> int:
        return COINS - sum(self.coins)

    @property
    def throws_left(self) -> int:
        return (self.call.throws if self.call else MOST_THROWS) - self.throws

    @property
    def may_flip(self) -> bool:
        return self.thrown.count(6) >= 2

    @property
    def answer_wins(self) -> bool:
        """Standing now would take the round."""
        return bool(
            self.call and self.thrown and judge(self.call, self.dice, self.throws).answer_wins
        )

    @property
    def throw_can_win(self) -> bool:
        """The answer's next throw would beat the call, if it were a chigg."""
        return bool(
            self.call and self.throws_left and judge(self.call, CHIGG, self.throws + 1).answer_wins
        )


@dataclass(frozen=True, slots=True)
class RoundEnded:
    call: Call
    answer: Faces
    throws: int
    verdict: Verdict
    loser: int


class Chigg:
    name = "chigg"
    seats = range(2, 3)
    verbs: Mapping[str, Operands] = {
        "rolloff": Operands(0, 2),
        "roll": Operands(0, DICE),
        "flip": Operands(),
        "hold": Operands(1, DICE - 1),
        "call more": Operands(1, 1, are_faces=False),
        "call less": Operands(1, 1, are_faces=False),
        "call chigg": Operands(),
        "stand": Operands(),
    }

    def start(self, seats: int, handicap: tuple[int, ...] | None = None) -> State:
        coins = handicap or (0,) * seats
        require(all(0 <= held < COINS for held in coins), "a player starts with 0 to 2 coins")
        require(sum(coins) <= COINS, f"there are only {COINS} coins")
        return State(coins)

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        require(not state.winners, "the game is over")
        if move.verb == "rolloff":
            return _roll_off(state, move.numbers), ()
        require(state.to_move is not None, "roll off for the first call first")
        if move.verb == "roll":
            return _roll(state, move.numbers), ()
        require(
            state.thrown, "a roll must follow a hold" if state.saved else "throw the dice first"
        )
        if move == STAND:
            return _stand(state)
        if move == FLIP:
            return _flip(state), ()
        if move.verb == "hold":
            return _hold(state, move.numbers), ()
        require(move.verb in self.verbs and move.verb.startswith("call"), f"'{move}' is no move")
        return _call(state, move), ()

    def legal_moves(self, state: State) -> list[Move]:
        throw = self.next_throw(state)
        if not state.thrown:
            return [Move(throw.verb)] if throw else []
        moves = [STAND] if state.call else _calls(state.dice)
        if state.may_flip:
            moves.append(FLIP)
        if throw:
            held = {faces for size in (1, 2) for faces in combinations(sorted(state.dice), size)}
            moves += [ROLL, *map(hold, sorted(held))]
        return moves

    def next_throw(self, state: State) -> Throw | None:
        if state.to_move is None:
            return None if state.winners else Throw("rolloff", 2)
        return Throw("roll", DICE - len(_held(state))) if state.throws_left else None

    def standing(self, state: State) -> dict[str, object]:
        return {"coins": list(state.coins)}

    def describe(self, state: State, names: Sequence[str]) -> list[str]:
        width = max(map(len, names))
        lines = [
            f"{name:<{width}}  {coins} {'coin' if coins == 1 else 'coins'}"
            for name, coins in zip(names, state.coins, strict=True)
        ]
        if state.call:
            lines.append(f"The call: {state.call}, on throw {state.call.throws}")
        if state.thrown:
            lines.append(f"Dice: {spell(state.dice)}, on throw {state.throws}")
        elif state.saved:
            lines.append(f"Held: {spell(state.saved)}")
        if state.to_move is None and not state.winners:
            lines.append("The roll-off for the first call is next.")
        return lines


def _held(state: State) -> Faces:
    """The dice that sit out the next throw: a hold lasts for one roll only."""
    return () if state.thrown else state.saved


def _calls(dice: Faces) -> list[Move]:
    if dice == CHIGG:
        return [CALL_CHIGG]
    directions = (Direction.MORE, Direction.LESS)
    return [call(direction, number) for number in readings(dice) for direction in directions]


def _roll_off(state: State, faces: Faces) -> State:
    require(state.to_move is None, "the first call is decided already")
    require_dice(faces, 2)
    return state if faces[0] == faces[1] else replace(state, to_move=faces.index(max(faces)))


def _require_throw_left(state: State) -> None:
    if state.call:
        require(
            state.throws_left, f"the answer has only as many throws as the call: {state.throws}"
        )
    require(state.throws_left, f"the caller has only {MOST_THROWS} throws")


def _roll(state: State, faces: Faces) -> State:
    _require_throw_left(state)
    require_dice(faces, DICE - len(_held(state)))
    return replace(state, throws=state.throws + 1, saved=_held(state), thrown=faces)


def _flip(state: State) -> State:
    require(state.may_flip, "turning a six takes two sixes from the latest throw")
    six = state.thrown.index(6)
    return replace(state, thrown=(*state.thrown[:six], 1, *state.thrown[six + 1 :]))


def _hold(state: State, faces: Faces) -> State:
    _require_throw_left(state)
    require(0 < len(faces) < DICE, "hold one or two dice")
    require_among(faces, state.dice)
    return replace(state, saved=faces, thrown=())


def _call(state: State, move: Move) -> State:
    require(not state.call, "the answer makes no call: it ends with 'stand'")
    if move not in _calls(state.dice):
        require(state.dice != CHIGG, "three 1s are always called as a chigg")
        require(move != CALL_CHIGG, "only three 1s are a chigg")
        numbers = " or ".join(map(str, sorted(readings(state.dice))))
        counts = f"{spell(state.dice)} counts {numbers}"
        require(move.numbers, f"the call needs a number: {counts}")
        raise IllegalMoveError(f"{counts}, not {spell(move.numbers)}")
    values = readings(state.dice)[move.numbers[0]] if move.numbers else CHIGG
    made = Call(Direction(move.verb.removeprefix("call ")), values, state.throws)
    return State(state.coins, to_move=1 - state.mover, call=made)


def _stand(state: State) -> tuple[State, Events]:
    if not state.call:
        raise IllegalMoveError("the caller ends with a call, not with 'stand'")
    verdict = judge(state.call, state.dice, state.throws)
    winner = state.mover if verdict.answer_wins else 1 - state.mover
    loser = 1 - winner
    coins = list(state.coins)
    coins[loser], coins[winner] = coins_after_losing(coins[loser], coins[winner])
    ended = RoundEnded(state.call, state.dice, state.throws, verdict, loser)
    if coins[loser] == COINS:
        return State(tuple(coins), winners=(winner,)), (ended,)
    return State(tuple(coins), to_move=loser), (ended,)


def feats(match: Match[State]) -> list[Feats]:
    """Chigg has no score. The peak is the top number that won, and a setback a round lost."""
    rounds = [e for step in match.steps for e in step.events if isinstance(e, RoundEnded)]
    won = [[each for each in rounds if each.loser != seat] for seat in (0, 1)]
    return [
        Feats(0, max(map(_winning_number, own), default=0), len(rounds) - len(own)) for own in won
    ]


def _winning_number(ended: RoundEnded) -> int:
    answered = ended.verdict.answer_wins
    values = answer_values(ended.call, ended.answer) if answered else ended.call.values
    return RAISED[1] * len(CHIGG) if values == CHIGG else sum(values)


RULES = Chigg()
