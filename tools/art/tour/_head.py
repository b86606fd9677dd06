"""What the Tour's faces have in common. A portrait is 40 by 46 units, with its nose at x 20.

Each is painted twice: small for the table, where eyes and mouths are grids, and as a close-up.
"""

from typing import NamedTuple

from tools.assets.canvas import BLACK, WHITE, Canvas, Shape

SKIN, TAN, UMBER = "754", "642", "421"
"""The table of 5000 has the same three."""
OVAL = "20,6 28.5,9 31,17 30.5,26 26.5,34 20,37 13.5,34 9.5,26 9,17 11.5,9"
ROUND = "20,7 28.5,9.5 31.5,18 32,27 28,34.5 20,37 12,34.5 8,27 8.5,18 11.5,9.5"
LONG = "20,5 27.5,8 30,16 29.5,27 25.5,35.5 20,38.5 14.5,35.5 10.5,27 10,16 12.5,8"
SQUARE = "20,6 28.5,8.5 31,17 31,29 26,36 20,37.5 14,36 9,29 9,17 11.5,8.5"
HEART = "20,6 28.5,9 31,17 30,26 25,34 20,37 15,34 10,26 9,17 11.5,9"
SHOULDERS = "1,47 1,47 3,41 11,38 20,36 29,38 37,41 39,47 39,47"

# For the left eye: a lid, a line, white, iris and shade.
_SMALL_EYES = {
    "calm": "...... .####. #-##-# --o#-- .----. ..ss..",
    "watch": "...... .llll. ###### ##---- o#---. .ssss.",
    "think": "...... .####. #--##. .--oo. .----. ..ss..",
    "sly": "...... .llll. llllll ###### .##--. s.ss.s",
    "wide": ".####. #----# --##-- --##-- s----s .ssss.",
    "shut": "...... .llll. llllll #llll# .####. ......",
    "pain": "...... ##.... .###.. ...### .###.. #s....",
}
# Lips, the dark, teeth, tongue and shade.
_SMALL_MOUTHS = {
    "calm": "............ .d........d. ..dddddddd.. ...llllll... ....ssss.... ............",
    "talk": "............ ..lddddddl.. ..d------d.. ..l##tt##l.. ...llllll... ............",
    "pursed": "............ ......lll... .....ddddd.. ......lll... ............ ............",
    "grin": "d..........d .dddddddddd. .d--------d. ..d------d.. ...lddddl... ....llll....",
    "wail": "...llllll... ..d------d.. .d########d. .d##tttt##d. .dddddddddd. ...llllll...",
    "gasp": ".....ll..... ....d##d.... ...l####l... ...l#tt#l... ....dddd.... .....ll.....",
}


class _Eye(NamedTuple):
    height: float
    lid: float
    """How far down it is, from 0 to 1."""
    gaze: tuple[float, float]
    brows: tuple[str, str]
    """Both are given as left ones."""


_LEVEL, _RAISED = "11.5,16.4 14.5,15.1 18,15.7", "11.5,15 14.5,13 18,13.8"
_CROSS, _SAD = "11.5,15.8 15,15.8 18.2,16.8", "11.3,17 15,15.8 18,13.8"
_EYES = {
    "calm": _Eye(2.4, 0.16, (0, 0), (_LEVEL, _LEVEL)),
    "watch": _Eye(2.3, 0.3, (1, 0.2), (_LEVEL, _LEVEL)),
    "think": _Eye(2.4, 0.1, (0.9, -0.8), ("11.5,16.4 15,16.2 18,16.8", _RAISED)),
    "sly": _Eye(2.2, 0.4, (0.9, 0.3), (_CROSS, _RAISED)),
    "wide": _Eye(3.1, 0, (0, 0), (_RAISED, _RAISED)),
    "shut": _Eye(2.2, 1, (0, 0), (_LEVEL, _LEVEL)),
    "pain": _Eye(0, 0, (0, 0), (_SAD, _SAD)),
}
_MOUTHS = {
    "talk": "16,30 20,29.8 24,30 22.6,32.6 20,33.4 17.4,32.6",
    "grin": "14.6,29.4 14.6,29.4 20,30.2 25.4,29.2 25.4,29.2 23.4,32.6 20,33.6 16.6,32.6",
    "wail": "16,33 16.8,30.4 20,29.4 23.2,30.4 24,33 20,33",
    "gasp": "20,29.4 22.2,30.4 22.4,33 20,34.6 17.6,33 17.8,30.4",
}


class Looks(NamedTuple):
    iris: str
    brows: str
    lips: str = TAN
    tongue: str = TAN
    lids: str = ""
    """Eye shadow, which brings lashes with it."""
    brow_width: float = 0.9
    eye_size: float = 1
    droop: float = 0
    """How much lower than most people's the lids hang."""
    skin: tuple[str, str, str] = (SKIN, TAN, UMBER)


class Head:
    """Paints the parts of one face, with the eyes and the mouth of one mood."""

    def __init__(self, canvas: Canvas, looks: Looks, eyes: str, mouth: str) -> None:
        self.c, self.looks, self.eyes, self.mouth = canvas, looks, eyes, mouth
        self.skin, self.shade, self.deep = looks.skin
        self.face = canvas.where(False)

    def neck(self, neckline: str = "15,33 25,33 25.5,38 20,42 14.5,38") -> None:
        neck = self.c.blob(neckline).edge().fill(self.skin)
        (neck & self.c.oval(22, 34, 8, 5.4)).fill(self.shade)

    def skull(self, outline: str = OVAL, ears: bool = True) -> None:
        c = self.c
        if ears:
            c.oval(8.8, 22.5, 2.2, 3.4).both().solid(self.skin, self.skin, self.shade, 1)
            c.curve("8.6,21 8,22.5 8.8,24").both().fill(self.deep)
        self.face = face = c.blob(outline).edge().fill(self.skin)
        if c.fine:
            (face - face.moved(-3.4, -1.6)).fill(self.shade, 0.5)
        (face - face.moved(-2.2, -1)).fill(self.shade)

    def hair(self, shape: Shape, light: str, body: str, dark: str, depth: float = 2) -> Shape:
        """Or a hat: whatever hangs over the face, and shades it."""
        (shape.moved(0.6, 1.6) & self.face & self.c.inked(self.skin)).fill(self.shade)
        shape.solid(light, body, dark, depth)
        (shape.halo() & self.face).fill(self.deep)
        return shape

    def strands(self, hair: Shape, ink: str, *curves: str) -> None:
        """A small portrait has room for only every other one."""
        for curve in curves[:: 1 if self.c.fine else 2]:
            (self.c.curve(curve) & hair).fill(ink)

    def lines(self, *curves: str) -> None:
        """Wrinkles, on both sides."""
        for curve in curves[: None if self.c.fine else 1]:
            (self.c.curve(curve).both() & self.face).fill(self.shade)

    def cheeks(self, ink: str) -> None:
        blush = self.c.oval(13, 26, 2.4, 1.6).both()
        blush.fill(ink, 0.5 if ink == self.shade or self.c.fine else 0.25)

    def nose(self, width: float = 2.4, tip: float = 26.5) -> None:
        c, right = self.c, 20 + width
        c.poly([(20.6, 19.5), (21.6, 21), (right + 0.4, tip), (20.8, tip - 0.6)]).fill(self.shade)
        base = c.curve(
            [(20 - width, tip - 0.6), (19, tip + 0.3), (21, tip + 0.3), (right - 0.3, tip - 0.6)]
        )
        base.moved(0.4, 0.4).fill(self.shade)
        base.fill(self.deep if c.fine else self.shade)
        c.oval(20.5 - width * 0.7, tip, 0.7, 0.55).both().fill(self.deep)
        if c.fine:
            c.curve([(19.4 - width, tip - 0.8), (19.8 - width, tip - 2)]).fill(self.shade)

    def paint_eyes(self) -> None:
        c, looks, eye = self.c, self.looks, _EYES[self.eyes]
        if c.fine:
            self._fine_eyes(eye)
        else:
            left = _SMALL_EYES[self.eyes].split()
            right = left if eye.gaze[0] else [row[::-1] for row in left]
            rows = [f"{one}....{other}" for one, other in zip(left, right, strict=True)]
            if looks.lids:
                c.box(13, 17, 4, 2).both().fill(looks.lids)
            inks = (looks.lids or self.shade, BLACK, WHITE, looks.iris, self.shade)
            for mark, ink in zip("l#-os", inks, strict=True):
                c.grid(12, 17, rows, mark).fill(ink)
        for brow, side in zip(eye.brows, (c.x < 20, c.x > 20), strict=True):
            (c.curve(brow, looks.brow_width).both() & c.where(side)).fill(looks.brows)

    def paint_mouth(self) -> None:
        c, looks = self.c, self.looks
        if not c.fine:
            inks = (looks.lips, self.deep, BLACK, WHITE, looks.tongue, self.shade)
            for mark, ink in zip("ld#-ts", inks, strict=True):
                c.grid(14, 29, _SMALL_MOUTHS[self.mouth].split(), mark).fill(ink)
        elif self.mouth in _MOUTHS:
            gap = c.blob(_MOUTHS[self.mouth])
            (
                (gap.spread(4) | gap.moved(0, 1.2)) if looks.lips != self.shade else gap.moved(0, 1)
            ).fill(looks.lips)
            gap.edge(self.deep).fill(BLACK)
            (gap & c.oval(20.4, 34, 3, 1.9)).fill(looks.tongue)
            teeth = {"grin": 2.2, "gasp": 0}.get(self.mouth, 1.1)
            (gap - gap.moved(0, teeth)).fill(WHITE)
        elif self.mouth == "calm":
            c.blob("16,30.4 18.6,29.6 20,30 21.4,29.6 24,30.4 22,32.3 18,32.3").fill(looks.lips)
            if looks.lips == self.shade:
                (c.box(15, 28, 10, 3.4) & c.inked(self.shade)).fill(self.skin)
            c.curve("15,29.7 17.5,30.7 20,30.9 22.5,30.7 25,29.5").fill(self.deep)
        else:
            c.oval(22, 31, 2.4, 1.5).fill(looks.lips)
            c.curve("18.6,31.4 21.5,30.8 24.6,30.6").fill(self.deep)

    def _fine_eyes(self, eye: _Eye) -> None:
        c, looks = self.c, self.looks
        if not eye.height:
            c.line("12,18.4 17.6,20.4 12,21.6", 0.8).both().fill(BLACK)
            c.curve("12.5,23 15,22.6 17.4,22").both().fill(self.shade)
            c.blob("11.6,22 11.6,22 12.6,24.6 11.6,25.6 10.6,24.6").edge(self.deep).fill(WHITE)
            return
        droop = looks.droop * (0 < eye.lid < 0.35)
        eye = eye._replace(height=eye.height * looks.eye_size, lid=eye.lid + droop)
        ball = c.oval(15, 20, 3.1, eye.height).both()
        c.oval(14.8, 19.3, 3.7, eye.height + 0.5).both().fill(looks.lids or self.shade)
        (ball.moved(0, 0.5) - ball).fill(self.shade)
        lid_y = 20 + eye.height * (2 * eye.lid - 1)
        white = (ball & c.where(c.y > lid_y + 0.06 * (abs(c.x - 20) - 5) ** 2)).fill(WHITE)
        size = (1.3 if self.eyes == "wide" else 1.7) * looks.eye_size
        for x in (15.3 + eye.gaze[0], 24.7 + eye.gaze[0]):
            y = 20 + eye.gaze[1]
            (c.oval(x, y, size) & white).fill(looks.iris)
            (c.oval(x, y, size * 0.6) & white).fill(BLACK)
            (c.box(x - 1, y - 0.8, 0.8, 0.8) & white).fill(WHITE)
        lashes = (
            ball.rim(0, 2) if eye.lid == 1 else white.moved(0, -0.8 if looks.lids else -0.4) - white
        )
        (lashes | white.rim(0, -1)).fill(BLACK)
        if looks.lids:
            c.line([(12.2, max(lid_y, 19.4) - eye.lid), (10.8, 18.4 + eye.lid)], 0.7).both().fill(
                BLACK
            )
