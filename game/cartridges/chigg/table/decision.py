"""A decision in the making: what the dice in hand allow, and what the table says about it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cartridges.chigg import words
from game.cartridges.chigg.rules import FLIP, RULES, State
from game.cartridges.chigg.rules.scoring import CHIGG, RAISED, Direction
from game.cartridges.chigg.table.dice import Hand
from game.core.move import Faces

_HIGH_ENOUGH, _LOW_ENOUGH = 100, 7
"""Totals that most people would call rather than throw again."""
_MIDDLING = 10


class Decision(NamedTuple):
    state: State
    hand: Hand

    @property
    def number(self) -> int:
        return sum(self.hand.values(self.state.call))

    @property
    def lowest(self) -> int:
        return sum(self.hand.faces)

    @property
    def wins_after_turning(self) -> list[bool]:
        """Whether the answer wins after one six is turned, and after two."""
        state, wins = self.state, []
        while state.may_flip:
            state, _ = RULES.apply(state, FLIP)
            wins.append(state.answer_wins)
        return wins

    def why_not_throw(self) -> str:
        """Each of these gives the reason to ask first, or nothing if there is none."""
        if self.state.answer_wins:
            return words.WINS_ALREADY_THROW
        return words.CHIGG_ALREADY if self.state.dice == CHIGG and not self.state.call else ""

    def why_not_turn(self) -> str:
        spoils = self.state.answer_wins and self.wins_after_turning[:1] == [False]
        return words.WINS_ALREADY_TURN if spoils else ""

    def why_not_stand(self) -> str:
        if self.state.answer_wins:
            return ""
        if any(self.wins_after_turning):
            return words.TURNING_WOULD_WIN
        return words.THROWS_ARE_LEFT if self.state.throw_can_win else ""

    @property
    def likely_call(self) -> Direction | None:
        """A rule of thumb, for the focus to wait on. It is no advice."""
        if self.number >= _HIGH_ENOUGH:
            return Direction.MORE
        if self.lowest <= _LOW_ENOUGH:
            return Direction.LESS
        if self.state.throws_left:
            return None
        return Direction.LESS if self.number <= _MIDDLING else Direction.MORE

    @property
    def likely_saves(self) -> list[int]:
        """By the same rule of thumb, the places of the dice that are yet to be saved."""
        places = [n for n in self.hand.loose_places if self.hand.faces[n] in self._liked]
        return places if len(self.hand.loose_places) > 1 else []

    def lessons(self) -> Iterator[str]:
        """The keys of all that a first game could teach now, the most pressing first."""
        state = self.state
        if not state.thrown:
            yield "answer" if state.call else "coins"
        elif state.dice != CHIGG and not state.answer_wins:
            apply = {
                "call": not state.call,
                "save-to-answer" if state.call else "save": state.throws_left,
                "turn": state.may_flip,
                "early": not state.call and state.throws_left,
                "tags": not state.call and set(RAISED) & set(state.dice),
            }
            yield from filter(apply.__getitem__, apply)

    def lesson(self, template: str) -> str:
        return template.format(number=self.number, lowest=self.lowest, need=words.need(self.state))

    @property
    def _liked(self) -> Faces:
        call = self.state.call
        if call and call.direction is not Direction.MORE:
            return (1, 2) if call.direction is Direction.LESS else (1,)
        return (6,) if call and call.bars_hundreds else tuple(RAISED)
