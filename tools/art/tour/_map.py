"""The map: one night's road, from the high street up to the moon."""

import random

from tools.art.tour._props import around, die, sparkle, stars, steam, swing
from tools.assets.canvas import BLACK, WHITE, Canvas, Shape

OWN = "001 013 135 467 314 735 611 761 642 310 142 021 445 223"
NIGHT, NAVY, SEA, SKY, VIOLET, PINK, RED, GOLD, TAN, BROWN, GREEN, PINE, STEEL, SLATE = OWN.split()
INKS = OWN.split()
_ROAD = "-9,154 100,154 210,154 270,152 306,136 304,116 276,110 222,112 194,108"
_PATH = "92,104 66,106 40,102 30,94 56,88 46,80"
_FLIGHT = "68,54 88,42 118,38 156,50 200,58 236,56 268,54"


def room(c: Canvas) -> None:
    sky = c.box(0, 0, 320, 88).grade(BLACK, NIGHT, NAVY, VIOLET, PINK, along=(c.y - 14) / 78)
    stars(sky & c.box(0, 0, 320, 66), SKY)
    sea = c.box(0, 84, 320, 60).grade(SKY, SEA, SEA, NAVY, NAVY, along=(c.y - 82) / 42)
    _alps(c)
    _land(c)
    with c.at(276, 104):
        _city(c)
    with c.at(222, 105):
        _attic(c)
    with c.at(46, 74):
        _hut(c)
    with c.at(272, 46):
        _moon(c)
    shops = (
        (26, SKY, SEA),
        (72, VIOLET, NIGHT),
        (118, PINK, VIOLET),
        (164, SEA, NAVY),
        (210, TAN, BROWN),
    )
    for (x, wall, dark), sign in zip(shops, (_drum, _bug, _weight, _tape, _scissors), strict=True):
        with c.at(x, 147):
            _shop(c, wall, dark)
            sign(c)
    with c.at(268, 145):
        _cafe(c)
    water = sea & c.inked(SEA, NAVY)
    for frame in c.animated():
        for y in range(90, 126, 4):
            crests = c.where((c.x + y * y + swing(frame, 2, y / 12)) % 23 < 4)
            (crests & water & c.box(0, y, 320, 1)).light()
        (c.curve("190,108 166,112 142,108 116,110 96,104") & c.where((c.x + frame) % 8 < 3)).spread(
            2
        ).fill(WHITE)
        (c.curve(_FLIGHT) & c.where((c.x - frame) % 8 < 2)).spread(2).fill(GOLD)
        with c.at(142, 100 + swing(frame, 0.6)):
            _ferry(c)
            steam(c, 4, -21, frame, STEEL)
        with c.at(156, 33 + swing(frame, 1)):
            _station(c)
        for far in (3 + frame % 4, 7 + frame % 4):
            (c.oval(229, 72, far).halo() & c.where(abs(c.y - 72) < abs(c.x - 229) * 0.7)).fill(PINK)
        for x, y, age in ((22, 22, 0), (108, 20, 3), (214, 28, 5), (306, 18, 6)):
            sparkle(c, x, y, frame + age)
        c.box(279, 61, 2, 2).fill(RED if frame < 4 else NIGHT)


def _alps(c: Canvas) -> None:
    for x, y, wide in ((84, 60, 34), (6, 44, 44), (62, 48, 40), (32, 30, 50)):
        ridge = [(x - wide, 100), (x - wide / 2, y + 26), (x - 6, y + 9), (x, y), (x + 8, y + 12)]
        peak = c.poly([*ridge, (x + wide / 2, y + 27), (x + wide, 100)]).edge(NIGHT).fill(STEEL)
        snow = peak & c.where(c.y < y + 17 + abs(c.x % 9 - 4.5) * 1.6)
        snow.fill(WHITE)
        lee = peak & c.poly(
            [
                (x, y),
                (x - 3, y + 14),
                (x + 4, y + 24),
                (x, y + 40),
                (x + 9, 100),
                (200, 100),
                (200, 0),
            ]
        )
        lee.fill(SLATE)
        (lee & snow).fill(SKY)
    _meadow(c.blob("-9,84 20,80 50,76 76,88 104,94 96,108 64,114 20,112 -9,116"))
    c.curve(_PATH, 3).edge(PINE).fill(TAN)
    for x, y in ((8, 92), (16, 102), (6, 108), (72, 97), (82, 98), (22, 86)):
        _fir(c, x, y)


def _meadow(land: Shape) -> None:
    land.moved(0, 3).edge(SKY).fill(BROWN)
    land.fill(GREEN).rim(0, 2).fill(TAN)
    (land & land.canvas.specks(0.05)).fill(PINE)


def _land(c: Canvas) -> None:
    east = c.blob("330,82 280,84 236,88 200,96 190,108 204,118 200,126 330,140")
    _meadow(east)
    town = c.blob("-9,130 40,125 100,129 160,125 200,122 330,110 330,210 -9,210")
    (town.halo() - east).fill(TAN)
    town.fill(GREEN)
    (town & c.specks(0.05)).fill(PINE)
    town.fill(PINE, (c.y - 150) / 24)
    c.curve(_ROAD, 9).edge(STEEL).fill(SLATE)
    (c.curve(_ROAD) & c.where((c.x + c.y) % 8 < 4)).fill(WHITE)
    for x, y in (
        (49, 145),
        (95, 143),
        (141, 146),
        (187, 143),
        (236, 140),
        (242, 128),
        (316, 158),
        (250, 104),
        (3, 144),
    ):
        _fir(c, x, y)


def _fir(c: Canvas, x: int, y: int) -> None:
    tree = c.poly([(x - 5, y), (x, y - 9), (x + 5, y)]) | c.poly(
        [(x - 4, y - 5), (x, y - 13), (x + 4, y - 5)]
    )
    tree.solid(GREEN, PINE, NIGHT, 2)


def _shop(c: Canvas, wall: str, dark: str) -> None:
    c.box(-15, -19, 30, 19).cast(3, 1).solid(wall, wall, dark, 2)
    c.box(-13, -7, 17, 6).edge().grade(WHITE, GOLD, GOLD)
    c.box(7, -7, 5, 7).edge().fill(BROWN)
    (c.poly("-15,-11 15,-11 17,-7 -17,-7").edge().fill(WHITE) & c.stripes(across=6, w=3)).fill(RED)
    c.box(-17, -21, 34, 2).solid(STEEL, SLATE, SLATE, 1)


def _drum(c: Canvas) -> None:
    c.box(-7, -28, 14, 15).solid(WHITE, WHITE, STEEL, 1)
    c.oval(0, -19, 4).edge().fill(SEA).rim(-1, -1).fill(SKY)
    c.box(-5, -27, 6, 1).fill(SLATE)


def _bug(c: Canvas) -> None:
    rows = ("...##...##...", "...##...##...", ".###########.", "###..###..###", "###..###..###")
    c.grid(
        -6, -24, (*rows, "#############", "#############", "##.##...##.##", "##.##...##.##"), "#"
    ).edge().fill(GOLD)


def _weight(c: Canvas) -> None:
    c.box(-11, -21, 22, 3).edge().fill(WHITE)
    (c.box(-9, -26, 5, 13, 1) | c.box(4, -26, 5, 13, 1)).solid(WHITE, SKY, SEA, 1)


def _tape(c: Canvas) -> None:
    c.box(-11, -26, 22, 13).edge(WHITE).fill(BLACK)
    c.box(-3, -23, 6, 7).fill(RED)
    (c.oval(-7, -19.5, 2.5) | c.oval(7, -19.5, 2.5)).fill(WHITE)


def _scissors(c: Canvas) -> None:
    (c.line("-3,-18 5,-29", 2) | c.line("3,-18 -5,-29", 2)).edge().fill(WHITE)
    for x in (-5, 4):
        (c.oval(x, -16, 3.5) - c.oval(x, -16, 1.5)).edge().fill(PINK)


def _cafe(c: Canvas) -> None:
    c.box(-20, -17, 25, 13).cast(3, 3).solid(WHITE, WHITE, STEEL, 1)
    c.box(-20, -12, 25, 3).fill(SEA)
    c.poly("7,-16 14,-16 18,-9 18,-3 7,-3").solid(PINK, RED, BROWN, 1)
    c.poly("11,-14 14,-14 16,-9 11,-9").fill(SKY)
    for x in (-15, -8, 12):
        c.oval(x, -2, 3).fill(BLACK)
        c.box(x - 1, -3, 2, 2).fill(STEEL)
    c.poly("19,-6 32,-10 32,0").fill(GOLD, 0.5)


def _city(c: Canvas) -> None:
    for x, w, tall in ((-20, 10, 19), (24, 12, 22), (12, 11, 29), (-12, 10, 26), (-3, 14, 36)):
        tower = c.box(x, -tall, w, tall).solid(SKY, SEA if x == -3 else SLATE, NIGHT, 3)
        panes = c.box(x + 2, 2 - tall, w - 3, tall - 3) & c.stripes(across=2) & c.stripes(down=3)
        (panes & tower & c.specks(0.7)).fill(GOLD)
    c.poly("-3,-36 4,-42 11,-36").solid(WHITE, SKY, SEA, 3)


def _attic(c: Canvas) -> None:
    c.line("7,-14 7,-33").edge().fill(WHITE)
    c.box(-9, -12, 18, 12).cast().solid(VIOLET, VIOLET, NIGHT, 3)
    c.poly("-12,-11 0,-27 12,-11").solid(STEEL, SLATE, NIGHT, 3)
    c.oval(0, -16, 2.5).edge().fill(RED)
    (c.box(-6, -8, 3, 5) | c.box(2, -8, 3, 5)).fill(GOLD)


def _hut(c: Canvas) -> None:
    c.line("13,-2 13,-22").fill(WHITE)
    c.box(14, -22, 7, 7).fill(RED)
    (c.box(17, -21, 1, 5) | c.box(15, -19, 5, 1)).fill(WHITE)
    (c.poly("-9,0 -9,-9 0,-15 9,-9 9,0").solid(TAN, TAN, BROWN, 2) & c.stripes(down=3)).fill(BROWN)
    c.line("-12,-8 0,-16 12,-8", 3).edge().fill(WHITE)
    (c.box(-6, -7, 4, 4) | c.box(2, -7, 4, 4)).fill(GOLD)


def _ferry(c: Canvas) -> None:
    c.box(1, -20, 6, 7).solid(PINK, RED, BROWN, 1)
    (c.box(-9, -14, 20, 5) | c.box(-14, -10, 31, 5)).solid(WHITE, WHITE, STEEL, 1)
    ((c.box(-7, -12, 17, 1) | c.box(-12, -8, 28, 1)) - c.stripes(across=3)).fill(SEA)
    hull = c.poly("-24,-6 21,-5 19,3 -17,3").solid(STEEL, NIGHT, NIGHT, 1)
    (hull & c.box(-30, 1, 60, 2)).fill(RED)
    (c.box(-14, -3, 32, 1) & c.stripes(across=4)).fill(GOLD)
    c.box(-19, 3, 46, 1).fill(WHITE, 0.75)


def _station(c: Canvas) -> None:
    for y in (-15, 4):
        (c.box(-4, y, 9, 10).edge().fill(SEA) & c.stripes(3, 3)).fill(SKY)
    (c.box(-14, -4, 22, 7, 2) | c.oval(12, -0.5, 4.5)).solid(WHITE, WHITE, STEEL, 1)
    c.box(-9, -2, 3, 3).fill(RED)
    c.box(-19, -2, 5, 3).edge().fill(GOLD)
    c.box(11, -2, 2, 2).fill(NAVY)


def _moon(c: Canvas) -> None:
    c.oval(0, -8, 30).fill(NAVY, 1.6 - c.reach(0, -8, 22))
    globe = c.oval(0, -8, 23).grade(WHITE, WHITE, GOLD, TAN, along=c.reach(-8, -15, 36))
    chance = random.Random(2).random
    for crater in range(7):
        (c.oval(*around(0, -8, 18, crater / 7), 1.5 + chance() * 2) & globe).fill(TAN, 0.5)
    c.box(5, -24, 4, 8).edge().fill(RED)
    c.box(-11, -12, 22, 13).solid(TAN, TAN, BROWN, 2)
    c.poly("-14,-11 0,-23 14,-11").solid(PINK, RED, BROWN, 2)
    c.box(-8, -8, 8, 6).edge().fill(GREEN)
    c.box(3, -8, 5, 9).fill(BROWN)
    die(c, 0, -15, 5, 0, 1, WHITE)
