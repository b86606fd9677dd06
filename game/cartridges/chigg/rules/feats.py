"""What each seat did in a game of Chigg, for the hall of fame."""

from game.cartridges.chigg.rules import RoundEnded, State
from game.cartridges.chigg.rules.scoring import CHIGG, RAISED, answer_values
from game.core.game import Feats
from game.core.match import Match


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
