"""The steps of a game in words, for whoever did not see them."""

from collections.abc import Sequence

from game.cartridges.five_thousand import words
from game.cartridges.five_thousand.rules import AllDiceScored, Banked, Busted, LastRoundBegan, State
from game.cartridges.five_thousand.rules.seating import HeadStart, Joined, Left, Skipped
from game.core.match import Step
from game.core.move import ROLL
from game.core.rules import spell
from game.shell.table.result import Score

_SEATING = {Skipped: words.SKIPPED, Left: words.LEFT, Joined: words.JOINED}


def dice(step: Step[State], names: Sequence[str]) -> str:
    """What was thrown or kept."""
    name, faces = names[step.before.mover], spell(step.move.numbers)
    if step.move.verb == ROLL.verb:
        return words.ROLLED.format(name=name, faces=faces)
    gain = step.after.temporary - step.before.temporary
    return words.KEPT.format(name=name, faces=faces, points=gain) if gain > 0 else ""


def outcome(step: Step[State], names: Sequence[str]) -> str:
    """What came of it."""
    return " ".join(_event(event, step.after, names) for event in step.events)


def score(state: State, seat: int) -> Score:
    """Whoever is away comes last."""
    points, busts = state.scores[seat], state.busts_of(seat)
    if seat in state.away:
        return Score(words.SCORE_AWAY.format(points=points), min(state.scores) - 1)
    return Score(
        (words.SCORE_BUSTS[busts] if busts and not state.winners else "{points}").format(
            points=points
        ),
        points,
    )


def _event(event: object, after: State, names: Sequence[str]) -> str:
    match event:
        case Banked(seat, points):
            return words.BANKED.format(name=names[seat], points=points, score=after.scores[seat])
        case Busted(seat, lost, penalty):
            text = words.BUSTED_FINED if penalty else words.BUSTED_LOSING if lost else words.BUSTED
            return text.format(name=names[seat], points=penalty or lost)
        case AllDiceScored():
            return words.ALL_SCORED
        case LastRoundBegan():
            return words.LAST_ROUND.format(points=max(after.scores))
        case HeadStart(seat, points):
            return words.HEAD_START.format(name=names[seat], points=points)
        case Skipped(seat) | Left(seat) | Joined(seat):
            return _SEATING[type(event)].format(name=names[seat])
    return ""
