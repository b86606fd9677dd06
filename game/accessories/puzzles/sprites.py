"""Generated from tools/art/puzzles/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ICON = Sprite(1, 0, 188, 32, 32, clear=1)
