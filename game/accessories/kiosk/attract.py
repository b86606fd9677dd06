"""The attract loop: each cartridge's title, lesson, demonstration and fame, and the cards."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import cycle
from typing import Any

import pyxel

from game.accessories.kiosk.dialogs import Hall
from game.accessories.kiosk.settings import KioskSettings
from game.core.dice import Dice
from game.core.header import Header, Level, Seat
from game.core.language import mark, tr
from game.core.match import Match
from game.core.play import Mode
from game.core.rules import Rules
from game.gem import paint
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Device
from game.gem.palette import DESKTOP, GREEN, WHITE
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND, Script, wait
from game.gem.text import CELL, SYSTEM, wrap
from game.gem.widgets.widget import Label, Paragraph, Picture, Widget
from game.shell.cartridge import Cartridge
from game.shell.lessons.blackboard import Blackboard
from game.shell.lessons.lesson import Lesson
from game.shell.machine import Machine
from game.shell.pad_strip import STRIP
from game.shell.table.scene import Table
from game.shell.title import TitleScreen

_COLUMNS, _MOST_LINES, _LINE, _MARGIN = 36, 8, 10, 8
_WIDTH = _COLUMNS * CELL + 2 * _MARGIN
_ICON = 32
_EXHIBIT = mark(
    "A home computer of 1985, with a mouse, windows and MIDI ports. Its 68000 processor ran at "
    "8 MHz, and games had 320 by 200 dots in 16 colours out of 512. This is a new program that "
    "keeps to that picture."
)


class Card(Scene):
    """A heading in letters of twice the size, and text, on the bare desktop."""

    palette = DESKTOP

    def __init__(self, seconds: int, heading: str, text: str, icons: Iterable[Cartridge] = ()):
        super().__init__()
        self.length, self.heading = seconds * TICKS_A_SECOND, heading
        parts: list[Widget] = []
        y = _MARGIN
        for line in wrap(heading, _COLUMNS // 2) if heading else ():
            parts.append(
                Picture(Rect(0, y, _WIDTH, 2 * CELL), partial(_draw_large, _lettered(line)))
            )
            y += 2 * _LINE
        if text:
            height = min(len(wrap(text, _COLUMNS)), _MOST_LINES) * _LINE
            box = Rect(_MARGIN, y, _COLUMNS * CELL, height)
            parts.append(Paragraph(box, text, align=0.5, leading=_LINE - CELL))
            y += height
        for each in icons:
            credit = tr("{title}, after\n{credit}", title=each.title, credit=tr(each.credit))
            parts.append(Picture.of(each.icon, _MARGIN, y + 2))
            parts.append(label := Label(_ICON + 2 * _MARGIN, y + 6, credit))
            label.room = _WIDTH - label.box.x
            y += _ICON + 2
        self._box = SCREEN._replace(h=STRIP.y).centred(_WIDTH, y + _MARGIN - 2)
        for part in parts:
            part.box = part.box.moved(*self._box[:2])
        self.form.widgets += parts

    def draw(self) -> None:
        pyxel.cls(GREEN)
        paint.dialog_frame(self._box)
        super().draw()


def _lettered(line: str) -> pyxel.Image:
    image = pyxel.Image(max(SYSTEM.width(line), 1), CELL)
    image.cls(WHITE)
    SYSTEM.draw(0, 0, line, onto=image)
    return image


def _draw_large(image: pyxel.Image, box: Rect) -> None:
    x, y, w, h = box.centred(image.width, image.height)
    pyxel.blt(x, y, image, 0, 0, w, h, scale=2)  # which grows from the middle


def boards(cartridge: Cartridge, rules: Rules[Any]) -> Lesson:
    """Those with pictures: a passer-by reads no fine print."""
    return [board for board in cartridge.lesson(rules, Device.STICK) if board.examples]


TITLE_TICKS, DEMONSTRATION_TICKS = 12 * TICKS_A_SECOND, 45 * TICKS_A_SECOND
VERDICT_TICKS, FAME_TICKS = 3 * TICKS_A_SECOND, 7 * TICKS_A_SECOND
_GUEST = Seat("Ada", Level.STEADY)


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

    def __init__(self, machine: Machine, hall: Hall, settings: KioskSettings) -> None:
        self.cartridge = next(iter(machine.cartridges.values()))
        """The one that is on show."""
        self._settings = settings
        self._machine = machine
        self._hall = hall
        self._cartridges = cycle(machine.cartridges.values())
        self._matches: dict[Cartridge, Match[Any]] = {}
        self._dice = Dice(machine.chatter.getrandbits(64))

    def run(self) -> Script[None]:
        """Lay one sight after another over the bottom scene, for ever."""
        for cartridge in self._cartridges:
            self.cartridge = cartridge
            self._present(TitleScreen(self._machine, cartridge))
            yield from wait(TITLE_TICKS)
            for page in boards(cartridge, self._rules_of(cartridge)):
                self._present(
                    board := Blackboard(page, tr("How to play {title}", title=cartridge.title))
                )
                yield from wait(board.length)
            yield from self._demonstrate(cartridge)
            yield from self._show_fame(cartridge)
            for card in self._cards():
                self._present(card)
                yield from wait(card.length)

    def _cards(self) -> Iterator[Card]:
        if self._settings.venue or self._settings.message:
            yield Card(8, self._settings.venue, self._settings.message)
        if self._settings.exhibit:
            yield Card(25, tr("The Atari ST"), tr(_EXHIBIT), self._machine.cartridges.values())

    def _present(self, scene: Scene) -> None:
        stage = self._machine.stage
        while len(stage.scenes) > 1:
            stage.remove(stage.top)
        stage.push(scene)

    def _demonstrate(self, cartridge: Cartridge) -> Script[None]:
        match = self._matches.get(cartridge)
        if not match or match.over:
            rules = self._rules_of(cartridge)
            match = self._matches[cartridge] = Match(rules, Header(self._cast(cartridge)))
        mode = Demonstrator(self._dice)
        self._present(self._machine.make_table(match, mode))
        for _ in range(DEMONSTRATION_TICKS):
            if match.over:
                break
            yield
        while match.over and not mode.finished:
            yield

    def _rules_of(self, cartridge: Cartridge) -> Rules[Any]:
        game, chosen = cartridge.game, self._machine.chosen_rules
        return game.rules_for(2) if game.rules_for else chosen.get(cartridge.name, game.rules)

    def _cast(self, cartridge: Cartridge) -> tuple[Seat, Seat]:
        """The opponent whom a visitor will meet, against another regular if there is one."""
        regulars = cartridge.program.regulars
        host = regulars[self._machine.default_level].seat
        others = (each.seat for each in regulars.values() if each.name != host.name)
        return next(others, _GUEST), host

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
