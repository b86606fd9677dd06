"""Where everything lies on the table. A place is the centre of what stands there."""

from game.gem.geometry import Rect

Place = tuple[int, int]

WALL = Rect(0, 11, 320, 56)
TABLE = Rect(0, WALL.bottom, 320, 110)
EDGE = Rect(0, TABLE.bottom, 320, 14)
"""The table's front, which carries the message line."""

SLATE = Rect(136, 12, 183, 52)
BARS = (Rect(140, 16, 175, 21), Rect(140, 39, 175, 21))
LANTERN = (56, 31)
PORTRAIT = Rect(93, 20, 40, 46)
BUBBLE = Rect(2, 13, 90, 46)
DRINKS = ((17, 77), (303, 81))

POT = (160, 80)
MATS = ((56, 100), (264, 100))
COINS_IN_POT = ((143, 79), (177, 79), (160, 80))
COINS_ON_MAT = ((-13, -3), (13, -3), (0, 5))
"""From the mat's centre."""

NAME_PLATE_Y = 117

DICE = ((113, 111), (160, 111), (207, 111))
ROLL_OFF = (DICE[0], DICE[2])
DIE_BOXES = tuple(Rect(x - 21, y - 21, 43, 40) for x, y in DICE)
TAGS = tuple(Rect(x - 22, y + 19, 45, 18) for x, y in DICE)

CALL_BAR = Rect(3, 148, 134, 28)
LESS = CALL_BAR._replace(w=37)
MORE = LESS.moved(CALL_BAR.w - LESS.w, 0)
STAND = Rect(CALL_BAR.right - 60, CALL_BAR.y, 60, CALL_BAR.h)
FLIP = Rect(146, CALL_BAR.y, 62, CALL_BAR.h)
THROW = Rect(229, 128, 88, 48)
THROW_PLATE = Rect(229, 163, 48, 13)
WAITING_DICE = ((237, 152), (253, 149), (269, 152))
CUP = (298, 151)
CUP_MOUTH = (264, 132)
