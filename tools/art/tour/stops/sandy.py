"""Sandy, in her aerobics studio."""

from tools.art.tour._head import HEART, SHOULDERS, Head, Looks
from tools.art.tour._props import boards, sparkle, swing
from tools.assets.canvas import BLACK, WHITE, Canvas

INKS = [
    "725",
    "513",
    "756",
    "266",
    "144",
    "567",
    "771",
    "642",
    "445",
    "223",
    "426",
    "532",
    "321",
    "210",
]
PINK, ROSE, BLUSH, AQUA, TEAL, MIST, GOLD, PINE, STEEL, SLATE, VIOLET, BROWN, UMBER, DARK = INKS
TABLE = "776 567 445 213 771 642 532 321 210 100 725 513 266 144"
WALL = (128, 72)
STAND_INS = {BROWN: "421", UMBER: DARK, PINK: "711", BLUSH: "712", AQUA: "667"}
LOOKS = Looks(UMBER, BLACK, PINK, ROSE, VIOLET, 0.7, 1.05, skin=(BROWN, UMBER, DARK))
_NOTE = ("..###", "..#.#", "..#..", "..#..", "###..", "###..")


def portrait(c: Canvas, head: Head) -> None:
    for x, y, size in ((35, 19, 3.6), (35, 13, 4.2), (33, 7, 5), (27, 5, 4.4)):
        curl = c.oval(x, y, size).solid(UMBER, DARK, BLACK, 1.4)
        head.strands(curl, UMBER, f"{x - 2},{y} {x},{y - 1.6} {x + 1.4},{y - 0.6}")
    body = c.blob(SHOULDERS).solid(PINE, BROWN, UMBER, 3)
    head.neck("16,33 24,33 24.4,38 20,41 15.6,38")
    c.box(12, 38.6, 16, 5).fill(BROWN)
    (body & c.poly("9,36 13,36 15,42 20,44 25,42 27,36 31,36 30,47 10,47")).solid(
        BLUSH, PINK, ROSE, 1
    )
    c.poly("10,47 15,43.6 20,46 25,43.6 30,47").fill(AQUA)
    head.skull(HEART)
    if c.fine:
        c.curve("11.6,24.4 13,25.4 15,25.4").fill(PINE)
    head.nose(2.8, 26)
    head.paint_eyes()
    head.paint_mouth()
    hair = c.blob("8,19 8,19 8.6,9 14,4.6 20,3.6 26,4.6 31.4,9 32,19 32,19 29,12 20,9 11,12")
    head.hair(hair, UMBER, DARK, BLACK)
    head.strands(hair, UMBER, "11,9 17,5.6 25,5", "16,8 21,6 26,5.6")
    c.line("25.4,3.6 29.4,6.6", 2.4).solid(WHITE, GOLD, PINE, 1)
    band = c.blob(
        "8,15.6 8,15.6 8.4,12 14,9 20,8.2 26,9 31.6,12 32,15.6 32,15.6 26,12.6 20,11.8 14,12.6"
    )
    head.hair(band, WHITE, AQUA, TEAL, 1)
    (c.curve("8,14 14,10.8 20,10 26,10.8 32,14", 0.8) & band).fill(PINK)
    c.poly("8.4,26 11,32 5.6,32").both().solid(WHITE, GOLD, PINE, 1)


def room(c: Canvas) -> None:
    wall = c.box(0, 0, 320, 108).grade(BLUSH, BLUSH, PINK, along=c.reach(90, 50, 300, 120))
    for x, y in ((4, 22), (88, 18), (6, 84), (96, 60), (292, 78), (304, 14)):
        with c.at(x, y):
            c.poly("0,10 6,0 13,9").cast(1, 2).fill(AQUA if x % 8 else GOLD)
            c.curve("-2,20 2,16 5,21 9,16 12,21", 2).fill(VIOLET)
    (wall & c.specks(0.004).spread(2)).fill(WHITE)
    floor = boards(c, 108, PINE, BROWN)
    c.box(0, 103, 320, 5).solid(WHITE, AQUA, TEAL, 1)
    _mirror(c)
    (floor & c.poly("124,108 280,108 300,140 110,140")).fill(GOLD, 0.25)
    for x in (120, 200, 282):
        c.box(x, 72, 2, 36).solid(WHITE, STEEL, STEEL, 1)
    c.box(100, 69, 196, 3, 1).cast(0, 4).solid(GOLD, PINE, BROWN, 1)
    towel = c.poly("246,67 262,67 263,90 247,92").cast().solid(WHITE, WHITE, MIST, 3)
    (towel & c.box(240, 82, 30, 6) & c.stripes(down=3, w=2)).fill(PINK)
    c.oval(299, 124, 17, 3).shade()
    c.oval(298, 108, 16).edge().grade(WHITE, AQUA, AQUA, TEAL, along=c.reach(292, 101, 25))
    c.oval(298, 46, 11).cast().solid(WHITE, GOLD, PINE, 1)
    c.oval(298, 46, 8.5).fill(WHITE)
    for x, y in ((246, 120), (258, 124)):
        c.box(x, y - 1, 18, 2).edge().fill(MIST)
        (c.box(x, y - 4, 5, 8, 1.5) | c.box(x + 13, y - 4, 5, 8, 1.5)).solid(
            BLUSH, VIOLET, SLATE, 1
        )
    with c.at(130, 80):
        _blaster(c)
    for frame in c.animated():
        c.line([(298, 46), (298 + swing(frame, 7), 46 - swing(frame, 7, -0.25))]).fill(ROSE)
        with c.at(130, 80):
            _beat(c, frame)
        for x, lag, ink in ((140, 0, PINK), (182, 3, VIOLET), (222, 5, TEAL)):
            c.grid(x + swing(frame, 2), 60 - (frame + lag) % 8 * 4, _NOTE, "#").edge(WHITE).fill(
                ink
            )
        sparkle(c, 268, 26, frame)


def _mirror(c: Canvas) -> None:
    c.box(116, 16, 164, 84).cast(3, 2).solid(WHITE, STEEL, SLATE, 1)
    glass = c.box(119, 19, 158, 78).grade(MIST, MIST, AQUA)
    (glass & c.box(0, 84, 320, 20)).fill(PINE, 0.5)
    for x, ink in ((160, PINK), (240, VIOLET)):
        with c.at(x, 28):
            limbs = c.line("-13,2 -7,12 7,12 14,2", 3) | c.line("-10,54 -7,40 0,28 12,36 20,46", 5)
            (limbs | c.oval(0, 4, 4, 5) | c.oval(2, -2, 5, 3)).fill(STEEL)
            c.poly("-6,10 6,10 3,22 6,29 0,34 -5,28 -3,22").fill(ink)
            (c.line("-10,53 -9,46", 6) | c.line("19,45 15,40", 6) | c.box(-4, 1, 8, 2)).fill(ink)
    for x, w in ((128, 9), (141, 3), (214, 5), (262, 12)):
        (glass & c.poly([(x + 20, 19), (x + 20 + w, 19), (x - 20 + w, 97), (x - 20, 97)])).fill(
            WHITE, 0.5
        )
    c.box(197, 19, 1, 78).fill(STEEL)


def _blaster(c: Canvas) -> None:
    c.oval(54, 46, 56, 3).shade()
    c.line("92,2 112,-26").fill(SLATE)
    c.line("16,2 18,-6 84,-6 86,2", 3).solid(WHITE, STEEL, SLATE, 1)
    (c.box(34, -2, 34, 3) - c.stripes(across=6)).fill(SLATE)
    c.box(0, 1, 102, 44, 3).solid(WHITE, STEEL, SLATE, 3)
    c.box(4, 4, 93, 6).fill(BLACK)
    (c.box(6, 6, 60, 2) & c.stripes(across=3)).fill(AQUA)
    c.box(41, 4, 1, 6).fill(PINK)
    for x in (78, 89):
        c.oval(x, 7, 2.5).fill(MIST)
    c.box(37, 27, 27, 14, 1).edge(MIST).fill(BLACK)
    c.box(40, 30, 21, 8).fill(GOLD)
    c.box(37, 13, 27, 11).fill(BLACK)


def _beat(c: Canvas, frame: int) -> None:
    for x in (19, 81):
        c.oval(x, 27, 14).edge().fill(PINK).rim(-1, -1).fill(BLUSH)
        c.oval(x, 27, 11.5).grade(BLACK, SLATE, BLACK, along=c.reach(x + 3, 30, 15))
        c.oval(x, 27, 4 + 2 * (frame % 4 == 0)).solid(WHITE, MIST, STEEL, 1)
    for bar in range(6):
        height = 2 + (bar * 5 + frame * (3 + bar)) % 8
        c.box(39 + 4 * bar, 23 - height, 3, height).grade(PINK, GOLD, AQUA, along=(c.y - 13) / 8)
    for x in (45, 56):
        c.oval(x, 34, 3).fill(BLACK)
        c.box(x - 1 + swing(frame, 1), 33 + swing(frame, 1, 0.25), 2, 2).fill(WHITE)
