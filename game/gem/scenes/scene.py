"""Scenes, the states of the machine, and the stage on which they are stacked and stepped.

`update` changes state, and `draw` changes none.
"""

from collections import deque
from collections.abc import Sequence
from typing import Generic, NamedTuple

import pyxel

from game.core.language import mark
from game.gem import paint, sprites
from game.gem.account import Account, Trim
from game.gem.geometry import Rect
from game.gem.input import Device, Input, Key, Rhythm
from game.gem.palette import DESKTOP, Palette
from game.gem.script import Action, Script, T, carry_out
from game.gem.sound import Speaker, Tune, effects
from game.gem.widgets.form import Form
from game.gem.widgets.widget import Widget


class Scene:
    """Only the top scene gets input, and none while it runs the script of an action."""

    stage: "Stage"
    """Set when the scene is put on one."""
    palette: Palette | None = None
    """Set by a scene that fills the screen. One without lies over the scene below."""
    trim: Trim | None = None
    """Which of those colours a panel takes, also for the dialogs that lie over it."""
    tune: Tune | None = None
    """It plays for as long as the scene is on stage."""
    ticks_run = 0
    """They stand still while another scene pauses this one."""
    pauses_below = True
    unbidden = False
    """It appears by itself, so it takes no answer until the presses have paused."""
    deaf = False
    """It is waiting for that pause. The stage sets this."""
    heading = ""
    """What a panel calls it."""
    words: Sequence[str] | None = None
    """What a panel gives to read, if not what the widgets say."""
    wants_shake = False
    """A host with a motion sensor listens to it only while this is set."""
    button_hints = (mark("Choose"), mark("Back"))
    """What a stick's two buttons do here. They are translated when they are drawn."""

    def __init__(self) -> None:
        self.form = Form()
        self._scripts: list[Script[None]] = []

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    @property
    def listening(self) -> bool:
        return not (self._scripts or self.deaf) and self.stage.top is self

    def colours(self) -> Palette | None:
        """This frame's palette. A scene that cycles its colours overrides this."""
        return self.palette

    @property
    def marks_focus(self) -> bool:
        return self.stage.top is self and not self.deaf

    @property
    def question(self) -> object:
        """It changes when the same controls come to mean something else."""
        return None

    def account(self) -> Account:
        """The scene in words. One that draws words of its own adds them here."""
        controls = list(self.form.controls())
        captions = {control.caption for control in controls}
        shown = (widget for widget in self.form.widgets if widget.visible)
        text = [part for widget in shown for part in widget.reading() if part not in captions]
        return Account("dialog", self.heading, text=self.words or text, controls=controls)

    def stamp(self) -> object:
        """Quick to make, and different whenever `account` may have changed without any input."""
        return [w.visible and w.stamp() for w in self.form.widgets if not w.stands_in_for_keys]

    def opened(self) -> None:
        """The scene has come on stage."""

    def closed(self) -> None:
        """The scene has left the stage."""

    def update(self, frame: Input) -> None:
        self.ticks_run += 1
        if self._scripts:
            self._advance(self._scripts[-1])
        else:
            self.handle(frame)

    def handle(self, frame: Input) -> None:
        if not (frame.struck or frame.held or frame.released or frame.wheel):
            return
        for outcome in self.form.update(frame, self.stage.ticks):
            if isinstance(outcome, Key):
                self.spare_key(outcome)
            else:
                self.activate(outcome)
            if not self.listening:
                break

    def activate(self, widget: Widget) -> None:
        if widget.stands_in_for_keys and self.stage.key_click:
            self.stage.speaker.play(effects.KEY_CLICK)
        self.perform(widget.activate)

    def spare_key(self, key: Key) -> None:
        """A key that no widget wanted."""

    def perform(self, action: Action) -> None:
        """Do it now. If it takes time, whatever the scene was doing waits."""
        script = carry_out(action)
        self._scripts.append(script)
        self._advance(script)

    def ask(self, modal: "Modal[T]", origin: Rect | None = None) -> Script[T]:
        """Show a dialog until it is answered. With an origin, it grows from there."""
        if origin:
            yield from self.stage.grow(origin, modal.box)
        modal.answer = modal.cancelled
        self.stage.push(modal)
        while modal in self.stage.scenes:
            yield
        if origin:
            self.stage.shrink(modal.box, origin)
        return modal.answer

    def draw(self) -> None:
        self.form.draw(self.stage.input.device if self.marks_focus else None)
        for widget in self.form.widgets if self.deaf else ():
            if widget.usable and not widget.pointer_only:
                paint.grey_out(widget.box)

    def _advance(self, script: Script[None]) -> None:
        try:
            next(script)
        except StopIteration:
            self._scripts.remove(script)


class Modal(Scene, Generic[T]):
    """A scene that lies over another until it has an answer."""

    def __init__(self, box: Rect, cancelled: T) -> None:
        super().__init__()
        self.box = box
        self.answer = self.cancelled = cancelled

    def close(self, answer: T) -> None:
        self.answer = answer
        self.stage.remove(self)

    def cancel(self) -> None:
        self.close(self.cancelled)

    def spare_key(self, key: Key) -> None:
        if key in {Key.ESCAPE, Key.BACK}:
            self.cancel()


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


class Zoom(NamedTuple):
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
