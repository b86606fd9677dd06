"""The operator's choices that a visitor meets."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from game import CommandError
from game.accessories.kiosk.kinds import SWITCH, line, whole, word
from game.core.header import Level
from game.gem.sound.speaker import MAX_VOLUME

MOST_COINS, AN_HOUR = 20, 3600
_Seconds = Annotated[int, whole(1, AN_HOUR)]


class ConfigError(CommandError):
    """One line that names the key, and what is allowed there."""


class Credits(StrEnum):
    FREE = "free"
    COIN = "coin"


class Charge(StrEnum):
    GAME = "game"
    PLAYER = "player"


@dataclass
class KioskSettings:
    """Each field is a key of kiosk.toml, with its kind. The service menu changes them in place."""

    level: Annotated[Level, word(Level)] = Level.STEADY
    most_players: Annotated[int, whole(1, 10)] = 10
    """People, that is. The computer is not counted."""
    credits: Annotated[Credits, word(Credits)] = Credits.FREE
    coins_per_credit: Annotated[int, whole(1, MOST_COINS)] = 1
    credit_for: Annotated[Charge, word(Charge)] = Charge.GAME
    venue: Annotated[str, line(36)] = ""
    message: Annotated[str, line(100)] = ""
    exhibit: Annotated[bool, SWITCH] = False
    volume: Annotated[int, whole(0, MAX_VOLUME)] = 10
    attract_sound: Annotated[bool, SWITCH] = False
    touch_screen: Annotated[bool, SWITCH] = False
    menu_seconds: _Seconds = 45
    """How long the machine waits for input outside a game."""
    game_seconds: _Seconds = 90
    countdown_seconds: _Seconds = 20
