"""Norman, among the tapes of his video shop."""

import random

from tools.art.tour._head import LONG, SKIN, TAN, UMBER, Head, Looks
from tools.art.tour._props import neon, swing
from tools.assets.canvas import BLACK, WHITE, Canvas

OWN = "012 125 357 611 301 761 152 445 223 775 210"
NAVY, BLUE, SKY, RED, WINE, GOLD, GREEN, STEEL, SLATE, CREAM, WALNUT = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 665 332 223 247 014 002 210 421 642 754 761 611 357"
LOOKS = Looks(iris=GREEN, brows=UMBER, tongue=RED, droop=0.26)
_COVERS = ((RED, GOLD), (BLUE, WHITE), (BLACK, RED), (GOLD, WINE), (GREEN, CREAM), (CREAM, BLUE))


def portrait(c: Canvas, head: Head) -> None:
    mullet = c.poly("10,14 7,28 4.6,36 7,35 6,40 10,38.6 20,40 20,14").both()
    mullet.solid(TAN, UMBER, WALNUT, 1.5)
    head.strands(mullet, WALNUT, "9,26 8.6,32 8,38", "12,30 11,37", "31,26 31.4,32 32,38")
    c.blob("3,47 3,47 5,43 13,40 20,38 27,40 35,43 37,47 37,47").solid(CREAM, GOLD, TAN, 3)
    head.neck("16.6,33 23.4,33 23.6,41 20,45 16.4,41")
    c.curve("19,40.6 20,41.6 21,40.6").fill(TAN)
    c.poly("15.6,39 19.6,45 15,45.6 12.4,40.6").both().solid(SKY, BLUE, NAVY, 1)
    c.box(27.6, 43.4, 6, 2.4).edge(RED).fill(WHITE)
    head.skull(LONG)
    for x, y in ((13, 27), (26.4, 25.6), (17, 35.4)):
        c.box(x, y, 0.8, 0.8).fill(RED if c.fine else TAN)
    head.lines("12.6,23.4 15,24.2 17.4,23.4")
    head.nose(2.2, 27)
    head.paint_eyes()
    head.paint_mouth()
    wisps = c.poly("14.4,30.4 16.4,27.8 19.6,27.8 19.6,29.2").both()
    (wisps.fill(TAN) & c.stripes(across=0.8, w=0.4)).fill(UMBER)
    top = "9,20 8.4,9 11,4 13,4.6 15,1.4 18,3 21,1 23,3 27,1.6 28,4.6 31,6 31.6,12 31,20 28.6,13"
    hair = head.hair(
        c.poly(f"{top} 26,13.6 24.6,10.6 22,13 20,10 17,13 15.6,10.4 13,13.6 11.6,12"),
        TAN,
        UMBER,
        WALNUT,
        0.8,
    )
    head.strands(hair, TAN, "12,10 13.6,6", "16.6,9 17,4.6", "21,8.6 21.6,4", "25,9 26,5")


def room(c: Canvas) -> None:
    c.box(0, 0, 320, 120).grade(NAVY, BLUE, NAVY)
    carpet = c.box(0, 118, 320, 82).grade(BLACK, WINE, WINE, RED)
    (carpet & c.specks(0.05)).light()
    chance = random.Random(5).random
    for y in range(36, 116, 20):
        c.box(0, y, 236, 17).grade(BLACK, NAVY)
        for x in range(2, 226, 13):
            if chance() < 0.92:
                with c.at(x, y + 2):
                    _tape(c, *_COVERS[int(chance() * len(_COVERS))], int(chance() * 4))
        c.box(0, y + 17, 237, 2).solid(CREAM, STEEL, STEEL, 1)
    c.box(0, 34, 105, 84).shade()
    neon(c.words(106, 19, "V I D E O R A M A", "system"), WINE, RED, CREAM)
    c.box(280, 0, 4, 24).fill(SLATE)
    c.box(248, 22, 68, 48, 3).cast(3, 3).solid(STEEL, SLATE, NAVY, 2)
    (c.box(305, 46, 7, 18) & c.stripes(down=2)).fill(BLACK)
    for y in (30, 39):
        c.oval(308.5, y, 3).solid(WHITE, STEEL, SLATE, 1)
    with c.at(196, 44):
        _cut_out(c)
    _counter(c)
    for frame in c.animated():
        with c.at(252, 26):
            _film(c, frame)
        if frame < 4:
            c.words(264, 89, "12:00").fill(GREEN)
            c.box(206, 52, 12, 2).fill(GOLD)


def _tape(c: Canvas, cover: str, ink: str, kind: int) -> None:
    c.box(0, 0, 11, 15).fill(cover).rim(1, 0).shade()
    (c.box(1, 2, 8, 2) - c.box(3 + kind, 0, 1, 5)).fill(ink)
    pictures = (
        c.oval(5, 9.5, 3.5) - c.box(3, 8, 1, 2) - c.box(6, 8, 1, 2),
        c.poly("1,14 5,5 9,14"),
        c.oval(5, 7, 1.5) | c.poly("1,14 3,9 7,9 9,14"),
        c.poly("7,5 2,10 5,10 3,14 9,8 6,8"),
    )
    pictures[kind].fill(ink)


def _cut_out(c: Canvas) -> None:
    """A robot from some film, in cardboard."""
    body = c.poly("0,22 8,17 24,17 32,22 26,46 6,46")
    limbs = c.line("2,24 -6,38 0,48", 7) | c.line("30,24 40,30 42,16", 7)
    legs = c.poly("7,44 25,44 30,78 19,78 16,56 13,78 2,78")
    helmet = c.box(7, 0, 18, 18, 5)
    (body | limbs | legs | helmet | c.box(39, 0, 6, 16)).spread(5).cast(3, 1).edge().fill(CREAM)
    for part in (legs, limbs, body, helmet):
        part.solid(WHITE, STEEL, SLATE, 3)
    c.box(40, 1, 4, 14).edge().fill(SLATE)
    c.box(9, 7, 14, 4).edge().fill(RED)
    (c.box(11, 13, 10, 3) & c.stripes(across=2)).fill(BLACK)
    (c.box(9, 36, 14, 9) & c.stripes(down=3)).fill(BLACK)
    c.oval(16, 27, 4).solid(WHITE, SKY, BLUE, 1)
    c.box(-4, 64, 40, 13).solid(CREAM, GOLD, TAN, 1)
    c.words(0, 67, "3-D!", "system").fill(RED)


def _counter(c: Canvas) -> None:
    c.box(246, 102, 80, 26).solid(RED, RED, WINE, 1)
    c.box(243, 98, 80, 4).cast(0, 3).solid(WHITE, CREAM, STEEL, 1)
    c.box(258, 107, 50, 17).cast().fill(CREAM)
    for x in (261, 268):  # please rewind
        c.poly([(x, 115.5), (x + 7, 110), (x + 7, 121)]).fill(WINE)
    c.box(279, 109, 26, 13, 1).fill(NAVY)
    c.box(282, 112, 20, 7, 3).fill(STEEL)
    for x in (286, 298):
        c.oval(x, 115.5, 2.5).fill(WHITE)
    c.box(250, 85, 50, 12).solid(STEEL, SLATE, NAVY, 1)
    c.box(262, 87, 33, 8).fill(BLACK)
    for pile, x in enumerate((303, 305, 302, 304)):
        c.box(x, 93 - 5 * pile, 16, 4).edge().fill(SLATE)
        c.box(x + 3, 94 - 5 * pile, 9, 2).fill(_COVERS[pile][1])


def _film(c: Canvas, frame: int) -> None:
    screen = c.box(0, 0, 50, 40, 4).edge().grade(BLUE, SKY, CREAM, CREAM)
    c.oval(37, 15, 5).fill(GOLD)
    with c.at(swing(frame, 4), 0):
        c.blob("10,27 10,27 15,17 24,10 24,10 23,18 27,27 27,27").solid(STEEL, SLATE, NAVY, 2, "")
    sea = screen & c.where(c.y > 24 + abs((c.x + frame) % 8 - 4) / 2)
    sea.grade(BLUE, BLUE, NAVY).rim(0, -1).fill(WHITE)
    (screen & c.box(0, frame * 5, 50, 2)).light(0.5)
