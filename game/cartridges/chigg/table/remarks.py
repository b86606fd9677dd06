"""What the pub's regulars make of the game: Alf, Maud the landlady, and the Vicar."""

from enum import Enum, auto
from typing import NamedTuple

from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.art.portrait import Mood
from game.cartridges.chigg.rules import COINS, RoundEnded, State
from game.cartridges.chigg.rules.scoring import CHIGG
from game.core.header import Level
from game.core.match import Step
from game.core.move import ROLL

_STRONG_CALL, _WEAK_CALL = 0.8, 0.35
"""How often such a call holds."""


class Occasion(Enum):
    GREETING = auto()
    CALLS_STRONG = auto()
    CALLS_WEAK = auto()
    FACES_STRONG = auto()
    CHIGG = auto()
    RIVAL_CHIGG = auto()
    WINS_ROUND = auto()
    LOSES_ROUND = auto()
    SECOND_COIN = auto()
    WINS = auto()
    LOSES = auto()


class Repertoire(NamedTuple):
    mood: Mood
    lines: tuple[str, ...]


_MOODS = {
    Occasion.GREETING: Mood.CALM,
    Occasion.CALLS_STRONG: Mood.GLOATING,
    Occasion.CALLS_WEAK: Mood.SUFFERING,
    Occasion.FACES_STRONG: Mood.SHOCKED,
    Occasion.CHIGG: Mood.GLOATING,
    Occasion.RIVAL_CHIGG: Mood.SHOCKED,
    Occasion.WINS_ROUND: Mood.GLOATING,
    Occasion.LOSES_ROUND: Mood.SUFFERING,
    Occasion.SECOND_COIN: Mood.SHOCKED,
    Occasion.WINS: Mood.GLOATING,
    Occasion.LOSES: Mood.SUFFERING,
}

_ALF = {
    Occasion.GREETING: ("Is this the darts?", "I only came in for a half.", "Mind the whippet."),
    Occasion.CALLS_STRONG: ("That's a lot, isn't it?", "I've had smaller gas bills."),
    Occasion.CALLS_WEAK: ("It looked better in the cup.", "I was aiming for the other one."),
    Occasion.FACES_STRONG: ("With only three dice?", "I'll need a run-up."),
    Occasion.CHIGG: ("All the spots fell off!", "Somebody tell my pigeons."),
    Occasion.RIVAL_CHIGG: ("Only three? Bad luck. Oh.", "I saw one of those in 1961."),
    Occasion.WINS_ROUND: ("Did I win? Lovely.", "It's the lucky cap.", "Put that towards crisps."),
    Occasion.LOSES_ROUND: (
        "Ooh, a coin. Oh.",
        "I threw the middle three.",
        "This table slopes.",
    ),
    Occasion.SECOND_COIN: ("One more and I've the set!", "It's more than my pension."),
    Occasion.WINS: ("Now tell me the rules.", "Forty years I've waited."),
    Occasion.LOSES: ("Second place! Not bad.", "Same again, then?"),
}
_MAUD = {
    Occasion.GREETING: (
        "Use a beer mat, love.",
        "My pub, my dice. Sit.",
        "Quick one, I've a barrel to change.",
    ),
    Occasion.CALLS_STRONG: ("That's a full measure.", "Get that down you."),
    Occasion.CALLS_WEAK: ("That one's all froth.", "End of the barrel, that."),
    Occasion.FACES_STRONG: ("Roll up your sleeves, love.", "I've barred folk for less."),
    Occasion.CHIGG: ("A triple. On the house.", "Ring the bell, somebody."),
    Occasion.RIVAL_CHIGG: ("Not in MY pub!", "Did you bring those from home?"),
    Occasion.WINS_ROUND: ("Your change, love.", "I'll put it on your slate.", "Who's next?"),
    Occasion.LOSES_ROUND: (
        "Your pint just went up.",
        "The only tip I've had all week.",
        "I was watching the till.",
    ),
    Occasion.SECOND_COIN: ("I don't do last orders.", "I could always ring time."),
    Occasion.WINS: ("Time, please!", "The glasses won't wash themselves."),
    Occasion.LOSES: ("Haven't you a home to go to?", "Lock the door. We go again."),
}
_VICAR = {
    Occasion.GREETING: (
        "Let us play.",
        "It's all for the church roof.",
        "I never gamble. I count.",
    ),
    Occasion.CALLS_STRONG: ("A reading from the Book of Numbers.", "Go thou and do likewise."),
    Occasion.CALLS_WEAK: ("Blessed are the meek.", "This calls for faith."),
    Occasion.FACES_STRONG: ("Good heavens.", "I may need a small miracle."),
    Occasion.CHIGG: ("Three in one. My subject.", "One has friends upstairs."),
    Occasion.RIVAL_CHIGG: ("Anything to confess?", "Oh, d... dear me."),
    Occasion.WINS_ROUND: (
        "It is better to give.",
        "Here endeth the lesson.",
        "Your cup runneth over.",
    ),
    Occasion.LOSES_ROUND: (
        "I forgive you. Slowly.",
        "Mysterious ways.",
        "More than I got on Sunday.",
    ),
    Occasion.SECOND_COIN: ("Filthy lucre!", "Not a word to the bishop."),
    Occasion.WINS: ("Amen.", "I shall work this into a sermon."),
    Occasion.LOSES: ("I turn the other cheek.", "A very large sherry, Maud."),
}
_LINES = {Level.EASY: _ALF, Level.STEADY: _MAUD, Level.MASTER: _VICAR}


def repertoire(level: Level, occasion: Occasion) -> Repertoire:
    return Repertoire(_MOODS[occasion], _LINES[level][occasion])


def occasion_of(step: Step[State], seat: int) -> Occasion | None:
    """For the regular in this seat. Most moves are not worth a word."""
    own = step.before.to_move == seat
    for ended in step.events:
        if isinstance(ended, RoundEnded) and not step.after.winners:
            if ended.loser != seat:
                return Occasion.WINS_ROUND
            last = step.after.coins[seat] == COINS - 1
            return Occasion.SECOND_COIN if last else Occasion.LOSES_ROUND
    if step.move.verb == ROLL.verb and step.after.dice == CHIGG:
        return Occasion.CHIGG if own else Occasion.RIVAL_CHIGG
    if step.after.call and not step.before.call and step.before.dice != CHIGG:
        holds = shipped().call_holds(step.after.call)
        if holds >= _STRONG_CALL:
            return Occasion.CALLS_STRONG if own else Occasion.FACES_STRONG
        if own and holds <= _WEAK_CALL:
            return Occasion.CALLS_WEAK
    return None
