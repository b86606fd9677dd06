"""The player's preferences, and the menu that changes them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any

from game.core.header import Level
from game.core.language import mark, tr
from game.gem.scenes.menu import SEPARATOR, Item

OPTION_NAMES = {
    "sound": mark("Sound"),
    "music": mark("Music"),
    "relaxed": mark("Relaxed"),
    "normal": mark("Normal"),
    "fast": mark("Fast"),
    "reduced_motion": mark("Reduced motion"),
    "scanlines": mark("Scanlines"),
}
LEVEL_NAMES = {Level.EASY: mark("Easy"), Level.STEADY: mark("Steady"), Level.MASTER: mark("Master")}


def at_level(name: str, level: Level) -> str:
    return tr("{name}: {level}", name=name, level=tr(LEVEL_NAMES[level]))


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"

    def scale(self, ticks: int) -> int:
        return round(ticks * {Speed.RELAXED: 1.6, Speed.NORMAL: 1, Speed.FAST: 0.4}[self])


@dataclass(frozen=True)
class Options:
    sound: bool = True
    music: bool = True
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    scanlines: bool = False
    tutor: bool = False
    by_points: bool = False
    """Real dice are entered as whole turns."""
    panel: bool = False
    """A web page shows the panel beside the picture."""
    real_dice: frozenset[str] = frozenset()
    """The cartridges whose last game was played with real dice."""
    learnt: str = ""
    """Between spaces: each cartridge that gives no more tips, or "chigg/tags" for a single tip."""

    def teaches(self, cartridge: str, tip: str = "") -> bool:
        return {cartridge, f"{cartridge}/{tip}"}.isdisjoint(self.learnt.split())

    def with_tips(self, cartridge: str, on: bool) -> "Options":
        """Switched on, they all come again."""
        others = [name for name in self.learnt.split() if name.partition("/")[0] != cartridge]
        return replace(self, learnt=" ".join(others if on else [*others, cartridge]))

    def with_tip_given(self, cartridge: str, tip: str) -> "Options":
        return replace(self, learnt=" ".join([*self.learnt.split(), f"{cartridge}/{tip}"]))


def options_menu(options: Options, choose: Callable[[Options], None]) -> list[Item]:
    def item(key: str, checked: bool, **change: Any) -> Item:
        chosen = replace(options, **change)
        return Item(tr(OPTION_NAMES[key]), partial(choose, chosen), checked, key=key)

    def switch(key: str) -> Item:
        return item(key, getattr(options, key), **{key: not getattr(options, key)})

    return [
        switch("sound"),
        switch("music"),
        SEPARATOR,
        *(item(speed.value, speed is options.speed, speed=speed) for speed in Speed),
        SEPARATOR,
        switch("reduced_motion"),
        switch("scanlines"),
    ]
