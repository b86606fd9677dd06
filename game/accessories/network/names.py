"""What a player is called until they choose a name."""

import random
import re

from game.gem.widgets.field import Field
from game.link.codec import tidy_name
from game.shell.machine import Machine
from game.store.document import Document

_UNNAMED = re.compile(r"\S+ \d+")
"""Such as Player 1."""

# Every pair fits the ten places that a table has for a name.
_QUALITIES = ("Bold", "Calm", "Deft", "Glad", "Keen", "Lucky", "Merry", "Sly", "Swift", "Wise")
_ANIMALS = ("Bear", "Bee", "Crow", "Elk", "Fox", "Hare", "Lynx", "Mole", "Owl", "Seal", "Wren")


def own_name(machine: Machine, settings: Document) -> str:
    """The one just typed, else the one used here before, at a table before, or a made-up one."""
    widgets = [widget for scene in machine.stage.scenes for widget in scene.form.widgets]
    field = next((widget for widget in widgets if isinstance(widget, Field)), None)
    if field and not field.starts_afresh and (typed := tidy_name(field.text)):
        settings.update(name=typed)
    seats = [seats[0] for seats in machine.last_seats.values() if seats]
    named = [seat.name for seat in seats if not (seat.level or _UNNAMED.fullmatch(seat.name))]
    for name in (settings.get("name", ""), *named, settings.get("made_up", "")):
        if tidy_name(name):
            return tidy_name(name)
    settings.update(made_up=(name := made_up_name(machine.chatter)))
    return name


def made_up_name(chance: random.Random) -> str:
    """Unlike the name of the computer or of its user, it tells strangers nothing."""
    return f"{chance.choice(_QUALITIES)} {chance.choice(_ANIMALS)}"
