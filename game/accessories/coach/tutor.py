"""The tutor: a word before a costly move."""

from collections.abc import Sequence
from typing import Any

from game.accessories.coach.hint import give_hint
from game.core.game import Choice
from game.core.move import Plan
from game.core.odds import percent
from game.core.review import find_choice
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Script
from game.shell.table.scene import Table

TOLERATED_LOSS = 0.02
THINK, HINT, PLAY = "Think", "Hint", "Play it"


def second_thoughts(table: Table[Any], choices: Sequence[Choice], plan: Plan) -> Script[bool]:
    """Whether the player takes a plan back, after being told what it gives up."""
    chosen = find_choice(choices, plan) or choices[0]
    best, left = choices[0].win_chance or 0, chosen.win_chance or 0
    if best - left <= TOLERATED_LOSS:
        return False
    text = (
        f"That move leaves you a {percent(left)} chance to win. The best one has "
        f"{percent(best)}.\nThink again?"
    )
    alert = Alert(QUESTION, text, (THINK, HINT, PLAY), cancelled=THINK, area=table.verdict_area)
    answer = yield from table.ask(alert)
    if answer == HINT:
        yield from give_hint(table, choices)
    return answer != PLAY
