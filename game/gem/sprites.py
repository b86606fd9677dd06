"""Generated from tools/art/gem/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ARROW = Sprite(1, 163, 146, 16, 16, clear=1)
BEE = Sprite(1, 179, 146, 16, 16, clear=1)
BOMB = Sprite(1, 51, 147, 16, 16)
CLOSER = Sprite(1, 230, 192, 12, 11)
FLOPPY = Sprite(1, 56, 52, 32, 32, clear=1)
NOTE_ICON = Sprite(1, 0, 62, 32, 32, clear=1)
QUESTION_ICON = Sprite(1, 203, 72, 32, 32, clear=1)
STOP_ICON = Sprite(1, 139, 78, 32, 32, clear=1)
TRASH = Sprite(1, 171, 78, 32, 32, clear=1)
