"""Generated from tools/art/gem/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ARROW = Sprite(1, 34, 120, 16, 16, clear=1)
BEE = Sprite(1, 50, 120, 16, 16, clear=1)
BOMB = Sprite(1, 66, 120, 16, 16)
CLOSER = Sprite(1, 172, 165, 12, 11)
FLOPPY = Sprite(1, 204, 32, 32, 32, clear=1)
NOTE_ICON = Sprite(1, 139, 40, 32, 32, clear=1)
QUESTION_ICON = Sprite(1, 100, 48, 32, 32, clear=1)
STOP_ICON = Sprite(1, 56, 52, 32, 32, clear=1)
TRASH = Sprite(1, 0, 62, 32, 32, clear=1)
