"""Galina, aboard her space station."""

from tools.art.tour._head import OVAL, SKIN, TAN, UMBER, Head, Looks
from tools.art.tour._props import around, die, stars, swing
from tools.assets.canvas import BLACK, WHITE, Canvas

OWN = "013 136 467 252 565 343 556 223 701 761 210"
NAVY, BLUE, SKY, GREEN, MINT, OLIVE, STEEL, SLATE, RED, GOLD, WALNUT = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 556 334 223 247 013 001 210 421 642 754 761 701 467"
LOOKS = Looks(iris=GREEN, brows=WALNUT, lips=RED, tongue=RED, lids=TAN, brow_width=1)
_LAND = (
    "176,78 186,62 204,60 212,70 202,78 206,92 192,98 188,84",
    "222,62 238,56 248,70 236,84 228,74",
)


def portrait(c: Canvas, head: Head) -> None:
    tail = c.blob("26,9 29,4 33,3.6 36,3 38,1 38,1 38.6,5 36.6,8 38.8,10 38.8,10 34.6,11.6 30,13")
    tail.solid(TAN, UMBER, WALNUT, 0.8)
    head.strands(tail, TAN, "30,6.6 33,5.4 36.6,4.4", "31,8.6 34,7.6 37,6", "31,10 36,10")
    c.curve("6,12 3.6,9 4.6,5.6 2.6,3").fill(UMBER)
    suit = c.blob("0.6,47 0.6,47 2,40 10,37 20,36 30,37 38,40 39.4,47 39.4,47").solid(
        WHITE, WHITE, STEEL, 3
    )
    (suit & c.line("6,38 7.6,47", 1.4).both()).fill(BLUE)
    c.oval(20, 38.4, 12.4, 5.8).solid(WHITE, STEEL, SLATE, 1)
    c.oval(20, 37.4, 10, 4).edge().fill(NAVY)
    head.neck("16,33 24,33 24,39 20,40.6 16,39")
    c.box(28.6, 43.6, 4, 2.4).fill(RED)
    c.blob("20,2.4 29,5 33,15 32,28 26,36 14,36 8,28 7,15 11,5").solid(WHITE, WHITE, STEEL, 2)
    head.skull(
        OVAL.replace("31,17 30.5,26", "30,17 29.6,26").replace("9.5,26 9,17", "10.4,26 10,17"),
        ears=False,
    )
    head.cheeks(TAN)
    head.nose(2, 26.2)
    head.paint_eyes()
    head.paint_mouth()
    fringe = c.blob("10,16 10,16 11,9 20,7 29,9 30,16 30,16 26,11.6 22,12 17,11.4 13,13.4")
    head.hair(fringe, TAN, UMBER, WALNUT, 0.8)
    cap = c.blob("8,15 8,15 11,5.4 20,2.6 29,5.4 32,15 32,15 27,9.6 20,8.4 13,9.6").solid(
        WHITE, WHITE, STEEL, 1.4
    )
    head.strands(cap, STEEL, "14,4.6 13,9", "26,4.6 27,9")
    c.poly([around(20, 5.6, 2.7 - n % 2 * 1.6, 0.75 + n / 10) for n in range(10)]).fill(RED)
    for x in (7.6, 32.4):
        c.oval(x, 21.6, 2.9, 5).solid(STEEL, SLATE, NAVY, 1.2)
    c.curve("7.6,26 9,31.6 12.6,33.6", 0.8).fill(BLACK)
    c.oval(13, 33.8, 1.6, 1.3).solid(STEEL, SLATE, BLACK, 0.6)


def room(c: Canvas) -> None:
    wall = c.box(0, 0, 320, 200).grade(
        SLATE, OLIVE, MINT, MINT, OLIVE, SLATE, BLACK, along=c.y / 160
    )
    seams = (wall & c.stripes(52, 38)).shade()
    (seams.moved(1, 1) - seams).light()
    c.where(((c.x - 4) % 52 < 1) & ((c.y - 4) % 10 < 1)).shade()
    for y, ink, dark in ((16, BLUE, NAVY), (21, RED, WALNUT), (25, GOLD, TAN)):
        c.curve([(x, y + x * y % 7) for x in range(-10, 380, 40)], 3).cast(0, 2).solid(
            ink, ink, dark, 1
        )
    c.oval(208, 68, 57).cast(3, 3).edge().grade(
        WHITE, STEEL, STEEL, SLATE, along=(c.x + c.y - 196) / 160
    )
    for bolt in range(16):
        c.oval(*around(208, 68, 52.5, bolt / 16), 2).solid(WHITE, STEEL, SLATE, 1, SLATE)
    c.oval(208, 68, 48).grade(SLATE, SLATE, STEEL, WHITE, along=(c.x + c.y - 206) / 140)
    space = c.oval(208, 68, 45).edge().fill(BLACK)
    stars(space, SKY, 0.02)
    (space & c.oval(226, 112, 71)).fill(BLUE, 0.5)
    earth = (space & c.oval(226, 112, 68)).edge(SKY).fill(BLUE)
    for land in _LAND:
        coast = ((c.blob(land) | c.blob(land).halo() & c.specks(0.3)).spread(3) & earth).fill(GREEN)
        coast.edge(SKY).fill(GOLD, 0.9 - c.reach(204, 72, 40, 12))
        coast.rim(2, 2).fill(OLIVE)
    for cloud in (
        "168,90 180,84 196,88",
        "196,56 210,52 226,56",
        "208,86 218,78 228,84 222,92 214,90",
        "200,104 222,100 240,92",
    ):
        (c.curve(cloud, 7) & earth).fill(WHITE, 0.25)
        ((c.curve(cloud, 4) & c.specks(0.2)).spread(3) & earth).fill(WHITE)
    earth.shade(c.reach(190, 60, 62) * 3 - 2.2)
    (earth.halo() - space).fill(BLACK)
    _consoles(c)
    for frame in c.animated():
        for lamp in range(12):
            lit = (lamp * 5 + frame // 2) % 3
            ink = (RED, GOLD, GREEN)[lamp % 3] if lit else WALNUT
            c.box(276 + lamp % 4 * 10, 74 + lamp // 4 * 7, 7, 4).edge().fill(ink)
        c.line([(x, 51 + swing(frame, 7, x / 16)) for x in range(278, 311, 2)]).fill(GREEN)
        for x, y, size, face in (
            (124, 48, 15, 5),
            (146, 96, 19, 1),
            (190, 36, 9, 3),
            (252, 108, 14, 6),
        ):
            die(
                c,
                x,
                y + swing(frame, 2, x / 50),
                size,
                x / 90 + swing(frame, 2, y / 40) / 90,
                face,
                STEEL,
            )


def _consoles(c: Canvas) -> None:
    c.box(271, 34, 48, 86, 2).cast().solid(STEEL, SLATE, NAVY, 2)
    screen = c.box(277, 40, 35, 24, 3).edge().fill(BLACK)
    (screen & c.stripes(7, 6)).fill(OLIVE, 0.5)
    for x in (283, 305):
        c.oval(x, 107, 8).edge().fill(WHITE)
        c.line([(x, 107), (x + 3, 101)]).fill(RED)
    c.box(104, 68, 26, 34).cast().solid(WHITE, WHITE, STEEL, 1)
    c.box(107, 71, 20, 22).grade(SKY, SKY, WHITE)
    c.box(107, 87, 20, 6).fill(GREEN)
    c.box(111, 81, 9, 8).fill(UMBER)
    c.poly("109,82 115.5,75 122,82").fill(RED)
    c.box(114, 66, 6, 4).fill(GOLD)
