"""Where everything lies on the table."""

from game.gem.geometry import Rect

PAD = Rect(3, 16, 114, 174)
PAD_ROWS = Rect(PAD.x, 22, PAD.w, 150)
PAD_FOOT = Rect(PAD.x, PAD_ROWS.bottom, PAD.w, PAD.bottom - PAD_ROWS.bottom)
PAD_SHEET = PAD_ROWS._replace(h=PAD_ROWS.h + PAD_FOOT.h)

PLAYBOX = Rect(121, 13, 197, 178)
BAIZE = PLAYBOX.grown(-4)
PORTRAIT = Rect(272, 15, 42, 44)
NOTICES = Rect(127, 17, 184, 42)
FIELD = Rect(BAIZE.x, 60, BAIZE.w, 42)
TRAY = Rect(128, 103, 183, 35)
ROLL_PLATE = Rect(128, 140, 107, 28)
ALL_PLATE = Rect(236, 140, 34, 28)
UNDO_PLATE = Rect(271, 140, 40, 28)
INHERIT_PLATE = ALL_PLATE._replace(w=UNDO_PLATE.right - ALL_PLATE.x)
"""In place of those two, while a banked turn is on offer."""
ROLL_POINTS = Rect(128, 170, 85, 15)
TEMPORARY_POINTS = Rect(215, 170, 96, 15)

ALERTS = Rect(PLAYBOX.x, 128, PLAYBOX.w, 60)
"""Clear of the dice and, as far as can be, of the scores."""
ENTRY = Rect(PLAYBOX.x, 11, PLAYBOX.w, 92)
"""For real dice. Clear of the kept ones, and of the counters."""
_HAND_Y = -30
"""Thrown dice start above the screen."""


def column_width(dice: int) -> int:
    return TRAY.w // dice


def columns(dice: int) -> tuple[int, ...]:
    """Each die keeps to its own column, on the field and in the tray."""
    left = TRAY.centre[0] - column_width(dice) * (dice - 1) // 2
    return tuple(left + column_width(dice) * place for place in range(dice))


def in_hand(column: int) -> tuple[int, int]:
    """Dice fan out side by side. One behind the other, they would make the felt flicker."""
    middle = TRAY.centre[0]
    return middle + (column - middle) * 3 // 4, _HAND_Y
