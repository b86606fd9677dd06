"""A decision in the making: what the dice in hand allow, and what the table says about it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cartridges.chigg.rules import FLIP, RULES, State
from game.cartridges.chigg.rules.scoring import CHIGG, RAISED, Direction
from game.cartridges.chigg.table import commentary
from game.cartridges.chigg.table.dice import Hand
from game.core.language import mark, tr
from game.core.move import Faces
from game.gem.input import Device

_HIGH_ENOUGH, _LOW_ENOUGH = 100, 7
"""Totals that most people would call rather than throw again."""
_MIDDLING = 10

_LESSONS = {
    "coins": mark("Throw! A lost round brings you a coin.\nCoins are bad: three lose the game."),
    "save": mark("Choose a die to save it, and throw.\nOr call Less or More on your total."),
    "call": mark(
        "More: your rival must get over {number}.\nLess: your rival must get under {lowest}."
    ),
    "early": mark("Calling early is strong: your rival\ngets only as many throws as you took."),
    "tags": mark("A 1 counts 1 or 100, and a 6 counts\n6 or 60. Its tag chooses."),
    "turn": mark("Two sixes in one throw!\nYou may turn one of them into a 1."),
    "answer": mark("{need}\nFall short, and you take a coin."),
    "save-to-answer": mark("{need}\nChoose a die to save it, and throw."),
}
_SAVING = {
    "save": {
        Device.MOUSE: mark(
            "Click a die to save it and throw again,\nor call Less or More on your total."
        ),
        Device.TOUCH: mark(
            "Tap a die to save it and throw again,\nor call Less or More on your total."
        ),
    },
    "save-to-answer": {
        Device.MOUSE: mark("{need}\nClick a die to save it, and throw."),
        Device.TOUCH: mark("{need}\nTap a die to save it, and throw."),
    },
}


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
            return tr("These dice win the round already. Throw them away?")
        if self.state.dice == CHIGG and not self.state.call:
            return tr("Nothing is better than a chigg. Throw it away?")
        return ""

    def why_not_turn(self) -> str:
        if self.state.answer_wins and self.wins_after_turning[:1] == [False]:
            return tr("These dice win the round already. With a six turned, they lose it.")
        return ""

    def why_not_stand(self) -> str:
        if self.state.answer_wins:
            return ""
        if any(self.wins_after_turning):
            return tr("These dice lose the round, but turning sixes would win it.\nGive up?")
        if self.state.throw_can_win:
            return tr("These dice lose the round, but you can still throw.\nGive up?")
        return ""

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

    def lesson(self, key: str, device: Device) -> str:
        sentence = _SAVING[key].get(device, _LESSONS[key]) if key in _SAVING else _LESSONS[key]
        need = commentary.need(self.state)
        return tr(sentence, number=self.number, lowest=self.lowest, need=need)

    @property
    def _liked(self) -> Faces:
        call = self.state.call
        if call and call.direction is not Direction.MORE:
            return (1, 2) if call.direction is Direction.LESS else (1,)
        return (6,) if call and call.bars_hundreds else tuple(RAISED)
