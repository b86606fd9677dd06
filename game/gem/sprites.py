"""Generated from tools/art/gem/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ARROW = Sprite(0, 224, 0, 16, 16, clear=1)
BEE = Sprite(0, 240, 0, 16, 16, clear=1)
BOMB = Sprite(0, 224, 16, 16, 16)
CLOSER = Sprite(0, 240, 16, 12, 11)
FLOPPY = Sprite(0, 64, 0, 32, 32, clear=1)
NOTE_ICON = Sprite(0, 96, 0, 32, 32, clear=1)
QUESTION_ICON = Sprite(0, 128, 0, 32, 32, clear=1)
STOP_ICON = Sprite(0, 160, 0, 32, 32, clear=1)
TRASH = Sprite(0, 192, 0, 32, 32, clear=1)
