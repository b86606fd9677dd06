"""Rusty, at a transport cafe in the small hours."""

from tools.art.tour._head import SKIN, SQUARE, TAN, UMBER, Head, Looks
from tools.art.tour._props import moon, stars, steam
from tools.assets.canvas import BLACK, WHITE, Canvas

OWN = "012 124 556 223 611 301 630 761 775 142 210"
NIGHT, BLUE, STEEL, SLATE, RED, WINE, GINGER, GOLD, CREAM, GREEN, WALNUT = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 754 334 012 761 630 642 421 310 100 611 401 556 142"
WALL = (116, 30)
STAND_INS = {GINGER: "520"}
LOOKS = Looks(iris=BLUE, brows=GINGER, tongue=RED, brow_width=1.8, eye_size=0.8)


def portrait(c: Canvas, head: Head) -> None:
    shirt = c.blob("0.6,47 0.6,47 1.6,39 9,35 20,34 31,35 38.4,39 39.4,47 39.4,47")
    shirt.solid(GREEN, GREEN, NIGHT, 2)
    (shirt & c.stripes(6, 6, 2)).fill(NIGHT, 0.5)
    head.skull(SQUARE)
    head.cheeks(RED)
    jaw = "8.4,20 8.4,20 11,26.6 16,27.4 20,27 24,27.4 29,26.6 31.6,20 31.6,20"
    beard = c.blob(f"{jaw} 33.4,30 30,39 24,42 20,44.6 16,42 10,39 6.6,30")
    (beard.solid(TAN, GINGER, UMBER, 2.4, UMBER).halo() - head.face).fill(BLACK)
    head.strands(
        beard,
        UMBER,
        "10,29 11,34 13,38",
        "14,35 16,40",
        "20,37 20,42",
        "26,35 24,40",
        "30,29 29,34 27,38",
    )
    head.strands(beard, GOLD, "9,27 9.4,32", "12.6,31 13.6,35", "17.6,37 18,40", "23,37 22.4,39.6")
    c.oval(20, 31.6, 4.4, 1.8).fill(SKIN)
    head.paint_eyes()
    head.paint_mouth()
    c.blob("20,27 15.6,26.8 12.6,29.6 12,32 16,29.6 20,29").both().solid(
        GOLD, GINGER, UMBER, 0.8, UMBER
    )
    c.oval(20, 24.8, 3, 2.5).solid(
        WHITE if c.fine else SKIN, SKIN, TAN, 1, UMBER if c.fine else TAN
    )
    crown = c.blob("8,13 8,13 9.6,4 20,1.2 30.4,4 32,13 32,13").solid(RED, RED, WINE, 2)
    (crown & c.specks(1)).fill(WINE, 0.25)
    c.blob("12,11 12,11 13,3.4 20,1.6 27,3.4 28,11 28,11").solid(WHITE, CREAM, STEEL, 1, WINE)
    c.poly("21.6,3 16.6,6.6 19.6,6.6 18,9.4 23.6,5.4 20.4,5.4").fill(RED)
    head.hair(
        c.blob("6,14.6 10,10.6 20,9.4 30,10.6 34,14.6 27,13 20,12.4 13,13"), SKIN, RED, WINE, 1
    )


def room(c: Canvas) -> None:
    wall = c.box(0, 0, 320, 104).grade(CREAM, GOLD, TAN, UMBER, along=c.reach(60, 30, 330, 150))
    (wall & c.stripes(across=10)).shade(0.5)
    c.box(104, 15, 154, 78).cast().solid(WHITE, CREAM, TAN, 1)
    _lorry_park(c)
    c.box(264, 16, 54, 34).cast().solid(TAN, UMBER, WALNUT, 1)
    c.box(267, 19, 48, 28).fill(NIGHT)
    (c.box(272, 21, 7, 6, 1) | c.box(279, 22, 3, 3) - c.box(279, 23, 2, 1)).fill(WHITE)
    c.oval(277, 32.5, 6, 3).fill(WHITE)
    c.oval(277, 32.5, 2).fill(GOLD)
    c.curve("271,40 277,43 283,40", 3).fill(GINGER)
    for y, price in ((22, "...15"), (30, "...40"), (38, "...65")):
        c.words(284, y, price).fill(WHITE)
    cloth = c.box(0, 102, 320, 98).edge().fill(WHITE)
    depth = 150 / (c.y - 70).clip(1)
    along, across = c.where((c.x - 190) * depth // 44 % 2 == 0), c.where(depth // 0.42 % 2 == 0)
    (cloth & (along | across)).fill(RED, 0.5)
    (cloth & along & across).fill(RED)
    with c.at(288, 56):
        _urn(c)
    _breakfast(c)
    for frame in c.animated():
        steam(c, 288, 50, frame)
        steam(c, 227, 98, frame + 4)
        for x in (190, 199, 208):
            c.box(x, 32, 3, 2).fill(GOLD if (x // 9 + frame // 2) % 2 else GINGER)
        (c.box(108 + frame * 19, 51, 2, 1) & c.inked(NIGHT, BLACK)).fill(GOLD)


def _lorry_park(c: Canvas) -> None:
    sky = c.box(108, 19, 146, 70).edge().grade(BLACK, NIGHT, BLUE, BLUE)
    stars(sky & c.box(0, 0, 320, 50), STEEL)
    moon(c, 240, 31, 7, CREAM, STEEL)
    (sky & c.blob("100,60 130,46 180,52 230,50 270,48 260,90 100,90")).fill(NIGHT)
    (sky & c.box(0, 70, 320, 30)).grade(SLATE, NIGHT)
    (sky & c.poly("222,68 254,60 254,88 226,76")).fill(GOLD, 0.75 - (c.x - 222) / 60)
    c.box(112, 74, 110, 4).fill(BLACK)
    trailer = c.box(108, 33, 72, 39).solid(WHITE, STEEL, SLATE, 2)
    (trailer & c.stripes(across=6)).shade(0.5)
    (c.box(108, 45, 72, 14).fill(BLUE).halo() & trailer).fill(GOLD)
    c.words(120, 48, "RUSTY", "system").fill(CREAM)
    c.box(182, 26, 3, 44).solid(WHITE, STEEL, SLATE, 1)
    cab = c.poly("187,35 214,35 220,54 222,56 222,77 187,77").solid(SKIN, RED, WINE, 2)
    c.poly("199,39 212,39 217,54 199,54").edge().grade(BLUE, NIGHT)
    c.line("203,52 210,41").fill(STEEL)
    (cab & c.box(180, 59, 50, 2)).fill(GOLD)
    c.box(219, 67, 4, 5).edge().fill(WHITE)
    c.box(214, 75, 10, 4).solid(WHITE, STEEL, SLATE, 1)
    for x in (122, 139, 172, 203):
        c.oval(x, 79, 7.5).fill(BLACK).rim(-1, -1).fill(SLATE)
        c.oval(x, 79, 3.5).solid(WHITE, STEEL, SLATE, 1, "")


def _urn(c: Canvas) -> None:
    c.oval(3, 57, 24, 3).shade()
    (c.line("-18,14 -23,14 -23,24 -18,24", 2) | c.line("18,14 23,14 23,24 18,24", 2)).fill(BLACK)
    c.box(-3, -4, 6, 4, 1).edge().fill(SLATE)
    chrome = (STEEL, WHITE, WHITE, STEEL, STEEL, SLATE, GOLD, STEEL, SLATE)
    for part in (
        c.oval(0, 8, 16, 8),
        c.box(-15, 48, 30, 8),
        c.box(-18, 7, 36, 43, 2),
        c.box(-19, 6, 38, 3),
    ):
        part.edge().grade(*chrome, along=(c.x + 18) / 36)
    c.box(7, 14, 3, 24).edge().grade(WHITE, UMBER, UMBER, UMBER)
    c.line("-5,38 -5,47", 4).solid(CREAM, GOLD, GINGER, 1)
    c.box(-9, 34, 9, 3, 1).edge().fill(RED)


def _breakfast(c: Canvas) -> None:
    c.oval(168, 117, 38, 10).cast().solid(WHITE, WHITE, STEEL, 2)
    c.oval(167, 116, 31, 7).halo().fill(BLUE)
    beans = c.blob("172,116 182,111 194,114 192,120 178,121").edge(UMBER).fill(GINGER)
    (beans & c.specks(0.2)).fill(GOLD)
    for y in (110, 115):
        c.curve([(160, y), (168, y - 2), (177, y)], 4).solid(TAN, UMBER, WALNUT, 1)
    c.blob("140,116 146,110 158,112 163,119 150,122").edge(TAN).fill(CREAM)
    c.oval(151, 115, 5, 3.5).solid(WHITE, GOLD, GINGER, 1, "")
    (c.oval(238, 110, 6) - c.oval(238, 110, 3)).solid(WHITE, WHITE, STEEL, 1)
    mug = c.box(218, 100, 18, 21, 3).cast(3, 1).solid(WHITE, WHITE, STEEL, 3)
    (mug & c.stripes(down=6, w=3) & c.box(0, 106, 320, 12)).fill(BLUE)
    c.oval(227, 102, 7.5, 2).fill(UMBER)
    c.oval(115, 108, 10, 9).cast().edge().grade(
        WHITE, RED, RED, RED, WINE, along=c.reach(111, 104, 15)
    )
    c.poly("107,102 113,99 115,91 117,99 123,102 117,102 115,105 113,102").edge().fill(GREEN)
