"""Generated from tools/art/daily/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ICON = Sprite(1, 145, 138, 32, 32, clear=1)
