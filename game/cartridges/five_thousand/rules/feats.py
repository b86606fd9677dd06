"""What each seat did in a game of 5000, for the hall of fame."""

from game.cartridges.five_thousand.rules import Banked, Busted, State
from game.core.game import Feats
from game.core.match import Match


def feats(match: Match[State]) -> list[Feats]:
    events = [event for step in match.steps for event in step.events]
    banks = [event for event in events if isinstance(event, Banked)]
    busts = [event.seat for event in events if isinstance(event, Busted)]
    return [
        Feats(
            score=score,
            peak=max((bank.points for bank in banks if bank.seat == seat), default=0),
            setbacks=busts.count(seat),
        )
        for seat, score in enumerate(match.state.scores)
    ]
