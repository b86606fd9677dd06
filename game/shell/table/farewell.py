"""The chain of alerts before a game is left. Its length depends on the answers, as in 1988."""

from collections.abc import Mapping
from typing import NamedTuple

from game.gem.scenes.alert import NOTE, QUESTION, STOP, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.sprite import Sprite
from game.shell import words

LEAVE, STAY = "leave", "stay"


class Question(NamedTuple):
    icon: Sprite
    text: str
    answers: Mapping[str, str]
    """Each label, and its key: where it leads. Return gives the first; Esc always stays."""


CHAIN = {
    "first": Question(
        QUESTION,
        "Leave the table? The dice were just warming to you.",
        {"Leave": "why", "Play on": STAY},
    ),
    "why": Question(
        QUESTION,
        "For our records: why?",
        {"Must go": "errand", "Bad luck": "luck", "No reason": "no reason"},
    ),
    "errand": Question(
        NOTE,
        "Then go. We shall keep your chair warm with the power supply.",
        {"Goodbye": LEAVE, "Play on": STAY},
    ),
    "luck": Question(
        NOTE,
        "The dice have no memory, so they cannot hold a grudge. They ask for one more chance.",
        {"Cheats!": "slander", "Granted": STAY},
    ),
    "slander": Question(
        STOP,
        "That is a grave charge against a 68000. Can you prove it?",
        {"Yes": "proof", "No": "apology"},
    ),
    "proof": Question(
        NOTE,
        "Kindly post the proof on a double-sided floppy disk. Allow 28 days.",
        {"Goodbye": LEAVE, "Play on": STAY},
    ),
    "apology": Question(
        NOTE,
        "Apology accepted. The sixes are a little hurt.",
        {"Goodbye": LEAVE, "Play on": STAY},
    ),
    "no reason": Question(
        QUESTION,
        "It is not an Amiga, is it?",
        {"No": "errand", "Yes": "rival"},
    ),
    "rival": Question(
        STOP,
        "Fine. See if it has MIDI ports.",
        {"Goodbye": LEAVE, "Sorry": STAY},
    ),
}


def really_leaving(scene: Scene, saved: bool = False) -> Script[bool]:
    step = "first"
    while step in CHAIN:
        icon, text, answers = CHAIN[step]
        text = words.LEAVE_SAVED if saved and step == "first" else text
        buttons = {leads_to: label for label, leads_to in answers.items()}
        step = yield from scene.ask(Alert(icon, text, buttons, cancelled=STAY))
    return step == LEAVE


def leaving_for_another(scene: Scene) -> Script[bool]:
    buttons = {"new-game": words.NEW_GAME, "stay": words.PLAY_ON}
    return (yield from scene.ask(Alert(QUESTION, words.LEAVE_UNFINISHED, buttons))) == "new-game"
