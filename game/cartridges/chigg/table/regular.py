"""Whoever plays for the computer: the face that they pull, and when they speak."""

import random
from typing import Any

from game.cartridges.chigg.art import portrait
from game.cartridges.chigg.art.portrait import Face, Mood
from game.cartridges.chigg.rules import State
from game.cartridges.chigg.table.remarks import Occasion, occasion_of, repertoire
from game.core.header import Level
from game.core.match import Step
from game.core.play import Play
from game.shell.table.remarks import Remarks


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
