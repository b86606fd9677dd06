"""Generated from tools/art/chigg/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BOTTLE = (
    Sprite(1, 249, 0, 7, 15, clear=0),
    Sprite(1, 186, 32, 9, 15, clear=0),
    Sprite(1, 249, 15, 7, 15, clear=6),
    Sprite(1, 195, 32, 9, 15, clear=2),
    Sprite(1, 176, 32, 10, 15, clear=5),
)
COIN = (
    Sprite(0, 119, 233, 17, 14, clear=0),
    Sprite(0, 136, 233, 17, 14, clear=0),
    Sprite(0, 153, 235, 17, 14, clear=0),
    Sprite(0, 0, 242, 17, 14, clear=2),
)
CUP = Sprite(0, 124, 98, 39, 48, clear=0)
DARTBOARD = Sprite(0, 128, 178, 27, 27, clear=0)
FLAME = (
    Sprite(1, 243, 32, 5, 6, clear=1),
    Sprite(1, 95, 34, 5, 6, clear=1),
    Sprite(1, 100, 34, 5, 6, clear=1),
)
ICON = Sprite(0, 67, 140, 32, 32, clear=1)
LANTERN = Sprite(1, 80, 0, 15, 21, clear=4)
LETTER = (
    Sprite(0, 0, 124, 34, 40, clear=0),
    Sprite(0, 34, 124, 33, 40, clear=0),
    Sprite(0, 234, 155, 21, 40, clear=0),
    Sprite(0, 202, 115, 37, 40, clear=0),
    Sprite(1, 84, 21, 11, 40, clear=0),
)
MAT = (
    Sprite(0, 184, 53, 62, 31, clear=0),
    Sprite(0, 184, 84, 62, 31, clear=0),
)
PLANK = Sprite(0, 0, 0, 192, 28)
POT = Sprite(0, 184, 28, 72, 25, clear=5)
SPARK = (
    Sprite(0, 59, 249, 7, 7, clear=1),
    Sprite(0, 151, 249, 7, 7, clear=2),
    Sprite(0, 158, 249, 7, 7, clear=2),
)
STOUT = Sprite(0, 155, 189, 21, 28, clear=4)
TANKARD = Sprite(0, 64, 172, 32, 31, clear=4)
TICK = Sprite(0, 17, 242, 17, 13, clear=1)
WINDOW = Sprite(0, 163, 115, 39, 42, clear=6)
