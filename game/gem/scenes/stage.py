"""The state machine: a stack of scenes, stepped once a tick, and the zoom between them."""

from collections import deque
from dataclasses import dataclass

import pyxel

from game.gem import paint, sprites
from game.gem.geometry import Rect
from game.gem.input import Device, Input, Rhythm
from game.gem.palette import DESKTOP, Palette
from game.gem.scenes.scene import Scene
from game.gem.script import Script, T
from game.gem.sound import Speaker, effects

BEE_HOT_SPOT = 8
ECHO_TICKS, ECHO_REACH = 20, 3
_MOST_NEWS = 8


class Stage:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self.scenes: list[Scene] = []
        self.ticks = 0
        self.input = Input()
        self.calm = False
        """Reduced motion."""
        self.key_click = True
        self.bee = False
        """The pointer shows that the machine is busy."""
        self.rhythm = Rhythm()
        self.told = 0
        self.news: deque[tuple[int, str]] = deque(maxlen=_MOST_NEWS)
        """The latest announcements, numbered."""
        self._appeared = 0
        self._zoom: Zoom | None = None
        self._colours: Palette = ()
        self._opening_click = (Rect(0, 0, 0, 0), 0)
        """Where and when a click last brought another scene to the top."""

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def announce(self, text: str) -> None:
        """Tell whoever cannot see the picture what has happened in it."""
        self.told += 1
        self.news.append((self.told, " ".join(text.split())))

    def with_bee(self, work: Script[T]) -> Script[T]:
        self.bee = True
        try:
            return (yield from work)
        finally:
            self.bee = False

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.form.let_go()
        scene.stage, scene.deaf, self._appeared = self, scene.unbidden, self.ticks
        self.scenes.append(scene)
        if scene.tune:
            self.speaker.play_tune(scene.tune)
        scene.opened()

    def remove(self, scene: Scene) -> None:
        """Take a scene off, along with whatever lies over it."""
        while scene in self.scenes:
            leaving = self.scenes.pop()
            if leaving.tune:
                self.speaker.stop_tune()
            leaving.closed()

    def replace(self, scene: Scene) -> None:
        """Start afresh with this scene. The scripts of all the others end where they are."""
        if self.scenes:
            self.remove(self.scenes[0])
        self.bee = False
        self.push(scene)

    def grow(self, source: Rect, target: Rect) -> Script[None]:
        self._zoom = None if self.calm else Zoom(source, target, self.ticks)
        while self._zoom:
            yield

    def shrink(self, source: Rect, target: Rect) -> None:
        self._zoom = None if self.calm else Zoom(target, source, self.ticks, backwards=True)

    def update(self, frame: Input) -> None:
        self.ticks += 1
        self.input = frame
        self.speaker.update()
        if self.key_click and frame.device is Device.KEYS and (frame.keys or frame.text):
            self.speaker.play(effects.KEY_CLICK)
        if self._zoom and self._zoom.over(self.ticks):
            self._zoom = None
        scene = clicked = self.top
        scene.deaf = scene.deaf and not self.rhythm.paused_since(self._appeared)
        self.rhythm.hear(frame, self.ticks)
        if scene.deaf or (frame.pressed and self.is_echo(frame.x, frame.y)):
            frame = frame.idle()
        if not scene.pauses_below:
            self.scenes[-2].update(frame.idle())
        scene.update(frame)
        # Whoever waited for an answer goes on at once, so that no frame falls between two dialogs.
        while scene not in self.scenes:
            scene = self.top
            scene.update(frame.idle())
        if frame.released and self.top is not clicked:
            self._opening_click = (Rect(frame.x, frame.y, 1, 1).grown(ECHO_REACH), self.ticks)

    def is_echo(self, x: int, y: int) -> bool:
        """The second half of a double click must not answer the dialog that the first opened."""
        place, tick = self._opening_click
        return place.contains(x, y) and self.ticks - tick < ECHO_TICKS

    def draw(self) -> None:
        first = len(self.scenes) - 1
        while not (colours := self.scenes[first].colours()) and first:
            first -= 1
        self._set_colours(colours or DESKTOP)
        for scene in self.scenes[first:]:
            scene.draw()
        if self._zoom:
            self._zoom.draw(self.ticks)

    def draw_pointer(self) -> None:
        device, x, y = self.input[:3]
        if device is Device.MOUSE and self.bee:
            sprites.BEE.draw(x - BEE_HOT_SPOT, y - BEE_HOT_SPOT)
        elif device is Device.MOUSE:
            sprites.ARROW.draw(x, y)

    def _set_colours(self, colours: Palette) -> None:
        if colours != self._colours:
            self._colours = colours
            for index, colour in enumerate(colours):
                pyxel.colors[index] = colour


OUTLINES = 6
"""In each of the two phases: the travelling box, then the spreading corners."""
TRAIL = 4
ARM_ACROSS, ARM_DOWN = 24, 22


@dataclass(frozen=True)
class Zoom:
    small: Rect
    large: Rect
    began: int
    backwards: bool = False

    def over(self, tick: int) -> bool:
        return tick - self.began >= 2 * OUTLINES

    def draw(self, tick: int) -> None:
        age = tick - self.began
        middle = self.large.centred(self.small.w, self.small.h)
        for shown in range(max(0, age - TRAIL + 1), age + 1):
            spreading, step = divmod(
                2 * OUTLINES - 1 - shown if self.backwards else shown, OUTLINES
            )
            if spreading:
                paint.invert_dotted(*_corners(_between(middle, self.large, step + 1)))
            else:
                paint.invert_dotted(*_between(self.small, middle, step).edges)


def _between(start: Rect, end: Rect, step: int) -> Rect:
    return Rect(*(a + (b - a) * step // OUTLINES for a, b in zip(start, end, strict=True)))


def _corners(box: Rect) -> list[Rect]:
    across, down = min(ARM_ACROSS, box.w // 2), min(ARM_DOWN, box.h // 2)
    return [
        *(Rect(x, y, across, 1) for x in (box.x, box.right - across) for y in (box.y, box.bottom)),
        *(Rect(x, y, 1, down) for x in (box.x, box.right) for y in (box.y, box.bottom - down)),
    ]
