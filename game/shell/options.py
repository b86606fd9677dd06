"""The player's preferences, and the menu that changes them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any

from game.gem.scenes.menu import SEPARATOR, Item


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


def options_menu(options: Options, choose: Callable[[Options], None]) -> list[Item]:
    def item(label: str, checked: bool, **change: Any) -> Item:
        return Item(label, partial(choose, replace(options, **change)), checked)

    return [
        item("Sound", options.sound, sound=not options.sound),
        item("Music", options.music, music=not options.music),
        SEPARATOR,
        *(item(speed.capitalize(), speed is options.speed, speed=speed) for speed in Speed),
        SEPARATOR,
        item("Reduced motion", options.reduced_motion, reduced_motion=not options.reduced_motion),
        item("Scanlines", options.scanlines, scanlines=not options.scanlines),
    ]
