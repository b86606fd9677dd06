"""Dot, and her launderette on a wet evening."""

from tools.art.tour._head import ROUND, SHOULDERS, SKIN, TAN, UMBER, Head, Looks
from tools.art.tour._props import around, chequers
from tools.assets.canvas import BLACK, FRAMES, WHITE, Canvas, Shape

OWN = "776 665 445 223 012 466 244 133 746 524 761"
CREAM, BONE, STEEL, SLATE, NIGHT, MINT, TEAL, PINE, PINK, PLUM, GOLD = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 665 444 223 356 134 023 210 421 642 754 761 624 746"
STAND_INS = {PINK: "612", PLUM: "401", MINT: "557"}
LOOKS = Looks(iris=TEAL, eye_size=1.1, brows=STEEL, lips=PLUM, tongue=PINK)
_DRUMS = (126, 174, 222)


def portrait(c: Canvas, head: Head) -> None:
    c.blob("20,3 30,5 34.5,14 33,25 20,26 7,25 5.5,14 10,5").solid(WHITE, BONE, STEEL)
    cardigan = c.blob(SHOULDERS).solid(PINK, PINK, PLUM, 3)
    if c.fine:
        (cardigan & c.stripes(across=2, w=0.4)).fill(PLUM, 0.5)
    c.poly("13,37 27,37 23,47 17,47").edge().fill(MINT)
    head.neck("15,33 25,33 25,38 20,40.5 15,38")
    for x, y in (
        (14.6, 38.6),
        (16.4, 40.6),
        (18.8, 41.6),
        (21.2, 41.6),
        (23.6, 40.6),
        (25.4, 38.6),
    ):
        c.oval(x, y, 1.1).solid(WHITE, WHITE, BONE, 0.6, edge=STEEL if c.fine else "")
    head.skull(ROUND)
    head.cheeks(PINK)
    head.lines(
        "16.5,26.5 14.4,29 14.2,32", "15,12.4 18,12 20,12.2", "17.5,35 20,35.4", "11,30 12,32.5"
    )
    head.nose(2.2, 26.8)
    head.paint_eyes()
    head.paint_mouth()
    lenses = c.blob("9,16.6 9,16.6 15,16.6 18.8,18.4 18.2,23 14.4,24.6 10.6,22.6").both()
    (lenses.spread(0.9 * c.scale + 2) - lenses | c.box(18.5, 18.6, 3, 1)).fill(PLUM)
    fringe = c.blob("20,4 29,6 32,15 28,11.5 20,10 12,11.5 8,15 11,6")
    head.hair(fringe, WHITE, BONE, STEEL, 1)
    for x, y, w, h in (
        (3.5, 13, 5, 8),
        (31.5, 13, 5, 8),
        (7, 5, 8, 5),
        (25, 5, 8, 5),
        (16, 1.5, 8, 5),
    ):
        roller = c.box(x, y, w, h, 1.8).solid(WHITE, MINT, TEAL, 1)
        lock = c.box(x + 2, y, w - 4, h) if w > h else c.box(x, y + 2, w, h - 4)
        (lock & roller).solid(WHITE, BONE, STEEL, 1, edge="")
        if c.fine:
            (lock & (c.stripes(across=1.2, w=0.4) if w > h else c.stripes(down=1.2, w=0.4))).fill(
                STEEL
            )


def room(c: Canvas) -> None:
    c.box(0, 0, 320, 112).grade(MINT, MINT, TEAL, along=c.reach(200, 14, 230, 130))
    tiles = c.box(0, 62, 320, 50).fill(CREAM)
    (tiles & c.stripes(8, 8)).fill(BONE)
    c.box(0, 60, 320, 3).solid(PINK, PINK, PLUM, 1, edge=PINE)
    c.box(0, 0, 320, 14).grade(PINE, TEAL)
    chequers(c, 112, BONE, TEAL)
    panes = _window(c)
    c.box(132, 14, 132, 3).solid(BONE, STEEL, SLATE, 1)
    c.box(136, 18, 124, 3, 1.5).edge(CREAM).fill(WHITE)
    c.box(138, 29, 74, 19, 2).cast().solid(WHITE, CREAM, BONE, 1)
    c.words(147, 32, "DOTOMAT", "system").fill(PLUM)
    c.words(143, 41, "40° 60° 90°").fill(TEAL)
    c.oval(244, 38, 10).cast().solid(PINK, PLUM, PLUM, 1)
    c.oval(244, 38, 7.5).fill(WHITE)
    c.line("240,40 244,38 244,32").fill(BLACK)
    for x in _DRUMS:
        with c.at(x - 23, 66):
            _machine(c)
    for x, ink, dark in ((130, PINK, PLUM), (206, GOLD, TAN), (217, PINK, PLUM)):
        c.box(x, 53, 9, 12).solid(WHITE, ink, dark, 2)
        c.oval(x + 4, 59, 2.5).fill(WHITE)
    _cat(c)
    _dryers(c)
    _basket(c)
    for frame in c.animated():
        with c.at(-frame * 2, frame * 8):
            rain = c.where(
                ((c.x + c.y // 4) % 13 < 1) & ((c.y + (c.x + c.y // 4) // 13 * 23) % 32 < 5)
            )
        (rain & panes).light()
        for number, x in enumerate(_DRUMS):
            _washing(c, x, 98, 10.5, (frame / FRAMES + number / 3) * (-1) ** number)
        for y in (47, 91):
            _washing(c, 290, y, 12.5, -frame / FRAMES + y)
        c.curve([(181, 62), (186, 66), (187 + (0, 1, 2, 1)[frame // 2], 73)], 3).edge().fill(TAN)


def _window(c: Canvas) -> Shape:
    c.box(0, 18, 124, 40).solid(WHITE, BONE, STEEL, 1)
    panes = c.box(0, 22, 120, 32).edge().grade(NIGHT, NIGHT, SLATE)
    c.poly("0,46 14,38 30,46 50,38 66,46 84,38 100,46 108,42 120,48 120,54 0,54").fill(BLACK)
    (c.box(0, 48, 120, 4) & c.stripes(across=17, w=3)).fill(TAN)
    panes.light(0.7 - c.reach(106, 31, 20))
    c.line("114,53 114,29 108,27", 2).fill(SLATE)
    c.oval(106, 30, 4, 2).fill(GOLD)
    return panes


def _machine(c: Canvas) -> None:
    c.oval(26, 55, 27, 3).shade()
    c.box(0, 0, 46, 54, 2).solid(WHITE, CREAM, BONE, 3)
    c.box(2, 3, 40, 8).fill(TEAL).rim(0, -1).fill(PINE)
    c.oval(8, 7, 3).solid(WHITE, BONE, STEEL, 1, edge="")
    c.box(15, 6, 2, 2).fill(GOLD)
    c.box(19, 6, 2, 2).fill(PINK)
    c.box(30, 5, 9, 4).fill(STEEL)
    c.box(32, 6, 5, 1).fill(BLACK)
    c.box(1, 50, 44, 4).grade(STEEL, SLATE)
    c.oval(23, 32, 15).cast(1, 2).solid(WHITE, STEEL, SLATE, 2)
    c.box(36, 28, 4, 8, 1).solid(WHITE, BONE, STEEL, 1)


def _washing(c: Canvas, x: float, y: float, size: float, turns: float) -> None:
    glass = c.oval(x, y, size).edge().fill(NIGHT)
    for place, ink in enumerate((PINK, GOLD, MINT, PLUM, WHITE)):
        sock = [around(x, y, size * (0.75 - n / 5), turns + place / 5 + n / 12) for n in range(3)]
        (c.line(sock, 4) & glass).fill(ink)
    (glass - glass.moved(2, 3)).shade()
    (c.oval(x, y, size - 2) - c.oval(x + 1, y + 1, size - 2) & c.box(x - 9, y - 12, 9, 10)).fill(
        WHITE
    )


def _dryers(c: Canvas) -> None:
    c.box(266, 24, 50, 98, 2).cast(3, 2).solid(CREAM, GOLD, TAN, 3)
    c.box(266, 68, 50, 1).fill(UMBER)
    c.box(267, 114, 48, 8).grade(UMBER, BLACK)
    for y in (47, 91):
        c.oval(290, y, 17).cast(1, 2).solid(WHITE, STEEL, SLATE, 2)
        c.box(269, y - 19, 6, 3).fill(UMBER)


def _cat(c: Canvas) -> None:
    body = c.blob("160,64 163,56 173,53 182,57 183,64 172,65").solid(SKIN, TAN, UMBER, 1)
    (body & c.stripes(across=4) & c.box(167, 50, 14, 9)).fill(UMBER)
    (c.oval(160, 60, 6, 5) | c.poly("154,58 155,51 160,56 165,51 166,58")).solid(SKIN, TAN, TAN, 1)
    (c.line("156,60 158,60") | c.line("161,60 163,60")).fill(BLACK)
    c.oval(160, 63.5, 3, 1.5).fill(CREAM)
    c.box(159, 62, 1, 1).fill(PLUM)


def _basket(c: Canvas) -> None:
    c.blob("238,112 242,104 250,106 256,101 264,106 268,112").solid(WHITE, WHITE, BONE)
    c.blob("246,112 250,106 257,108 258,112").solid(MINT, MINT, TEAL, 1)
    basket = c.poly("236,111 270,111 266,127 240,127").solid(PINK, PINK, PLUM, 3)
    (basket & c.box(241, 115, 24, 9) & c.stripes(across=4, w=2) & c.stripes(down=5, w=3)).fill(PLUM)
    c.box(235, 110, 36, 3, 1).solid(WHITE, PINK, PLUM, 1)
