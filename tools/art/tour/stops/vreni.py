"""Vreni, in her mountain hut at dawn."""

from tools.art.tour._head import ROUND, SKIN, TAN, UMBER, Head, Looks
from tools.art.tour._props import boards, flame, steam, swing
from tools.assets.canvas import BLACK, WHITE, Canvas

OWN = "457 235 745 775 556 223 611 301 761 131 210"
SKY, DUSK, ROSE, CREAM, STONE, SLATE, RED, WINE, GOLD, GREEN, WALNUT = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 754 457 124 761 640 642 421 310 210 611 401 745 131"
WALL = (126, 20)
LOOKS = Looks(iris=DUSK, brows=WHITE, tongue=ROSE, eye_size=0.72, brow_width=1.2)


def portrait(c: Canvas, head: Head) -> None:
    shawl = c.blob("2,47 2,47 4,39 12,35 20,34 28,35 36,39 38,47 38,47").solid(
        GREEN, GREEN, BLACK, 2
    )
    (shawl & c.curve("4,43 12,41.6 17,47", 0.8).both()).fill(GOLD, 0.5)
    scarf = c.blob("20,1.6 20,1.6 30,6 34.6,18 33,30 26,38 20,39 14,38 7,30 5.4,18 10,6")
    scarf.solid(ROSE, RED, WINE, 2.4)
    spots = c.where(((c.x + c.y // 4 * 2) % 4 < 1.1) & (c.y % 4 < 1.1))
    (scarf & spots & c.inked(RED)).fill(WHITE)
    c.blob("20,39 16,40.6 13,45.4 13,45.4 18,44").both().solid(ROSE, RED, WINE, 1)
    c.oval(20, 39.6, 2.2, 1.9).solid(ROSE, RED, WINE, 1)
    head.skull(
        ROUND.replace("31.5,18 32,27", "30.5,18 30.6,27").replace("8,27 8.5,18", "9.4,27 9.5,18"),
        ears=False,
    )
    head.cheeks(RED)
    head.lines(
        "16.4,26 14,29 14,33",
        "10.4,19 11.6,20",
        "10.4,22.4 11.6,21.4",
        "12.6,22.6 15,23.6 17.4,22.6",
    )
    head.lines(
        "15.6,12.6 18,12.2 20,12.4",
        "17,35 20,34.4",
        "11,29 12,32.6",
        "18.8,15.6 19,18",
        "17,28 17.2,29",
    )
    head.nose(2.9, 27)
    head.paint_eyes()
    head.paint_mouth()
    parting = c.blob("20,6.4 20,6.4 20,8.6 20,8.6 14,11.4 9.4,18 9.4,18 10,11 14,7.4").both()
    head.hair(parting, WHITE, WHITE, STONE, 0.8)
    head.strands(parting, STONE, "19,7.4 14,9.6 11,14", "21,7.4 26,9.6 29,14")
    for petal in range(6):
        c.line(
            [
                (30, 8.6),
                (30 + swing(petal, 2.6, petal / 24), 8.6 + swing(petal, 2.6, petal / 24 + 0.25)),
            ],
            1.4,
        ).fill(WHITE)
    c.oval(30, 8.6, 1.1).fill(GOLD)


def room(c: Canvas) -> None:
    for y in range(-2, 116, 13):
        log = c.box(0, y, 320, 12).edge(WALNUT).grade(TAN, UMBER, UMBER, WALNUT)
        for x in range(y * 7 % 60, 320, 83):
            (log & (c.line([(x, y + 5), (x + 22, y + 5)]) | c.oval(x + 40, y + 6, 3, 1.5))).shade()
    boards(c, 114, UMBER, WALNUT)
    c.box(0, 0, 320, 200).shade(c.reach(190, 60, 220, 130) * 3 - 2)
    c.box(108, 14, 124, 78).cast(3, 3).solid(SKIN, TAN, UMBER, 2)
    _view(c)
    for edge, side in ((104, 1), (236, -1)):
        drape = [(0, 12), (26, 12), (20, 36), (8, 60), (12, 84), (0, 84)]
        cloth = c.poly([(edge + side * x, y) for x, y in drape]).cast().edge(WINE).fill(WHITE)
        (cloth & c.stripes(6, 6, 3)).fill(RED, 0.5)
        (cloth & c.stripes(across=6, w=3) & c.stripes(down=6, w=3)).fill(RED)
        c.line([(edge, 61), (edge + side * 9, 59)], 3).edge().fill(GOLD)
    _table(c)
    _stove(c)
    for frame in c.animated():
        x, y = 150 + swing(frame, 1), 43
        c.line([(150, 35), (x, y)]).fill(BLACK)
        c.box(x - 6, y, 13, 10, 2).solid(ROSE, RED, WINE, 1)
        (c.box(x - 4, y + 2, 9, 3) - c.box(x, y, 1, 9)).fill(CREAM)
        for x in (281, 288, 295):
            flame(c, x, 110, 3.4, frame + x, RED, GOLD)
        steam(c, 267, 60, frame)
        with c.at(252 + swing(frame, 1), 28):
            _bell(c)


def _view(c: Canvas) -> None:
    sky = c.box(113, 19, 114, 68).edge().grade(DUSK, SKY, ROSE, CREAM, GOLD)
    (sky & c.poly("113,66 128,54 138,62 150,56 170,70 227,58 227,90 113,90")).fill(SKY)
    peak = sky & c.poly("140,88 164,62 176,46 182,30 189,23 195,28 198,42 208,58 227,74 227,88")
    peak.grade(WHITE, CREAM, ROSE, ROSE)
    shadow = peak & c.poly("189,23 187,36 191,46 186,58 192,72 186,88 230,88 230,20")
    shadow.grade(SKY, DUSK, DUSK)
    for crag in ("183,36 180,48 183,52", "175,54 170,66 174,70", "180,62 177,76", "162,70 154,82"):
        (c.line(crag, 2) & peak).fill(STONE)
    for gully in ("192,32 195,48", "197,56 206,70", "194,66 198,80"):
        c.line(gully, 2).fill(SKY)
    for x in range(110, 232, 7):
        tall = 7 + x * 5 % 8 + abs(x - 178) // 7
        (c.poly([(x - 6, 88), (x, 88 - tall), (x + 6, 88)]) & sky).fill(GREEN).rim(2, 0).fill(BLACK)
    (c.line("113,27 190,43") & sky).fill(SLATE)


def _table(c: Canvas) -> None:
    c.box(104, 116, 140, 12).solid(UMBER, UMBER, WALNUT, 1)
    c.poly("110,104 238,104 248,117 100,117").solid(SKIN, TAN, UMBER, 1)
    side = (c.box(124, 95, 48, 11) | c.oval(148, 106, 24, 6)).cast(4, 1).solid(GOLD, TAN, UMBER, 3)
    top = c.oval(148, 95, 24, 6).edge(UMBER).fill(GOLD)
    (c.poly("148,95 160,100 160,111 148,104") | c.poly("148,95 138,101 138,111 148,104")).fill(
        CREAM
    )
    ((top | side) & c.line("148,95 148,104")).fill(TAN)
    for x, y in ((142, 104), (153, 102), (156, 106), (145, 100)):
        c.oval(x, y, 1.5).fill(TAN)
    (c.oval(215, 102, 6) - c.oval(215, 102, 3)).solid(ROSE, RED, WINE, 1)
    c.box(196, 94, 17, 18, 2).cast(3, 1).solid(ROSE, RED, WINE, 3)
    (c.box(202, 98, 3, 9) | c.box(199, 101, 9, 3)).fill(WHITE)


def _stove(c: Canvas) -> None:
    c.oval(288, 124, 34, 7).fill(GOLD, 0.7 - c.reach(288, 124, 60, 12))
    pipe = c.box(292, 0, 14, 80).cast(3, 0).solid(STONE, SLATE, BLACK, 4)
    (pipe & c.stripes(down=22, w=2)).fill(STONE)
    (c.box(266, 116, 5, 9) | c.box(306, 116, 5, 9)).solid(STONE, SLATE, BLACK, 1)
    c.box(264, 82, 49, 36, 2).cast(3, 1).solid(STONE, SLATE, BLACK, 4)
    c.box(260, 79, 57, 4, 1).solid(WHITE, STONE, SLATE, 1)
    c.box(274, 90, 28, 22, 4).edge(STONE).grade(BLACK, WINE, RED)
    (c.oval(280, 63, 7) - c.oval(280, 63, 5.5)).fill(BLACK)
    c.line("273,73 267,64", 3).solid(GOLD, TAN, UMBER, 1)
    (c.oval(280, 74, 10, 11) & c.box(0, 0, 320, 78)).edge().grade(
        WHITE, GOLD, TAN, UMBER, along=c.reach(276, 68, 15)
    )


def _bell(c: Canvas) -> None:
    strap = c.box(-3, -20, 7, 22).solid(ROSE, RED, WINE, 1)
    (strap & c.box(0, -20, 1, 30) & c.stripes(down=4, w=2)).fill(WHITE)
    c.oval(0, 21, 2.5).edge().fill(SLATE)
    c.blob("-9,20 -9,20 -9,8 -5,1 6,1 10,8 10,20 10,20").edge().grade(
        CREAM, GOLD, TAN, UMBER, along=c.reach(-4, 7, 17, 24)
    )
