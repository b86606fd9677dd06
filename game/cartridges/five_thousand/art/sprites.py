"""Generated from tools/art/five_thousand/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BINDING = Sprite(1, 235, 175, 6, 9, clear=1)
BOB = Sprite(0, 0, 214, 40, 42, clear=5)
CROWN = Sprite(0, 246, 247, 9, 7, clear=0)
EYES_CALM = Sprite(0, 170, 233, 20, 10, clear=1)
EYES_PAIN = Sprite(0, 190, 233, 20, 10, clear=0)
EYES_SHUT = Sprite(0, 210, 233, 20, 10, clear=0)
EYES_SLY = Sprite(0, 230, 237, 20, 10, clear=1)
EYES_THINK = Sprite(0, 170, 243, 20, 10, clear=1)
EYES_WATCH = Sprite(0, 190, 243, 20, 10, clear=1)
EYES_WIDE = Sprite(0, 210, 243, 20, 10, clear=1)
ICON = Sprite(1, 172, 32, 32, 32, clear=1)
LETTER = (
    Sprite(1, 236, 17, 17, 18, clear=2),
    Sprite(1, 0, 94, 17, 18, clear=2),
    Sprite(1, 66, 102, 17, 18, clear=2),
    Sprite(1, 220, 107, 17, 18, clear=2),
    Sprite(1, 237, 107, 17, 18, clear=2),
    Sprite(1, 17, 108, 17, 18, clear=2),
    Sprite(1, 193, 109, 17, 18, clear=2),
    Sprite(1, 0, 112, 17, 18, clear=2),
    Sprite(1, 155, 113, 17, 18, clear=2),
    Sprite(1, 236, 35, 17, 18, clear=2),
    Sprite(1, 236, 53, 17, 18, clear=2),
    Sprite(1, 235, 71, 17, 18, clear=2),
    Sprite(1, 88, 80, 17, 18, clear=2),
    Sprite(1, 105, 80, 17, 18, clear=2),
    Sprite(1, 53, 84, 17, 18, clear=2),
    Sprite(1, 70, 84, 17, 18, clear=2),
    Sprite(1, 235, 89, 17, 18, clear=2),
    Sprite(1, 32, 90, 17, 18, clear=2),
    Sprite(1, 203, 91, 17, 18, clear=2),
    Sprite(1, 159, 95, 17, 18, clear=2),
    Sprite(1, 176, 95, 17, 18, clear=2),
    Sprite(1, 87, 98, 17, 18, clear=2),
    Sprite(1, 104, 98, 17, 18, clear=2),
    Sprite(1, 121, 99, 17, 18, clear=2),
    Sprite(1, 138, 99, 17, 18, clear=2),
    Sprite(1, 49, 102, 17, 18, clear=2),
)
MOUTH_CALM = Sprite(0, 230, 247, 16, 6, clear=0)
MOUTH_GASP = Sprite(0, 150, 248, 16, 6, clear=0)
MOUTH_GRIN = Sprite(1, 172, 127, 16, 6, clear=1)
MOUTH_PURSED = Sprite(1, 188, 127, 16, 6, clear=0)
MOUTH_TALK = Sprite(1, 0, 130, 16, 6, clear=1)
MOUTH_WAIL = Sprite(1, 82, 130, 16, 6, clear=1)
PADLOCK = Sprite(0, 150, 233, 20, 15, clear=0)
PENCIL = Sprite(0, 230, 171, 26, 26, clear=5)
SHACKLE = Sprite(1, 17, 126, 16, 13, clear=1)
SPARKLE = (
    Sprite(1, 202, 173, 7, 7, clear=1),
    Sprite(1, 209, 173, 7, 7, clear=1),
    Sprite(1, 216, 173, 7, 7, clear=2),
)
SWEAT = Sprite(1, 241, 175, 5, 7, clear=1)
TITLE_FIVE = Sprite(0, 0, 144, 84, 70, clear=12)
TITLE_PLAQUE = Sprite(0, 108, 118, 104, 28, clear=2)
TITLE_ZERO = Sprite(0, 84, 146, 84, 70, clear=12)
TROPHY = Sprite(1, 203, 64, 32, 27, clear=2)
TURN_MARK = Sprite(1, 117, 175, 7, 7, clear=0)
