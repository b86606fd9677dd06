"""Piers, in his office at the top of a tower."""

import random

from tools.art.tour._head import SHOULDERS, SKIN, TAN, UMBER, Head, Looks
from tools.art.tour._props import sparkle, stars
from tools.assets.canvas import BLACK, WHITE, Canvas

OWN = "001 113 324 624 467 445 223 272 031 701 762"
NIGHT, INDIGO, VIOLET, ROSE, SKY, STEEL, SLATE, GREEN, PINE, RED, GOLD = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 556 334 223 345 123 012 101 421 642 754 762 701 467"
LOOKS = Looks(iris=SKY, brows=NIGHT, tongue=ROSE, eye_size=0.85, droop=0.14, brow_width=1.1)
_JAW = "20,6 28.5,8.5 30.6,17 30,28 25,36.6 20,38 15,36.6 10,28 9.4,17 11.5,8.5"
_PRICES = (14, 11, 13, 8, 10, 4, 9, 12)


def portrait(c: Canvas, head: Head) -> None:
    shirt = c.blob(SHOULDERS).solid(WHITE, SKY, STEEL, 3)
    (shirt & c.stripes(across=2, w=0.6) & c.inked(SKY)).fill(WHITE)
    (shirt & c.line("9,37 10.6,47", 2.6).both()).solid(RED, RED, ROSE, 0.8)
    head.neck("15.6,33 24.4,33 24.4,38 20,41 15.6,38")
    c.poly("18,40 22,40 21.4,43 22.6,47 17.4,47 18.6,43").solid(WHITE, GOLD, TAN, 1)
    c.poly("14.6,36 19.6,40.4 16.6,43.6 13.2,38").both().solid(WHITE, WHITE, SKY, 1)
    head.skull(_JAW)
    head.lines("11.6,25 13.6,27.4 14,30")
    c.line("20,35.4 20,37").fill(TAN)
    head.nose(1.9, 26.6)
    head.paint_eyes()
    head.paint_mouth()
    back = "8.6,20 8.6,20 7.6,10 12,3.4 21,1.6 29,3.6 32.4,10 31.4,20 31.4,20"
    hair = c.blob(f"{back} 29,14 27.4,9.4 20,10.8 20,10.8 12.6,9.4 11,14")
    head.hair(hair, STEEL, INDIGO, NIGHT)
    head.strands(
        hair,
        STEEL,
        "13,8.6 13.6,5.6 16,3.6",
        "16,9 16.6,5.6 19,3",
        "20,9.4 20.6,5.6 23,3",
        "24,8.6 26,4.6",
    )
    if c.fine:
        c.curve("11,7.6 12,5.6 14,4.2").fill(WHITE)
    c.line("36,16 37,4", 1).fill(BLACK)
    c.poly("31,17 37,16 37.6,34 28.6,37 28,33.6 31.6,31").solid(WHITE, STEEL, SLATE, 1.4)
    c.box(33, 18.6, 2, 1).fill(RED)
    c.blob("32.6,25 38.6,24 39,34 37,42 32,42 33.6,35").solid(SKIN, SKIN, TAN, 1.2)
    for y in (27, 29.6, 32.2):
        c.line([(33, y), (36.4, y - 0.4)]).fill(UMBER)
    c.box(31.6, 39, 6.4, 2).solid(WHITE, GOLD, TAN, 1)
    c.box(31, 42, 7.6, 5).solid(WHITE, WHITE, SKY, 1.4)


def room(c: Canvas) -> None:
    sky = c.box(0, 0, 320, 104).grade(NIGHT, INDIGO, VIOLET, ROSE, TAN, along=(c.y - 16) / 74)
    stars(sky & c.box(0, 0, 320, 50), STEEL, 0.006)
    chance = random.Random(7).random
    for ink, lowest, lit in ((VIOLET, 78, 0), (INDIGO, 88, 0.2), (NIGHT, 100, 0.4)):
        x = -4
        while x < 320:
            w, y = 10 + int(chance() * 5) * 3, lowest - int(chance() ** 2 * 40)
            tower = (
                c.box(x, y, w, 110 - y) | c.box(x + 3, y - 3, w - 6, 3) | c.box(x + 5, y - 8, 1, 8)
            )
            tower.fill(ink).rim(-1, 0).light()
            panes = c.box(x + 2, y + 2, w - 3, 99) - c.stripes(2, 3) - c.stripes(down=3, w=2)
            (panes & c.specks(lit, x)).fill(GOLD if lit > 0.3 else TAN)
            x += w + int(chance() * 9 * (lit > 0))
    for x in (102, 210, 316):
        c.box(x, 0, 4, 104).solid(STEEL, SLATE, NIGHT, 1)
    (c.box(0, 0, 320, 36) & c.stripes(down=4, w=2) & c.where(c.y < 38 - c.x % 107 / 8)).fill(
        SLATE
    ).rim(0, -1).fill(STEEL)
    c.box(0, 11, 320, 11).edge(SLATE).fill(BLACK)
    desk = c.box(0, 104, 320, 96).edge().grade(SLATE, NIGHT, BLACK, BLACK)
    desk.rim(0, -1).fill(STEEL)
    for x in (200, 258):
        with c.at(x, 64):
            _terminal(c)
    c.line("118,119 118,90 160,90 160,119", 2).solid(WHITE, STEEL, STEEL, 1)
    c.box(112, 119, 54, 4).solid(STEEL, SLATE, NIGHT, 1)
    (
        c.poly("176,92 184,92 182,108 178,108") | c.box(179, 108, 2, 11) | c.box(175, 119, 10, 2)
    ).edge().fill(SKY)
    c.poly("177,96 183,96 181,107 179,107").fill(GOLD)
    for frame in c.animated():
        for x in range(-frame * 6, 320, 48):
            c.words(x, 14, "£").fill(GOLD)
            c.words(x + 7, 14, "↑5000").fill(GREEN)
        _cradle(c, frame)
        with c.at(206, 70):
            c.line([(5 * n, _PRICES[(n + frame) % 8] + 12 - 2 * n) for n in range(8)]).fill(GREEN)
        for row in range(6):
            digits = c.box(265, 71 + 4 * row, 34, 2) - c.stripes(across=9, w=2)
            (digits & c.specks(0.7, row + frame // 2)).fill(
                GREEN if (row + frame // 2) % 4 else WHITE
            )
        c.box(180, 105 - frame, 1, 1).fill(WHITE)
        sparkle(c, 176, 92, frame)


def _terminal(c: Canvas) -> None:
    c.box(6, 52, 38, 12).fill(PINE, 0.9 - (c.y - 52) / 14)
    c.box(14, 38, 22, 7).solid(STEEL, SLATE, NIGHT, 2)
    c.box(0, 0, 50, 40, 3).solid(WHITE, STEEL, SLATE, 3)
    screen = c.box(4, 4, 40, 29, 3).edge().grade(PINE, BLACK, along=c.reach(22, 17, 32, 26) * 2 - 1)
    (screen & c.stripes(down=2)).shade(0.25)
    c.box(38, 35, 3, 2).fill(RED)
    c.poly("2,47 48,47 53,56 -3,56").solid(WHITE, STEEL, SLATE, 1)
    (c.poly("4,48 46,48 49,54 1,54") & c.stripes(3, 2)).fill(SLATE)


def _cradle(c: Canvas, frame: int) -> None:
    out = (0, -7, -10, -7, 0, 7, 10, 7)[frame]
    for ball, x in enumerate(range(127, 152, 6)):
        away = out if ball == (4 if out > 0 else 0) else 0
        y = 111 - away**2 // 30
        c.line([(x, 91), (x + away, y)]).fill(STEEL)
        c.oval(x + away + 0.5, y + 0.5, 2.8).solid(WHITE, SKY, STEEL, 1)
