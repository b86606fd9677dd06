"""Desk accessories: what works alongside every cartridge, such as saving, the coach or a kiosk."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from game.shell.hooks import Hooks
from game.shell.machine import Machine


class Slot(IntEnum):
    """The machine calls its accessories in order, and some must come before the rest."""

    DOOR = 1
    """It decides whether input reaches anything else."""
    SAVING = 2
    """A game is on the disk before it is charged for, counted or sent."""
    ANY = 3


class Accessory(Hooks[Machine]):
    """Override the hooks that you need."""

    slot = Slot.ANY


def in_order(accessories: Sequence[Accessory]) -> list[Accessory]:
    for earlier, later in pairwise(accessories):
        if earlier.slot > later.slot:
            raise ValueError(f"{type(later).__name__} must come before {type(earlier).__name__}")
    return list(accessories)
