"""What Bob makes of the game."""

from enum import Enum

from game.cartridges.five_thousand.art.portrait import Mood
from game.cartridges.five_thousand.rules import Banked, Busted
from game.cartridges.five_thousand.rules.house import ORIGINAL, HouseRules

PAINFUL_LOSS = 400
FAT_TURN = 1000
LEAN_TURN = 150


class Occasion(Enum):
    """The face that Bob pulls, and what he may say."""

    GREETING = (
        Mood.CALM,
        "Do sit down. This won't take long.",
        "I've warmed up all 512K for you.",
        "Five dice, no mercy.",
    )
    GREETING_WITH_SIX = (
        Mood.CALM,
        "Six dice? How extravagant.",
        "Your house, your rules. My win.",
        "Six dice, no mercy.",
    )
    HE_IS_FINED = (Mood.SUFFERING, "Who agreed to this rule?", "Fined! At my age!")
    RIVAL_IS_FINED = (Mood.GLOATING, "Third time unlucky.", "Rules are rules.")
    HE_BUSTS = (
        Mood.SUFFERING,
        "I meant to do that.",
        "Who shook the table?",
        "These dice need defragging.",
        "Let us never speak of this.",
        "A rounding error.",
    )
    HE_LOSES_MUCH = (
        Mood.SUFFERING,
        "My beautiful points!",
        "The odds were on my side!",
        "Is there an Undo for that?",
        "I felt that in my floppy drive.",
    )
    HE_OPENS = (Mood.GLOATING, "Open for business.", "And we're off.", "Pencil me in.")
    HE_BANKS_LITTLE = (Mood.CALM, "Every little helps.", "Small, but mine.", "I call it prudence.")
    HE_BANKS_MUCH = (
        Mood.GLOATING,
        "Better sharpen that pencil.",
        "All skill, of course.",
        "Not bad for 8 MHz.",
    )
    HIS_STRAIGHT = (Mood.GLOATING, "I do like things in order.", "Just as I calculated.")
    HIS_ALL_FIVE = (Mood.GLOATING, "Waste not, want not.", "Not one idle die.")
    HE_LEADS_HOME = (Mood.GLOATING, "Catch me if you can.", "No pressure.")
    HE_WINS = (Mood.GLOATING, "Shall I sign the scorepad?", "Do call again.", "Bob's your uncle.")
    RIVAL_BUSTS = (
        Mood.GLOATING,
        "Oh, what a pity.",
        "I do love those little bombs.",
        "Have you tried rolling ones?",
        "It's all in the wrist.",
    )
    RIVAL_LOSES_MUCH = (
        Mood.GLOATING,
        "I'd have banked that.",
        "Greed is a terrible thing.",
        "Easy come, easy go.",
    )
    RIVAL_OPENS = (Mood.CALM, "So you've come to play.", "Welcome to the scorepad.")
    RIVAL_BANKS_LITTLE = (Mood.GLOATING, "Don't spend it all at once.", "How very daring.")
    RIVAL_IS_LUCKY = (
        Mood.SHOCKED,
        "May I see those dice?",
        "That's statistically rude.",
        "Beginner's luck.",
        "I wasn't looking. Again?",
    )
    RIVAL_LEADS_HOME = (Mood.SHOCKED, "Already? I was pacing myself.", "Is it warm in here?")
    RIVAL_WINS = (Mood.SUFFERING, "Best of three?", "I blame the programmer.", "I let you win.")
    HE_SHARES = (Mood.SHOCKED, "Share? I don't know the word.", "I'll take the top half.")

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
