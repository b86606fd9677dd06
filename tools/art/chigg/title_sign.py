"""The title's pub sign, gilded by a signwriter's brush, and its brass plaque."""

from game.cartridges.chigg.art.title_colours import (
    AMBER,
    BRASS,
    GREEN,
    OAK,
    PEAT,
    PINE,
    RED,
    SOOT,
    STRAW,
    TAN,
)
from game.gem.palette import BLACK, WHITE
from tools.assets.picture import Picture, Pixel
from tools.assets.relief import Knot, Relief, banded, dithered, outlined, rounded_box, slanted

WIDTH, HEIGHT = 228, 90
BOARD: list[Knot] = [
    *((0.5, 17.5, 2), (12.5, 16.5, 5), (13.5, 6.5, 2), (60, 6.5, 0), (113.5, -5, 54)),
    *((167, 6.5, 0), (213.5, 6.5, 2), (214.5, 16.5, 5), (226.5, 17.5, 2), (226.5, 77.5, 2)),
    *((214.5, 78.5, 5), (213.5, 88.5, 2), (13.5, 88.5, 2), (12.5, 78.5, 5), (0.5, 77.5, 2)),
]
FRAME = 5

# Each stroke is a run of (x, y, the brush's radius).
STROKES: list[list[Knot]] = [
    # C
    [(40, 15, 5.6), (38, 8, 3), (28, 4, 2.4), (15, 10, 4.8), (8, 27, 6.8), (13, 42, 6)],
    [(8, 27, 6.8), (13, 42, 6), (26, 48, 4), (38, 45, 2.6), (45, 38, 1.6)],
    # h
    [(50, 7, 1.8), (59, 4, 2.6)],
    [(59, 6, 4.6), (59, 26, 5), (59, 45, 5.2)],
    [(51, 48, 2.2), (66, 48, 2.2)],
    [(61, 31, 1.8), (68, 23, 2.6), (76, 23, 4.2), (80, 31, 5), (80, 45, 5.2)],
    [(73, 48, 2.2), (87, 48, 2.2)],
    # i
    [(92, 24, 1.8), (101, 21, 2.6)],
    [(101, 23, 4.6), (101, 45, 5.2)],
    [(94, 48, 2.2), (108, 48, 2.2)],
    [(101, 9, 5.4), (101.1, 9, 5.4)],
    # The first g's tail sweeps back under the word, and the second's ends in a ball.
    [(138, 23, 4.6), (138, 40, 5), (136, 54, 4.8), (124, 63, 3.4), (100, 62, 3), (68, 58, 3.4)],
    [(100, 62, 3), (68, 58, 3.4), (42, 59, 2.6), (24, 63, 1.4)],
    [(175, 23, 4.6), (175, 40, 5), (174, 54, 4.8), (166, 63, 2.8), (156, 63, 2.4), (152, 58, 4.2)],
]
G_BOWL: list[Knot] = [(0, 27, 1.6), (-9, 21, 2.4), (-18, 25, 4.2), (-20, 34, 5.2), (-16, 43, 4)]
G_BOWL += [(-8, 45, 2.4), (0, 39, 1.6)]
G_EAR: list[Knot] = [(0, 22, 2.6), (7, 19, 1.8)]
G_STEMS = (138, 175)
WORD_X, WORD_Y, SLANT, BASELINE = 19, 13, 0.12, 50


def sprites() -> dict[str, Picture]:
    return {"TITLE_SIGN": _board().with_overlay(_word()), "TITLE_PLAQUE": _plaque()}


def _board() -> Picture:
    shape = Relief(WIDTH, HEIGHT)
    shape.add_outline(BOARD)

    def colour_at(x: int, y: int) -> Pixel:
        depth = shape.depth(x, y)
        if depth <= 0:
            return None
        if depth < FRAME - 1:
            return _moulding(shape, x, y, FRAME - 1)
        if depth < FRAME + (shape.light(x, y) > 0):
            return BLACK
        from_lamp = ((x - WIDTH / 2) / 125) ** 2 + ((y - 22) / 75) ** 2
        return dithered((GREEN, PINE, PINE, PINE, BLACK), from_lamp * 0.72, x, y)

    return outlined(Picture.painted(WIDTH, HEIGHT, colour_at), BLACK)


def _moulding(shape: Relief, x: int, y: int, width: float) -> int:
    """A half-round strip of brass along the shape's edge."""
    slope = 1 - 1.7 * shape.depth(x, y) / width
    return banded(BRASS, 0.5 + 0.5 * slope * shape.light(x, y))


def _word() -> Picture:
    shape = Relief(WIDTH, HEIGHT)
    of_the_gs = [_moved(stroke, x, 0) for stroke in (G_BOWL, G_EAR) for x in G_STEMS]
    for stroke in STROKES + of_the_gs:
        shape.add_stroke(_moved(slanted(stroke, SLANT, BASELINE), WORD_X, WORD_Y))

    def gold_leaf(x: int, y: int) -> Pixel:
        depth, light = shape.depth(x, y), shape.light(x, y)
        if depth <= 0:
            return None
        if depth < 1.6 and abs(light) > 0.35:
            return (WHITE if y < WORD_Y + 40 else STRAW) if light > 0 else OAK
        return dithered((STRAW, STRAW, AMBER, AMBER, TAN), (y - WORD_Y) / 66 - light / 6, x, y)

    def shade(x: int, y: int) -> Pixel:
        return RED if any(shape.covers(x - step, y - step) for step in (1, 2, 3)) else None

    letters = outlined(Picture.painted(WIDTH, HEIGHT, gold_leaf), SOOT)
    return outlined(Picture.painted(WIDTH, HEIGHT, shade), BLACK).with_overlay(letters)


def _moved(stroke: list[Knot], across: int, down: int) -> list[Knot]:
    return [(x + across, y + down, radius) for x, y, radius in stroke]


def _plaque() -> Picture:
    w, h = 108, 26
    shape = Relief(w, h)
    shape.add_outline(rounded_box(1, 1, w - 2, h - 2, radius=4))

    def colour_at(x: int, y: int) -> Pixel:
        if not shape.covers(x, y):
            return None
        if shape.depth(x, y) < 2:
            return _moulding(shape, x, y, 6)
        return dithered((STRAW, AMBER, AMBER, AMBER, TAN), y / h, x, y)

    screw = Picture.from_grid([".444.", "47-24", "47254", "42554", ".777."])
    plate = outlined(Picture.painted(w, h, colour_at), PEAT)
    return plate.with_overlay(screw, 7, 11).with_overlay(screw, w - 7 - screw.w, 11)
