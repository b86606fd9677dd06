"""Generated from tools/art/five_thousand/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BINDING = Sprite(1, 123, 205, 6, 9, clear=1)
BOB = Sprite(0, 0, 214, 40, 42, clear=5)
CROWN = Sprite(1, 221, 197, 9, 7, clear=0)
EYES_CALM = Sprite(0, 170, 233, 20, 10, clear=1)
EYES_PAIN = Sprite(0, 190, 233, 20, 10, clear=0)
EYES_SHUT = Sprite(0, 210, 233, 20, 10, clear=0)
EYES_SLY = Sprite(0, 170, 243, 20, 10, clear=1)
EYES_THINK = Sprite(0, 190, 243, 20, 10, clear=1)
EYES_WATCH = Sprite(0, 210, 243, 20, 10, clear=1)
EYES_WIDE = Sprite(0, 230, 244, 20, 10, clear=1)
ICON = Sprite(1, 171, 46, 32, 32, clear=1)
LETTER = (
    Sprite(1, 239, 108, 17, 18, clear=2),
    Sprite(1, 98, 118, 17, 18, clear=2),
    Sprite(1, 61, 129, 17, 18, clear=2),
    Sprite(1, 78, 129, 17, 18, clear=2),
    Sprite(1, 200, 130, 17, 18, clear=2),
    Sprite(1, 17, 133, 17, 18, clear=2),
    Sprite(1, 34, 133, 17, 18, clear=2),
    Sprite(1, 217, 134, 17, 18, clear=2),
    Sprite(1, 95, 136, 17, 18, clear=2),
    Sprite(1, 132, 110, 17, 18, clear=2),
    Sprite(1, 149, 110, 17, 18, clear=2),
    Sprite(1, 166, 110, 17, 18, clear=2),
    Sprite(1, 183, 110, 17, 18, clear=2),
    Sprite(1, 64, 111, 17, 18, clear=2),
    Sprite(1, 81, 111, 17, 18, clear=2),
    Sprite(1, 200, 112, 17, 18, clear=2),
    Sprite(1, 27, 115, 17, 18, clear=2),
    Sprite(1, 44, 115, 17, 18, clear=2),
    Sprite(1, 217, 116, 17, 18, clear=2),
    Sprite(1, 115, 118, 17, 18, clear=2),
    Sprite(1, 0, 121, 17, 18, clear=2),
    Sprite(1, 234, 126, 17, 18, clear=2),
    Sprite(1, 132, 128, 17, 18, clear=2),
    Sprite(1, 149, 128, 17, 18, clear=2),
    Sprite(1, 166, 128, 17, 18, clear=2),
    Sprite(1, 183, 128, 17, 18, clear=2),
)
MOUTH_CALM = Sprite(1, 17, 151, 16, 6, clear=0)
MOUTH_GASP = Sprite(1, 33, 151, 16, 6, clear=0)
MOUTH_GRIN = Sprite(1, 211, 152, 16, 6, clear=1)
MOUTH_PURSED = Sprite(1, 0, 153, 16, 6, clear=0)
MOUTH_TALK = Sprite(1, 83, 154, 16, 6, clear=1)
MOUTH_WAIL = Sprite(1, 16, 157, 16, 6, clear=1)
PADLOCK = Sprite(0, 150, 233, 20, 15, clear=0)
PENCIL = Sprite(0, 230, 171, 26, 26, clear=5)
SHACKLE = Sprite(1, 112, 150, 16, 13, clear=1)
SPARKLE = (
    Sprite(1, 84, 202, 7, 7, clear=1),
    Sprite(1, 91, 202, 7, 7, clear=1),
    Sprite(1, 196, 203, 7, 7, clear=2),
)
SWEAT = Sprite(1, 21, 200, 5, 7, clear=1)
TITLE_FIVE = Sprite(0, 0, 144, 84, 70, clear=12)
TITLE_PLAQUE = Sprite(0, 108, 118, 104, 28, clear=2)
TITLE_ZERO = Sprite(0, 84, 146, 84, 70, clear=12)
TROPHY = Sprite(1, 64, 84, 32, 27, clear=2)
TURN_MARK = Sprite(1, 203, 203, 7, 7, clear=0)
