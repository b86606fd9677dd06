"""Generated from tools/art/chigg/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BOTTLE = (
    Sprite(1, 103, 170, 7, 15, clear=0),
    Sprite(1, 37, 168, 9, 15, clear=0),
    Sprite(1, 110, 170, 7, 15, clear=6),
    Sprite(1, 46, 168, 9, 15, clear=2),
    Sprite(1, 0, 168, 10, 15, clear=5),
)
COIN = (
    Sprite(1, 172, 113, 17, 14, clear=0),
    Sprite(1, 83, 116, 17, 14, clear=0),
    Sprite(1, 100, 116, 17, 14, clear=0),
    Sprite(1, 117, 117, 17, 14, clear=2),
)
CUP = Sprite(1, 100, 0, 39, 48, clear=0)
DARTBOARD = Sprite(1, 132, 72, 27, 27, clear=0)
FLAME = (
    Sprite(1, 246, 175, 5, 6, clear=1),
    Sprite(1, 251, 175, 5, 6, clear=1),
    Sprite(1, 55, 176, 5, 6, clear=1),
)
ICON = Sprite(1, 172, 0, 32, 32, clear=1)
LANTERN = Sprite(1, 98, 130, 15, 21, clear=4)
LETTER = (
    Sprite(0, 116, 216, 34, 40, clear=0),
    Sprite(1, 139, 0, 33, 40, clear=0),
    Sprite(0, 230, 197, 21, 40, clear=0),
    Sprite(0, 79, 216, 37, 40, clear=0),
    Sprite(1, 184, 165, 11, 40, clear=0),
)
MAT = (
    Sprite(0, 168, 171, 62, 31, clear=0),
    Sprite(0, 168, 202, 62, 31, clear=0),
)
PLANK = Sprite(0, 0, 90, 192, 28)
POINTER = Sprite(1, 134, 130, 15, 13, clear=1)
POT = Sprite(0, 168, 146, 72, 25, clear=5)
SPARK = (
    Sprite(1, 10, 171, 7, 7, clear=1),
    Sprite(1, 17, 171, 7, 7, clear=2),
    Sprite(1, 195, 173, 7, 7, clear=2),
)
STOUT = Sprite(1, 32, 62, 21, 28, clear=4)
TANKARD = Sprite(1, 171, 64, 32, 31, clear=4)
TICK = Sprite(1, 134, 117, 17, 13, clear=1)
TITLE_BOTTLE = (
    Sprite(1, 63, 168, 7, 20, clear=0),
    Sprite(1, 28, 168, 9, 20, clear=0),
    Sprite(1, 70, 168, 7, 20, clear=0),
    Sprite(1, 84, 167, 11, 20, clear=0),
    Sprite(1, 77, 168, 7, 20, clear=0),
)
TITLE_COIN = Sprite(1, 113, 131, 15, 7, clear=2)
TITLE_CUP = Sprite(1, 56, 0, 44, 52, clear=9)
TITLE_LINK = Sprite(1, 172, 176, 5, 6, clear=0)
TITLE_MUG = Sprite(1, 0, 0, 56, 62, clear=2)
TITLE_PLAQUE = Sprite(0, 0, 118, 108, 26, clear=8)
TITLE_SIGN = Sprite(0, 0, 0, 228, 90, clear=3)
TITLE_SOCKET = Sprite(1, 229, 175, 6, 9, clear=3)
WINDOW = Sprite(0, 40, 214, 39, 42, clear=6)
