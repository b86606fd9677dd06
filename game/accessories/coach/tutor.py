"""The tutor: a word before a costly move, or before a small error that has become a habit."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from game.accessories.coach import words
from game.accessories.coach.hint import give_hint
from game.core.game import Choice, Coach
from game.core.habits import habit_of
from game.core.header import person
from game.core.move import Plan
from game.core.odds import percent
from game.core.review import find_choice
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Script
from game.shell.table.scene import Table

TOLERATED_LOSS = 0.02
_NOTICED_LOSS = 0.0005
_TIMES_TO_A_HABIT = 3


class Tutor:
    """It remembers each person's small errors from game to game, until it has spoken of them."""

    def __init__(self, coach: Coach[Any]) -> None:
        self._coach = coach
        self._slips: defaultdict[tuple[str, str], list[object]] = defaultdict(list)
        """The decisions at which they were made, by person and kind."""

    def objection(self, table: Table[Any], played: Choice, best: Choice) -> str:
        """What there is to say against this move, if anything."""
        most, left = best.win_chance or 0, played.win_chance or 0
        if most - left < _NOTICED_LOSS:
            return ""
        habit = habit_of(self._coach, table.state, played, best)
        if most - left > TOLERATED_LOSS:
            chances = {"left": percent(left, 0), "best": percent(most, 0)}
            return words.COSTLY_MOVE.format(advice=habit.advice, **chances)
        slips = self._slips[person(table.match.header.names[table.state.to_move]), habit.kind]
        if (decision := (table.play.shown, table.state)) not in slips:
            slips.append(decision)
        if len(slips) < _TIMES_TO_A_HABIT:
            return ""
        slips.clear()
        return words.REPEATED_ERROR.format(deed=habit.told(_TIMES_TO_A_HABIT), advice=habit.advice)


def second_thoughts(
    table: Table[Any], choices: Sequence[Choice], plan: Plan, tutor: Tutor | None = None
) -> Script[bool]:
    """Whether the player takes a plan back, after being told what is wrong with it."""
    if not tutor and (coach := table.cartridge.game.coach):
        tutor = Tutor(coach())
    played = find_choice(choices, plan) or choices[0]
    if not (text := tutor and tutor.objection(table, played, choices[0])):
        return False
    buttons = {"think": words.THINK, "hint": words.HINT, "play": words.PLAY_IT}
    alert = Alert(QUESTION, text, buttons, cancelled="think", area=table.verdict_area)
    alert.unbidden = True
    answer = yield from table.ask(alert)
    if answer == "hint":
        yield from give_hint(table, choices)
    return answer != "play"
