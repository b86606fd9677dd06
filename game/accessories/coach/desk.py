"""The coach of one cartridge, with all that it remembers from game to game."""

from collections.abc import Iterable
from typing import Any

from game.accessories.coach.gradebook import Gradebook
from game.accessories.coach.tutor import Tutor
from game.core.header import person
from game.core.match import Match
from game.core.skill import RECENT_GAMES, yardstick_of
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.shell.cartridge import Cartridge
from game.store.store import Store


class Desk:
    def __init__(self, cartridge: Cartridge, store: Store | None) -> None:
        assert cartridge.game.coach
        self.coach = cartridge.game.coach()
        """One for everything, because it remembers the turns that it has solved."""
        self.tutor = Tutor(self.coach)
        self._title = cartridge.title
        self._gradebook = store and Gradebook(store, cartridge.name, self.coach)
        self._graded: tuple[Match[Any], Match[Any]] | None = None
        """The last match that ended, and a copy of it as it was then."""

    @property
    def grades(self) -> bool:
        return bool(self._gradebook)

    def advance(self) -> None:
        if self._gradebook:
            self._gradebook.advance()

    def grade(self, match: Match[Any], seats: Iterable[int]) -> None:
        if self._gradebook:
            self._graded = (match, match.prefix(len(match.steps)))
            self._gradebook.enter(self._graded[1], seats)

    def notice_change(self, match: Match[Any]) -> None:
        if self._gradebook and self._graded and self._graded[0] is match and not match.over:
            self._gradebook.withdraw(self._graded[1])
            self._graded = None

    def show_skill(self, match: Match[Any], caller: Scene) -> Script[None]:
        """The people of this match come first."""
        from game.accessories.coach.ladder import LadderWindow

        book, yardstick = self._gradebook, yardstick_of(self.coach)
        while book and book.busy:
            caller.stage.bee = True
            yield
        caller.stage.bee = False
        here, courses = set(map(person, match.header.names)), {}
        if book and yardstick:
            pupils = sorted(book.pupils().items(), key=lambda each: person(each[0]) not in here)
            courses = {name: yardstick.course(showings) for name, showings in pupils}
        recent = yardstick.recent if yardstick else RECENT_GAMES
        yield from caller.ask(LadderWindow(self._title, courses, recent))
