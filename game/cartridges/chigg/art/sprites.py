"""Generated from tools/art/chigg/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ALF = Sprite(1, 100, 0, 40, 46, clear=0)
BOTTLE = (
    Sprite(1, 83, 191, 7, 15, clear=0),
    Sprite(1, 118, 190, 9, 15, clear=0),
    Sprite(1, 40, 193, 7, 15, clear=6),
    Sprite(1, 226, 190, 9, 15, clear=2),
    Sprite(1, 145, 189, 10, 15, clear=5),
)
COIN = (
    Sprite(1, 51, 168, 17, 14, clear=0),
    Sprite(1, 68, 168, 17, 14, clear=0),
    Sprite(1, 211, 169, 17, 14, clear=0),
    Sprite(1, 228, 169, 17, 14, clear=2),
)
CUP = Sprite(1, 100, 46, 39, 48, clear=0)
DARTBOARD = Sprite(1, 32, 116, 27, 27, clear=0)
EYES_CALM = Sprite(0, 150, 248, 18, 8, clear=1)
EYES_PAIN = Sprite(1, 59, 116, 18, 8, clear=0)
EYES_SHUT = Sprite(1, 77, 116, 18, 8, clear=0)
EYES_SLY = Sprite(1, 235, 117, 18, 8, clear=1)
EYES_THINK = Sprite(1, 59, 124, 18, 8, clear=1)
EYES_WATCH = Sprite(1, 77, 124, 18, 8, clear=1)
EYES_WIDE = Sprite(1, 235, 125, 18, 8, clear=1)
FLAME = (
    Sprite(1, 179, 193, 5, 6, clear=1),
    Sprite(1, 202, 193, 5, 6, clear=1),
    Sprite(1, 16, 196, 5, 6, clear=1),
)
ICON = Sprite(1, 220, 40, 32, 32, clear=1)
LANTERN = Sprite(1, 196, 172, 15, 21, clear=4)
LETTER = (
    Sprite(0, 116, 216, 34, 40, clear=0),
    Sprite(1, 220, 0, 33, 40, clear=0),
    Sprite(0, 230, 204, 21, 40, clear=0),
    Sprite(0, 79, 216, 37, 40, clear=0),
    Sprite(1, 184, 188, 11, 40, clear=0),
)
MAT = (
    Sprite(0, 168, 171, 62, 31, clear=0),
    Sprite(0, 168, 202, 62, 31, clear=0),
)
MAUD = Sprite(1, 140, 0, 40, 46, clear=0)
MOUTH_CALM = Sprite(1, 0, 186, 12, 5, clear=0)
MOUTH_GASP = Sprite(1, 81, 186, 12, 5, clear=0)
MOUTH_GRIN = Sprite(1, 40, 188, 12, 5, clear=1)
MOUTH_PURSED = Sprite(1, 52, 188, 12, 5, clear=0)
MOUTH_TALK = Sprite(1, 64, 188, 12, 5, clear=1)
MOUTH_WAIL = Sprite(1, 172, 188, 12, 5, clear=1)
PLANK = Sprite(0, 0, 90, 192, 28)
POINTER = Sprite(1, 211, 183, 15, 13, clear=1)
POT = Sprite(0, 168, 146, 72, 25, clear=5)
SPARK = (
    Sprite(1, 47, 193, 7, 7, clear=1),
    Sprite(1, 54, 193, 7, 7, clear=2),
    Sprite(1, 61, 193, 7, 7, clear=2),
)
SPECTACLES = Sprite(0, 230, 197, 22, 7, clear=0)
STOUT = Sprite(1, 235, 72, 21, 28, clear=4)
TANKARD = Sprite(1, 128, 110, 32, 31, clear=4)
TICK = Sprite(1, 163, 172, 17, 13, clear=1)
TITLE_BOTTLE = (
    Sprite(1, 127, 190, 7, 20, clear=0),
    Sprite(1, 93, 186, 9, 20, clear=0),
    Sprite(1, 9, 191, 7, 20, clear=0),
    Sprite(1, 134, 189, 11, 20, clear=0),
    Sprite(1, 76, 191, 7, 20, clear=0),
)
TITLE_COIN = Sprite(1, 226, 183, 15, 7, clear=2)
TITLE_CUP = Sprite(1, 56, 0, 44, 52, clear=9)
TITLE_LINK = Sprite(1, 21, 196, 5, 6, clear=0)
TITLE_MUG = Sprite(1, 0, 0, 56, 62, clear=2)
TITLE_PLAQUE = Sprite(0, 0, 118, 108, 26, clear=8)
TITLE_SIGN = Sprite(0, 0, 0, 228, 90, clear=3)
TITLE_SOCKET = Sprite(0, 250, 244, 6, 9, clear=3)
VICAR = Sprite(1, 180, 0, 40, 46, clear=7)
WINDOW = Sprite(0, 40, 214, 39, 42, clear=6)
