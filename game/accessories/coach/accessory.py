"""The coach as a desk accessory. Its dialogs and its tables load when they are first wanted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game.accessories.accessory import Accessory
from game.accessories.coach import words
from game.core.game import Choice, Game, Thinking
from game.core.header import Assistance
from game.core.match import Match
from game.core.move import Plan
from game.core.odds import is_exact
from game.core.play import Mode
from game.gem.input import Input
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.widgets.button import Button, Toggle
from game.shell.machine import Machine
from game.shell.screen import Screen
from game.shell.setup import Setup
from game.shell.table.scene import Table
from game.store.chore import Chore
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.coach.desk import Desk


def has_exact_chances(game: Game[Any], match: Match[Any]) -> bool:
    return bool(game.coach) and is_exact(match.rules, len(match.header.seats))


def can_review(game: Game[Any], match: Match[Any]) -> bool:
    from game.core.review import why_unreviewable

    return match.over and bool(game.coach) and not why_unreviewable(match)


def review(
    machine: Machine,
    caller: Scene,
    match: Match[Any],
    desk: "Desk | None" = None,
    pupils: Sequence[int] = (),
) -> Script[None]:
    """Show the review of a match, until it is closed."""
    from game.accessories.coach.review import ReviewWindow

    if make_coach := machine.cartridges[match.rules.name].game.coach:
        coach = desk.coach if desk else make_coach()
        skill = partial(desk.show_skill, match) if desk and desk.grades else None
        yield from caller.ask(ReviewWindow(machine, match, coach, pupils, skill))


class Coaching(Accessory):
    def __init__(self, store: Store | None = None) -> None:
        """Without a store, nobody is graded."""
        self._store = store
        self._desks: dict[str, Desk] = {}
        self._arrival = Chore()

    def attach(self, machine: Machine) -> None:
        machine.adviser = self

    def tick(self, frame: Input) -> Input:
        self._arrival.advance()
        for desk in self._desks.values():
            desk.advance()
        table = self.machine.table
        if table and Assistance.REAL_DICE in table.match.header.assisted:
            from game.accessories.coach.real_dice import RealDice

            if isinstance(mode := table.play.mode, RealDice):
                return mode.overhear(table, frame)
        return frame

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        table = self.machine.table
        if table is None or table is not screen or not table.cartridge.game.coach:
            return
        may_hint = table.play.awaiting and table.play.mode.coached
        hint = partial(self._hint, table) if may_hint else None
        tutor = partial(self._switch_tutor, table) if self._can_tutor(table) else None
        skill = Item(words.SKILL_ITEM, partial(self._show_skill, table), key="skill")
        show = table.play.caught_up and self.review_of(table.match, sorted(table.play.people_here))
        review_item = Item(words.REVIEW, partial(show, table) if show else None, key="review")
        menus["Game"] += [
            SEPARATOR,
            Item(words.HINT, hint, shortcut="h", key="hint"),
            Item(words.TUTOR, tutor, bool(tutor) and self.machine.options.tutor, key="tutor"),
            # The review leads to the skill too, so one place does for both.
            review_item if review_item.action or not self._store else skill,
        ]

    def setup_buttons(self, setup: Setup) -> list[Button]:
        def is_on() -> bool:
            return Assistance.REAL_DICE in setup.assisted

        def switch() -> None:
            setup.assisted ^= {Assistance.REAL_DICE}

        toggle = Toggle(words.REAL_DICE, is_on, switch, key="real-dice")
        return [] if self.machine.public else [toggle]

    def mode_for(self, match: Match[Any]) -> Mode[Table[Any]] | None:
        if Assistance.REAL_DICE not in match.header.assisted:
            return None
        from game.accessories.coach.real_dice import RealDice

        return RealDice()

    def table_opened(self, table: Table[Any]) -> None:
        """A restart may have come between a game's end and its grade."""
        self.game_ended(table)

    def game_changed(self, table: Table[Any]) -> None:
        if desk := self._desks.get(table.cartridge.name):
            desk.notice_change(table.match)

    def game_ended(self, table: Table[Any]) -> None:
        if table.match.over and self._store:
            self._arrival.begin(self._grade(table))

    def approve(self, plan: Plan) -> Script[bool]:
        table = self.machine.table
        if not (table and self.machine.options.tutor and self._can_tutor(table)):
            return True
        from game.accessories.coach.tutor import second_thoughts

        # The tutor's silence is advice too, so a new game has to agree to it first.
        question = _question(table, words.TUTOR_STILL_ON, words.KEEP_TUTOR)
        question.unbidden = True
        if not (yield from _accepts(table, Assistance.TUTOR, question)):
            self._set_tutor(False)
            return True
        choices, tutor = (yield from self._rank(table)), self._desk(table.match).tutor
        return not (yield from second_thoughts(table, choices, plan, tutor))

    def review_of(
        self, match: Match[Any], pupils: Sequence[int] = ()
    ) -> Callable[[Scene], Script[None]] | None:
        if not can_review(self.machine.cartridges[match.rules.name].game, match):
            return None
        return lambda caller: review(self.machine, caller, match, self._desk(match), pupils)

    def _grade(self, table: Table[Any]) -> Thinking[None]:
        """The first time, every step loads code, so each has a frame to itself."""
        game, match = table.cartridge.game, table.match
        yield  # this one is the hall of fame's
        if game.coach and can_review(game, match):
            yield
            game.coach()  # for its imports
            yield
            if match.over:  # still
                self._desk(match).grade(match, table.play.people_here)

    def _desk(self, match: Match[Any]) -> "Desk":
        from game.accessories.coach.desk import Desk

        if (name := match.rules.name) not in self._desks:
            self._desks[name] = Desk(self.machine.cartridges[name], self._store)
        return self._desks[name]

    def _can_tutor(self, table: Table[Any]) -> bool:
        game = table.cartridge.game
        return table.play.mode.coached and has_exact_chances(game, table.match)

    def _switch_tutor(self, table: Table[Any]) -> Script[None]:
        on = not self.machine.options.tutor
        if on and not table.match.over:
            buttons = {"accept": words.TUTOR, "cancel": words.CANCEL}
            question = _question(table, words.TUTOR_UNRANKS, buttons)
            on = yield from _accepts(table, Assistance.TUTOR, question)
        self._set_tutor(on)

    def _set_tutor(self, on: bool) -> None:
        self.machine.set_options(replace(self.machine.options, tutor=on))

    def _hint(self, table: Table[Any]) -> Script[None]:
        from game.accessories.coach.hint import give_hint

        buttons = {"accept": words.HINT, "cancel": words.CANCEL}
        question = _question(table, words.HINT_UNRANKS, buttons)
        if (yield from _accepts(table, Assistance.HINT, question)):
            yield from give_hint(table, (yield from self._rank(table)))

    def _show_skill(self, table: Table[Any]) -> Script[None]:
        return self._desk(table.match).show_skill(table.match, table)

    def _rank(self, table: Table[Any]) -> Script[list[Choice]]:
        table.stage.bee = True
        choices = yield from self._desk(table.match).coach.rank(table.state)
        table.stage.bee = False
        return choices


def _question(table: Table[Any], text: str, buttons: Mapping[str, str]) -> Alert:
    return Alert(QUESTION, text, buttons, cancelled="cancel", area=table.verdict_area)


def _accepts(table: Table[Any], assistance: Assistance, question: Alert) -> Script[bool]:
    """Mark the game as helped. One that would have ranked is asked about first."""
    if table.match.ranks and (yield from table.ask(question)) != "accept":
        return False
    table.match.mark_assisted(assistance)
    return True
