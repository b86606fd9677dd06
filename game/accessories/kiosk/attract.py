"""The attract loop: each cartridge's title, lesson, demonstration and hall of fame in turn."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import Any, Protocol

from game.accessories.kiosk import words
from game.accessories.kiosk.cards import Card
from game.core.dice import Dice
from game.core.header import Header, Level, Seat
from game.core.match import Match
from game.core.play import Mode
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND, Script, wait
from game.shell.cartridge import Cartridge
from game.shell.lessons.blackboard import Blackboard
from game.shell.lessons.lesson import Lesson
from game.shell.machine import Machine
from game.shell.table.scene import Table
from game.shell.title import TitleScreen

TITLE_TICKS, DEMONSTRATION_TICKS = 12 * TICKS_A_SECOND, 45 * TICKS_A_SECOND
VERDICT_TICKS, FAME_TICKS = 3 * TICKS_A_SECOND, 7 * TICKS_A_SECOND
DEMONSTRATORS = (Seat("Ada", Level.STEADY), Seat("Bob", Level.STEADY))


class Exhibitor(Protocol):
    def exhibits(self, cartridge: Cartridge) -> Iterator[Scene]: ...


class Demonstrator(Mode[Table[Any]]):
    """It has dice of its own, so that the visitors' stream stays untouched."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.finished = False

    def finish(self, table: Table[Any]) -> Script[None]:
        yield from wait(VERDICT_TICKS)
        self.finished = True


class Programme:
    """It outlasts a visit, so the loop goes on with the next cartridge and the same games."""

    def __init__(
        self,
        machine: Machine,
        hall: Exhibitor,
        lessons: Mapping[str, Lesson],
        cards: Sequence[Card] = (),
    ) -> None:
        self.cartridge = next(iter(machine.cartridges.values()))
        """The one that is on show."""
        self._cards = cards
        self._machine = machine
        self._hall = hall
        self._lessons = lessons
        self._cartridges = cycle(machine.cartridges.values())
        self._matches: dict[Cartridge, Match[Any]] = {}
        self._dice = Dice(machine.chatter.getrandbits(64))

    def run(self) -> Script[None]:
        """Lay one sight after another over the bottom scene, for ever."""
        for cartridge in self._cartridges:
            self.cartridge = cartridge
            self._present(TitleScreen(self._machine, cartridge))
            yield from wait(TITLE_TICKS)
            for page in self._lessons.get(cartridge.name, ()):
                self._present(
                    board := Blackboard(page, words.HOW_TO_PLAY.format(title=cartridge.title))
                )
                yield from wait(board.length)
            yield from self._demonstrate(cartridge)
            yield from self._show_fame(cartridge)
            for card in self._cards:
                self._present(card)
                yield from wait(card.length)

    def _present(self, scene: Scene) -> None:
        stage = self._machine.stage
        while len(stage.scenes) > 1:
            stage.remove(stage.top)
        stage.push(scene)

    def _demonstrate(self, cartridge: Cartridge) -> Script[None]:
        match = self._matches.get(cartridge)
        if not match or match.over:
            rules = self._machine.chosen_rules.get(cartridge.name, cartridge.game.rules)
            match = self._matches[cartridge] = Match(rules, Header(DEMONSTRATORS))
        mode = Demonstrator(self._dice)
        self._present(self._machine.make_table(match, mode))
        for _ in range(DEMONSTRATION_TICKS):
            if match.over:
                break
            yield
        while match.over and not mode.finished:
            yield

    def _show_fame(self, cartridge: Cartridge) -> Script[None]:
        for scene in self._hall.exhibits(cartridge):
            if scene is not self._machine.stage.top:
                self._present(scene)
            yield from wait(FAME_TICKS)


class AttractLoop(Scene):
    """It lies under whatever it shows, and so has to be told when a tick has passed."""

    def __init__(self, programme: Programme) -> None:
        super().__init__()
        self.age = 0
        self._script = programme.run()

    def opened(self) -> None:
        self.advance()

    def advance(self) -> None:
        self.age += 1
        next(self._script)
