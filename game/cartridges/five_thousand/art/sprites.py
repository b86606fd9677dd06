"""Generated from tools/art/five_thousand/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BINDING = Sprite(1, 248, 219, 6, 9, clear=1)
BOB = Sprite(0, 0, 214, 40, 42, clear=5)
CROWN = Sprite(1, 242, 212, 9, 7, clear=0)
EYES_CALM = Sprite(0, 170, 233, 20, 10, clear=1)
EYES_PAIN = Sprite(0, 190, 233, 20, 10, clear=0)
EYES_SHUT = Sprite(0, 210, 233, 20, 10, clear=0)
EYES_SLY = Sprite(0, 170, 243, 20, 10, clear=1)
EYES_THINK = Sprite(0, 190, 243, 20, 10, clear=1)
EYES_WATCH = Sprite(0, 210, 243, 20, 10, clear=1)
EYES_WIDE = Sprite(0, 230, 244, 20, 10, clear=1)
ICON = Sprite(1, 203, 72, 32, 32, clear=1)
LETTER = (
    Sprite(1, 155, 118, 17, 18, clear=2),
    Sprite(1, 155, 136, 17, 18, clear=2),
    Sprite(1, 85, 143, 17, 18, clear=2),
    Sprite(1, 223, 143, 17, 18, clear=2),
    Sprite(1, 0, 144, 17, 18, clear=2),
    Sprite(1, 189, 149, 17, 18, clear=2),
    Sprite(1, 206, 149, 17, 18, clear=2),
    Sprite(1, 151, 154, 17, 18, clear=2),
    Sprite(1, 168, 154, 17, 18, clear=2),
    Sprite(1, 172, 118, 17, 18, clear=2),
    Sprite(1, 32, 124, 17, 18, clear=2),
    Sprite(1, 49, 124, 17, 18, clear=2),
    Sprite(1, 66, 124, 17, 18, clear=2),
    Sprite(1, 83, 125, 17, 18, clear=2),
    Sprite(1, 100, 125, 17, 18, clear=2),
    Sprite(1, 235, 125, 17, 18, clear=2),
    Sprite(1, 0, 126, 17, 18, clear=2),
    Sprite(1, 189, 131, 17, 18, clear=2),
    Sprite(1, 206, 131, 17, 18, clear=2),
    Sprite(1, 172, 136, 17, 18, clear=2),
    Sprite(1, 117, 137, 17, 18, clear=2),
    Sprite(1, 134, 137, 17, 18, clear=2),
    Sprite(1, 17, 142, 17, 18, clear=2),
    Sprite(1, 34, 142, 17, 18, clear=2),
    Sprite(1, 51, 142, 17, 18, clear=2),
    Sprite(1, 68, 143, 17, 18, clear=2),
)
MOUTH_CALM = Sprite(1, 185, 167, 16, 6, clear=0)
MOUTH_GASP = Sprite(1, 201, 167, 16, 6, clear=0)
MOUTH_GRIN = Sprite(1, 100, 169, 16, 6, clear=1)
MOUTH_PURSED = Sprite(1, 116, 169, 16, 6, clear=0)
MOUTH_TALK = Sprite(1, 132, 169, 16, 6, clear=1)
MOUTH_WAIL = Sprite(1, 148, 172, 16, 6, clear=1)
PADLOCK = Sprite(0, 150, 233, 20, 15, clear=0)
PENCIL = Sprite(0, 230, 171, 26, 26, clear=5)
SHACKLE = Sprite(1, 0, 162, 16, 13, clear=1)
SPARKLE = (
    Sprite(1, 49, 218, 7, 7, clear=1),
    Sprite(1, 99, 218, 7, 7, clear=1),
    Sprite(1, 106, 218, 7, 7, clear=2),
)
SWEAT = Sprite(1, 228, 214, 5, 7, clear=1)
TITLE_FIVE = Sprite(0, 0, 144, 84, 70, clear=12)
TITLE_PLAQUE = Sprite(0, 108, 118, 104, 28, clear=2)
TITLE_ZERO = Sprite(0, 84, 146, 84, 70, clear=12)
TROPHY = Sprite(1, 203, 104, 32, 27, clear=2)
TURN_MARK = Sprite(1, 113, 218, 7, 7, clear=0)
