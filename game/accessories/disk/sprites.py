"""Generated from tools/art/disk/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

FINISHED = Sprite(1, 177, 138, 32, 32, clear=1)
FULLER = Sprite(2, 154, 18, 12, 11)
PROGRAM = Sprite(1, 209, 138, 32, 32, clear=1)
SIZER = Sprite(2, 166, 18, 12, 11)
UNFINISHED = Sprite(1, 39, 144, 32, 32, clear=1)
