"""What Bob makes of the game."""

from enum import Enum

from game.cartridges.five_thousand.art.portrait import Mood
from game.cartridges.five_thousand.rules import Banked, Busted
from game.cartridges.five_thousand.rules.house import ORIGINAL, HouseRules
from game.core.language import mark

BOB = "Bob"
PAINFUL_LOSS = 400
FAT_TURN = 1000
LEAN_TURN = 150


class Occasion(Enum):
    """The face that Bob pulls, and what he may say."""

    GREETING = (
        Mood.CALM,
        mark("Do sit down. This won't take long."),
        mark("I've warmed up all 512K for you."),
        mark("Five dice, no mercy."),
    )
    GREETING_WITH_SIX = (
        Mood.CALM,
        mark("Six dice? How extravagant."),
        mark("Your house, your rules. My win."),
        mark("Six dice, no mercy."),
    )
    HE_IS_FINED = (Mood.SUFFERING, mark("Who agreed to this rule?"), mark("Fined! At my age!"))
    RIVAL_IS_FINED = (Mood.GLOATING, mark("Third time unlucky."), mark("Rules are rules."))
    HE_BUSTS = (
        Mood.SUFFERING,
        mark("I meant to do that."),
        mark("Who shook the table?"),
        mark("These dice need defragging."),
        mark("Let us never speak of this."),
        mark("A rounding error."),
    )
    HE_LOSES_MUCH = (
        Mood.SUFFERING,
        mark("My beautiful points!"),
        mark("The odds were on my side!"),
        mark("Is there an Undo for that?"),
        mark("I felt that in my floppy drive."),
    )
    HE_OPENS = (
        Mood.GLOATING,
        mark("Open for business."),
        mark("And we're off."),
        mark("Pencil me in."),
    )
    HE_BANKS_LITTLE = (
        Mood.CALM,
        mark("Every little helps."),
        mark("Small, but mine."),
        mark("I call it prudence."),
    )
    HE_BANKS_MUCH = (
        Mood.GLOATING,
        mark("Better sharpen that pencil."),
        mark("All skill, of course."),
        mark("Not bad for 8 MHz."),
    )
    HIS_STRAIGHT = (
        Mood.GLOATING,
        mark("I do like things in order."),
        mark("Just as I calculated."),
    )
    HIS_ALL_FIVE = (Mood.GLOATING, mark("Waste not, want not."), mark("Not one idle die."))
    HE_LEADS_HOME = (Mood.GLOATING, mark("Catch me if you can."), mark("No pressure."))
    HE_WINS = (
        Mood.GLOATING,
        mark("Shall I sign the scorepad?"),
        mark("Do call again."),
        mark("Bob's your uncle."),
    )
    RIVAL_BUSTS = (
        Mood.GLOATING,
        mark("Oh, what a pity."),
        mark("I do love those little bombs."),
        mark("Have you tried rolling ones?"),
        mark("It's all in the wrist."),
    )
    RIVAL_LOSES_MUCH = (
        Mood.GLOATING,
        mark("I'd have banked that."),
        mark("Greed is a terrible thing."),
        mark("Easy come, easy go."),
    )
    RIVAL_OPENS = (Mood.CALM, mark("So you've come to play."), mark("Welcome to the scorepad."))
    RIVAL_BANKS_LITTLE = (
        Mood.GLOATING,
        mark("Don't spend it all at once."),
        mark("How very daring."),
    )
    RIVAL_IS_LUCKY = (
        Mood.SHOCKED,
        mark("May I see those dice?"),
        mark("That's statistically rude."),
        mark("Beginner's luck."),
        mark("I wasn't looking. Again?"),
    )
    RIVAL_LEADS_HOME = (
        Mood.SHOCKED,
        mark("Already? I was pacing myself."),
        mark("Is it warm in here?"),
    )
    RIVAL_WINS = (
        Mood.SUFFERING,
        mark("Best of three?"),
        mark("I blame the programmer."),
        mark("I let you win."),
    )
    HE_SHARES = (
        Mood.SHOCKED,
        mark("Share? I don't know the word."),
        mark("I'll take the top half."),
    )

    def __init__(self, mood: Mood, *lines: str) -> None:
        self.mood = mood
        self.lines = lines


def occasion_of(turn: Banked | Busted, his: bool, house: HouseRules = ORIGINAL) -> Occasion | None:
    """A middling bank is not worth a word. A turn with six dice brings about twice as much."""
    scale = 2 if house.dice > ORIGINAL.dice else 1
    if isinstance(turn, Busted):
        if turn.penalty:
            return Occasion.HE_IS_FINED if his else Occasion.RIVAL_IS_FINED
        if turn.lost >= PAINFUL_LOSS * scale:
            return Occasion.HE_LOSES_MUCH if his else Occasion.RIVAL_LOSES_MUCH
        return Occasion.HE_BUSTS if his else Occasion.RIVAL_BUSTS
    if turn.points >= FAT_TURN * scale:
        return Occasion.HE_BANKS_MUCH if his else Occasion.RIVAL_IS_LUCKY
    if turn.opened and house.opening:
        return Occasion.HE_OPENS if his else Occasion.RIVAL_OPENS
    if turn.points <= LEAN_TURN * scale:
        return Occasion.HE_BANKS_LITTLE if his else Occasion.RIVAL_BANKS_LITTLE
    return None
