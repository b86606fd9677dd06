"""Generated from tools/art/chigg/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ALF = Sprite(1, 100, 0, 40, 46, clear=0)
BOTTLE = (
    Sprite(2, 121, 18, 7, 15, clear=0),
    Sprite(2, 65, 18, 9, 15, clear=0),
    Sprite(2, 128, 18, 7, 15, clear=6),
    Sprite(2, 74, 18, 9, 15, clear=2),
    Sprite(2, 46, 18, 10, 15, clear=5),
)
COIN = (
    Sprite(1, 17, 242, 17, 14, clear=0),
    Sprite(2, 153, 0, 17, 14, clear=0),
    Sprite(2, 170, 0, 17, 14, clear=0),
    Sprite(2, 187, 0, 17, 14, clear=2),
)
CUP = Sprite(1, 0, 108, 39, 48, clear=0)
DARTBOARD = Sprite(1, 160, 202, 27, 27, clear=0)
EYES_CALM = Sprite(0, 150, 248, 18, 8, clear=1)
EYES_PAIN = Sprite(1, 226, 202, 18, 8, clear=0)
EYES_SHUT = Sprite(1, 32, 208, 18, 8, clear=0)
EYES_SLY = Sprite(1, 50, 210, 18, 8, clear=1)
EYES_THINK = Sprite(1, 68, 210, 18, 8, clear=1)
EYES_WATCH = Sprite(1, 226, 210, 18, 8, clear=1)
EYES_WIDE = Sprite(1, 32, 216, 18, 8, clear=1)
FLAME = (
    Sprite(2, 12, 23, 5, 6, clear=1),
    Sprite(2, 17, 23, 5, 6, clear=1),
    Sprite(2, 235, 23, 5, 6, clear=1),
)
GUEST = (
    Sprite(1, 140, 0, 40, 46, clear=3),
    Sprite(1, 180, 0, 40, 46, clear=0),
    Sprite(1, 100, 46, 40, 46, clear=0),
    Sprite(1, 140, 46, 40, 46, clear=0),
    Sprite(1, 180, 46, 40, 46, clear=0),
    Sprite(1, 56, 52, 40, 46, clear=0),
    Sprite(1, 0, 62, 40, 46, clear=0),
)
ICON = Sprite(1, 113, 138, 32, 32, clear=1)
KEV = Sprite(1, 96, 92, 40, 46, clear=0)
LANTERN = Sprite(2, 185, 14, 15, 21, clear=4)
LETTER = (
    Sprite(0, 116, 216, 34, 40, clear=0),
    Sprite(1, 80, 138, 33, 40, clear=0),
    Sprite(0, 230, 204, 21, 40, clear=0),
    Sprite(0, 79, 216, 37, 40, clear=0),
    Sprite(2, 24, 18, 11, 40, clear=0),
)
MAJOR = Sprite(1, 136, 92, 40, 46, clear=3)
MAT = (
    Sprite(0, 168, 171, 62, 31, clear=0),
    Sprite(0, 168, 202, 62, 31, clear=0),
)
MAUD = Sprite(1, 176, 92, 40, 46, clear=0)
MOUTH_CALM = Sprite(1, 182, 248, 12, 5, clear=0)
MOUTH_GASP = Sprite(1, 213, 248, 12, 5, clear=0)
MOUTH_GRIN = Sprite(1, 84, 251, 12, 5, clear=1)
MOUTH_PURSED = Sprite(1, 96, 251, 12, 5, clear=0)
MOUTH_TALK = Sprite(2, 0, 18, 12, 5, clear=1)
MOUTH_WAIL = Sprite(2, 12, 18, 12, 5, clear=1)
PLANK = Sprite(0, 0, 90, 192, 28)
POINTER = Sprite(2, 220, 16, 15, 13, clear=1)
POT = Sprite(0, 168, 146, 72, 25, clear=5)
PYM = Sprite(1, 216, 92, 40, 46, clear=4)
SMALL_COIN = Sprite(2, 92, 18, 8, 7, clear=0)
SPARK = (
    Sprite(2, 135, 18, 7, 7, clear=1),
    Sprite(2, 142, 18, 7, 7, clear=2),
    Sprite(2, 149, 20, 7, 7, clear=2),
)
SPECTACLES = Sprite(0, 230, 197, 22, 7, clear=0)
STOUT = Sprite(1, 187, 202, 21, 28, clear=4)
TANKARD = Sprite(1, 96, 202, 32, 31, clear=4)
TICK = Sprite(2, 204, 0, 17, 13, clear=1)
TITLE_BOTTLE = (
    Sprite(2, 100, 18, 7, 20, clear=0),
    Sprite(2, 56, 18, 9, 20, clear=0),
    Sprite(2, 107, 18, 7, 20, clear=0),
    Sprite(2, 35, 18, 11, 20, clear=0),
    Sprite(2, 114, 18, 7, 20, clear=0),
)
TITLE_COIN = Sprite(2, 235, 16, 15, 7, clear=2)
TITLE_CUP = Sprite(1, 56, 0, 44, 52, clear=9)
TITLE_LINK = Sprite(2, 240, 23, 5, 6, clear=0)
TITLE_MUG = Sprite(1, 0, 0, 56, 62, clear=2)
TITLE_PLAQUE = Sprite(0, 0, 118, 108, 26, clear=8)
TITLE_SIGN = Sprite(0, 0, 0, 228, 90, clear=3)
TITLE_SOCKET = Sprite(0, 250, 244, 6, 9, clear=3)
VICAR = Sprite(1, 40, 98, 40, 46, clear=7)
WINDOW = Sprite(0, 40, 214, 39, 42, clear=6)
