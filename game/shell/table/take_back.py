"""Game > Take back: a local game returns to the last decision of a person."""

from functools import partial
from typing import Any

from game.core.header import Assistance
from game.core.match import is_throw
from game.core.move import Move
from game.core.play import Play
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Action, Script
from game.shell import words


def taking_back(table: Scene, play: Play[Any, Any]) -> Action | None:
    """The action for the table to perform, if there is something to take back."""
    match, mode = play.match, play.mode
    by_hand = Assistance.REAL_DICE in match.header.assisted
    if not (mode.coached and mode.resumable and mode.takes_back) or (match.over and not by_hand):
        return None
    moves = play.last_decision(by_hand)
    return None if moves is None else partial(_take_back, table, play, moves, by_hand)


def _take_back(table: Scene, play: Play[Any, Any], moves: int, free: bool) -> Script[None]:
    match = play.match
    if match.ranks:
        buttons = {"take-back": words.TAKE_BACK, "cancel": words.CANCEL}
        alert = Alert(QUESTION, words.TAKE_BACK_QUESTION, buttons)
        if (yield from table.ask(alert)) != "take-back":
            return
    if not free:
        match.mark_assisted(Assistance.TAKE_BACK)
    undone = match.steps[moves] if moves < len(match.steps) else None
    match.rewind(moves)
    play.seek()
    if undone and free and is_throw(match.rules, undone):
        play.decide((Move(undone.move.verb),))  # its entry opens again
    table.stage.announce(words.TAKEN_BACK)
