"""Game > Take back: a local game returns to the last decision of a person."""

from functools import partial
from typing import Any

from game.core.director import Director
from game.core.header import Assistance
from game.core.match import is_throw
from game.core.move import Move
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Action, Script
from game.shell import words


def taking_back(table: Scene, director: Director[Any, Any]) -> Action | None:
    """The action for the table to perform, if there is something to take back."""
    match, dealer = director.match, director.dealer
    by_hand = Assistance.REAL_DICE in match.header.assisted
    if not (dealer.coached and dealer.resumable and dealer.takes_back) or (
        match.over and not by_hand
    ):
        return None
    moves = director.last_decision(by_hand)
    return None if moves is None else partial(_take_back, table, director, moves, by_hand)


def _take_back(table: Scene, director: Director[Any, Any], moves: int, free: bool) -> Script[None]:
    match = director.match
    if match.ranks:
        buttons = {"take-back": words.TAKE_BACK, "cancel": words.CANCEL}
        alert = Alert(QUESTION, words.TAKE_BACK_QUESTION, buttons)
        if (yield from table.ask(alert)) != "take-back":
            return
    if not free:
        match.mark_assisted(Assistance.TAKE_BACK)
    undone = match.steps[moves] if moves < len(match.steps) else None
    match.rewind(moves)
    director.seek()
    if undone and free and is_throw(match.rules, undone):
        director.decide((Move(undone.move.verb),))  # its entry opens again
    table.stage.announce(words.TAKEN_BACK)
