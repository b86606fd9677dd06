"""Bob, in his study."""

from tools.art.tour._head import SHOULDERS, SKIN, SQUARE, TAN, UMBER, Head, Looks
from tools.art.tour._props import die, sparkle, spines, steam, swing
from tools.assets.canvas import BLACK, WHITE, Canvas

OWN = "776 665 444 223 070 021 032 210 761 611 135"
CREAM, BONE, GREY, GRAPHITE, DESKTOP, PINE, GREEN, WALNUT, GOLD, RED, BLUE = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 665 332 223 142 031 021 210 421 642 754 761 611 467"
LOOKS = Looks(iris=UMBER, brows=WALNUT, tongue=RED, brow_width=1.7, eye_size=0.95)


def portrait(c: Canvas, head: Head) -> None:
    jacket = c.blob(SHOULDERS).solid(GREY, GRAPHITE, BLACK, 2)
    head.strands(jacket, BLACK, "11,38 10.6,42 14,47", "29,38 29.4,42 26,47")
    c.poly("12,35 28,35 24,47 16,47").solid(WHITE, WHITE, BONE, 2)
    head.neck("14.6,33 25.4,33 25,37.6 20,39.6 15,37.6")
    c.poly("20,41.4 14,38.6 13.6,44.4").both().solid(TAN, RED, WALNUT, 0.8)
    c.box(18.4, 39.8, 3.2, 3.2, 1).solid(TAN, RED, WALNUT, 0.8)
    head.skull(SQUARE)
    head.cheeks(TAN)
    head.lines("18,35.2 20,34.8", "12.6,23.2 15,24 17.4,23.2")
    head.nose(2.7, 26)
    head.paint_eyes()
    head.paint_mouth()
    tash = c.blob("20,27.4 16,27 12.6,29 11.6,32 11.6,32 15.4,30 20,29.6").both()
    tash.solid(UMBER, WALNUT, WALNUT, 1, "")
    crown = "8.6,21 8.6,21 7.4,11 11,4 19,1.4 27,2.6 32.4,8 32.4,15 31.4,21 31.4,21"
    hair = head.hair(
        c.blob(f"{crown} 29.4,13 26.6,7.6 26.6,7.6 20,10.6 12.6,11.6 10.6,15"),
        UMBER,
        WALNUT,
        BLACK,
        1,
    )
    head.strands(
        hair, UMBER, "25,6 19,8.4 12,9.6", "24,4.6 18,5.6 11,8", "22,3 17,3.4 13,5", "28,6 30.4,10"
    )
    (hair & c.box(0, 16, 40, 6)).fill(GREY)


def room(c: Canvas) -> None:
    wall = c.box(0, 0, 320, 200).grade(GREEN, GREEN, PINE, BLACK, along=c.reach(130, 70, 270, 130))
    (wall & c.where(abs(c.x % 14 - 7) + abs((c.y + c.x // 14 * 8) % 16 - 8) < 3)).shade()
    c.box(256, 0, 64, 104).solid(TAN, UMBER, WALNUT, 1)
    for shelf, y in enumerate((12, 42, 72)):
        c.box(260, y, 60, 26).grade(BLACK, WALNUT)
        if shelf == 1:
            for x, tall in ((271, 15), (290, 22), (309, 17)):
                _cup(c, x, y + 26, tall)
        else:
            spines(c, 261, y + 6, 58, 20, (RED, BLUE, GREEN, TAN, BONE, GRAPHITE), y)
    c.box(168, 14, 62, 17).cast().solid(CREAM, GOLD, TAN, 1)
    c.box(171, 17, 56, 11).fill(CREAM)
    c.words(175, 20, "BOB 1988").fill(UMBER)
    desk = (
        c.box(0, 100, 320, 100)
        .edge()
        .grade(TAN, UMBER, WALNUT, BLACK, along=c.reach(124, 106, 300, 70))
    )
    (desk & c.stripes(down=5) & c.specks(0.06).spread(7)).shade()
    c.poly("110,58 142,58 160,104 96,104").fill(GOLD, 0.55 - (c.y - 58) / 130)
    c.line("126,104 126,50", 3).solid(CREAM, GOLD, TAN, 1)
    c.oval(126, 105, 11, 3).solid(CREAM, GOLD, TAN, 1)
    c.poly("114,36 138,36 146,58 106,58").edge().grade(RED, RED, TAN, GOLD)
    with c.at(160, 38):
        _computer(c)
    for pile, ink in enumerate((BLUE, GRAPHITE, RED, BLUE)):
        with c.at(286 + pile * 3 % 4, 116 - 3 * pile):
            c.poly("4,0 24,0 28,8 0,8").edge().fill(ink)
            c.poly("7,4 21,4 23,8 5,8").fill(CREAM)
            c.box(9, 0, 10, 2).fill(BONE)
    die(c, 112, 117, 10, 0.04, 5, BONE)
    die(c, 129, 119, 10, -0.05, 1, BONE)
    (c.oval(279, 99, 5) - c.oval(279, 99, 2.5)).solid(WHITE, CREAM, BONE, 1)
    c.box(262, 92, 15, 16, 2).cast().solid(WHITE, CREAM, BONE, 3)
    c.oval(269.5, 94, 6, 1.5).fill(WALNUT)
    for frame in c.animated():
        steam(c, 269, 90, frame)
        sparkle(c, 285, 48, frame)
        with c.at(216 + swing(frame, 5), 76 + swing(frame, 1, 0.25)):
            c.poly("0,0 5,5 2,5 0,7").edge(WHITE).fill(BLACK)
        c.box(152, 118, 3, 1).fill(DESKTOP if frame < 4 else GREY)


def _cup(c: Canvas, x: int, foot: int, tall: int) -> None:
    top = foot - tall
    (c.oval(x, top + 5, tall * 0.45, 4) - c.oval(x, top + 5, tall * 0.45 - 1.5, 2.5)).fill(TAN)
    bowl = c.oval(x, top, tall * 0.3, tall * 0.6) & c.where(c.y > top)
    (bowl | c.box(x - 1, top, 2, tall) | c.box(x - 4, foot - 3, 8, 3)).solid(
        WHITE, GOLD, TAN, 2, ""
    )


def _computer(c: Canvas) -> None:
    c.box(22, 56, 42, 10).solid(BONE, GREY, GRAPHITE, 2)
    c.box(2, 0, 82, 60, 3).cast(4, 3).solid(WHITE, BONE, GREY, 3)
    c.box(8, 5, 68, 46, 3).solid(GRAPHITE, GRAPHITE, GREY, 1, "")
    c.box(11, 8, 62, 40).fill(DESKTOP)
    c.box(11, 8, 62, 4).fill(WHITE).rim(0, 1).fill(BLACK)
    (c.box(14, 9, 36, 1) - c.stripes(across=10, w=3)).fill(BLACK)
    for y in (16, 27, 38):
        c.box(15, y, 6, 6).edge().fill(WHITE)
        c.box(17, y + 2, 2, 2).fill(BLACK)
    c.box(29, 17, 38, 21).edge().fill(WHITE)
    c.box(29, 17, 38, 3).fill(BLACK, 0.5)
    c.words(32, 25, "5000", "system").fill(BLACK)
    c.box(68, 54, 4, 2).fill(DESKTOP)
    c.poly("-4,64 92,64 100,84 100,88 -12,88 -12,84").solid(WHITE, BONE, GREY, 2)
    (c.box(0, 66, 88, 3) & c.where((c.x + c.y) % 4 < 1)).fill(GREY)
    for block in ("-2,71 60,71 61,83 -5,83", "64,71 72,71 75,83 65,83", "76,71 90,71 95,83 79,83"):
        keys = c.poly(block).fill(CREAM)
        (keys & (c.stripes(down=3) | c.where((c.x + c.y // 3 * 2) % 5 < 1))).fill(GREY)
    c.box(12, 82, 32, 2).fill(CREAM)
