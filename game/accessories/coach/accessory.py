"""The coach as a desk accessory. Its dialogs and its tables load when they are first wanted."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from game.core.game import Coach, Thinking
from game.core.header import Assistance, person
from game.core.language import tr
from game.core.match import Match
from game.core.move import Plan
from game.core.play import Mode
from game.gem.input import Input
from game.gem.scenes.menu import SEPARATOR, Item, Menus
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.widgets.button import Button, Toggle
from game.shell.machine import Accessory, Machine
from game.shell.screen import Screen
from game.shell.setup import Setup
from game.shell.table.scene import Table
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.coach.advice import Tutor
    from game.core.review import Review

_SLICES_WHILE_AWAITED = 6


class Coaching(Accessory):
    def __init__(self, store: Store | None = None) -> None:
        """Without a store, nobody is graded."""
        self._store = store
        self._coaches: dict[str, Coach[Any]] = {}
        """One for each cartridge, because it remembers the turns that it has solved."""
        self._grading: deque[Thinking[None]] = deque()
        self._graded: Match[Any] | None = None
        """A copy of the game on the table, as it was when it ended."""
        self._reviewing: tuple[Review[Any], Thinking[object]] | None = None

    def attach(self, machine: Machine) -> None:
        machine.adviser = self

    def tick(self, frame: Input) -> Input:
        self._go_on_grading(1)
        table = self.machine.table
        if table and table.play.by_hand:
            from game.accessories.coach.real_dice import RealDice

            if isinstance(mode := table.play.mode, RealDice):
                return mode.overhear(table, frame)
        return frame

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        table = self.machine.table
        if table is None or table is not screen:
            return
        if table.play.by_hand:
            from game.accessories.coach.real_dice import sheet_of

            if sheet := sheet_of(table):
                menus["Game"].insert(1, Item(tr("Score sheet..."), sheet, key="sheet"))
        if not table.cartridge.game.coach:
            return
        play, match = table.play, table.match
        hint = (lambda: self._tutor.hint(table)) if play.awaiting and play.mode.coached else None
        tutor = (lambda: self._tutor.switch(table)) if self._can_tutor(table) else None
        review = play.caught_up and self.review_of(match, sorted(play.people_here))
        menus["Coach"] += [
            Item(tr("Tutor"), tutor, bool(tutor) and self.machine.options.tutor, key="tutor"),
            Item(tr("Hint"), hint, shortcut="h", key="hint"),
            SEPARATOR,
            Item(tr("Review..."), partial(review, table) if review else None, key="review"),
        ]
        if self._store:
            skill = partial(self._show_skill, match, table)
            menus["Coach"].append(Item(tr("Skill..."), skill, key="skill"))

    def _coach(self, match: Match[Any]) -> Coach[Any]:
        if (name := match.rules.name) not in self._coaches:
            make_coach = self.machine.cartridges[name].game.coach
            assert make_coach
            self._coaches[name] = make_coach()
        return self._coaches[name]

    # Real dice.

    def setup_buttons(self, setup: Setup) -> list[Button]:
        def is_on() -> bool:
            return Assistance.REAL_DICE in setup.assisted

        def switch() -> None:
            setup.assisted ^= {Assistance.REAL_DICE}

        toggle = Toggle(tr("Real dice"), is_on, switch, key="real-dice")
        return [] if self.machine.public else [toggle]

    def mode_for(self, match: Match[Any]) -> Mode[Table[Any]] | None:
        if Assistance.REAL_DICE not in match.header.assisted:
            return None
        from game.accessories.coach.real_dice import RealDice

        return RealDice()

    # Hint and tutor.

    def approve(self, plan: Plan) -> Script[bool]:
        table = self.machine.table
        if not (table and self.machine.options.tutor and self._can_tutor(table)):
            return True
        return (yield from self._tutor.lets_pass(table, plan))

    @cached_property
    def _tutor(self) -> "Tutor":
        from game.accessories.coach.advice import Tutor

        return Tutor(self._coach)

    def _can_tutor(self, table: Table[Any]) -> bool:
        from game.core.review import has_chances

        return table.play.mode.coached and has_chances(table.cartridge.game, table.match)

    # Review and skill.

    def review_of(
        self, match: Match[Any], pupils: Sequence[int] = ()
    ) -> Callable[[Scene], Script[None]] | None:
        return partial(self._show_review, match, pupils) if self._can_review(match) else None

    def reviewed(self, match: Match[Any]) -> Thinking["Review[Any]"]:
        from game.core.review import Review

        if not (self._reviewing and _is_same(self._reviewing[0].match, match)):
            review = Review(match.prefix(len(match.steps)), self._coach(match))
            self._reviewing = review, review.work()
        review, work = self._reviewing
        for _ in work:  # `yield from` would end it for everybody if one of them gave up
            yield
        return review

    def table_opened(self, table: Table[Any]) -> None:
        """A restart may have come between a game's end and its grade."""
        self._graded = None
        self.game_ended(table)

    def game_changed(self, table: Table[Any]) -> None:
        if self._store and self._graded and self._graded.steps != table.match.steps:
            from game.accessories.coach.gradebook import withdraw

            self._grading.append(withdraw(self._store, self._graded))
            self._graded = None

    def game_ended(self, table: Table[Any]) -> None:
        if table.match.over and self._store:
            self._graded = table.match.prefix(len(table.match.steps))
            seats = sorted(table.play.people_here)
            self._grading.append(self._grade(self._store, self._graded, seats))

    def _go_on_grading(self, slices: int) -> None:
        if self._grading and len(list(islice(self._grading[0], slices))) < slices:
            self._grading.popleft()

    def _grade(self, store: Store, match: Match[Any], seats: Sequence[int]) -> Thinking[None]:
        """The first time, every step loads code, so each has a frame to itself."""
        yield  # this one is the hall of fame's
        if self._can_review(match):
            yield
            self._coach(match)
            yield
            from game.accessories.coach.gradebook import enter

            yield from enter(store, match, seats, self.reviewed(match))

    def _can_review(self, match: Match[Any]) -> bool:
        from game.core.review import why_unreviewable

        game = self.machine.cartridges[match.rules.name].game
        return match.over and not why_unreviewable(game, match)

    def _show_review(self, match: Match[Any], pupils: Sequence[int], caller: Scene) -> Script[None]:
        from game.accessories.coach.review import ReviewWindow

        skill = partial(self._show_skill, match) if self._store else None
        yield from caller.ask(ReviewWindow(self.machine, match, self._coach(match), pupils, skill))

    def _show_skill(self, match: Match[Any], caller: Scene) -> Script[None]:
        """The people of this match come first."""
        from game.accessories.coach.gradebook import pupils
        from game.accessories.coach.ladder import LadderWindow
        from game.core.skill import RECENT_GAMES, yardstick_of

        while self._grading:
            caller.stage.bee = True
            self._go_on_grading(_SLICES_WHILE_AWAITED)
            yield
        caller.stage.bee = False
        cartridge = self.machine.cartridges[match.rules.name]
        yardstick, here = yardstick_of(self._coach(match)), set(map(person, match.header.names))
        courses = {}
        if self._store and yardstick:
            showings = pupils(self._store, cartridge.name)
            names = sorted(showings, key=lambda name: person(name) not in here)
            courses = {name: yardstick.course(showings[name]) for name in names}
        recent = yardstick.recent if yardstick else RECENT_GAMES
        yield from caller.ask(LadderWindow(cartridge.title, courses, recent))


def _is_same(one: Match[Any], other: Match[Any]) -> bool:
    return (one.rules, one.header, one.steps) == (other.rules, other.header, other.steps)
