"""Generated from tools/art/disk/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

FINISHED = Sprite(1, 171, 46, 32, 32, clear=1)
FULLER = Sprite(1, 16, 185, 12, 11)
PROGRAM = Sprite(1, 56, 52, 32, 32, clear=1)
SIZER = Sprite(1, 28, 185, 12, 11)
UNFINISHED = Sprite(1, 0, 62, 32, 32, clear=1)
