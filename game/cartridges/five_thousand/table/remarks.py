"""What is worth a word at this table, and Bob, who has a word for all of it."""

from game.cartridges.five_thousand.art import sprites
from game.cartridges.five_thousand.art.colours import PALETTE
from game.cartridges.five_thousand.rules import Banked, Busted
from game.cartridges.five_thousand.rules.house import ORIGINAL, HouseRules
from game.core.header import Level
from game.core.language import mark
from game.shell.opponent import (
    DOES_BADLY,
    DOES_WELL,
    GREETING,
    LOSES,
    RIVAL_DOES_BADLY,
    RIVAL_DOES_WELL,
    WINS,
    Mood,
    Occasion,
    Opponent,
    Portrait,
)

PAINFUL_LOSS = 400
FAT_TURN = 1000
LEAN_TURN = 150

GREETING_WITH_SIX = Occasion("greeting-with-six", Mood.CALM, GREETING)
IS_FINED = Occasion("is-fined", Mood.SUFFERING, DOES_BADLY)
RIVAL_IS_FINED = Occasion("rival-is-fined", Mood.GLOATING, RIVAL_DOES_BADLY)
LOSES_MUCH = Occasion("loses-much", Mood.SUFFERING, DOES_BADLY)
OPENS = Occasion("opens", Mood.GLOATING, DOES_WELL)
BANKS_LITTLE = Occasion("banks-little", Mood.CALM)
STRAIGHT = Occasion("straight", Mood.GLOATING, DOES_WELL)
ALL_SCORE = Occasion("all-score", Mood.GLOATING, DOES_WELL)
LEADS_HOME = Occasion("leads-home", Mood.GLOATING, DOES_WELL)
RIVAL_LOSES_MUCH = Occasion("rival-loses-much", Mood.GLOATING, RIVAL_DOES_BADLY)
RIVAL_OPENS = Occasion("rival-opens", Mood.CALM)
RIVAL_BANKS_LITTLE = Occasion("rival-banks-little", Mood.GLOATING)
RIVAL_LEADS_HOME = Occasion("rival-leads-home", Mood.SHOCKED, RIVAL_DOES_WELL)
SHARES = Occasion("shares", Mood.SHOCKED)


def occasion_of(turn: Banked | Busted, own: bool, house: HouseRules) -> Occasion | None:
    """A middling bank is not worth a word. A turn with six dice brings about twice as much."""
    scale = 2 if house.dice > ORIGINAL.dice else 1
    if isinstance(turn, Busted):
        if turn.penalty:
            return IS_FINED if own else RIVAL_IS_FINED
        if turn.lost >= PAINFUL_LOSS * scale:
            return LOSES_MUCH if own else RIVAL_LOSES_MUCH
        return DOES_BADLY if own else RIVAL_DOES_BADLY
    if turn.points >= FAT_TURN * scale:
        return DOES_WELL if own else RIVAL_DOES_WELL
    if turn.opened and house.opening:
        return OPENS if own else RIVAL_OPENS
    if turn.points <= LEAN_TURN * scale:
        return BANKS_LITTLE if own else RIVAL_BANKS_LITTLE
    return None


_BOBS_LINES = {
    GREETING: (
        mark("Do sit down. This won't take long."),
        mark("I've warmed up all 512K for you."),
        mark("Five dice, no mercy."),
    ),
    GREETING_WITH_SIX: (
        mark("Six dice? How extravagant."),
        mark("Your house, your rules. My win."),
        mark("Six dice, no mercy."),
    ),
    IS_FINED: (mark("Who agreed to this rule?"), mark("Fined! At my age!")),
    RIVAL_IS_FINED: (mark("Third time unlucky."), mark("Rules are rules.")),
    DOES_BADLY: (
        mark("I meant to do that."),
        mark("Who shook the table?"),
        mark("These dice need defragging."),
        mark("Let us never speak of this."),
        mark("A rounding error."),
    ),
    LOSES_MUCH: (
        mark("My beautiful points!"),
        mark("The odds were on my side!"),
        mark("Is there an Undo for that?"),
        mark("I felt that in my floppy drive."),
    ),
    OPENS: (mark("Open for business."), mark("And we're off."), mark("Pencil me in.")),
    BANKS_LITTLE: (
        mark("Every little helps."),
        mark("Small, but mine."),
        mark("I call it prudence."),
    ),
    DOES_WELL: (
        mark("Better sharpen that pencil."),
        mark("All skill, of course."),
        mark("Not bad for 8 MHz."),
    ),
    STRAIGHT: (mark("I do like things in order."), mark("Just as I calculated.")),
    ALL_SCORE: (mark("Waste not, want not."), mark("Not one idle die.")),
    LEADS_HOME: (mark("Catch me if you can."), mark("No pressure.")),
    WINS: (mark("Shall I sign the scorepad?"), mark("Do call again."), mark("Bob's your uncle.")),
    RIVAL_DOES_BADLY: (
        mark("Oh, what a pity."),
        mark("I do love those little bombs."),
        mark("Have you tried rolling ones?"),
        mark("It's all in the wrist."),
    ),
    RIVAL_LOSES_MUCH: (
        mark("I'd have banked that."),
        mark("Greed is a terrible thing."),
        mark("Easy come, easy go."),
    ),
    RIVAL_OPENS: (mark("So you've come to play."), mark("Welcome to the scorepad.")),
    RIVAL_BANKS_LITTLE: (mark("Don't spend it all at once."), mark("How very daring.")),
    RIVAL_DOES_WELL: (
        mark("May I see those dice?"),
        mark("That's statistically rude."),
        mark("Beginner's luck."),
        mark("I wasn't looking. Again?"),
    ),
    RIVAL_LEADS_HOME: (mark("Already? I was pacing myself."), mark("Is it warm in here?")),
    LOSES: (mark("Best of three?"), mark("I blame the programmer."), mark("I let you win.")),
    SHARES: (mark("Share? I don't know the word."), mark("I'll take the top half.")),
}
_BOBS_FACE = Portrait(sprites.BOB, sprites.EYES, (10, 12), sprites.MOUTHS, (12, 29), PALETTE)
_BOBS_REMARKS = {occasion.key: lines for occasion, lines in _BOBS_LINES.items()}
BOB = "Bob"
REGULARS = {level: Opponent(BOB, level, _BOBS_FACE, _BOBS_REMARKS) for level in Level}
