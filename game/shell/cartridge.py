"""What the shell needs to know of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

from game.core.game import Game
from game.core.header import Level, Seat
from game.core.language import tr
from game.core.rules import Rules, variant_lines
from game.gem.geometry import Rect
from game.gem.input import Device
from game.gem.palette import Palette
from game.gem.script import Script
from game.gem.sound import Tune
from game.gem.sprite import Sprite
from game.shell.lessons.lesson import Board, Lesson
from game.shell.opponent import Opponent


class TitleArt(Protocol):
    """A title picture, as a pure function of time. `calm` means reduced motion."""

    plaque: Rect

    def palette(self, tick: int, calm: bool) -> Palette: ...

    def draw(self, tick: int, calm: bool, pressed: bool) -> None: ...


@dataclass(frozen=True)
class Program:
    """The part of a cartridge that is loaded when it is opened."""

    title_art: Callable[[Rules[Any]], TitleArt]
    """Given the rules in force."""
    tune: Tune | None
    setup: Callable[[Any], Script[tuple[Seat, ...] | None]]
    """Given a `Setup`, the dialogs that ask who plays. None means that they were cancelled."""
    table: type[Any]
    """A subclass of `Table`."""
    how_to_play: str | Callable[[Rules[Any], Device], Lesson]
    """The rules as text, or as boards for the rules in force and the device in hand."""
    choose_rules: Callable[[Any, Rules[Any]], Script[Rules[Any]]] | None = None
    """Given the machine and the rules so far, the dialogs in which others are chosen."""
    describe_rules: Callable[[Rules[Any]], Sequence[str]] = variant_lines
    """How rules differ from the usual ones, a line for each setting."""
    regulars: Mapping[Level, Opponent] = field(default_factory=dict)
    """Who plays for the computer at each level."""
    more_regulars: Sequence[Opponent] = ()
    """For a table with more computers than there are levels."""

    def company(self, level: Level) -> list[Opponent]:
        """All the regulars, those of this level first and then the nearest."""
        levels = list(Level)
        everybody = (*self.regulars.values(), *self.more_regulars)
        return sorted(
            everybody, key=lambda each: abs(levels.index(each.level) - levels.index(level))
        )

    def opponent(self, level: Level) -> str:
        """The name of a computer's seat."""
        return self.regulars[level].name if level in self.regulars else tr("Computer")


@dataclass(frozen=True, eq=False)
class Cartridge:
    game: Game[Any]
    title: str
    credit: str
    """What it is after, for Desk > About: up to two lines of 28 characters."""
    icon: Sprite
    load: Callable[[], Program]
    preset_titles: Mapping[str, str] = field(default_factory=dict)
    """For the presets of its rules that do not simply go by their keys."""

    @property
    def name(self) -> str:
        """As in a record."""
        return self.game.rules.name

    @cached_property
    def program(self) -> Program:
        return self.load()

    def lesson(self, rules: Rules[Any], device: Device) -> Lesson:
        how = self.program.how_to_play
        return [Board(self.title, tr(how))] if isinstance(how, str) else how(rules, device)
