"""Generated from tools/art/chigg/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ALF = Sprite(1, 100, 0, 40, 46, clear=0)
BOTTLE = (
    Sprite(1, 153, 199, 7, 15, clear=0),
    Sprite(1, 187, 196, 9, 15, clear=0),
    Sprite(1, 160, 199, 7, 15, clear=6),
    Sprite(1, 212, 197, 9, 15, clear=2),
    Sprite(1, 177, 196, 10, 15, clear=5),
)
COIN = (
    Sprite(1, 112, 136, 17, 14, clear=0),
    Sprite(1, 0, 139, 17, 14, clear=0),
    Sprite(1, 234, 144, 17, 14, clear=0),
    Sprite(1, 129, 146, 17, 14, clear=2),
)
CUP = Sprite(1, 100, 46, 39, 48, clear=0)
DARTBOARD = Sprite(1, 0, 94, 27, 27, clear=0)
EYES_CALM = Sprite(0, 150, 248, 18, 8, clear=1)
EYES_PAIN = Sprite(1, 114, 94, 18, 8, clear=0)
EYES_SHUT = Sprite(1, 235, 100, 18, 8, clear=0)
EYES_SLY = Sprite(1, 114, 102, 18, 8, clear=1)
EYES_THINK = Sprite(1, 203, 104, 18, 8, clear=1)
EYES_WATCH = Sprite(1, 221, 108, 18, 8, clear=1)
EYES_WIDE = Sprite(1, 114, 110, 18, 8, clear=1)
FLAME = (
    Sprite(1, 47, 200, 5, 6, clear=1),
    Sprite(1, 237, 203, 5, 6, clear=1),
    Sprite(1, 242, 205, 5, 6, clear=1),
)
ICON = Sprite(1, 220, 40, 32, 32, clear=1)
LANTERN = Sprite(1, 32, 157, 15, 21, clear=4)
LETTER = (
    Sprite(0, 116, 216, 34, 40, clear=0),
    Sprite(1, 220, 0, 33, 40, clear=0),
    Sprite(0, 230, 204, 21, 40, clear=0),
    Sprite(0, 79, 216, 37, 40, clear=0),
    Sprite(1, 52, 195, 11, 40, clear=0),
)
MAT = (
    Sprite(0, 168, 171, 62, 31, clear=0),
    Sprite(0, 168, 202, 62, 31, clear=0),
)
MAUD = Sprite(1, 140, 0, 40, 46, clear=0)
MOUTH_CALM = Sprite(1, 242, 192, 12, 5, clear=0)
MOUTH_GASP = Sprite(1, 28, 194, 12, 5, clear=0)
MOUTH_GRIN = Sprite(1, 153, 194, 12, 5, clear=1)
MOUTH_PURSED = Sprite(1, 165, 194, 12, 5, clear=0)
MOUTH_TALK = Sprite(1, 14, 195, 12, 5, clear=1)
MOUTH_WAIL = Sprite(1, 40, 195, 12, 5, clear=1)
PLANK = Sprite(0, 0, 90, 192, 28)
POINTER = Sprite(1, 211, 158, 15, 13, clear=1)
POT = Sprite(0, 168, 146, 72, 25, clear=5)
SPARK = (
    Sprite(1, 167, 199, 7, 7, clear=1),
    Sprite(1, 14, 200, 7, 7, clear=2),
    Sprite(1, 40, 200, 7, 7, clear=2),
)
SPECTACLES = Sprite(0, 230, 197, 22, 7, clear=0)
STOUT = Sprite(1, 235, 72, 21, 28, clear=4)
TANKARD = Sprite(1, 32, 84, 32, 31, clear=4)
TICK = Sprite(1, 146, 146, 17, 13, clear=1)
TITLE_BOTTLE = (
    Sprite(1, 63, 195, 7, 20, clear=0),
    Sprite(1, 130, 192, 9, 20, clear=0),
    Sprite(1, 26, 199, 7, 20, clear=0),
    Sprite(1, 98, 195, 11, 20, clear=0),
    Sprite(1, 33, 199, 7, 20, clear=0),
)
TITLE_COIN = Sprite(1, 226, 158, 15, 7, clear=2)
TITLE_CUP = Sprite(1, 56, 0, 44, 52, clear=9)
TITLE_LINK = Sprite(1, 47, 206, 5, 6, clear=0)
TITLE_MUG = Sprite(1, 0, 0, 56, 62, clear=2)
TITLE_PLAQUE = Sprite(0, 0, 118, 108, 26, clear=8)
TITLE_SIGN = Sprite(0, 0, 0, 228, 90, clear=3)
TITLE_SOCKET = Sprite(0, 250, 244, 6, 9, clear=3)
VICAR = Sprite(1, 180, 0, 40, 46, clear=7)
WINDOW = Sprite(0, 40, 214, 39, 42, clear=6)
