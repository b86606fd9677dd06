"""The tutor: a word before a costly move."""

from collections.abc import Sequence
from typing import Any

from game.accessories.coach import words
from game.accessories.coach.hint import give_hint
from game.core.game import Choice
from game.core.move import Plan
from game.core.odds import percent
from game.core.review import find_choice
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Script
from game.shell.table.scene import Table

TOLERATED_LOSS = 0.02


def second_thoughts(table: Table[Any], choices: Sequence[Choice], plan: Plan) -> Script[bool]:
    """Whether the player takes a plan back, after being told what it gives up."""
    chosen = find_choice(choices, plan) or choices[0]
    best, left = choices[0].win_chance or 0, chosen.win_chance or 0
    if best - left <= TOLERATED_LOSS:
        return False
    text = words.THINK_AGAIN.format(left=percent(left), best=percent(best))
    buttons = {"think": words.THINK, "hint": words.HINT, "play": words.PLAY_IT}
    alert = Alert(QUESTION, text, buttons, cancelled="think", area=table.verdict_area)
    answer = yield from table.ask(alert)
    if answer == "hint":
        yield from give_hint(table, choices)
    return answer != "play"
