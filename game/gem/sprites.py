"""Generated from tools/art/gem/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ARROW = Sprite(0, 179, 131, 16, 16, clear=1)
BEE = Sprite(0, 94, 133, 16, 16, clear=1)
BOMB = Sprite(0, 110, 133, 16, 16)
CLOSER = Sprite(0, 48, 135, 12, 11)
FLOPPY = Sprite(0, 213, 73, 32, 32, clear=1)
NOTE_ICON = Sprite(0, 168, 79, 32, 32, clear=1)
QUESTION_ICON = Sprite(0, 0, 93, 32, 32, clear=1)
STOP_ICON = Sprite(0, 32, 93, 32, 32, clear=1)
TRASH = Sprite(0, 64, 99, 32, 32, clear=1)
