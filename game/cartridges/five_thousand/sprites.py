"""Generated from tools/art/five_thousand/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BOB = Sprite(0, 134, 28, 40, 42, clear=5)
EYES_CALM = Sprite(0, 155, 111, 20, 10, clear=1)
EYES_PAIN = Sprite(0, 175, 111, 20, 10, clear=0)
EYES_SHUT = Sprite(0, 155, 121, 20, 10, clear=0)
EYES_SLY = Sprite(0, 175, 121, 20, 10, clear=1)
EYES_THINK = Sprite(0, 0, 125, 20, 10, clear=1)
EYES_WATCH = Sprite(0, 20, 125, 20, 10, clear=1)
EYES_WIDE = Sprite(0, 40, 125, 20, 10, clear=1)
ICON = Sprite(0, 136, 70, 32, 32, clear=1)
MOUTH_CALM = Sprite(0, 221, 133, 16, 6, clear=0)
MOUTH_GASP = Sprite(0, 237, 133, 16, 6, clear=0)
MOUTH_GRIN = Sprite(0, 0, 135, 16, 6, clear=1)
MOUTH_PURSED = Sprite(0, 16, 135, 16, 6, clear=0)
MOUTH_TALK = Sprite(0, 32, 135, 16, 6, clear=1)
MOUTH_WAIL = Sprite(0, 221, 139, 16, 6, clear=1)
SWEAT = Sprite(0, 195, 111, 5, 7, clear=1)
