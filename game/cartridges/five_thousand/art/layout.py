"""Where everything lies on the table."""

from game.gem.geometry import Rect

PAD = Rect(3, 16, 114, 174)
PAD_ROWS = Rect(PAD.x, 22, PAD.w, 150)
PAD_FOOT = Rect(PAD.x, PAD_ROWS.bottom, PAD.w, PAD.bottom - PAD_ROWS.bottom)

PLAYBOX = Rect(121, 13, 197, 178)
BAIZE = PLAYBOX.grown(-4)
PORTRAIT = Rect(272, 15, 42, 44)
NOTICES = Rect(127, 17, 184, 42)
FIELD = Rect(BAIZE.x, 60, BAIZE.w, 42)
TRAY = Rect(128, 103, 183, 35)
ROLL_BOX = Rect(128, 140, 118, 28)
UNDO_BOX = Rect(249, 140, 62, 28)
ROLL_POINTS = Rect(128, 170, 85, 15)
TEMPORARY_POINTS = Rect(215, 170, 96, 15)

COLUMN_WIDTH = 36
COLUMNS = tuple(TRAY.centre[0] + COLUMN_WIDTH * step for step in range(-2, 3))
"""Each die keeps to its own column, on the field and in the tray."""
HAND_X, HAND_SPACING = 340, 16
"""Thrown dice start off the screen, one behind the other."""
ALERTS = Rect(PLAYBOX.x, 128, PLAYBOX.w, 60)
"""Clear of the dice and, as far as can be, of the scores."""
