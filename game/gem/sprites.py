"""Generated from tools/art/gem/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ARROW = Sprite(2, 17, 18, 16, 16, clear=1)
BEE = Sprite(2, 33, 18, 16, 16, clear=1)
BOMB = Sprite(2, 49, 18, 16, 16)
CLOSER = Sprite(2, 178, 18, 12, 11)
FLOPPY = Sprite(1, 145, 170, 32, 32, clear=1)
NOTE_ICON = Sprite(1, 177, 170, 32, 32, clear=1)
QUESTION_ICON = Sprite(1, 209, 170, 32, 32, clear=1)
STOP_ICON = Sprite(1, 32, 176, 32, 32, clear=1)
TRASH = Sprite(1, 64, 178, 32, 32, clear=1)
