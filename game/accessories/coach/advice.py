"""The hint, and the tutor's word before a costly move or a small error that has become a habit."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from game.core.game import Choice, Coach
from game.core.habits import habit_of
from game.core.header import Assistance, person
from game.core.language import tr
from game.core.move import Plan
from game.core.odds import percent
from game.core.review import find_choice
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Script
from game.shell.advice import OTHERS, AdviceWindow
from game.shell.table.scene import Table

TOLERATED_LOSS = 0.02
_TIMES_TO_A_HABIT = 3


def give_hint(table: Table[Any], choices: Sequence[Choice]) -> Script[None]:
    best, *others = choices[: 1 + OTHERS]
    if others:  # a forced move gives nothing away
        table.match.mark_assisted(Assistance.HINT)
    table.mark(best.plan)
    table.say(tr("Hint: {move}.", move=best.words))
    title = tr("Hint") if best.chance is None else tr("Hint, with the chance to win")
    yield from table.ask(AdviceWindow(title, best, best.reason, others, {"ok": tr("OK")}))


class Tutor:
    """It remembers each person's small errors from game to game, until it has spoken of them."""

    def __init__(self) -> None:
        self._slips: defaultdict[tuple[str, str], list[object]] = defaultdict(list)
        """The decisions at which they were made, by person and kind."""

    def lets_pass(
        self, table: Table[Any], coach: Coach[Any], choices: Sequence[Choice], plan: Plan
    ) -> Script[bool]:
        """Whether the player stands by a plan, after being told what is wrong with it."""
        played = find_choice(choices, plan) or choices[0]
        if not (text := self._objection(table, coach, played, choices[0])):
            return True
        buttons = {"think": tr("Think"), "hint": tr("Hint"), "play": tr("Play it")}
        alert = Alert(QUESTION, text, buttons, area=table.verdict_area, unbidden=True)
        answer = yield from table.ask(alert)
        if answer == "hint":
            yield from give_hint(table, choices)
        return answer == "play"

    def _objection(self, table: Table[Any], coach: Coach[Any], played: Choice, best: Choice) -> str:
        """What there is to say against this move, if anything."""
        if (loss := best.lead_over(played)) < best.doubt:
            return ""
        habit = habit_of(coach, table.state, played, best)
        if loss > TOLERATED_LOSS:
            left, most = (percent(each.chance or 0, 0, best.exact) for each in (played, best))
            cost = tr(
                "After your move the chance to win is {left}, not {best}.", left=left, best=most
            )
            return f"{habit.advice}\n{cost}"
        slips = self._slips[person(table.match.header.names[table.state.to_move]), habit.kind]
        if (decision := (table.play.shown, table.state)) not in slips:
            slips.append(decision)
        if len(slips) < _TIMES_TO_A_HABIT:
            return ""
        slips.clear()
        return f"{habit.told(_TIMES_TO_A_HABIT)} {habit.advice}"
