"""The coach as a desk accessory. Its dialogs and its tables load when they are first wanted."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.accessories.accessory import Accessory
from game.accessories.coach import words
from game.core.game import Choice, Coach, Game
from game.core.header import Assistance
from game.core.match import Match
from game.core.move import Plan
from game.core.odds import EXACT_SEATS
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.widgets.button import Button, Toggle
from game.shell.machine import Machine
from game.shell.screen import Screen
from game.shell.setup import Setup
from game.shell.table.dealer import Dealer
from game.shell.table.scene import Table
from game.store.store import Store


def has_exact_chances(game: Game[Any], match: Match[Any]) -> bool:
    return bool(game.coach) and len(match.header.seats) == EXACT_SEATS


def can_review(game: Game[Any], match: Match[Any]) -> bool:
    return match.over and has_exact_chances(game, match)


def review(machine: Machine, caller: Scene, match: Match[Any]) -> Script[None]:
    """Show the review of a match, until it is closed."""
    from game.accessories.coach.review import ReviewWindow

    if coach := machine.cartridges[match.rules.name].game.coach:
        yield from caller.ask(ReviewWindow(machine, match, coach()))


class Coaching(Accessory):
    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._coaches: dict[str, Coach[Any]] = {}

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        table = self.machine.table
        if table is None or table is not screen:
            return
        items = menus["Game"]
        if table.cartridge.game.coach:
            hint = (
                partial(self._hint, table)
                if table.director.awaiting and table.director.dealer.coached
                else None
            )
            tutor = self._switch_tutor if self._can_tutor(table) else None
            items += [
                SEPARATOR,
                Item(words.HINT, hint, shortcut="h", key="hint"),
                Item(words.TUTOR, tutor, bool(tutor) and self.machine.options.tutor, key="tutor"),
                *(self.after_game(table) or [Item(words.REVIEW, key="review")]),
            ]
        if Assistance.REAL_DICE in table.match.header.assisted:
            from game.accessories.coach.real_dice import correction

            items += [
                SEPARATOR,
                Item(words.CORRECT_ITEM, correction(table), shortcut="c", key="correct"),
            ]

    def setup_buttons(self, setup: Setup) -> list[Button]:
        def switch() -> None:
            setup.assisted ^= {Assistance.REAL_DICE}

        return [
            Toggle(
                words.REAL_DICE, lambda: Assistance.REAL_DICE in setup.assisted, switch, "real-dice"
            )
        ]

    def dealer_for(self, match: Match[Any]) -> Dealer | None:
        if Assistance.REAL_DICE not in match.header.assisted:
            return None
        from game.accessories.coach.real_dice import RealDice

        return RealDice()

    def approve(self, table: Table[Any], plan: Plan) -> Script[bool]:
        if not (self.machine.options.tutor and self._can_tutor(table)):
            return True
        from game.accessories.coach.tutor import second_thoughts

        choices = yield from self._rank(table)
        # The tutor's silence is advice too.
        table.match.mark_assisted(Assistance.TUTOR)
        return not (yield from second_thoughts(table, choices, plan))

    def after_game(self, table: Table[Any]) -> list[Item]:
        if not (table.director.caught_up and can_review(table.cartridge.game, table.match)):
            return []
        return [Item(words.REVIEW, partial(review, self.machine, table, table.match), key="review")]

    def review_of(self, match: Match[Any]) -> Callable[[Scene], Script[None]] | None:
        if not can_review(self.machine.cartridges[match.rules.name].game, match):
            return None
        return lambda caller: review(self.machine, caller, match)

    def _can_tutor(self, table: Table[Any]) -> bool:
        return table.director.dealer.coached and has_exact_chances(
            table.cartridge.game, table.match
        )

    def _switch_tutor(self) -> None:
        options = self.machine.options
        self.machine.set_options(replace(options, tutor=not options.tutor))

    def _hint(self, table: Table[Any]) -> Script[None]:
        from game.accessories.coach.hint import give_hint

        yield from give_hint(table, (yield from self._rank(table)))

    def _rank(self, table: Table[Any]) -> Script[list[Choice]]:
        name, make_coach = table.cartridge.name, table.cartridge.game.coach
        if make_coach and name not in self._coaches:
            self._coaches[name] = make_coach()
        table.stage.bee = True
        choices = yield from self._coaches[name].rank(table.state)
        table.stage.bee = False
        return choices
