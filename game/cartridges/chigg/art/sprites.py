"""Generated from tools/art/chigg/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

ALF = Sprite(1, 100, 0, 40, 46, clear=0)
BOTTLE = (
    Sprite(2, 126, 31, 7, 15, clear=0),
    Sprite(2, 242, 28, 9, 15, clear=0),
    Sprite(2, 133, 31, 7, 15, clear=6),
    Sprite(2, 154, 29, 9, 15, clear=2),
    Sprite(2, 223, 28, 10, 15, clear=5),
)
COIN = (
    Sprite(2, 221, 0, 17, 14, clear=0),
    Sprite(2, 238, 0, 17, 14, clear=0),
    Sprite(2, 221, 14, 17, 14, clear=0),
    Sprite(2, 238, 14, 17, 14, clear=2),
)
CUP = Sprite(1, 0, 108, 39, 48, clear=0)
DARTBOARD = Sprite(1, 192, 202, 27, 27, clear=0)
EYES = {
    "calm": Sprite(0, 150, 248, 18, 8, clear=1),
    "pain": Sprite(1, 50, 210, 18, 8, clear=0),
    "shut": Sprite(1, 68, 210, 18, 8, clear=0),
    "sly": Sprite(1, 50, 218, 18, 8, clear=1),
    "think": Sprite(1, 68, 218, 18, 8, clear=1),
    "watch": Sprite(1, 0, 220, 18, 8, clear=1),
    "wide": Sprite(1, 18, 225, 18, 8, clear=1),
}
FLAME = (
    Sprite(1, 46, 250, 5, 6, clear=1),
    Sprite(1, 51, 250, 5, 6, clear=1),
    Sprite(1, 56, 250, 5, 6, clear=1),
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
LANTERN = Sprite(2, 81, 18, 15, 21, clear=4)
LETTER = (
    Sprite(0, 116, 216, 34, 40, clear=0),
    Sprite(1, 80, 138, 33, 40, clear=0),
    Sprite(0, 230, 204, 21, 40, clear=0),
    Sprite(0, 79, 216, 37, 40, clear=0),
    Sprite(2, 190, 18, 11, 40, clear=0),
)
MAJOR = Sprite(1, 136, 92, 40, 46, clear=3)
MAT = (
    Sprite(0, 168, 171, 62, 31, clear=0),
    Sprite(0, 168, 202, 62, 31, clear=0),
)
MAUD = Sprite(1, 176, 92, 40, 46, clear=0)
MOUTHS = {
    "calm": Sprite(1, 192, 247, 12, 5, clear=0),
    "gasp": Sprite(1, 204, 248, 12, 5, clear=0),
    "grin": Sprite(1, 216, 248, 12, 5, clear=1),
    "pursed": Sprite(1, 228, 248, 12, 5, clear=0),
    "talk": Sprite(1, 240, 248, 12, 5, clear=1),
    "wail": Sprite(1, 34, 250, 12, 5, clear=1),
}
PLANK = Sprite(0, 0, 90, 192, 28)
POINTER = Sprite(2, 126, 18, 15, 13, clear=1)
POT = Sprite(0, 168, 146, 72, 25, clear=5)
PYM = Sprite(1, 216, 92, 40, 46, clear=4)
SMALL_COIN = Sprite(2, 9, 31, 8, 7, clear=0)
SPARK = (
    Sprite(2, 140, 31, 7, 7, clear=1),
    Sprite(2, 147, 31, 7, 7, clear=2),
    Sprite(2, 96, 32, 7, 7, clear=2),
)
SPECTACLES = Sprite(0, 230, 197, 22, 7, clear=0)
STOUT = Sprite(1, 219, 202, 21, 28, clear=4)
TANKARD = Sprite(1, 128, 202, 32, 31, clear=4)
TICK = Sprite(2, 0, 18, 17, 13, clear=1)
TITLE_BOTTLE = (
    Sprite(1, 121, 234, 7, 20, clear=0),
    Sprite(2, 233, 28, 9, 20, clear=0),
    Sprite(2, 65, 31, 7, 20, clear=0),
    Sprite(2, 201, 18, 11, 20, clear=0),
    Sprite(2, 72, 31, 7, 20, clear=0),
)
TITLE_COIN = Sprite(1, 177, 247, 15, 7, clear=2)
TITLE_CUP = Sprite(1, 56, 0, 44, 52, clear=9)
TITLE_LINK = Sprite(1, 61, 250, 5, 6, clear=0)
TITLE_MUG = Sprite(1, 0, 0, 56, 62, clear=2)
TITLE_PLAQUE = Sprite(0, 0, 118, 108, 26, clear=1)
TITLE_SIGN = Sprite(0, 0, 0, 228, 90, clear=3)
TITLE_SOCKET = Sprite(0, 250, 244, 6, 9, clear=3)
VICAR = Sprite(1, 40, 98, 40, 46, clear=7)
WINDOW = Sprite(0, 40, 214, 39, 42, clear=6)
