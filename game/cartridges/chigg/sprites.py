"""Generated from tools/art/chigg/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BOTTLE = (
    Sprite(0, 39, 141, 7, 15, clear=0),
    Sprite(0, 21, 141, 9, 15, clear=0),
    Sprite(0, 126, 143, 7, 15, clear=6),
    Sprite(0, 30, 141, 9, 15, clear=2),
    Sprite(0, 11, 141, 10, 15, clear=5),
)
COIN = (
    Sprite(0, 128, 129, 17, 14, clear=0),
    Sprite(0, 60, 131, 17, 14, clear=0),
    Sprite(0, 77, 131, 17, 14, clear=0),
    Sprite(0, 145, 131, 17, 14, clear=2),
)
CUP = Sprite(0, 174, 31, 39, 48, clear=0)
DARTBOARD = Sprite(0, 128, 102, 27, 27, clear=0)
FLAME = (
    Sprite(0, 195, 118, 5, 6, clear=1),
    Sprite(0, 195, 124, 5, 6, clear=1),
    Sprite(0, 195, 130, 5, 6, clear=1),
)
ICON = Sprite(0, 104, 70, 32, 32, clear=1)
LANTERN = Sprite(0, 237, 139, 15, 21, clear=4)
LETTER = (
    Sprite(0, 37, 53, 34, 40, clear=0),
    Sprite(0, 71, 59, 33, 40, clear=0),
    Sprite(0, 200, 105, 21, 40, clear=0),
    Sprite(0, 0, 53, 37, 40, clear=0),
    Sprite(0, 0, 141, 11, 40, clear=0),
)
MAT = (
    Sprite(0, 192, 0, 62, 31, clear=0),
    Sprite(0, 72, 28, 62, 31, clear=0),
)
PLANK = Sprite(0, 0, 0, 192, 28)
POT = Sprite(0, 0, 28, 72, 25, clear=5)
SPARK = (
    Sprite(0, 133, 143, 7, 7, clear=1),
    Sprite(0, 162, 144, 7, 7, clear=2),
    Sprite(0, 169, 144, 7, 7, clear=2),
)
STOUT = Sprite(0, 221, 105, 21, 28, clear=4)
TANKARD = Sprite(0, 96, 102, 32, 31, clear=4)
TICK = Sprite(0, 162, 131, 17, 13, clear=1)
WINDOW = Sprite(0, 213, 31, 39, 42, clear=6)
