"""Generated from tools/art/five_thousand/ by tools/build_assets.py. Do not edit."""

from game.gem.sprite import Sprite

BINDING = Sprite(2, 31, 34, 6, 9, clear=1)
BOB = Sprite(0, 0, 214, 40, 42, clear=5)
CROWN = Sprite(2, 0, 31, 9, 7, clear=0)
EYES = {
    "calm": Sprite(0, 170, 233, 20, 10, clear=1),
    "pain": Sprite(0, 190, 233, 20, 10, clear=0),
    "shut": Sprite(0, 210, 233, 20, 10, clear=0),
    "sly": Sprite(0, 170, 243, 20, 10, clear=1),
    "think": Sprite(0, 190, 243, 20, 10, clear=1),
    "watch": Sprite(0, 210, 243, 20, 10, clear=1),
    "wide": Sprite(0, 230, 244, 20, 10, clear=1),
}
ICON = Sprite(1, 113, 170, 32, 32, clear=1)
LETTER = (
    Sprite(1, 36, 226, 17, 18, clear=2),
    Sprite(1, 87, 234, 17, 18, clear=2),
    Sprite(2, 102, 0, 17, 18, clear=2),
    Sprite(2, 119, 0, 17, 18, clear=2),
    Sprite(2, 136, 0, 17, 18, clear=2),
    Sprite(2, 153, 0, 17, 18, clear=2),
    Sprite(2, 170, 0, 17, 18, clear=2),
    Sprite(2, 187, 0, 17, 18, clear=2),
    Sprite(2, 204, 0, 17, 18, clear=2),
    Sprite(1, 53, 226, 17, 18, clear=2),
    Sprite(1, 70, 226, 17, 18, clear=2),
    Sprite(1, 0, 228, 17, 18, clear=2),
    Sprite(1, 160, 229, 17, 18, clear=2),
    Sprite(1, 177, 229, 17, 18, clear=2),
    Sprite(1, 194, 229, 17, 18, clear=2),
    Sprite(1, 211, 230, 17, 18, clear=2),
    Sprite(1, 228, 230, 17, 18, clear=2),
    Sprite(1, 17, 233, 17, 18, clear=2),
    Sprite(1, 128, 233, 17, 18, clear=2),
    Sprite(1, 104, 234, 17, 18, clear=2),
    Sprite(2, 0, 0, 17, 18, clear=2),
    Sprite(2, 17, 0, 17, 18, clear=2),
    Sprite(2, 34, 0, 17, 18, clear=2),
    Sprite(2, 51, 0, 17, 18, clear=2),
    Sprite(2, 68, 0, 17, 18, clear=2),
    Sprite(2, 85, 0, 17, 18, clear=2),
)
MOUTHS = {
    "calm": Sprite(1, 34, 244, 16, 6, clear=0),
    "gasp": Sprite(1, 50, 244, 16, 6, clear=0),
    "grin": Sprite(1, 66, 244, 16, 6, clear=1),
    "pursed": Sprite(1, 0, 246, 16, 6, clear=0),
    "talk": Sprite(1, 145, 247, 16, 6, clear=1),
    "wail": Sprite(1, 161, 247, 16, 6, clear=1),
}
PADLOCK = Sprite(0, 150, 233, 20, 15, clear=0)
PENCIL = Sprite(0, 230, 171, 26, 26, clear=5)
SHACKLE = Sprite(2, 65, 18, 16, 13, clear=1)
SPARKLE = (
    Sprite(2, 103, 32, 7, 7, clear=1),
    Sprite(2, 110, 32, 7, 7, clear=1),
    Sprite(2, 117, 32, 7, 7, clear=2),
)
SWEAT = Sprite(1, 82, 244, 5, 7, clear=1)
TITLE_FIVE = Sprite(0, 0, 144, 84, 70, clear=12)
TITLE_PLAQUE = Sprite(0, 108, 118, 104, 28, clear=2)
TITLE_ZERO = Sprite(0, 84, 146, 84, 70, clear=12)
TROPHY = Sprite(1, 160, 202, 32, 27, clear=2)
TURN_MARK = Sprite(2, 17, 34, 7, 7, clear=0)
