"""Captain Ingrid, on the bridge of the night ferry."""

from tools.art.tour._head import OVAL, SKIN, TAN, UMBER, Head, Looks
from tools.art.tour._props import around, moon, stars, swing
from tools.assets.canvas import BLACK, FRAMES, WHITE, Canvas

OWN = "001 013 135 467 555 334 761 210 611 162 776"
NIGHT, NAVY, SEA, FOAM, GREY, SLATE, GOLD, WALNUT, RED, GREEN, CREAM = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
TABLE = "776 754 445 013 761 642 531 420 310 001 611 401 467 135"
WALL = (0, 24)
STAND_INS = {NAVY: "113", SEA: "224"}
LOOKS = Looks(iris=SEA, brows=SLATE, lips=RED, lids=TAN, tongue=RED, eye_size=0.88, brow_width=0.8)


def portrait(c: Canvas, head: Head) -> None:
    c.oval(20, 19, 13.6, 11).solid(WHITE, GREY, SLATE)
    c.poly("1,47 2,40 13,37 27,37 38,40 39,47").solid(SEA, NAVY, NIGHT, 3)
    epaulettes = c.poly("2.4,39.6 10,37.4 10.6,40 3,42.4").both().edge().fill(GOLD)
    (epaulettes & c.stripes(across=2.4, w=1)).fill(NAVY)
    c.poly("14,36 26,36 20,48").edge().fill(WHITE)
    head.neck("16,33 24,33 24,37.6 20,40 16,37.6")
    c.poly("18.6,40.4 21.4,40.4 21,47 19,47").fill(BLACK)
    head.skull(OVAL)
    head.lines(
        "16.6,26.6 14.6,29 14.4,31", "10,19.6 11.4,20.4", "10,22.4 11.4,21.6", "13,23.6 16.6,23.6"
    )
    head.cheeks(TAN)
    head.nose(1.8, 26.6)
    head.paint_eyes()
    head.paint_mouth()
    sides = head.hair(c.blob("8,12 15,12 11.4,15.6 9.6,21 7.4,19").both(), WHITE, GREY, SLATE, 1)
    head.strands(sides, WHITE, "12,13 9.6,15.6 8.6,19")
    plait = c.poly("28,42 31,42 32.4,47 26.6,47")
    links = [(32 - link**2 / 20, 19 + link * 3) for link in range(8)]
    for x, y in links:
        plait |= c.oval(x, y, 2.9, 2.2)
    plait.solid(WHITE, GREY, GREY, 1)
    for x, y in links[1:]:
        (c.line([(x - 3, y - 1.6), (x, y + 1), (x + 3, y - 1.6)]) & plait).fill(SLATE)
    c.box(27.4, 42, 4, 1.4).fill(RED)
    c.blob("4.6,7 10,3 20,1.2 30,3 35.4,7 30,10 10,10").solid(WHITE, WHITE, GREY, 2)
    c.box(8.6, 7.6, 22.8, 4).solid(SEA, NAVY, NIGHT, 2)
    head.hair(
        c.blob("8,11.6 8,11.6 20,11 32,11.6 32,11.6 27,13.6 20,14.2 13,13.6"),
        SLATE,
        BLACK,
        BLACK,
        1,
    )
    c.line("9,10.8 31,10.8", 0.7).fill(GOLD)
    c.oval(20, 6.4, 3.4, 3.2).edge(GOLD).fill(NAVY)
    (c.line("20,4.2 20,8.4") | c.curve("18,7 20,8.6 22,7") | c.line("18.8,5.4 21,5.4")).fill(GOLD)


def room(c: Canvas) -> None:
    sky = c.box(0, 0, 320, 58).grade(BLACK, NIGHT, NAVY, SEA)
    stars(sky, FOAM)
    sky.light(0.8 - c.reach(140, 32, 34))
    moon(c, 140, 32, 10, CREAM, GREY)
    sea = c.box(0, 58, 320, 34).grade(NAVY, NAVY, NIGHT)
    c.poly("244,60 254,53 268,50 284,52 300,47 320,50 320,60").fill(BLACK).rim(0, -1).fill(SLATE)
    tower = c.poly("270,30 277,30 279,51 268,51").solid(WHITE, WHITE, GREY, 2)
    (tower & c.stripes(down=10, w=5)).fill(RED)
    c.poly("269,24 273.5,19 278,24").edge().fill(RED)
    for frame in c.animated():
        for y in range(60, 90, 3):
            crests = c.where(
                (c.x + y * y + swing(frame, y / 24, y / 9)) % (y // 2 - 14) < y / 9 - 3
            )
            waves = crests & sea & c.box(0, y, 320, 1)
            waves.fill(SEA)
            ((waves | waves.moved(4, 1)) & c.poly("134,58 146,58 162,90 118,90")).fill(CREAM)
        if reach := swing(frame, 66):
            c.poly([(273, 27), (273 + reach, 19), (273 + reach, 35)]).fill(
                GOLD, 0.7 - abs(c.x - 273) / 110
            )
        c.box(270, 24, 7, 5).fill(WHITE if frame == 0 else GOLD)
        _bridge(c)
        with c.at(196, 100):
            _wheel(c, swing(frame, 2) / 160)
        c.line([(124, 108), around(124, 108, 12, frame / FRAMES)], 2).fill(GREEN)
        c.box(129, 103, 2, 2).fill(WHITE if frame in (7, 0) else GREEN)


def _bridge(c: Canvas) -> None:
    panes = c.poly("-4,16 100,16 103,86 -4,86") | c.poly("109,16 225,16 222,86 112,86")
    panes |= c.poly("234,16 324,16 324,86 231,86")
    wood = (c.box(0, 0, 320, 200) - panes).grade(UMBER, WALNUT, UMBER, UMBER, WALNUT, BLACK)
    panes.halo().fill(BLACK)
    panes.spread(3).halo().fill(TAN)
    (wood & c.box(0, 94, 320, 106) & c.stripes(across=16)).shade()
    c.box(0, 89, 320, 3).solid(CREAM, GOLD, TAN, 1)
    c.oval(124, 108, 17).cast().solid(CREAM, GOLD, TAN, 2)
    c.oval(124, 108, 13).edge().fill(BLACK)
    (c.oval(124, 108, 7).halo() | c.box(111, 108, 26, 1) | c.box(124, 95, 1, 26)).fill(GREEN, 0.5)
    c.box(251, 108, 10, 30).solid(CREAM, GOLD, TAN, 3)
    c.oval(256, 98, 15).cast().solid(CREAM, GOLD, TAN, 2)
    dial = c.oval(256, 98, 11).edge(UMBER).fill(CREAM)
    (dial & c.poly("256,98 240,96 246,84")).fill(RED)
    (dial & c.poly("256,98 272,96 266,84")).fill(GREEN)
    c.line("256,98 264,78", 3).solid(CREAM, GOLD, TAN, 1)
    c.oval(265, 76, 3).solid(GREY, SLATE, BLACK, 1)
    buoy = (c.oval(298, 108, 16) - c.oval(298, 108, 8)).cast().solid(WHITE, WHITE, GREY, 2)
    (buoy & c.where((abs(c.x - 298) < 4) | (abs(c.y - 108) < 4))).fill(RED)


def _wheel(c: Canvas, turns: float) -> None:
    for spoke in range(8):
        way = turns + spoke / 8
        c.line([(0, 0), around(0, 0, 36, way)], 3).solid(SKIN, TAN, UMBER, 1)
        c.line([around(0, 0, 35, way), around(0, 0, 41, way)], 5).solid(SKIN, TAN, UMBER, 1)
    (c.oval(0, 0, 31) - c.oval(0, 0, 23)).solid(SKIN, TAN, UMBER, 2)
    c.oval(0, 0, 26.5).halo().fill(GOLD)
    c.oval(0, 0, 8).edge().grade(WHITE, GOLD, GOLD, TAN, along=c.reach(-3, -3, 12))
