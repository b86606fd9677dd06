"""The ending: dawn, and the cup. Its colours have to do for the twelve who parade, too."""

from tools.art.tour._head import SKIN, TAN, UMBER
from tools.art.tour._props import around, die, sparkle, stars, swing
from tools.assets.canvas import BLACK, FRAMES, WHITE, Canvas

OWN = "776 555 223 210 611 735 314 125 467 761 142"
CREAM, GREY, SLATE, WALNUT, RED, PINK, VIOLET, BLUE, SKY, GOLD, GREEN = OWN.split()
INKS = [*OWN.split(), SKIN, TAN, UMBER]
_ROCKETS = ((40, 30, GOLD, 0), (86, 48, SKY, 3), (236, 26, PINK, 5), (286, 46, GREEN, 2))


def room(c: Canvas) -> None:
    dawn = c.reach(160, 100, 250, 108)
    sky = c.box(0, 0, 320, 104).grade(
        CREAM, GOLD, SKIN, PINK, VIOLET, VIOLET, BLACK, along=dawn * 1.1
    )
    stars(sky & c.inked(BLACK), SKY)
    for ray in range(18):
        turns = (ray + 0.3) / 18
        beam = c.poly([(160, 98), around(160, 98, 300, turns), around(160, 98, 300, turns + 0.022)])
        (beam & sky - c.inked(VIOLET, BLACK)).light()
    for frame in c.animated():
        for x, y, ink, lag in _ROCKETS:
            _burst(c, x, y, ink, (frame + lag) % FRAMES)
        _land(c)
        for x, y, face in ((144, 22, 1), (176, 22, 5), (160, 15, 6)):
            die(c, x, y + swing(frame, 1.4, x / 50), 14, x / 70, face, GREY)
        _cup(c)
        c.box(133, 27, 54, 4, 2).solid(WHITE, GOLD, TAN, 1)
        for x, y, lag in ((141, 36, 0), (196, 40, 3), (152, 84, 5)):
            sparkle(c, x, y, frame + lag)


def _burst(c: Canvas, x: int, y: int, ink: str, age: int) -> None:
    far = (3, 9, 14, 17, 19, 20, 21, 21)[age]
    for spark in range(14 * (age < 7)):
        way, fall = spark / 14, age * age // 8
        tip = around(x, y + fall, far, way)
        c.line([around(x, y, far * (0.4 + age / 12), way), tip]).fill(ink)
        c.oval(*tip, 1.2).fill(WHITE if age < 5 else ink)


def _land(c: Canvas) -> None:
    for ink, peaks in (
        (BLUE, "0,72 22,62 40,78 62,70 96,92 128,100 192,100 228,88 256,68 276,78 300,60 320,70"),
        (SLATE, "0,88 30,80 56,92 80,90 110,104 210,104 246,90 270,94 298,82 320,88"),
    ):
        c.poly(f"{peaks} 320,110 0,110").fill(ink).rim(0, -1).fill(PINK)
    c.box(0, 104, 320, 52).grade(VIOLET, BLUE, BLUE, SKY, along=(c.y - 100) / 70)
    c.box(0, 103, 320, 2).solid(CREAM, GOLD, TAN, 1)
    c.box(0, 156, 320, 44).grade(RED, WALNUT, BLACK, BLACK)
    c.box(0, 156, 320, 3).solid(CREAM, GOLD, TAN, 1)


def _cup(c: Canvas) -> None:
    metal = (TAN, GOLD, WHITE, CREAM, GOLD, GOLD, TAN, UMBER, TAN)
    c.curve("138,36 122,34 119,46 130,58 146,64", 4).both().solid(CREAM, GOLD, TAN, 1)
    stem = c.poly("160,66 155,66 157,76 153,80 156,84 146,91 160,91").both()
    bowl = c.oval(160, 31, 25, 39) & c.where(c.y > 30)
    stem.edge().grade(*metal, along=(c.x - 148) / 24)
    bowl.edge().grade(*metal, along=(c.x - 135) / 50)
    star = [around(160, 47, 10 - point % 2 * 5.6, 0.75 + point / 10) for point in range(10)]
    c.poly(star).solid(PINK, RED, RED, 1, UMBER)
    c.box(138, 91, 44, 12).solid(TAN, UMBER, WALNUT, 2)
    c.box(145, 93, 30, 8).fill(GOLD)
    c.words(149, 95, "1988").fill(WALNUT)
