"""The questions before a game is left. The chain's length depends on the answers, as in 1988."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.language import mark, tr
from game.gem.scenes.alert import NOTE, QUESTION, STOP, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.gem.sprite import Sprite

LEAVE, STAY = "leave", "stay"


class Question(NamedTuple):
    icon: Sprite
    text: str
    answers: Mapping[str, str]
    """Where each button leads, and its label. Return gives the first; Esc always stays."""


CHAIN = {
    "first": Question(
        QUESTION,
        mark("Leave the table? The dice were just warming to you."),
        {"why": mark("Leave"), STAY: mark("Play on")},
    ),
    "why": Question(
        QUESTION,
        mark("For our records: why?"),
        {"errand": mark("Must go"), "luck": mark("Bad luck"), "no reason": mark("No reason")},
    ),
    "errand": Question(
        NOTE,
        mark("Then go. We shall keep your chair warm with the power supply."),
        {LEAVE: mark("Goodbye"), STAY: mark("Play on")},
    ),
    "luck": Question(
        NOTE,
        mark(
            "The dice have no memory, so they cannot hold a grudge. They ask for one more chance."
        ),
        {"slander": mark("Cheats!"), STAY: mark("Granted")},
    ),
    "slander": Question(
        STOP,
        mark("That is a grave charge against a 68000. Can you prove it?"),
        {"proof": mark("Yes"), "apology": mark("No")},
    ),
    "proof": Question(
        NOTE,
        mark("Kindly post the proof on a double-sided floppy disk. Allow 28 days."),
        {LEAVE: mark("Goodbye"), STAY: mark("Play on")},
    ),
    "apology": Question(
        NOTE,
        mark("Apology accepted. The sixes are a little hurt."),
        {LEAVE: mark("Goodbye"), STAY: mark("Play on")},
    ),
    "no reason": Question(
        QUESTION,
        mark("It is not an Amiga, is it?"),
        {"errand": mark("No"), "rival": mark("Yes")},
    ),
    "rival": Question(
        STOP,
        mark("Fine. See if it has MIDI ports."),
        {LEAVE: mark("Goodbye"), STAY: mark("Sorry")},
    ),
}


def leaving(scene: Scene, saved: bool) -> Script[bool]:
    """File > Quit asks once."""
    kept = tr("Leave the table? The game is saved, and waits on the title screen.")
    return leaves(scene, kept if saved else tr("Leave this game unfinished?"))


def leaves(scene: Scene, text: str, default: str = LEAVE) -> Script[bool]:
    buttons = {LEAVE: tr("Leave"), STAY: tr("Play on")}
    return (yield from scene.ask(Alert(QUESTION, text, buttons, default))) == LEAVE


def really_leaving(scene: Scene, saved: bool) -> Script[bool]:
    """Esc has the whole chain."""
    step = "first"
    while step in CHAIN:
        icon, text, answers = CHAIN[step]
        if saved and step == "first":
            text = mark(
                "Leave the table? The game is saved, and the dice were just warming to you."
            )
        buttons = {leads_to: tr(label) for leads_to, label in answers.items()}
        step = yield from scene.ask(Alert(icon, tr(text), buttons))
    return step == LEAVE


def leaving_for_another(scene: Scene) -> Script[bool]:
    buttons = {"new-game": tr("New game"), STAY: tr("Play on")}
    alert = Alert(QUESTION, tr("Leave this game unfinished?"), buttons)
    return (yield from scene.ask(alert)) == "new-game"


def giving_up_a_credit(scene: Scene) -> Script[bool]:
    """Play on is the default, or a hand that tries the buttons would throw a paid game away."""
    return leaves(scene, tr("Leave this game?\n\nIt cannot be resumed."), default=STAY)
