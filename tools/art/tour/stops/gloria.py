"""Gloria, in her salon."""

from tools.art.tour._head import HEART, SKIN, TAN, UMBER, Head, Looks
from tools.art.tour._props import around, chequers, sparkle, steam, swing
from tools.assets.canvas import BLACK, WHITE, Canvas

OWN = "776 746 714 413 546 324 247 567 772 112 142"
CREAM, PINK, CERISE, PLUM, LILAC, VIOLET, BLUE, ICE, BLOND, SLATE, GREEN = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 665 434 324 635 413 202 212 421 642 754 772 714 467"
LOOKS = Looks(
    iris=GREEN, brows=UMBER, lips=CERISE, tongue=PINK, lids=BLUE, brow_width=0.5, droop=0.12
)


def portrait(c: Canvas, head: Head) -> None:
    jacket = c.blob("3,47 3,47 1.4,41 5,39.4 14,37.6 26,37.6 35,39.4 38.6,41 37,47 37,47").solid(
        PINK, CERISE, PLUM, 2
    )
    spots = c.where(((c.x + c.y // 3 * 2) % 5 < 1.6) & (c.y % 3 < 1.2))
    (jacket & spots).fill(PLUM)
    c.oval(20, 19, 17, 16).edge().fill(TAN)
    for far, curls in ((15.2, 17), (11.4, 13)):
        for curl in range(curls):
            _curl(c, *around(20, 19.4, far, 0.33 + 0.84 * curl / (curls - 1)), 3.7)
    c.poly("15,37 11,40 14,42 12.6,43.6 19,48").both().solid(WHITE, PINK, PINK, 1, PLUM)
    head.neck("16,33 24,33 25,39 20,46 15,39")
    c.curve("15.6,38.6 20,42 24.4,38.6").fill(BLOND)
    head.skull(HEART, ears=False)
    head.cheeks(CERISE)
    head.nose(1.8, 26)
    head.paint_eyes()
    head.paint_mouth()
    c.box(25.4, 27.4, 0.9, 0.9).fill(UMBER)
    for x, y in ((9.4, 13), (30.6, 13), (27, 9), (13, 8.6), (22.4, 7.6), (17.4, 8)):
        (c.oval(x + 0.6, y + 1.4, 3.4) & head.face & c.inked(SKIN)).fill(TAN)
        _curl(c, x, y, 3.2)
    (c.oval(8.4, 30, 3.6) - c.oval(8.4, 30, 2.4)).both().edge(PLUM).fill(WHITE)


def _curl(c: Canvas, x: float, y: float, size: float) -> None:
    c.oval(x, y, size).solid(CREAM, BLOND, TAN, 1, UMBER if c.fine else TAN)
    if c.fine:
        c.curve([around(x, y, 0.5 + step * 0.3, x + step / 6) for step in range(6)]).fill(TAN)


def room(c: Canvas) -> None:
    wall = c.box(0, 0, 320, 108).fill(LILAC)
    (wall & c.stripes(across=12, w=5)).fill(PINK, 0.5)
    wall.shade(c.reach(190, 50, 190, 110) * 2 - 1.3)
    c.box(0, 84, 320, 24).grade(VIOLET, PLUM).rim(0, -2).fill(BLOND)
    chequers(c, 108, CREAM, SLATE)
    for x in range(0, 321, 16):
        c.box(x - 8, -9, 16, 29, 7.5).cast(0, 2).solid(
            PINK, *(CERISE, PLUM) if x % 32 else (CREAM, PINK), 1
        )
    c.box(106, 26, 52, 56, 12).cast().solid(CREAM, BLOND, TAN, 2)
    glass = c.box(112, 32, 40, 46, 8).edge(UMBER).grade(ICE, ICE, BLUE)
    (glass & (c.line("104,66 140,26", 5) | c.line("118,70 156,28", 2))).fill(WHITE, 0.75)
    c.box(102, 88, 60, 34).solid(PINK, CERISE, PLUM, 3)
    for y in (93, 107):
        c.box(107, y, 48, 11).edge(PLUM).rim(-1, -1).fill(PINK)
        c.box(127, y + 5, 8, 2).fill(BLOND)
    c.box(99, 84, 66, 4).solid(WHITE, CREAM, LILAC, 1)
    for x, h, ink in ((108, 15, BLUE), (116, 11, CERISE), (142, 9, GREEN), (151, 16, BLOND)):
        (c.box(x, 83 - h, 5, h, 1) | c.box(x + 1, 80 - h, 3, 3)).solid(WHITE, ink, ink, 1)
    for x, sitter in ((196, _reader), (256, _poodle)):
        with c.at(x, 30):
            _chair(c)
            sitter(c)
            _hood(c)
    for tip in ("284,62", "290,42", "304,34", "318,44", "324,66"):
        leaf = c.curve(f"305,100 {(int(tip[:3]) + 610) // 3},{int(tip[4:]) + 4} {tip}", 5)
        leaf.solid(BLOND, GREEN, SLATE, 1)
    c.poly("294,100 316,100 313,124 297,124").solid(WHITE, CREAM, LILAC, 4)
    for frame in c.animated():
        for bulb, (x, y) in enumerate(_BULBS):
            c.oval(x, y, 2.5).edge(TAN).fill(WHITE if (bulb + frame // 2) % 4 else BLOND)
        steam(c, 214, 36, frame)
        steam(c, 274, 36, frame + 3)
        sparkle(c, 188, 38, frame)
        c.oval(279 + swing(frame * 2, 2), 84, 4).solid(WHITE, WHITE, PINK, 1)


_BULBS = (
    (109, 72),
    (109, 58),
    (109, 44),
    (116, 31),
    (132, 29),
    (148, 31),
    (155, 44),
    (155, 58),
    (155, 72),
)


def _chair(c: Canvas) -> None:
    c.oval(2, 94, 26, 3).shade()
    c.box(-2, 10, 4, 30).solid(WHITE, ICE, LILAC, 1)
    back = c.box(-19, 34, 38, 42, 6).cast(3, 1).solid(ICE, BLUE, VIOLET, 3)
    (back & c.stripes(across=7)).fill(VIOLET)
    c.box(-3, 78, 6, 14).solid(WHITE, ICE, LILAC, 2)
    c.box(-14, 91, 28, 3, 1).solid(WHITE, ICE, LILAC, 1)
    c.box(-22, 70, 44, 10, 3).solid(ICE, BLUE, VIOLET, 3)


def _hood(c: Canvas) -> None:
    dome = c.blob("-16,25 -16,25 -15,10 0,1 15,10 16,25 16,25").cast(3, 1).edge()
    dome.grade(WHITE, ICE, ICE, LILAC, VIOLET, along=c.reach(-7, 9, 28))
    c.box(-17, 22, 34, 4, 1).solid(PINK, CERISE, PLUM, 1)
    (c.box(-9, 17, 20, 2) & c.stripes(across=3)).fill(SLATE)


def _reader(c: Canvas) -> None:
    for x in (-6, 5):
        c.line([(x, 74), (x, 89)], 5).solid(SKIN, SKIN, TAN, 1)
        c.oval(x, 92, 5, 2.5).solid(PINK, CERISE, PLUM, 1)
    c.poly("-9,40 9,40 16,78 -16,78").solid(BLOND, GREEN, SLATE, 3)
    c.oval(0, 30, 10, 11).solid(SKIN, SKIN, TAN, 2)
    for x in (-4, 4):
        c.oval(x, 31, 3, 2.5).edge().fill(WHITE)
        c.box(x - 2, 30, 2, 2).fill(BLACK)
    c.poly("-17,37 0,40 17,37 17,59 0,62 -17,59").solid(WHITE, CREAM, CREAM, 1)
    c.line("0,40 0,61").fill(LILAC)
    c.box(3, 42, 12, 3).fill(CERISE)
    c.oval(9, 52, 4, 5).fill(BLUE)
    (c.box(-14, 43, 11, 14) & c.stripes(down=3)).fill(LILAC)
    (c.oval(-17, 52, 3) | c.oval(17, 52, 3)).solid(SKIN, SKIN, TAN, 1)


def _poodle(c: Canvas) -> None:
    c.line("10,66 22,58", 2).edge().fill(PINK)
    for x, y, size in (
        (-9, 66, 6),
        (9, 66, 6),
        (0, 54, 11),
        (-5, 71, 4),
        (5, 71, 4),
        (-12, 37, 6),
        (12, 37, 6),
    ):
        puff = c.oval(x, y, size).solid(WHITE, WHITE, PINK, 2)
        (puff & c.specks(0.08)).fill(PINK)
    c.box(-6, 42, 12, 3).edge().fill(CERISE)
    c.oval(0, 31, 9, 9).solid(WHITE, WHITE, PINK, 2)
    c.oval(0, 37, 5, 4).solid(WHITE, CREAM, PINK, 1, PLUM)
    (c.box(-4, 30, 2, 2) | c.box(2, 30, 2, 2) | c.oval(0, 36, 2.5, 1.5)).fill(BLACK)
    c.box(-1, 39, 2, 3).fill(CERISE)
