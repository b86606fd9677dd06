"""The operator's choices that a visitor meets."""

from dataclasses import dataclass
from enum import StrEnum

from game.core.header import Level

MOST_COINS = 20


class Credits(StrEnum):
    FREE = "free"
    COIN = "coin"


class Charge(StrEnum):
    GAME = "game"
    PLAYER = "player"


@dataclass(frozen=True)
class KioskSettings:
    level: Level = Level.STEADY
    credits: Credits = Credits.FREE
    volume: int = 10
    attract_sound: bool = False
    touch_screen: bool = False
    menu_seconds: int = 45
    """How long the machine waits for input outside a game."""
    game_seconds: int = 90
    countdown_seconds: int = 20
    coins_per_credit: int = 1
    credit_for: Charge = Charge.GAME
    most_players: int = 10
    """People, that is. The computer is not counted."""
    venue: str = ""
    message: str = ""
    exhibit: bool = False
