"""The hint, and the tutor's word before a costly move or a small error that has become a habit."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.core.game import Choice, Coach
from game.core.habits import habit_of
from game.core.header import Assistance, person
from game.core.language import tr
from game.core.match import Match
from game.core.move import Plan
from game.core.odds import percent
from game.core.review import find_choice
from game.gem.scenes.alert import QUESTION, Alert, confirm
from game.gem.script import Script
from game.shell.advice import OTHERS, AdviceWindow
from game.shell.table.scene import Table

TOLERATED_LOSS = 0.02
_TIMES_TO_A_HABIT = 3


class Tutor:
    """It remembers each person's small errors from game to game, until it has spoken of them."""

    def __init__(self, coach_of: Callable[[Match[Any]], Coach[Any]]) -> None:
        self._coach_of = coach_of
        self._slips: defaultdict[tuple[str, str], list[object]] = defaultdict(list)
        """The decisions at which they were made, by person and kind."""

    def hint(self, table: Table[Any]) -> Script[None]:
        choices = yield from self._rank(table)
        if len(choices) < 2 or (yield from _accepts(table, Assistance.HINT, tr("Hint"))):
            yield from _give_hint(table, choices)

    def switch(self, table: Table[Any]) -> Script[None]:
        on = not table.machine.options.tutor
        if on and not table.match.over:
            on = yield from _accepts(table, Assistance.TUTOR, tr("Tutor"))
        table.machine.set_options(replace(table.machine.options, tutor=on))

    def lets_pass(self, table: Table[Any], plan: Plan) -> Script[bool]:
        """Whether the player stands by a plan, after being told what is wrong with it."""
        if len(choices := (yield from self._rank(table))) < 2:
            return True
        if price := table.play.mode.price_of_help(table):  # the tutor's silence is advice too
            text = " ".join([tr("The tutor is still on."), price])
            buttons = {"switch-off": tr("Switch off"), "accept": tr("Keep it on")}
            answer = yield from _interrupt(table, text, buttons)
            if answer == "switch-off":
                table.machine.set_options(replace(table.machine.options, tutor=False))
            if answer != "accept":
                return answer == "switch-off"
        table.match.mark_assisted(Assistance.TUTOR)
        played = find_choice(choices, plan) or choices[0]
        if not (text := self._objection(table, played, choices[0])):
            return True
        buttons = {"think": tr("Think"), "hint": tr("Hint"), "play": tr("Play it")}
        answer = yield from _interrupt(table, text, buttons)
        if answer == "hint":
            yield from _give_hint(table, choices)
        return answer == "play"

    def _rank(self, table: Table[Any]) -> Script[list[Choice]]:
        return table.stage.with_bee(self._coach_of(table.match).rank(table.state))

    def _objection(self, table: Table[Any], played: Choice, best: Choice) -> str:
        """What there is to say against this move, if anything."""
        if (loss := best.lead_over(played)) < best.doubt:
            return ""
        habit = habit_of(self._coach_of(table.match), table.state, played, best)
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


def _give_hint(table: Table[Any], choices: Sequence[Choice]) -> Script[None]:
    best, *others = choices[: 1 + OTHERS]
    if others:  # a forced move gives nothing away
        table.match.mark_assisted(Assistance.HINT)
    table.mark(best.plan)
    table.say(tr("Hint: {move}.", move=best.words))
    title = tr("Hint") if best.chance is None else tr("Hint, with the chance to win")
    yield from table.ask(AdviceWindow(title, best, best.reason, others, {"ok": tr("OK")}))


def _accepts(table: Table[Any], assistance: Assistance, label: str) -> Script[bool]:
    """Mark the game as helped. If that costs something, it is asked about first."""
    price, area = table.play.mode.price_of_help(table), table.verdict_area
    if price and not (yield from confirm(table, price, "accept", label, wary=False, area=area)):
        return False
    table.match.mark_assisted(assistance)
    return True


def _interrupt(table: Table[Any], text: str, buttons: dict[str, str]) -> Script[str]:
    return table.ask(Alert(QUESTION, text, buttons, area=table.verdict_area, unbidden=True))
