"""Raven, in the attic that her pirate station is sent from."""

from tools.art.tour._head import HEART, SHOULDERS, Head, Looks
from tools.art.tour._props import around, flame, moon, spines, stars, swing
from tools.assets.canvas import BLACK, WHITE, Canvas

OWN = "001 112 213 425 767 546 701 301 762 630 334 124 211 467"
NIGHT, SLATE, VIOLET, PURPLE, PALE, MAUVE, RED, WINE, GOLD, AMBER, STEEL, BLUE, WOOD, ICE = (
    OWN.split()
)
INKS = OWN.split()
TABLE = "767 546 334 223 324 111 001 211 312 524 666 762 701 435"
STAND_INS = {PALE: WHITE, MAUVE: "554", PURPLE: STEEL, SLATE: "223", BLUE: "223", VIOLET: BLACK}
LOOKS = Looks(PURPLE, BLACK, VIOLET, RED, PURPLE, 0.6, droop=0.26, skin=(PALE, MAUVE, VIOLET))
_BAT = (
    ("#...#.#...#", "##..###..##", ".#########.", "...#####...", ".....#....."),
    ("....#.#....", "...#####...", ".#########.", "##.#.#.#.##", "#.........#"),
)
_CANDLES = ((108, 88), (117, 94), (290, 76), (312, 92))


def portrait(c: Canvas, head: Head) -> None:
    spikes = [
        around(20, 20, 19.4 - n % 2 * 3.4 - n * 7 % 3 * 0.4, 0.36 + n * 0.0245) for n in range(33)
    ]
    mane = c.poly([(9, 40), *spikes, (31, 40)]).solid(BLUE, NIGHT, BLACK, 2)
    for n in range(0, 33, 2):
        (c.line([around(20, 19, 9, 0.37 + n * 0.0245), spikes[n]]) & mane).fill(BLUE)
    coat = c.blob(SHOULDERS).solid(STEEL, SLATE, NIGHT, 3)
    (coat & c.where(((c.x + c.y) % 3 < 0.4) | ((c.x - c.y) % 3 < 0.4)) & c.where(c.fine)).fill(
        BLACK
    )
    head.neck("16,33 24,33 24.6,40 20,46 15.4,40")
    c.box(15.6, 38, 8.8, 2).fill(BLACK)
    (c.box(16, 38.6, 8, 0.9) & c.stripes(across=2, w=0.9)).fill(WHITE)
    c.oval(20, 42, 1.3, 1.7).solid(WHITE, RED, WINE, 0.6)
    head.skull(HEART, ears=False)
    head.nose(1.7, 26)
    head.paint_eyes()
    c.curve("13.6,22.8 13.4,25 11.8,25.6").fill(BLACK)
    head.paint_mouth()
    fringe = (
        "8,24 8.6,11 14,6 26,6 31.4,11 32,24 29.4,13 27,15 25.4,10.6 22,14 20,10 17,16 15.6,10.4"
    )
    hair = head.hair(c.poly(f"{fringe} 12,15 11,13"), NIGHT, NIGHT, BLACK, 1)
    (hair.halo() & mane - head.face).fill(NIGHT)
    c.poly("20,4 17,9 17,14 19,8.6 22,4").fill(PURPLE)
    head.strands(hair, BLUE, "16,5 13,9 12,13", "24,5 26,9 27,13", "27,6 30,11 31,19")
    c.curve("7.6,19 9.6,11 14,7.4 20,6.2 26,7.4 30.4,11 32.4,19", 1).edge().fill(STEEL)
    for x in (5.4, 30.2):
        c.box(x, 17.6, 4.4, 9.6, 2).solid(PALE, RED, WINE, 1.4)


def room(c: Canvas) -> None:
    wall = c.box(0, 0, 320, 200).grade(
        PURPLE, VIOLET, SLATE, NIGHT, along=c.reach(56, 56, 300, 130) * 1.15 - 0.15
    )
    (wall & c.stripes(across=14)).shade()
    c.oval(206, 46, 33).solid(AMBER, WOOD, NIGHT, 2)
    sky = (
        c.oval(206, 46, 28)
        .edge()
        .grade(ICE, BLUE, BLUE, NIGHT, along=c.reach(212, 40, 40) * 1.5 - 0.4)
    )
    stars(sky, ICE)
    moon(c, 212, 40, 14, PALE, MAUVE)
    (
        sky
        & c.poly(
            "170,66 184,58 192,64 192,56 197,56 197,66 214,62 220,50 226,62 240,66 240,80 170,80"
        )
    ).fill(BLACK)
    for beam in ("-10,62 150,-8", "330,52 236,-8", "-10,22 60,-8"):
        c.line(beam, 11).cast(0, 4).solid(AMBER, WOOD, NIGHT, 3)
    _cobweb(c)
    c.box(112, 34, 56, 20).light(1.3 - c.reach(140, 44, 40, 22))
    c.box(113, 35, 54, 17, 2).cast().solid(STEEL, SLATE, NIGHT, 1)
    c.box(250, 60, 70, 3).cast(0, 3).solid(AMBER, WOOD, WOOD, 1)
    spines(c, 282, 42, 38, 18, (WINE, STEEL, PURPLE, BLUE, SLATE), 3)
    with c.at(264, 59):
        _bird(c)
    c.box(0, 104, 320, 96).edge().grade(WOOD, NIGHT, BLACK, BLACK).rim(0, -1).fill(AMBER)
    for x in (126, 218):
        with c.at(x, 98):
            _deck(c)
    c.poly("194,98 214,98 216,120 192,120").solid(MAUVE, STEEL, SLATE, 1)
    for x, y in ((197, 112), (203, 108), (209, 114)):
        c.box(x + 1, 107, 1, 11).fill(BLACK)
        c.box(x, y, 3, 2).fill(WHITE)
    _skull(c)
    for x, y in _CANDLES:
        c.oval(x, y - 4, 15).light(0.8 - c.reach(x, y - 4, 19))
    for x, y in _CANDLES:
        c.box(x - 2, y, 5, 20 - (y < 80) * 4).solid(WHITE, PALE, MAUVE, 1)
        c.line([(x - 3, y), (x - 3, y + 4)]).fill(PALE)
    for frame in c.animated():
        c.box(116, 38, 48, 11).fill(RED if frame < 6 else WINE)
        c.words(116, 40, "FM 104", "system").fill(WHITE if frame < 6 else RED)
        (c.grid(205 + swing(frame, 9), 36 + swing(2 * frame, 3), _BAT[frame % 2], "#")).fill(BLACK)
        for x, y in _CANDLES:
            flame(c, x + 0.5, y - 1, 2.4, frame + x, AMBER, GOLD)
        for x in (154, 246):
            across, down = around(0, 0, 1, frame / 8)
            c.line([(x + 9 * across, 107 + 3 * down), (x + 20 * across, 107 + 6 * down)]).fill(
                MAUVE
            )
        for x in (197, 206):
            c.box(x, 101, 2 + (x + frame * 5) % 5, 2).fill(GOLD)


def _deck(c: Canvas) -> None:
    c.box(-3, 18, 69, 7).solid(STEEL, SLATE, NIGHT, 1)
    c.poly("2,0 60,0 66,19 -3,19").solid(PALE, MAUVE, STEEL, 1)
    c.oval(28, 10, 24, 8).fill(STEEL)
    c.oval(28, 9, 23, 7).fill(BLACK)
    (c.oval(28, 9, 16, 4.5).halo()).fill(SLATE)
    c.oval(28, 9, 7, 2.4).fill(RED)
    c.line("56,1 54,10 44,13").edge().fill(WHITE)
    c.box(2, 21, 5, 2).fill(RED)


def _bird(c: Canvas) -> None:
    (c.line("-2,0 -1,-6") | c.line("3,0 2,-6")).fill(GOLD)
    body = c.blob("-7,-18 0,-19 8,-10 17,-1 17,-1 4,-5 -5,-8") | c.oval(-5, -21, 5)
    body.edge(BLUE).fill(BLACK).rim(-1, -1).fill(ICE)
    c.curve("-2,-15 2,-10 9,-6").fill(BLUE)
    c.poly("-9,-24 -17,-20 -9,-19").fill(GOLD)
    c.box(-6, -23, 2, 2).fill(RED)


def _skull(c: Canvas) -> None:
    (c.oval(291, 100, 11, 10) | c.box(284, 106, 14, 9, 2)).solid(WHITE, PALE, MAUVE, 3)
    (c.oval(286, 102, 3) | c.oval(295, 102, 3) | c.poly("291,104 289,108 292,108")).fill(BLACK)
    (c.box(285, 111, 12, 4) & c.stripes(across=3)).fill(VIOLET)


def _cobweb(c: Canvas) -> None:
    for ray in range(5):
        c.line([(319, 11), around(319, 11, 34, 0.25 + ray / 16)]).fill(STEEL)
    for far in (12, 20, 29):
        c.line([around(319, 11, far - ray % 2 * 2, 0.25 + ray / 32) for ray in range(9)]).fill(
            MAUVE
        )
