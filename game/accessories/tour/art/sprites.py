"""Generated from tools/art/tour/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ICON = Sprite(1, 96, 202, 32, 32, clear=1)
LARGE_NO_STAR = Sprite(2, 96, 18, 15, 14, clear=1)
LARGE_STAR = Sprite(2, 111, 18, 15, 14, clear=1)
NO_STAR = Sprite(2, 172, 29, 9, 9, clear=0)
PADLOCK = Sprite(2, 163, 29, 9, 10, clear=1)
STAR = Sprite(2, 181, 29, 9, 9, clear=1)
TOKEN = Sprite(2, 212, 28, 11, 13, clear=1)
