"""Turbo, in the amusement arcade."""

from tools.art.tour._head import ROUND, SKIN, TAN, UMBER, Head, Looks
from tools.art.tour._props import around, neon, swing
from tools.assets.canvas import BLACK, WHITE, Canvas

OWN = "002 113 315 716 177 136 701 401 771 272 445"
NIGHT, INDIGO, VIOLET, MAGENTA, CYAN, BLUE, RED, WINE, GOLD, GREEN, STEEL = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 665 334 223 526 204 102 210 421 642 754 771 701 177"
LOOKS = Looks(iris=BLUE, brows=UMBER, tongue=RED, eye_size=1.2, brow_width=0.7)
_CABINETS = (
    (108, "ZAP!", MAGENTA, VIOLET),
    (161, "TURBO", RED, WINE),
    (214, "GULP", BLUE, INDIGO),
    (267, "BRIX", VIOLET, INDIGO),
)
_BUG = ("..#.#..", ".#####.", "##.#.##", "#######", "#.#.#.#")


def portrait(c: Canvas, head: Head) -> None:
    c.blob("26,8 33,9 39,13.6 39,13.6 31,15").solid(SKIN, RED, WINE, 1.4)
    shirt = c.blob("4,47 4,47 6,42 13,39 20,37 27,39 34,42 36,47 36,47").solid(
        CYAN, BLUE, INDIGO, 3
    )
    (shirt & c.box(0, 43.4, 40, 1.6)).fill(WHITE)
    c.oval(20, 38.5, 6.6, 4).edge().fill(GOLD)
    head.neck("16,33 24,33 24,38.6 20,40.8 16,38.6")
    c.oval(7.2, 23, 3, 3.8).both().solid(SKIN, SKIN, TAN, 1)
    c.curve("7.6,21 6.4,22.6 7.4,25").both().fill(UMBER)
    head.skull(ROUND, ears=False)
    for x, y in ((12, 25), (14.4, 26.4), (15.6, 24.6), (11.4, 27.2), (13.2, 24)):
        c.box(x, y, *(0.7, 0.7) if c.fine else (1, x < 15)).both().fill(UMBER if c.fine else TAN)
    head.nose(1.8, 25.6)
    head.paint_eyes()
    head.paint_mouth()
    (c.box(19.4, 28, 1.3, 4.2) & c.inked(WHITE)).fill(BLACK)
    if c.fine:
        c.line("25.4,34 28.4,31.6", 1.6).edge(UMBER).fill(WHITE)
    head.hair(c.poly("8,12 12,12 10.6,19 9,16.6 7,18.6").both(), GOLD, GOLD, TAN, 1)
    cap = c.blob("7.6,14 7.6,14 10,5.6 20,2 30,5.6 32.4,14 32.4,14 20,12")
    head.hair(cap, SKIN, RED, WINE, 3)
    head.strands(cap, WINE, "20,2 13.6,6 12,13", "20,2 26.4,6 28,13")
    (c.oval(20, 11.6, 4.4, 4.4) & cap).fill(BLACK)
    tuft = c.blob(
        "16.4,11 18,8 22,8 25.6,10 27,14.6 27,14.6 23,12.6 22,15 22,15 19.6,12.6 17,14 17,14"
    )
    head.strands(head.hair(tuft, WHITE, GOLD, TAN, 0.6), TAN, "19,8.6 21.4,12.6", "22,9 25,12")
    c.oval(20, 2, 1.4, 1).edge().fill(WHITE)


def room(c: Canvas) -> None:
    wall = c.box(0, 0, 320, 118).grade(VIOLET, INDIGO, NIGHT, along=c.reach(52, 66, 120, 90))
    bricks = c.stripes(down=8) | c.where((c.x + c.y // 8 % 2 * 10) % 20 < 1)
    (wall & bricks).shade()
    carpet = c.box(0, 118, 320, 82).grade(BLACK, NIGHT, NIGHT, INDIGO)
    for seed, ink in enumerate((MAGENTA, CYAN, GOLD)):
        dots = c.specks(0.003, seed)
        (carpet & (dots | dots.moved(1, 0) | dots.moved(2, -seed))).fill(ink)
    neon(c.line("0,24 20,16 40,24 60,16 80,24 100,16 120,24 140,16 150,20"), VIOLET, MAGENTA)
    neon(c.line("262,20 272,24 292,16 312,24 320,21"), VIOLET, MAGENTA)
    neon(c.words(164, 16, "C O S M O S", "system"), INDIGO, BLUE, CYAN)
    for x, name, ink, dark in _CABINETS:
        with c.at(x, 34):
            _cabinet(c, name, ink, dark)
    with c.at(226, 92):
        _bicycle(c)
    for frame in c.animated():
        for (x, *_), game in zip(_CABINETS, (_bugs, _road, _maze, _bricks), strict=True):
            with c.at(x + 8, 53):
                game(c, frame)
        for x in range(104 + frame % 4 * 2, 320, 8):
            c.box(x, 30, 2, 1).fill(GOLD)


def _cabinet(c: Canvas, name: str, ink: str, dark: str) -> None:
    c.oval(24, 91, 30, 6).fill(dark, 0.5)
    c.poly("1,0 47,0 47,46 49,54 49,60 46,62 46,88 2,88 2,62 -1,60 -1,54 1,46").solid(
        ink, dark, NIGHT
    )
    c.box(3, 2, 42, 12).edge().grade(WHITE, GOLD, ink)
    c.words(25 - 4 * len(name), 5, name, "system").edge().fill(WHITE)
    c.box(4, 16, 40, 32).fill(NIGHT)
    c.box(7, 18, 34, 28, 2).edge(STEEL).fill(BLACK)
    c.poly("3,49 45,49 48,56 0,56").edge().grade(dark, ink)
    c.box(12, 48, 1, 6).fill(WHITE)
    c.oval(12.5, 47, 2.5).solid(WHITE, RED, WINE, 1)
    for x, button in ((26, GOLD), (32, CYAN), (38, GREEN)):
        c.box(x, 52, 4, 2).edge().fill(button)
    c.box(15, 66, 18, 17).edge(STEEL).fill(BLACK)
    (c.box(18, 69, 4, 5) | c.box(26, 69, 4, 5)).fill(RED).rim(-1, -1).fill(GOLD)
    (c.line("5,63 5,86") | c.line("42,63 42,86")).fill(ink)


def _bugs(c: Canvas, frame: int) -> None:
    for y, ink in ((2, GREEN), (9, MAGENTA)):
        for x in (3, 12, 21):
            c.grid(x + swing(frame, 2), y, _BUG, "#").fill(ink)
    (c.box(13, 23, 7, 2) | c.box(16, 21, 1, 2)).fill(CYAN)
    c.box(16, 19 - frame % 4 * 2, 1, 2).fill(WHITE)


def _road(c: Canvas, frame: int) -> None:
    c.box(0, 0, 32, 11).grade(BLUE, MAGENTA, GOLD)
    ground = c.box(0, 11, 32, 15).fill(GREEN)
    near = c.where((60 / (c.y - 8).clip(1) + frame) % 4 < 2)
    (ground & near).shade(0.5)
    road = c.poly("15,11 17,11 31,26 1,26").fill(STEEL)
    (road & near & c.box(15, 0, 1, 30)).fill(WHITE)
    with c.at(swing(frame, 3), 0):
        c.box(12, 21, 9, 4).fill(BLACK)
        (c.box(12, 21, 9, 3) | c.box(14, 19, 5, 2)).fill(RED)


def _maze(c: Canvas, frame: int) -> None:
    for x, y, w in ((1, 1, 12), (18, 1, 13), (1, 19, 18), (24, 19, 7)):
        (c.box(x, y, w, 6) - c.box(x + 1, y + 1, w - 2, 4)).fill(BLUE)
    (c.box(12 + 2 * frame, 12, 20 - 2 * frame, 1) & c.stripes(across=4)).fill(GOLD)
    for part in range(4):
        c.oval(3 + 2 * part + 2 * frame, 12.5 + swing(frame * 2, 1, part / 4), 2).fill(GREEN)
    c.box(9 + 2 * frame, 11, 1, 1).fill(WHITE)


def _bricks(c: Canvas, frame: int) -> None:
    for row, ink in enumerate((RED, GOLD, GREEN, CYAN)):
        (c.box(1, 1 + 3 * row, 30, 2) - c.stripes(across=5) - c.box(10, 7, 10, 6)).fill(ink)
    c.box(15 + swing(frame, 9), 9 + 3 * abs(frame - 4), 2, 2).fill(WHITE)
    c.box(12 + swing(frame, 7), 23, 8, 2).fill(MAGENTA)


def _bicycle(c: Canvas) -> None:
    for x in (12, 58):
        (c.oval(x, 23, 12.5) - c.oval(x, 23, 9.5)).solid(CYAN, BLUE, BLUE, 1)
        for spoke in range(5):
            c.line([(x, 23), around(x, 23, 9, spoke / 5)], 2).fill(GOLD)
    tubes = c.line("12,23 30,25 25,10 12,23", 2) | c.line("30,25 52,10 25,11", 2)
    (tubes | c.line("58,23 50,2 52,-3 46,-4", 2) | c.line("25,10 23,4", 2)).solid(
        WHITE, WHITE, STEEL, 1
    )
    c.box(17, 2, 12, 3, 1).solid(RED, RED, WINE, 1)
    c.line("32,11 45,10", 4).edge().fill(RED)
    c.oval(30, 25, 3.5).solid(WHITE, STEEL, INDIGO, 1)
