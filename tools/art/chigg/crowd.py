"""The rest of the pub: three more regulars, and a face for each person at a full table.

Every layer is the left half of a picture, and is mirrored. In a layer, s is skin and h its shade,
H is hair or a hat, with L its light and D its dark, and C and K are the cloth and its trim.
The lamp is on the left, so the right side gets its shade last.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.cartridges.chigg.art import colours as c
from game.gem.palette import BLACK, WHITE
from tools.assets.picture import Picture, Pixel

WIDTH, HEIGHT = 40, 46


class Layer(NamedTuple):
    top: int
    rows: str


HEAD = Layer(
    7,
    """
    ..............######
    ...........###ssssss
    ..........#sssssssss
    .........#ssssssssss
    .........#ssssssssss
    ........#sssssssssss
    ........#sssssssssss
    ........#sssssssssss
    ........#sssssssssss
    ........#sssssssssss
    ......###sssssssssss
    .....#ss#sssssssssss
    .....#sh#sssssssssss
    .....#sh#sssssssssss
    .....#sh#sssssssssss
    .....#ss#sssssssssss
    ......#s#sssssssssss
    .......##sssssssshss
    ........#sssssssshss
    ........#ssssssssshh
    ........#sssssssssss
    ........#sssssssssss
    .........#ssssssssss
    .........#ssssssssss
    ..........#sssssssss
    ...........#ssssssss
    ............#sssssss
    .............##sssss
    ...............#####
""",
)
JUMPER = Layer(
    34,
    """
    ..............#hhhhh
    ..............#hhhhh
    ...........####hhhhh
    ........###KKK#hhhhh
    .....###CCC#KKK##hhh
    ....#CCCCCCC#KKKK###
    ...#CCCCCCCCC##KKKKK
    ..#CCCCCCCCCCCC#####
    ..#CCCCCCCCCCCCCCCCC
    .#CCCC#CCCCCCCCCCCCC
    .#CCCC#CCCCCCCCCCCCC
    .#CCCC#CCCCCCCCCCCCC
""",
)
JACKET = Layer(
    34,
    """
    ..............#hhhhh
    .............##hhhhh
    ...........##1#hhhhh
    ........###K#11#hhhh
    .....###CC#K#111####
    ....#CCCCC#KK#111#bb
    ...#CCCCCC#KKK#111#b
    ..#CCCCCCCC#KK#111#b
    ..#CCCCCCC#KKKK#1#bb
    .#CCCC#CCCC#KKK#1#bb
    .#CCCC#CCCCC#KKK##bb
    .#CCCC#CCCCCC#KKK#bb
""",
)
SCARF = Layer(
    33,
    """
    ..........##........
    .........#KK##......
    ........#1KKK1#.....
    ........#11KK11KK11K
    ......###11KK11KK11K
    ....##CCC##KK11KK11K
    ...#CCCCCCC###1KK11K
    ...#CCCCCCCCCC######
    ..#CCCCCCCCCCCCC#KKK
    ..#CCCCCCCCCCCCC#111
    .#CCCC#CCCCCCCCC#111
    .#CCCC#CCCCCCCCC#KKK
    .#CCCC#CCCCCCCCC#KKK
""",
)

BOBBLE_HAT = Layer(
    0,
    """
    .................###
    ................#1-1
    ................#211
    ..............######
    ...........###HHHHHH
    ..........#HLLHHHHHH
    .........#HLHHHHHHHH
    ........#H1HH1HH1HH1
    ........#1H11H11H11H
    .......#HHHHHHHHHHHH
    ......##############
    ......#LHDLHDLHDLHDL
    ......#LHDLHDLHDLHDL
    ......#HHDHHDHHDHHDH
    .......#############
""",
)
HEADPHONES = Layer(
    2,
    """
    ..............######
    ...........###222222
    .........##222######
    ........#22###HHHHHH
    .......#2##HHLLLHHHH
    ......#2#HHLLHHHHDHH
    .....#2#HHLHHHDHHHHH
    .....#2#HHHHDHHHHDHH
    ....#2#HHDHHHHHDHHHH
    ....#2#HHHHDHHDDHHDD
    ....#2#HDHDD#D##DD##
    ....#2#HDD##.#..##..
    ....#3#DD#..........
    ...######...........
    ..#5566#............
    .#356666#...........
    .#366666#...........
    .#366666#...........
    .#366667#...........
    .#366677#...........
    .#367777#...........
    ..#7777#............
    ...####.............
""",
)
PAPER_CROWN = Layer(
    1,
    """
    ........#.....#....#
    .......#5#...#5#..#5
    .......#55#.#555##55
    .......#555#55555555
    .......#555555555555
    .......#55b555b5555b
    ......##555555555555
    .....#H#666666666666
    ....#HHH############
    ....#HLHHHHHLHHHHLHH
    ....#HLHHDHHHHDHHHHD
    ....#HHHDD#DDD#DDD##
    ....#HHDD#.###.###..
    ....#HHD#...........
    ....#HHD#...........
    ....#HDD#...........
    ....#HDD#...........
    .....#DD#...........
    ......##............
""",
)
BOWLER = Layer(
    1,
    """
    ...............#####
    ............###HHHHH
    ...........#HLLLHHHH
    ..........#HLLHHHHHH
    .........#HHLHHHHHHH
    .........#HLHHHHHHHH
    .........#HHHHHHHHHH
    .........#HHHHHHHHHH
    ...##....#bbbbbbbbbb
    ..#LH#####cccccccccc
    ..#HHLLLHHHHHHHHHHHH
    ...##DDDDDDDDDDDDDDD
    .....###############
    .......#99..........
    .......#9...........
    .......#9...........
""",
)
CURLS = Layer(
    0,
    """
    .............###.###
    .........####HLH#HLH
    .......##HLHHHHDHHHD
    ......#HLHHDHLHHHLHH
    ....##HHHDHHHHDHHHHD
    ...#HLHDHHLHDHHLHDHH
    ...#HHHHLHHHHLHHHHLH
    ..#HDHLHHHDHHHHDHHHH
    ..#HHHHHDHHLHDHHLHDH
    .#HLHDHHHLHHHHHHHHHD
    .#HHHHHLHHHDDHDDHDD#
    .#HDHLHHHDD##D##D##.
    ..#HHHHDD##..#..#...
    .#HLHDHD#...........
    .#HHHHHD#...........
    ..#DHLHD#...........
    ..#HHHDD#...........
    ...#DHD#............
    ....###.............
""",
)
SOU_WESTER = Layer(
    2,
    """
    ..............######
    ............##HHHHHH
    ...........#HLLHHHDH
    ..........#HLLHHHHDH
    ..........#HLHHHHHDH
    .........#HHHHHHHHDH
    .........#DDDDDDDDDD
    ......####HHHHHHHHHH
    ....##HHLLLLLHHHHHHH
    ..##HHLLHHHHHHHHHHHH
    .#HHLHHHH###########
    #HHHHH###...........
    #HHH##DD#...........
    #H##DDDD#...........
    .##DDDDD#...........
    ...#DDDD#...........
    ....#DD#............
    .....##.............
""",
)
BERET = Layer(
    2,
    """
    ...................#
    ..................#H
    ...........#########
    .......####HHHHHHHHH
    .....##HHLLLLHHHHHHH
    ....#HHLLHHHHHHHHHHH
    ...#HHLHHHHHHHHHHHHH
    ...#HHHHHHHHHHHHHHHH
    ....#DDDHHHHHHHHHHHH
    .....###DDDDDDDDDDDD
    .....#a9############
    .....#9aa9a#aa9a#a9a
    ....#a9aa##.###..###
    ....#9aa#...........
    ....#9aa#...........
    ....#aaa#...........
    ....#aaa#...........
    ....#aaa#...........
    ....#aaa#...........
    .....#aa#...........
    ......##............
""",
)
MOHICAN = Layer(
    0,
    """
    ............#..#..#L
    ...........#L##L##HL
    ...........#HL#HL#HL
    ............#HLHHLHL
    ............#DHLHLHL
    .............#DHHHHL
    ..............#DHHHH
    ..............#DHHHH
    ............h.h#DHHH
    ...........h.h.#DHDH
    ..........h.h.h.#DHD
    .........h.h.....#DD
    ..........h.......##
    .........h..........
""",
)
STUD = Layer(
    23,
    """
    .....2..............
    ....2.2.............
    .....2..............
""",
)
WHISKERS = Layer(
    10,
    """
    .......##...........
    ......#LH#..........
    .....#LHH#...hhhhhhh
    .....#HHD#..........
    .....#LHD#..........
    .....#HHD#..........
    ......#HD#..........
    .......#D...........
    ........D...........
    ........HD..........
    ........HD..........
    ........HH..........
    ....##..HHD.......bb
    ...#L#..HH.b.....bb1
    ...#H#...........bbb
    ...#HL##.....#####cc
    ....#HHL#####HLLLHH#
    .....#DHHHLLHHHHHDD#
    ......##DDDHHDDD###.
    ........########....
""",
)
BUN = Layer(
    0,
    """
    ................####
    ...............#HLLH
    ........55....#HLHHH
    ..........555##HHDHH
    ............########
    ..........##HHLLHHHD
    .........#HHLLHHHHHD
    ........#HLLHHHDHHHD
    .......#HLHHHDHHHHD#
    .......#HLHHDHHHDD#.
    ......#HLHHDHHDD##..
    ......#HHHDHDD##....
    ......#HHDHD##......
    ......#HDHD#........
    ......#HDD#.........
    ......#DD#..........
    .......##...........
""",
)

Weave = Callable[[int, int], bool]
"""Where the cloth takes the colour of its trim."""


def _plain(x: int, y: int) -> bool:
    return False


def _stripes(x: int, y: int) -> bool:
    return y % 3 == 0


def _tweed(x: int, y: int) -> bool:
    return (x + 2 * y) % 4 == 0


def _zigzag(x: int, y: int) -> bool:
    return y - 42 == abs(x % 4 - 2)


class Person(NamedTuple):
    skin: tuple[int, int]
    layers: tuple[Layer, ...]
    """The first goes under the head, and the others over it."""
    hair: tuple[int, int, int]
    cloth: tuple[int, int]
    weave: Weave = _plain


PALE, RUDDY, TANNED, BROWN = (
    (c.CREAM, c.AMBER),
    (c.AMBER, c.HONEY),
    (c.HONEY, c.OAK),
    (c.OAK, c.WALNUT),
)
_RED, _GREY = (c.HONEY, c.RED, c.OXBLOOD), (WHITE, c.PEWTER, c.STEEL)
_DARK, _GREEN = (c.STEEL, c.SLATE, BLACK), (c.CREAM, c.LIME, c.BOTTLE)

PEOPLE = {
    "KEV": Person(PALE, (JUMPER, MOHICAN, STUD), _GREEN, (c.SLATE, c.PEWTER), _zigzag),
    "MAJOR": Person(
        RUDDY, (JACKET, WHISKERS), (WHITE, c.CREAM, c.PEWTER), (c.BOTTLE, c.OAK), _tweed
    ),
    "PYM": Person(BROWN, (JUMPER, BUN), _GREY, (c.OXBLOOD, c.CREAM)),
    "GUEST_1": Person(RUDDY, (SCARF, BOBBLE_HAT), _RED, (c.SLATE, c.RED)),
    "GUEST_2": Person(TANNED, (JUMPER, HEADPHONES), _DARK, (c.RED, c.CREAM), _stripes),
    "GUEST_3": Person(
        PALE, (JUMPER, PAPER_CROWN), (c.HONEY, c.OAK, c.WALNUT), (c.BOTTLE, c.LIME), _zigzag
    ),
    "GUEST_4": Person(BROWN, (JUMPER, CURLS), _DARK, (c.GOLD, c.RED)),
    "GUEST_5": Person(RUDDY, (JACKET, BOWLER), (c.PEWTER, c.STEEL, c.SLATE), (c.STEEL, c.SLATE)),
    "GUEST_6": Person(TANNED, (SCARF, SOU_WESTER), (c.CREAM, c.GOLD, c.AMBER), (c.AMBER, c.BOTTLE)),
    "GUEST_7": Person(PALE, (JUMPER, BERET), _RED, (c.CREAM, c.SLATE), _stripes),
}


def sprites() -> dict[str, Picture]:
    return {name: _portrait(person) for name, person in PEOPLE.items()}


def _portrait(person: Person) -> Picture:
    letters: dict[tuple[int, int], str] = {}
    under, *over = person.layers
    for top, rows in (under, HEAD, *over):
        for y, half in enumerate(rows.split(), start=top):
            letters |= {(x, y): each for x, each in enumerate(half + half[::-1]) if each != "."}
    inks = dict(zip("shLHDCK", (*person.skin, *person.hair, *person.cloth), strict=True))

    def colour_at(x: int, y: int) -> Pixel:
        letter, on_the_right = letters.get((x, y), "."), x >= WIDTH // 2
        beside = (x, y - 1), (x + 1, y), (x + 2, y), (x, y + 1)
        if letter == "s" and any(letters.get(place, "#") not in "shb" for place in beside):
            letter = "h"
        elif letter == "L" and on_the_right:
            letter = "H"
        elif letter == "C" and person.weave(x, y):
            letter = "K"
        return inks[letter] if letter in inks else Picture.from_grid([letter]).at(0, 0)

    return Picture.painted(WIDTH, HEIGHT, colour_at)
