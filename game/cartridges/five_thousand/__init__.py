"""5000, after "A Dice Game" for the Atari ST."""

from game.cartridges.five_thousand.rules import RULES, AllAlike, Banked, Busted, State
from game.core.game import Coach, Computer, Feats, Game
from game.core.match import Match, Step


def _computer() -> Computer[State]:
    from game.cartridges.five_thousand.ai.computer import Bob

    return Bob()


def _coach() -> Coach[State]:
    from game.cartridges.five_thousand.ai.coach import FiveThousandCoach

    return FiveThousandCoach()


def _ends_turn(step: Step[State]) -> bool:
    return any(isinstance(event, Banked | Busted | AllAlike) for event in step.events)


def _feats(match: Match[State]) -> list[Feats]:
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


GAME = Game(RULES, _computer, _coach, _feats, ends_turn=_ends_turn, estimates=True)
