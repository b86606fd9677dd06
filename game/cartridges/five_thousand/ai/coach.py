"""The coach of 5000: every option with its chance, and every seat's."""

from collections.abc import Sequence
from math import prod, sqrt, tanh

from game.cartridges.five_thousand.ai import habits
from game.cartridges.five_thousand.ai.chances import Outlook, Rival, Standing
from game.cartridges.five_thousand.ai.planner import Planner, outlook_of, rivals_of
from game.cartridges.five_thousand.ai.reasons import reason, words
from game.cartridges.five_thousand.rules import State
from game.cartridges.five_thousand.rules.house import SOLVED
from game.core.game import Choice, Thinking
from game.core.odds import EXACT_SEATS, with_share

_LAST_TURNS = 3
_SURENESS = 0.7
"""How much a turn in hand counts against the spread of two games' lengths."""


class FiveThousandCoach:
    habit = staticmethod(habits.habit)
    yardstick = habits.YARDSTICK

    def __init__(self) -> None:
        self._planner = Planner()

    def rank(self, state: State) -> Thinking[list[Choice]]:
        turn = yield from self._planner.play_for_the_game(state)
        outlook = yield from outlook_of(state)
        exact, rough, choices = _is_exact(state), _is_rough(state, outlook), []
        for option in turn.options(state):
            chance = _as_chance(state, outlook, option.value)
            said = words(option), reason(state, option)
            choices.append(Choice(option.plan, chance if exact else None, *said, chance, rough))
        return choices

    def first_seat_chance(self, state: State) -> Thinking[float | None]:
        return (yield from self.chances(state))[0] if _is_exact(state) else None

    def chances(self, state: State) -> Thinking[Sequence[float]]:
        outlook, seats = (yield from outlook_of(state)), range(len(state.scores))
        if state.winners and len(seats) == 1:
            return [_beats_master(outlook, state.turns)]
        if state.winners:
            return [(seat in state.winners) / len(state.winners) for seat in seats]
        shares = _between_turns(state, outlook)
        # What a bust leads to must be worth what was reckoned for it, or luck would not even out.
        if not (state.roll or state.temporary or state.offer or _is_exact(state)):
            return shares
        best, *_ = (yield from self._planner.play_for_the_game(state)).options(state)
        return with_share(shares, state.mover, _as_chance(state, outlook, best.value))


def _is_exact(state: State) -> bool:
    return len(state.scores) == EXACT_SEATS and not state.away and state.house in SOLVED


def _is_rough(state: State, outlook: Outlook) -> bool:
    """Near the end players answer each other's every move, which a race knows nothing of."""
    if state.last_round or len(state.scores) == 1:
        return False
    sooner = state.house.overshoot == "bust" or state.house.piggyback == "yes"
    turns = min(outlook.alone(Standing.of(state, seat)) for seat in range(len(state.scores)))
    return turns <= _LAST_TURNS * (2 if sooner else 1)


def _as_chance(state: State, outlook: Outlook, value: float) -> float:
    """A turn's value, which for a lone player is minus the turns that will follow it."""
    if rivals_of(state, state.mover):
        return min(max(value, 0), 1)
    return _beats_master(outlook, state.turns + 1 - value) if len(state.scores) == 1 else 1


def _beats_master(outlook: Outlook, turns: float) -> float:
    """A lone player's chance: that so many turns are fewer than a game of master's would take."""
    par = outlook.alone(Standing(0, False))
    return (1 + tanh(_SURENESS * (par - turns) / sqrt(2 * par + 1))) / 2


def _between_turns(state: State, outlook: Outlook) -> list[float]:
    """Each seat's share before the mover's turn."""
    seats, mover = range(len(state.scores)), state.mover
    here = {seat: Standing.of(state, seat) for seat in seats if seat not in state.away}
    if len(seats) == 1:
        return [_beats_master(outlook, state.turns + outlook.alone(here[0]))]
    if len(here) == 1:
        return [float(seat in here) for seat in seats]
    if state.last_round:
        chasers = [mover, *state.later_seats()]
        leaders = [seat for seat in here if state.scores[seat] == max(state.scores)]
        mark = here[leaders[0]]
        catches = {seat: 1 - outlook.chance(mark, (Rival(here[seat], True),)) for seat in chasers}
        holds = prod(1 - each for each in catches.values())
        scale = (1 - holds) / (sum(catches.values()) or 1)
        weights = {seat: each * scale for seat, each in catches.items()}
        weights |= dict.fromkeys(leaders, holds / len(leaders))
    else:
        others = here.keys() - {mover}
        weights = {seat: outlook.chance(here[seat], rivals_of(state, seat)) for seat in others}
        weights[mover] = max(0, 1 - sum(weights.values()))
    total = sum(weights.values())
    return [weights.get(seat, 0) / total for seat in seats]
