"""Generated from tools/art/titlefx/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

SPARKLE = (
    Sprite(0, 168, 253, 3, 3, clear=2),
    Sprite(2, 24, 34, 7, 7, clear=2),
    Sprite(2, 141, 18, 13, 13, clear=2),
)
