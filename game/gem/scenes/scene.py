"""Scenes: the states of the machine. `update` changes state, and `draw` changes none."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from game.core.language import mark
from game.gem import paint
from game.gem.account import Account, Trim
from game.gem.geometry import Rect
from game.gem.input import Input, Key, Rhythm
from game.gem.palette import Palette
from game.gem.script import Action, Script, carry_out
from game.gem.sound import Speaker, Tune, effects
from game.gem.widgets.form import Form
from game.gem.widgets.widget import Widget

T = TypeVar("T")


class _Stage(Protocol):
    """What a scene may ask of the stage that it is on."""

    speaker: Speaker
    scenes: "list[Scene]"
    ticks: int
    input: Input
    calm: bool
    key_click: bool
    bee: bool
    rhythm: Rhythm

    @property
    def top(self) -> "Scene": ...
    def announce(self, text: str) -> None: ...
    def with_bee(self, work: Script[T]) -> Script[T]: ...
    def push(self, scene: "Scene") -> None: ...
    def remove(self, scene: "Scene") -> None: ...
    def grow(self, source: Rect, target: Rect) -> Script[None]: ...
    def shrink(self, source: Rect, target: Rect) -> None: ...


class Scene:
    """Only the top scene gets input, and none while it runs the script of an action."""

    stage: _Stage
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
