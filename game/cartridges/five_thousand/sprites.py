"""Generated from tools/art/five_thousand/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BINDING = Sprite(1, 232, 32, 6, 9, clear=1)
BOB = Sprite(0, 84, 98, 40, 42, clear=5)
CROWN = Sprite(0, 50, 249, 9, 7, clear=0)
EYES_CALM = Sprite(0, 0, 196, 20, 10, clear=1)
EYES_PAIN = Sprite(0, 20, 196, 20, 10, clear=0)
EYES_SHUT = Sprite(0, 40, 196, 20, 10, clear=0)
EYES_SLY = Sprite(0, 60, 203, 20, 10, clear=1)
EYES_THINK = Sprite(0, 80, 205, 20, 10, clear=1)
EYES_WATCH = Sprite(0, 100, 205, 20, 10, clear=1)
EYES_WIDE = Sprite(0, 120, 205, 20, 10, clear=1)
ICON = Sprite(0, 99, 146, 32, 32, clear=1)
LETTER = (
    Sprite(0, 176, 189, 17, 18, clear=2),
    Sprite(0, 102, 215, 17, 18, clear=2),
    Sprite(0, 210, 228, 17, 18, clear=2),
    Sprite(0, 227, 228, 17, 18, clear=2),
    Sprite(0, 51, 231, 17, 18, clear=2),
    Sprite(0, 187, 231, 17, 18, clear=2),
    Sprite(0, 68, 233, 17, 18, clear=2),
    Sprite(0, 85, 233, 17, 18, clear=2),
    Sprite(0, 102, 233, 17, 18, clear=2),
    Sprite(0, 0, 206, 17, 18, clear=2),
    Sprite(0, 17, 206, 17, 18, clear=2),
    Sprite(0, 34, 206, 17, 18, clear=2),
    Sprite(0, 176, 207, 17, 18, clear=2),
    Sprite(0, 221, 210, 17, 18, clear=2),
    Sprite(0, 238, 210, 17, 18, clear=2),
    Sprite(0, 51, 213, 17, 18, clear=2),
    Sprite(0, 193, 213, 17, 18, clear=2),
    Sprite(0, 68, 215, 17, 18, clear=2),
    Sprite(0, 85, 215, 17, 18, clear=2),
    Sprite(0, 119, 215, 17, 18, clear=2),
    Sprite(0, 136, 215, 17, 18, clear=2),
    Sprite(0, 153, 217, 17, 18, clear=2),
    Sprite(0, 0, 224, 17, 18, clear=2),
    Sprite(0, 17, 224, 17, 18, clear=2),
    Sprite(0, 34, 224, 17, 18, clear=2),
    Sprite(0, 170, 225, 17, 18, clear=2),
)
MOUTH_CALM = Sprite(0, 170, 243, 16, 6, clear=0)
MOUTH_GASP = Sprite(0, 204, 246, 16, 6, clear=0)
MOUTH_GRIN = Sprite(0, 220, 246, 16, 6, clear=1)
MOUTH_PURSED = Sprite(0, 236, 246, 16, 6, clear=0)
MOUTH_TALK = Sprite(0, 119, 247, 16, 6, clear=1)
MOUTH_WAIL = Sprite(0, 135, 247, 16, 6, clear=1)
PADLOCK = Sprite(0, 221, 195, 20, 15, clear=0)
PENCIL = Sprite(0, 195, 187, 26, 26, clear=5)
SHACKLE = Sprite(0, 34, 242, 16, 13, clear=1)
SPARKLE = (
    Sprite(0, 165, 249, 7, 7, clear=1),
    Sprite(0, 172, 249, 7, 7, clear=1),
    Sprite(0, 179, 249, 7, 7, clear=2),
)
SWEAT = Sprite(1, 238, 32, 5, 7, clear=1)
TITLE_FIVE = Sprite(0, 100, 28, 84, 70, clear=12)
TITLE_PLAQUE = Sprite(0, 0, 28, 100, 26, clear=2)
TITLE_ZERO = Sprite(0, 0, 54, 84, 70, clear=12)
TROPHY = Sprite(0, 96, 178, 32, 27, clear=2)
TURN_MARK = Sprite(0, 186, 249, 7, 7, clear=0)
