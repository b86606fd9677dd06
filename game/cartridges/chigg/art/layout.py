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
LEVEL_Y = 59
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
LAST_DICE = tuple((x, 86) for x, _ in DICE)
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

# At a full table everybody sits along the wall, each behind a name and a square mat.

LOW_WALL = WALL._replace(h=PORTRAIT.h)
NAME_ROWS = (53, 44)
SIDE_POT = (44, 120)
HEAP = tuple(
    (SIDE_POT[0] + 11 * place - 11 * (count - 1) // 2, SIDE_POT[1] + down)
    for count, down in ((4, -4), (5, 1), (3, -6), (1, -11))
    for place in range(count)
)
CALL_SLATE = Rect(234, 96, 84, 34)
_WIDEST_PLACE = 90


def columns(seats: int) -> list[int]:
    """The centre line of each seat's place."""
    pitch = min(WALL.w // seats, _WIDEST_PLACE)
    return [WALL.centre[0] + pitch * (2 * seat + 1 - seats) // 2 for seat in range(seats)]


def head(column: int) -> Rect:
    return PORTRAIT._replace(x=column - PORTRAIT.w // 2, y=WALL.y)


def mat(column: int) -> Rect:
    return Rect(column - 21, 64, 43, 26)
