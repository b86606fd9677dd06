"""Generated from tools/art/gem/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ARROW = Sprite(1, 180, 172, 16, 16, clear=1)
BEE = Sprite(1, 144, 173, 16, 16, clear=1)
BOMB = Sprite(1, 102, 177, 16, 16)
CLOSER = Sprite(1, 160, 185, 12, 11)
FLOPPY = Sprite(1, 171, 78, 32, 32, clear=1)
NOTE_ICON = Sprite(1, 32, 84, 32, 32, clear=1)
QUESTION_ICON = Sprite(1, 64, 84, 32, 32, clear=1)
STOP_ICON = Sprite(1, 0, 94, 32, 32, clear=1)
TRASH = Sprite(1, 96, 94, 32, 32, clear=1)
