"""Generated from tools/art/five_thousand/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BINDING = Sprite(1, 235, 190, 6, 9, clear=1)
BOB = Sprite(0, 0, 214, 40, 42, clear=5)
CROWN = Sprite(1, 0, 191, 9, 7, clear=0)
EYES_CALM = Sprite(0, 170, 233, 20, 10, clear=1)
EYES_PAIN = Sprite(0, 190, 233, 20, 10, clear=0)
EYES_SHUT = Sprite(0, 210, 233, 20, 10, clear=0)
EYES_SLY = Sprite(0, 170, 243, 20, 10, clear=1)
EYES_THINK = Sprite(0, 190, 243, 20, 10, clear=1)
EYES_WATCH = Sprite(0, 210, 243, 20, 10, clear=1)
EYES_WIDE = Sprite(0, 230, 244, 20, 10, clear=1)
ICON = Sprite(1, 139, 78, 32, 32, clear=1)
LETTER = (
    Sprite(1, 0, 126, 17, 18, clear=2),
    Sprite(1, 34, 143, 17, 18, clear=2),
    Sprite(1, 146, 155, 17, 18, clear=2),
    Sprite(1, 110, 159, 17, 18, clear=2),
    Sprite(1, 127, 159, 17, 18, clear=2),
    Sprite(1, 17, 161, 17, 18, clear=2),
    Sprite(1, 34, 161, 17, 18, clear=2),
    Sprite(1, 0, 162, 17, 18, clear=2),
    Sprite(1, 85, 162, 17, 18, clear=2),
    Sprite(1, 95, 126, 17, 18, clear=2),
    Sprite(1, 59, 132, 17, 18, clear=2),
    Sprite(1, 76, 132, 17, 18, clear=2),
    Sprite(1, 235, 133, 17, 18, clear=2),
    Sprite(1, 192, 136, 17, 18, clear=2),
    Sprite(1, 209, 136, 17, 18, clear=2),
    Sprite(1, 160, 137, 17, 18, clear=2),
    Sprite(1, 112, 141, 17, 18, clear=2),
    Sprite(1, 129, 141, 17, 18, clear=2),
    Sprite(1, 17, 143, 17, 18, clear=2),
    Sprite(1, 0, 144, 17, 18, clear=2),
    Sprite(1, 93, 144, 17, 18, clear=2),
    Sprite(1, 51, 150, 17, 18, clear=2),
    Sprite(1, 68, 150, 17, 18, clear=2),
    Sprite(1, 226, 151, 17, 18, clear=2),
    Sprite(1, 177, 154, 17, 18, clear=2),
    Sprite(1, 194, 154, 17, 18, clear=2),
)
MOUTH_CALM = Sprite(1, 17, 179, 16, 6, clear=0)
MOUTH_GASP = Sprite(1, 33, 179, 16, 6, clear=0)
MOUTH_GRIN = Sprite(1, 0, 180, 16, 6, clear=1)
MOUTH_PURSED = Sprite(1, 85, 180, 16, 6, clear=0)
MOUTH_TALK = Sprite(1, 49, 182, 16, 6, clear=1)
MOUTH_WAIL = Sprite(1, 65, 182, 16, 6, clear=1)
PADLOCK = Sprite(0, 150, 233, 20, 15, clear=0)
PENCIL = Sprite(0, 230, 171, 26, 26, clear=5)
SHACKLE = Sprite(1, 118, 177, 16, 13, clear=1)
SPARKLE = (
    Sprite(1, 68, 193, 7, 7, clear=1),
    Sprite(1, 102, 193, 7, 7, clear=1),
    Sprite(1, 109, 193, 7, 7, clear=2),
)
SWEAT = Sprite(1, 155, 189, 5, 7, clear=1)
TITLE_FIVE = Sprite(0, 0, 144, 84, 70, clear=12)
TITLE_PLAQUE = Sprite(0, 108, 118, 104, 28, clear=2)
TITLE_ZERO = Sprite(0, 84, 146, 84, 70, clear=12)
TROPHY = Sprite(1, 160, 110, 32, 27, clear=2)
TURN_MARK = Sprite(1, 172, 193, 7, 7, clear=0)
