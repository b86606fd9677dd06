"""What the pub's regulars make of the game: Alf, Maud the landlady, and the Vicar."""

import random
from enum import Enum, auto
from typing import Any, NamedTuple

from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.art import portrait
from game.cartridges.chigg.art.portrait import Face, Mood
from game.cartridges.chigg.rules import COINS, RoundEnded, State
from game.cartridges.chigg.rules.scoring import CHIGG
from game.core.header import Level
from game.core.language import mark, tr
from game.core.match import Step
from game.core.move import ROLL
from game.core.play import Play
from game.shell.table.remarks import Remarks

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
    Occasion.GREETING: (
        mark("Is this the darts?"),
        mark("I only came in for a half."),
        mark("Mind the whippet."),
    ),
    Occasion.CALLS_STRONG: (mark("That's a lot, isn't it?"), mark("I've had smaller gas bills.")),
    Occasion.CALLS_WEAK: (
        mark("It looked better in the cup."),
        mark("I was aiming for the other one."),
    ),
    Occasion.FACES_STRONG: (mark("With only three dice?"), mark("I'll need a run-up.")),
    Occasion.CHIGG: (mark("All the spots fell off!"), mark("Somebody tell my pigeons.")),
    Occasion.RIVAL_CHIGG: (mark("Only three? Bad luck. Oh."), mark("I saw one of those in 1961.")),
    Occasion.WINS_ROUND: (
        mark("Did I win? Lovely."),
        mark("It's the lucky cap."),
        mark("Put that towards crisps."),
    ),
    Occasion.LOSES_ROUND: (
        mark("Ooh, a coin. Oh."),
        mark("I threw the middle three."),
        mark("This table slopes."),
    ),
    Occasion.SECOND_COIN: (mark("One more and I've the set!"), mark("It's more than my pension.")),
    Occasion.WINS: (mark("Now tell me the rules."), mark("Forty years I've waited.")),
    Occasion.LOSES: (mark("Second place! Not bad."), mark("Same again, then?")),
}
_MAUD = {
    Occasion.GREETING: (
        mark("Use a beer mat, love."),
        mark("My pub, my dice. Sit."),
        mark("Quick one, I've a barrel to change."),
    ),
    Occasion.CALLS_STRONG: (mark("That's a full measure."), mark("Get that down you.")),
    Occasion.CALLS_WEAK: (mark("That one's all froth."), mark("End of the barrel, that.")),
    Occasion.FACES_STRONG: (
        mark("Roll up your sleeves, love."),
        mark("I've barred folk for less."),
    ),
    Occasion.CHIGG: (mark("A triple. On the house."), mark("Ring the bell, somebody.")),
    Occasion.RIVAL_CHIGG: (mark("Not in MY pub!"), mark("Did you bring those from home?")),
    Occasion.WINS_ROUND: (
        mark("Your change, love."),
        mark("I'll put it on your slate."),
        mark("Who's next?"),
    ),
    Occasion.LOSES_ROUND: (
        mark("Your pint just went up."),
        mark("The only tip I've had all week."),
        mark("I was watching the till."),
    ),
    Occasion.SECOND_COIN: (mark("I don't do last orders."), mark("I could always ring time.")),
    Occasion.WINS: (mark("Time, please!"), mark("The glasses won't wash themselves.")),
    Occasion.LOSES: (mark("Haven't you a home to go to?"), mark("Lock the door. We go again.")),
}
_VICAR = {
    Occasion.GREETING: (
        mark("Let us play."),
        mark("It's all for the church roof."),
        mark("I never gamble. I count."),
    ),
    Occasion.CALLS_STRONG: (
        mark("A reading from the Book of Numbers."),
        mark("Go thou and do likewise."),
    ),
    Occasion.CALLS_WEAK: (mark("Blessed are the meek."), mark("This calls for faith.")),
    Occasion.FACES_STRONG: (mark("Good heavens."), mark("I may need a small miracle.")),
    Occasion.CHIGG: (mark("Three in one. My subject."), mark("One has friends upstairs.")),
    Occasion.RIVAL_CHIGG: (mark("Anything to confess?"), mark("Oh, d... dear me.")),
    Occasion.WINS_ROUND: (
        mark("It is better to give."),
        mark("Here endeth the lesson."),
        mark("Your cup runneth over."),
    ),
    Occasion.LOSES_ROUND: (
        mark("I forgive you. Slowly."),
        mark("Mysterious ways."),
        mark("More than I got on Sunday."),
    ),
    Occasion.SECOND_COIN: (mark("Filthy lucre!"), mark("Not a word to the bishop.")),
    Occasion.WINS: (mark("Amen."), mark("I shall work this into a sermon.")),
    Occasion.LOSES: (mark("I turn the other cheek."), mark("A very large sherry, Maud.")),
}
_LINES = {Level.EASY: _ALF, Level.STEADY: _MAUD, Level.MASTER: _VICAR}


def repertoire(level: Level, occasion: Occasion) -> Repertoire:
    return Repertoire(_MOODS[occasion], tuple(map(tr, _LINES[level][occasion])))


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


class Regular:
    """At a table of two people there is none, and it shows and says nothing."""

    def __init__(self, play: Play[State, Any], chatter: random.Random) -> None:
        self._play = play
        self.remarks = Remarks[Mood](chatter)
        self._seat = 1
        self._level: Level | None = None

    def sit_down(self) -> None:
        seats = self._play.match.header.seats
        self._seat = 1 if seats[1].level else 0
        self._level = seats[self._seat].level
        self.remarks.hush()
        if not self._play.shown:
            self.remark(Occasion.GREETING)

    def occasion_of(self, step: Step[State]) -> Occasion | None:
        return occasion_of(step, self._seat) if self._level else None

    def remark(self, occasion: Occasion) -> None:
        if self._level:
            self.remarks.remark(repertoire(self._level, occasion))

    def have_last_word(self) -> None:
        self.remark(Occasion.WINS if self._seat in self._play.state.winners else Occasion.LOSES)

    def face(self, tick: int) -> Face | None:
        if not self._level:
            return None
        idle = Mood.CALM if self._play.level else Mood.WATCHING
        mood = self.remarks.mood or (Mood.THINKING if self._play.thinking else idle)
        return portrait.face(self._level, mood, tick, self.remarks.talking and bool(tick))
