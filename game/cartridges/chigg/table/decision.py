"""A decision in the making: what the dice in hand allow, and what the table says about it."""

from itertools import product
from typing import NamedTuple

from game.cartridges.chigg.ai.computer import HIGH_ENOUGH, LOW_ENOUGH, liked_faces
from game.cartridges.chigg.rules import FLIP, RULES, State
from game.cartridges.chigg.rules.scoring import CHIGG, RAISED, Direction
from game.cartridges.chigg.table import commentary
from game.cartridges.chigg.table.view import Hand
from game.core.language import mark, tr
from game.core.move import FACES
from game.gem.input import Device

_MIDDLING = 10

_TIPS = {
    "pot": mark("Throw! The worst hand takes a coin.\nHave none when the pot is empty to win."),
    "empty": mark("Now the best hand gives the worst a\ncoin. Whoever is left with coins pays."),
    "table": mark("More: the lowest hand takes a coin.\nLess: the highest hand takes it."),
    "call": mark(
        "More: your rival must get over {number}.\nLess: your rival must get under {lowest}."
    ),
    "safe": mark("{need}\nThat beats the worst hand so far."),
    "answer": mark("{need}\nThe worst hand takes a coin."),
    "coins": mark("Throw! A lost round brings you a coin.\nCoins are bad: three lose the game."),
    "save": mark("Choose a die to save it, and throw.\nOr call Less or More on your total."),
    "save-to-answer": mark("{need}\nChoose a die to save it, and throw."),
    "turn": mark("Two sixes in one throw!\nYou may turn one of them into a 1."),
    "early": mark("Calling early is strong: an answer\ngets only as many throws as you took."),
    "tags": mark("A 1 counts 1 or 100, and a 6 counts\n6 or 60. Its tag chooses."),
    "tie": mark("A tie at {tie} is enough too,\nif it takes fewer than {throws} throws."),
}
"""The most pressing first."""
_CLICK = {
    "save": mark("Click a die to save it and throw again,\nor call Less or More on your total."),
    "save-to-answer": mark("{need}\nClick a die to save it, and throw."),
}
_TAP = {
    "save": mark("Tap a die to save it and throw again,\nor call Less or More on your total."),
    "save-to-answer": mark("{need}\nTap a die to save it, and throw."),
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
    def safe_after_turning(self) -> list[bool]:
        """Whether the answer is safe after one six is turned, and after two."""
        state, safe = self.state, []
        while state.may_flip:
            state, _ = RULES.apply(state, FLIP)
            safe.append(state.is_safe)
        return safe

    def why_not_throw(self) -> str:
        """Each of these gives the reason to ask first, or nothing if there is none."""
        state = self.state
        if state.dice == CHIGG and (state.is_safe or not state.call):
            return tr("Nothing is better than a chigg. Throw it away?")
        if state.is_safe and len(state.still_in) == 2:
            return tr("These dice win the round already. Throw them away?")
        if state.is_safe and not (state.best_hand_counts and self._throw_is_free):
            return tr("These dice are safe already. Throw them away?")
        return ""

    def why_not_turn(self) -> str:
        if self.state.is_safe and self.safe_after_turning[:1] == [False]:
            return tr("These dice are safe. With a six turned, they are the worst hand.")
        return ""

    def why_not_stand(self) -> str:
        state = self.state
        if state.is_safe:
            return ""
        if any(self.safe_after_turning):
            return tr("These dice are the worst hand, but turning sixes would make them safe.")
        if state.throw_can_save and state.to_come:
            return tr("These dice are the worst hand so far, and you can still throw.")
        if state.throw_can_save:
            return tr("These dice lose the round, but you can still throw.")
        return ""

    def why_barred(self, key: str) -> str:
        """Why the table has put away the button with this key."""
        state = self.state
        if not state.dice:
            return tr("Throw the dice first.")
        if key == "flip":
            return tr("Turning a six takes two sixes from the latest throw.")
        if key == "stand":
            return tr("Only an answer stands. The caller ends with a call.")
        if state.call:
            return tr("An answer makes no call. It ends with Stand.")
        return tr("Three 1s are a chigg, and only they are.")

    @property
    def _throw_is_free(self) -> bool:
        """The saved dice are safe, whatever falls beside them."""
        saved, throws = self.hand.saved, self.state.throws + 1
        falls = product(FACES, repeat=len(self.hand.loose_places))
        return all(self.state.is_safe_with(saved + faces, throws) for faces in falls)

    @property
    def likely_call(self) -> Direction | None:
        """A rule of thumb, for the focus to wait on. It is no advice."""
        if self.number >= HIGH_ENOUGH:
            return Direction.MORE
        if self.lowest <= LOW_ENOUGH:
            return Direction.LESS
        if self.state.throws_left:
            return None
        return Direction.LESS if self.number <= _MIDDLING else Direction.MORE

    @property
    def likely_saves(self) -> list[int]:
        """By the same rule of thumb, the places of the dice that are yet to be saved."""
        liked = liked_faces(self.state.call)
        places = [n for n in self.hand.loose_places if self.hand.faces[n] in liked]
        return places if len(self.hand.loose_places) > 1 else []

    def tips(self, device: Device) -> dict[str, str]:
        """All that could be taught now, by key."""
        state, worst = self.state, self.state.worst
        if state.dice == CHIGG or state.is_safe:
            return {}
        facts = {"number": self.number, "lowest": self.lowest, "need": commentary.need(state)}
        facts |= {"tie": worst.number, "throws": worst.throws} if worst else {}
        sentences = _TIPS | {Device.MOUSE: _CLICK, Device.TOUCH: _TAP}.get(device, {})
        return {key: tr(sentences[key], **facts) for key in _TIPS if self._applies[key]}

    @property
    def _applies(self) -> dict[str, object]:
        state, worst = self.state, self.state.worst
        opens, calls = not state.dice, state.thrown and not state.call
        hopes = state.throw_can_save
        return {
            "coins": opens and state.is_original,
            "pot": opens and not state.is_original and state.pot,
            "empty": opens and not state.is_original and not state.pot,
            "table": calls and state.to_come > 1,
            "call": calls and state.to_come == 1 and state.throws == 1,  # later, a tie could do
            "safe": hopes and opens and state.to_come,
            "answer": hopes and opens and not state.to_come,
            "save": calls and state.throws_left,
            "save-to-answer": hopes and state.thrown,
            "turn": state.may_flip,
            "early": calls and state.throws_left,
            "tags": calls and set(RAISED) & set(state.dice),
            "tie": worst and worst.values != CHIGG and state.throws + 1 < worst.throws,
        }
