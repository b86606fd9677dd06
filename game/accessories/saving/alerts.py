"""Tells the player what went wrong with stored files."""

from game.accessories.accessory import Accessory
from game.accessories.saving import words
from game.gem.input import Input
from game.gem.scenes.alert import COLUMNS, MOST_LINES, NOTE, STOP, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.text import ELLIPSIS, fit, wrap
from game.store.notices import KeptAside, Notice, SavedElsewhere, Unsaved
from game.store.store import Store


class NoticeAlert(Alert):
    def __init__(self, notice: Notice) -> None:
        match notice:
            case Unsaved(cause):
                super().__init__(STOP, words.UNSAVED.format(cause=cause))
            case KeptAside(name, reason, kept_as):
                fate = words.LEFT_ALONE if kept_as == name else words.KEPT_AS.format(name=kept_as)
                super().__init__(STOP, unreadable(name, reason, fate))
            case SavedElsewhere(name):
                super().__init__(NOTE, words.SAVED_ELSEWHERE.format(name=name))


class StorageAlerts(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def tick(self, frame: Input) -> Input:
        stage = self.machine.stage
        if not self._store.notices or isinstance(stage.top, NoticeAlert):
            return frame
        alert = NoticeAlert(self._store.notices.popleft())
        alert.unbidden = True
        stage.push(alert)
        return frame.idle()  # this input was meant for what the alert now covers


def tell_notices(store: Store, scene: Scene) -> Script[None]:
    """Show them now, for a script whose next question depends on them."""
    while store.notices:
        yield from scene.ask(NoticeAlert(store.notices.popleft()))


def unreadable(name: str, reason: str, outcome: str) -> str:
    """An alert's text, in which the reason gives way to the file's name and the outcome."""
    first, last = wrap(words.UNREADABLE.format(name=name), COLUMNS), wrap(outcome, COLUMNS)
    why = wrap(f"{reason[:1].upper()}{reason[1:]}.", COLUMNS)
    room = max(MOST_LINES - len(first) - len(last), 1)
    if len(why) > room:
        why[room - 1 :] = [fit(why[room - 1] + ELLIPSIS, COLUMNS)]
    return "\n".join(first + why + last)
