"""Generated from tools/art/fame/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

CUP = Sprite(1, 32, 208, 18, 17, clear=5)
ICON = Sprite(1, 0, 156, 32, 32, clear=1)
