"""The steps of a game in words, for whoever did not see them."""

from collections.abc import Sequence

from game.cartridges.five_thousand.rules import (
    AllAlike,
    AllDiceScored,
    Banked,
    Busted,
    Inherited,
    LastRoundBegan,
    Seating,
    State,
)
from game.core.language import mark, tr, tr_count
from game.core.match import Step
from game.core.move import HEAD_START, JOIN, LEAVE, ROLL, SKIP
from game.core.rules import spell
from game.shell.table.result import Score

_SEATING = {
    HEAD_START: mark("{name} now has {points}."),
    SKIP: mark("{name} is skipped."),
    LEAVE: mark("{name} is away."),
    JOIN: mark("{name} joins in."),
}


def dice(step: Step[State], names: Sequence[str]) -> str:
    """What was thrown or kept."""
    name, faces = names[step.before.mover], spell(step.move.numbers)
    if step.move.verb == ROLL.verb:
        return tr("{name} rolls {faces}.", name=name, faces=faces)
    gain = step.after.temporary - step.before.temporary
    if gain <= 0:
        return ""
    return tr("{name} keeps {faces} for {points}.", name=name, faces=faces, points=gain)


def outcome(step: Step[State], names: Sequence[str]) -> str:
    """What came of it."""
    return " ".join(_event(event, step.after, names) for event in step.events)


def score(state: State, seat: int) -> Score:
    """Whoever is away comes last, and a winner first, even with a lower score."""
    points, busts = state.scores[seat], state.busts_of(seat)
    if seat in state.away:
        return Score(tr("{points}, away", points=points), min(state.scores) - 1)
    if busts and not state.winners:
        text = tr_count("{points}, {n} bust", "{points}, {n} busts", busts, points=points)
        return Score(text, points)
    return Score(str(points), max(state.scores) + 1 if seat in state.winners else points)


def _event(event: object, after: State, names: Sequence[str]) -> str:
    match event:
        case Banked(seat, points):
            name, total = names[seat], after.scores[seat]
            return tr("{name} banked {gain} and has {total}.", name=name, gain=points, total=total)
        case Busted(seat):
            return _bust(event, names[seat])
        case AllDiceScored():
            return tr("Every die has scored.")
        case LastRoundBegan():
            return tr("Last round: {points} to beat.", points=max(after.scores))
        case Inherited(seat, points):
            return tr("{name} carries on with {points}.", name=names[seat], points=points)
        case AllAlike(seat):
            return tr("{name} has rolled all alike, and wins.", name=names[seat])
        case Seating(verb, seat, points):
            return tr(_SEATING[verb], name=names[seat], points=points)
    return ""


def _bust(bust: Busted, name: str) -> str:
    if fine := bust.penalty:
        return tr("{name} went bust a third time, which costs {fine}.", name=name, fine=fine)
    if bust.lost:
        return tr("{name} went bust and lost {points}.", name=name, points=bust.lost)
    return tr("{name} went bust.", name=name)
