"""Positions worth asking about. The solver has the answer: nothing here knows a game."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from game.core.dice import Dice
from game.core.game import Choice, Coach, Game, Thinking
from game.core.habits import habit_of
from game.core.header import Header, Level, Seat
from game.core.match import Match
from game.core.review import find_choice

SOLVED_TO_A_STAGE = 3
_PATIENCE = 15
"""After so many games without a find, the next easier stage will do."""


class Stage(NamedTuple):
    fools: Level
    """This level of the computer gets it wrong."""
    least: float
    most: float
    """How far the best move is ahead of the next, in chance to win."""


STAGES = (
    Stage(Level.EASY, 0.015, 1),
    Stage(Level.EASY, 0.005, 0.015),
    Stage(Level.STEADY, 0.005, 1),
)


@dataclass(frozen=True)
class Puzzle:
    match: Match[Any]
    """The game up to the decision."""
    choices: Sequence[Choice]
    kind: str
    """The habit that it tempts to."""

    def is_solved_by(self, choice: Choice) -> bool:
        return self.choices[0].lead_over(choice) < choice.doubt


def stage_for(streak: int) -> int:
    """An index into STAGES."""
    return min(streak // SOLVED_TO_A_STAGE, len(STAGES) - 1)


class Setter:
    """It has beginners play, and looks through their games for a position of the right stage."""

    def __init__(self, game: Game[Any], coach: Coach[Any], chance: random.Random) -> None:
        self._rules, self._computer = game.rules, game.computer()
        self._coach = coach
        self._chance = chance

    def find(self, stage: int, unlike: str = "") -> Thinking[Puzzle]:
        """It passes over the kind `unlike`, so that one lesson does not come twice."""
        for games in count():
            match, decisions = yield from self._play()
            wanted = STAGES[max(stage - games // _PATIENCE, 0)]
            for moves in self._chance.sample(decisions, len(decisions)):
                puzzle = yield from self._examine(match.prefix(moves), wanted)
                if puzzle and (puzzle.kind != unlike or games >= _PATIENCE * len(STAGES)):
                    return puzzle
        raise AssertionError("unreachable")

    def _play(self) -> Thinking[tuple[Match[Any], list[int]]]:
        """A whole game, and the number of moves before each decision in it."""
        rules, dice = self._rules, Dice(self._chance.getrandbits(64))
        match, decisions = Match(rules, Header((Seat("A"), Seat("B")))), []
        while not match.over:
            if match.state.to_move is None:
                plan = tuple(rules.legal_moves(match.state))
            else:
                decisions.append(len(match.steps))
                plan = yield from self._computer.choose(match.state, Level.EASY)
                if len(decisions) % 8 == 0:
                    yield
            for move in plan:
                match.play(dice.complete(rules, match.state, move))
        return match, decisions

    def _examine(self, match: Match[Any], stage: Stage) -> Thinking[Puzzle | None]:
        yield
        choices = yield from self._coach.rank(match.state)
        if len(choices) < 2 or not stage.least <= choices[0].lead_over(choices[1]) <= stage.most:
            return None
        tempting = find_choice(
            choices, (yield from self._computer.choose(match.state, stage.fools))
        )
        if not tempting or tempting is choices[0]:
            return None
        return Puzzle(match, choices, habit_of(self._coach, match.state, tempting, choices[0]).kind)
