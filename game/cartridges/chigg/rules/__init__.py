"""The rules of Chigg.

The first player wins the roll-off and calls 60 + 60 + 3. The answer is one better:

>>> state = RULES.start(seats=2)
>>> for move in Move("rolloff", (5, 2)), Move("roll", (6, 6, 3)), call(Direction.MORE, 123):
...     state, events = RULES.apply(state, move)
>>> state, events = RULES.apply(state, Move("roll", (6, 6, 4)))
>>> state, (ended,) = RULES.apply(state, STAND)
>>> ended.best.number, state.coins
(124, (1, 0))

At a larger table every other seat answers in turn, and the worst hand takes the coin.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from game.cartridges.chigg.rules.scoring import (
    CHIGG,
    RAISED,
    Call,
    Direction,
    Rank,
    Shown,
    answer_values,
    calls,
    in_order,
    readings,
)
from game.core.game import Feats
from game.core.language import either, tr
from game.core.match import Match
from game.core.move import ROLL, Faces, IllegalMoveError, Move
from game.core.rules import (
    Events,
    Operands,
    Scorepad,
    Throw,
    Variant,
    VariantError,
    require,
    require_among,
    require_dice,
    spell,
)

DICE = 3
MOST_THROWS = 3
SEATS = range(2, 8)
COINS = range(3, 14)
"""How many a game may have. It needs one a seat at least."""
SHORT_GAME_FROM = 5
TWO_PAY_FROM = 6
"""Seats. Or the last two would keep all the others waiting."""
ROLLOFF = Move("rolloff")
FLIP = Move("flip")
STAND = Move("stand")
CALL_CHIGG = Move("call chigg")


def hold(faces: Faces) -> Move:
    return Move("hold", faces)


def call(direction: Direction, number: int) -> Move:
    return Move(f"call {direction}", (number,))


def calling(made: Call) -> Move:
    return CALL_CHIGG if made.direction is Direction.CHIGG else call(made.direction, made.number)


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
    hands: tuple[Shown, ...] = ()
    """Those of this round so far, the call first."""
    all_coins: int = COINS[0]

    @property
    def mover(self) -> int:
        if self.to_move is None:
            raise IllegalMoveError(tr("the game is over") if self.winners else tr("roll off first"))
        return self.to_move

    @property
    def dice(self) -> Faces:
        return self.saved + self.thrown

    @property
    def pot(self) -> int:
        return self.all_coins - sum(self.coins)

    @property
    def is_original(self) -> bool:
        """Two seats and three coins."""
        return self.all_coins == COINS[0] and len(self.coins) == SEATS[0]

    @property
    def still_in(self) -> list[int]:
        """Once the pot is empty, whoever has no coin is out, and safe."""
        pot = self.pot
        return [seat for seat, held in enumerate(self.coins) if held or pot]

    @property
    def payers(self) -> int:
        """The game ends when no more than these are left."""
        return 2 if len(self.coins) >= TWO_PAY_FROM else 1

    @property
    def to_come(self) -> int:
        """How many answers follow the mover's hand."""
        return len(self.still_in) - len(self.hands) - 1

    @property
    def throws_left(self) -> int:
        return (self.call.throws if self.call else MOST_THROWS) - self.throws

    @property
    def may_flip(self) -> bool:
        return self.thrown.count(6) >= 2

    @property
    def worst(self) -> Shown | None:
        """The hand that an answer must beat to be safe."""
        return in_order(self.call, self.hands)[-1] if self.call else None

    @property
    def ranks(self) -> list[Rank]:
        """Of the hands so far."""
        made = self.call
        return [made.rank(hand.values, hand.throws) for hand in self.hands] if made else []

    def is_safe_with(self, dice: Faces, throws: int) -> bool:
        made = self.call
        return bool(made and made.rank(answer_values(made, dice), throws) > min(self.ranks))

    @property
    def is_safe(self) -> bool:
        """An answer that stands now cannot be the worst hand. Between two, it wins the round."""
        return bool(self.thrown) and self.is_safe_with(self.dice, self.throws)

    @property
    def throw_can_save(self) -> bool:
        """The answer's next throw would be safe, if it were a chigg."""
        return bool(self.throws_left) and self.is_safe_with(CHIGG, self.throws + 1)

    @property
    def best_hand_counts(self) -> bool:
        """It gives a coin away, and takes more than being safe."""
        return not self.pot and len(self.still_in) > 2

    def after_round(self, best: int, worst: int) -> "State":
        """The worst hand takes a coin, from the best once the pot is empty, and calls next."""
        coins = list(self.coins)
        coins[worst] += 1
        coins[best] -= not self.pot
        following = State(tuple(coins), worst, all_coins=self.all_coins)
        if len(following.still_in) > self.payers:
            return following
        winners = tuple(seat for seat, held in enumerate(coins) if not held)
        return replace(following, to_move=None, winners=winners)


@dataclass(frozen=True, slots=True)
class RoundEnded:
    call: Call
    hands: tuple[Shown, ...]
    """In the order of play."""
    from_pot: bool
    """Or else the coin came from the best hand."""

    @property
    def best(self) -> Shown:
        return in_order(self.call, self.hands)[0]

    @property
    def worst(self) -> Shown:
        return in_order(self.call, self.hands)[-1]


class Chigg(Scorepad):
    name = "chigg"
    seats = SEATS
    finds_a_loser = True
    presets: Mapping[str, str] = {}
    verbs: Mapping[str, Operands] = {
        "rolloff": Operands(0, SEATS[-1]),
        "roll": Operands(0, DICE),
        "flip": Operands(),
        "hold": Operands(1, DICE - 1),
        "call more": Operands(1, 1, are_faces=False),
        "call less": Operands(1, 1, are_faces=False),
        "call chigg": Operands(),
        "stand": Operands(),
    }

    def __init__(self, coins: int | None = None) -> None:
        self.coins = coins
        """In place of the usual number, which is twice the seats, less one."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chigg) and other.coins == self.coins

    def __hash__(self) -> int:
        return hash(self.coins)

    @property
    def variant(self) -> Variant:
        return Variant("", {"coins": str(self.coins)} if self.coins else {})

    @property
    def solved(self) -> bool:
        return self.coins in {None, COINS[0]}

    def vary(self, variant: Variant) -> "Chigg":
        if unknown := variant.changes.keys() - {"coins"}:
            raise VariantError(tr("chigg has one rule to set: 'rule coins N'"), *unknown)
        if not (coins := variant.changes.get("coins")):
            return Chigg()
        if coins not in map(str, COINS):
            reason = tr(
                "a game has {fewest} to {most} coins, and at least one a seat",
                fewest=COINS[0],
                most=COINS[-1],
            )
            raise VariantError(reason, "coins")
        return Chigg(int(coins))

    def start(self, seats: int, handicap: tuple[int, ...] | None = None) -> State:
        coins = self.coins or 2 * seats - 1
        if coins < seats:
            reason = tr("{n} seats take {n} to {most} coins", n=seats, most=COINS[-1])
            raise VariantError(reason, "coins")
        state = State(handicap or (0,) * seats, all_coins=coins)
        require(
            all(0 <= held < coins for held in state.coins),
            tr("a player starts with 0 to {most} coins", most=coins - 1),
        )
        require(state.pot >= 0, tr("there are only {n} coins", n=coins))
        require(
            len(state.still_in) > state.payers,
            tr(
                "that leaves no game: keep a coin in the pot, or give coins to {n} seats or more",
                n=state.payers + 1,
            ),
        )
        return state

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        require(not state.winners, tr("the game is over"))
        if move.verb == "rolloff":
            return _roll_off(state, move.numbers), ()
        require(state.to_move is not None, tr("roll off for the first call first"))
        if move.verb == "roll":
            return _roll(state, move.numbers), ()
        require(state.thrown or state.saved, tr("throw the dice first"))
        require(state.thrown, tr("a roll must follow a hold"))
        if move == STAND:
            return _stand(state)
        if move == FLIP:
            return _flip(state), ()
        if move.verb == "hold":
            return _hold(state, move.numbers), ()
        if not (move.verb in self.verbs and move.verb.startswith("call")):
            raise IllegalMoveError(tr("'{move}' is no move", move=move))
        return _call(state, move), ()

    def legal_moves(self, state: State) -> list[Move]:
        throw = self.next_throw(state)
        if not state.thrown:
            return [Move(throw.verb)] if throw else []
        moves = [STAND] if state.call else [*map(calling, calls(state.dice, state.throws))]
        if state.may_flip:
            moves.append(FLIP)
        if throw:
            held = {faces for size in (1, 2) for faces in combinations(sorted(state.dice), size)}
            moves += [ROLL, *map(hold, sorted(held))]
        return moves

    def next_throw(self, state: State) -> Throw | None:
        if state.to_move is None:
            return None if state.winners else Throw("rolloff", len(state.coins))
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
        for hand in state.hands[1:]:
            counted = "a chigg" if hand.values == CHIGG else hand.number
            lines.append(f"{names[hand.seat]} stands on {counted}, on throw {hand.throws}")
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


def _roll_off(state: State, faces: Faces) -> State:
    require(state.to_move is None, tr("the first call is decided already"))
    require_dice(faces, len(state.coins))
    highest = max(faces[seat] for seat in state.still_in)  # a `start` line may have put some out
    first, *tied = (seat for seat in state.still_in if faces[seat] == highest)
    return state if tied else replace(state, to_move=first)


def _require_throw_left(state: State) -> None:
    if state.throws_left:
        return
    if state.call:
        raise IllegalMoveError(
            tr("the answer has only as many throws as the call: {n}", n=state.throws)
        )
    raise IllegalMoveError(tr("the caller has only {n} throws", n=MOST_THROWS))


def _roll(state: State, faces: Faces) -> State:
    _require_throw_left(state)
    require_dice(faces, DICE - len(_held(state)))
    return replace(state, throws=state.throws + 1, saved=_held(state), thrown=faces)


def _flip(state: State) -> State:
    require(state.may_flip, tr("turning a six takes two sixes from the latest throw"))
    six = state.thrown.index(6)
    return replace(state, thrown=(*state.thrown[:six], 1, *state.thrown[six + 1 :]))


def _hold(state: State, faces: Faces) -> State:
    _require_throw_left(state)
    require(0 < len(faces) < DICE, tr("hold one or two dice"))
    require_among(faces, state.dice)
    return replace(state, saved=faces, thrown=())


def _call(state: State, move: Move) -> State:
    require(not state.call, tr("the answer makes no call: it ends with 'stand'"))
    allowed = {calling(each): each for each in calls(state.dice, state.throws)}
    if not (made := allowed.get(move)):
        require(state.dice != CHIGG, tr("three 1s are always called as a chigg"))
        require(move != CALL_CHIGG, tr("only three 1s are a chigg"))
        told = {"dice": spell(state.dice), "numbers": either(sorted(readings(state.dice)))}
        require(move.numbers, tr("the call needs a number: {dice} counts {numbers}", **told))
        raise IllegalMoveError(
            tr("{dice} counts {numbers}, not {called}", called=spell(move.numbers), **told)
        )
    return _passed_on(replace(state, call=made), made.values)


def _stand(state: State) -> tuple[State, Events]:
    if not state.call:
        raise IllegalMoveError(tr("the caller ends with a call, not with 'stand'"))
    following = _passed_on(state, answer_values(state.call, state.dice))
    if state.to_come:
        return following, ()
    ended = RoundEnded(state.call, following.hands, bool(state.pot))
    return state.after_round(ended.best.seat, ended.worst.seat), (ended,)


def _passed_on(state: State, values: tuple[int, ...]) -> State:
    """The mover's hand lies on the table, and the next seat that is still in has the cup."""
    seats = state.still_in
    following = seats[(seats.index(state.mover) + 1) % len(seats)]
    hands = (*state.hands, Shown(state.mover, values, state.throws))
    return State(state.coins, following, state.call, hands=hands, all_coins=state.all_coins)


def round_ended(events: Events) -> RoundEnded | None:
    return next((event for event in events if isinstance(event, RoundEnded)), None)


def feats(match: Match[State]) -> list[Feats]:
    """Chigg has no score. The peak is the top number that won, and a setback a round lost."""
    rounds = [ended for step in match.steps if (ended := round_ended(step.events))]
    best, lost = [each.best for each in rounds], [each.worst.seat for each in rounds]
    return [
        Feats(
            0,
            max((_worth(hand) for hand in best if hand.seat == seat), default=0),
            lost.count(seat),
        )
        for seat in range(len(match.header.seats))
    ]


def _worth(hand: Shown) -> int:
    return RAISED[1] * DICE if hand.values == CHIGG else hand.number


def rules_for(seats: int, short: bool | None = None) -> Chigg:
    """The short game has one coin a seat. Unless told otherwise, a large table plays that."""
    short = seats >= SHORT_GAME_FROM if short is None else short
    return Chigg(seats) if short and seats >= COINS[0] else RULES


RULES = Chigg()
