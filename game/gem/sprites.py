"""Generated from tools/art/gem/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ARROW = Sprite(1, 0, 0, 16, 16, clear=1)
BEE = Sprite(1, 16, 0, 16, 16, clear=1)
BOMB = Sprite(1, 32, 0, 16, 16)
CLOSER = Sprite(1, 164, 32, 12, 11)
FLOPPY = Sprite(0, 131, 146, 32, 32, clear=1)
NOTE_ICON = Sprite(0, 202, 155, 32, 32, clear=1)
QUESTION_ICON = Sprite(0, 163, 157, 32, 32, clear=1)
STOP_ICON = Sprite(0, 0, 164, 32, 32, clear=1)
TRASH = Sprite(0, 32, 164, 32, 32, clear=1)
