"""Where everything lies on the table. A place is the centre of what stands there."""

from game.gem.geometry import Rect

Place = tuple[int, int]

WALL = Rect(0, 11, 320, 56)
TABLE = Rect(0, WALL.bottom, 320, 113)
EDGE = Rect(0, TABLE.bottom, 320, 11)
"""The table's front, which carries the message line."""

SLATE = Rect(136, 12, 183, 52)
BARS = (Rect(140, 16, 175, 22), Rect(140, 38, 175, 22))
LANTERN = (56, 31)
DRINKS = ((17, 77), (303, 81))

POT = (160, 80)
MATS = ((54, 103), (266, 103))
COINS_IN_POT = ((143, 79), (177, 79), (160, 80))
COINS_ON_MAT = ((-13, -3), (13, -3), (0, 5))
"""From the mat's centre."""

DICE = ((113, 112), (160, 112), (207, 112))
DIE_BOXES = tuple(Rect(x - 22, y - 21, 45, 41) for x, y in DICE)
TAGS = tuple(Rect(x - 22, y + 20, 45, 18) for x, y in DICE)

CALL_BAR = Rect(3, 151, 134, 28)
LESS = CALL_BAR._replace(w=37)
MORE = LESS.moved(CALL_BAR.w - LESS.w, 0)
FLIP = Rect(146, 151, 62, 28)
THROW = Rect(232, 130, 88, 49)
CUP = (298, 153)
CUP_MOUTH = (262, 128)
WAITING_DICE = ((256, 143), (246, 159), (265, 160))
