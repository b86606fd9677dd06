"""The process replaces itself, because Pyxel's frame clock halves its rate after 75 hours."""

from game.accessories.kiosk.accessory import Attendant
from game.host.desktop.restart import replace_process as replace_process

OVERDUE, LAST_CALL = 1.5, 2.5
"""In periods, which are a day at most: 36 and 60 hours."""


def is_due(periods: float, attendant: Attendant) -> bool:
    """The older the process, the less it waits for. A game that it interrupts is resumed."""
    if periods >= LAST_CALL:
        return True
    if periods >= OVERDUE:
        return attendant.between_games
    return periods >= 1 and attendant.deserted
