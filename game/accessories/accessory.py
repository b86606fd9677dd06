"""Desk accessories: what works alongside every cartridge."""

from game.shell.machine import Accessory

__all__ = ["Accessory"]
