"""Generated from tools/art/five_thousand/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ICON = Sprite(0, 32, 0, 32, 32, clear=1)
