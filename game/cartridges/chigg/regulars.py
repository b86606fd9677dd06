"""The pub's regulars, and what they make of the game."""

from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.art import portrait
from game.cartridges.chigg.rules import State, round_ended
from game.cartridges.chigg.rules.scoring import CHIGG
from game.core.header import Level
from game.core.language import mark
from game.core.match import Step
from game.core.move import ROLL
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
)

CALLS_STRONG = Occasion("calls-strong", Mood.GLOATING, DOES_WELL)
CALLS_WEAK = Occasion("calls-weak", Mood.SUFFERING, DOES_BADLY)
FACES_STRONG = Occasion("faces-strong", Mood.SHOCKED, RIVAL_DOES_WELL)
OWN_CHIGG = Occasion("chigg", Mood.GLOATING, DOES_WELL)
RIVAL_CHIGG = Occasion("rival-chigg", Mood.SHOCKED, RIVAL_DOES_WELL)
WINS_ROUND = Occasion("wins-round", Mood.GLOATING, RIVAL_DOES_BADLY)
LOSES_ROUND = Occasion("loses-round", Mood.SUFFERING, DOES_BADLY)
NEARLY_LOSES = Occasion("nearly-loses", Mood.SHOCKED, LOSES_ROUND)

_STRONG_CALL, _WEAK_CALL = 0.8, 0.35
"""How often such a call holds."""

_ALF = {
    GREETING.key: (
        mark("Is this the darts?"),
        mark("I only came in for a half."),
        mark("Mind the whippet."),
    ),
    CALLS_STRONG.key: (mark("That's a lot, isn't it?"), mark("I've had smaller gas bills.")),
    CALLS_WEAK.key: (
        mark("It looked better in the cup."),
        mark("I was aiming for the other one."),
    ),
    FACES_STRONG.key: (mark("With only three dice?"), mark("I'll need a run-up.")),
    OWN_CHIGG.key: (mark("All the spots fell off!"), mark("Somebody tell my pigeons.")),
    RIVAL_CHIGG.key: (mark("Only three? Bad luck. Oh."), mark("I saw one of those in 1961.")),
    WINS_ROUND.key: (
        mark("Did I win? Lovely."),
        mark("It's the lucky cap."),
        mark("Put that towards crisps."),
    ),
    LOSES_ROUND.key: (
        mark("Ooh, a coin. Oh."),
        mark("I threw the middle three."),
        mark("This table slopes."),
    ),
    NEARLY_LOSES.key: (mark("One more and I've the set!"), mark("It's more than my pension.")),
    WINS.key: (mark("Now tell me the rules."), mark("Forty years I've waited.")),
    LOSES.key: (mark("Last! I usually do worse."), mark("Same again, then?")),
}
_MAUD = {
    GREETING.key: (
        mark("Use a beer mat, love."),
        mark("My pub, my dice. Sit."),
        mark("Quick one, I've a barrel to change."),
    ),
    CALLS_STRONG.key: (mark("That's a full measure."), mark("Get that down you.")),
    CALLS_WEAK.key: (mark("That one's all froth."), mark("End of the barrel, that.")),
    FACES_STRONG.key: (
        mark("Roll up your sleeves, love."),
        mark("I've barred folk for less."),
    ),
    OWN_CHIGG.key: (mark("A triple. On the house."), mark("Ring the bell, somebody.")),
    RIVAL_CHIGG.key: (mark("Not in MY pub!"), mark("Did you bring those from home?")),
    WINS_ROUND.key: (
        mark("Your change, love."),
        mark("I'll put it on your slate."),
        mark("Who's next?"),
    ),
    LOSES_ROUND.key: (
        mark("Your pint just went up."),
        mark("The only tip I've had all week."),
        mark("I was watching the till."),
    ),
    NEARLY_LOSES.key: (mark("I don't do last orders."), mark("I could always ring time.")),
    WINS.key: (mark("Time, please!"), mark("The glasses won't wash themselves.")),
    LOSES.key: (mark("Haven't you a home to go to?"), mark("Lock the door. We go again.")),
}
_VICAR = {
    GREETING.key: (
        mark("Let us play."),
        mark("It's all for the church roof."),
        mark("I never gamble. I count."),
    ),
    CALLS_STRONG.key: (
        mark("A reading from the Book of Numbers."),
        mark("Go thou and do likewise."),
    ),
    CALLS_WEAK.key: (mark("Blessed are the meek."), mark("This calls for faith.")),
    FACES_STRONG.key: (mark("Good heavens."), mark("I may need a small miracle.")),
    OWN_CHIGG.key: (mark("Three in one. My subject."), mark("One has friends upstairs.")),
    RIVAL_CHIGG.key: (mark("Anything to confess?"), mark("Oh, d... dear me.")),
    WINS_ROUND.key: (
        mark("It is better to give."),
        mark("Here endeth the lesson."),
        mark("Your cup runneth over."),
    ),
    LOSES_ROUND.key: (
        mark("I forgive you. Slowly."),
        mark("Mysterious ways."),
        mark("More than I got on Sunday."),
    ),
    NEARLY_LOSES.key: (mark("Filthy lucre!"), mark("Not a word to the bishop.")),
    WINS.key: (mark("Amen."), mark("I shall work this into a sermon.")),
    LOSES.key: (mark("I turn the other cheek."), mark("A very large sherry, Maud.")),
}

_KEV = {
    GREETING.key: (mark("Budge up."), mark("I'm only here for the jukebox.")),
    DOES_WELL.key: (mark("Turn it up!"), mark("That's going on the album.")),
    DOES_BADLY.key: (mark("I blame the government."), mark("No future, that's what.")),
    RIVAL_DOES_WELL.key: (mark("Sell-out."), mark("My hair's gone limp.")),
    RIVAL_DOES_BADLY.key: (mark("Now that's punk."), mark("Worse than our drummer.")),
    WINS.key: (mark("Don't tell my mum I'm here."), mark("Cider, and a straw.")),
    LOSES.key: (mark("Do you take badges?"), mark("There goes the amp fund.")),
}
_MAJOR = {
    GREETING.key: (mark("At ease."), mark("Synchronise your dice.")),
    DOES_WELL.key: (mark("Direct hit, what?"), mark("Mentioned in dispatches.")),
    DOES_BADLY.key: (mark("A tactical withdrawal."), mark("Poor intelligence.")),
    RIVAL_DOES_WELL.key: (mark("Take cover!"), mark("Great Scott.")),
    RIVAL_DOES_BADLY.key: (mark("Stiff upper lip, now."), mark("Stretcher!")),
    WINS.key: (mark("Home by Christmas."), mark("Carry on, that man.")),
    LOSES.key: (mark("Put it on the mess bill."), mark("I was only in Catering.")),
}
_PYM = {
    GREETING.key: (mark("Quietly, please."), mark("I have read the rules. Twice.")),
    DOES_WELL.key: (mark("As in chapter nine."), mark("File that under Triumph.")),
    DOES_BADLY.key: (mark("A misprint, surely."), mark("Oh, bookworms.")),
    RIVAL_DOES_WELL.key: (mark("Pure fiction!"), mark("Shh!")),
    RIVAL_DOES_BADLY.key: (mark("Long overdue."), mark("Call it a fine.")),
    WINS.key: (mark("I peeked at the ending."), mark("The End.")),
    LOSES.key: (mark("I shall want a receipt."), mark("May I renew?")),
}

REGULARS = {
    Level.EASY: Opponent("Alf", Level.EASY, portrait.ALF, _ALF),
    Level.STEADY: Opponent("Maud", Level.STEADY, portrait.MAUD, _MAUD),
    Level.MASTER: Opponent("Vicar", Level.MASTER, portrait.VICAR, _VICAR),
}
MORE_REGULARS = (
    Opponent("Kev", Level.EASY, portrait.KEV, _KEV),
    Opponent("Major", Level.STEADY, portrait.MAJOR, _MAJOR),
    Opponent("Miss Pym", Level.MASTER, portrait.PYM, _PYM),
)


def occasions(step: Step[State]) -> dict[int, Occasion]:
    """By seat, with whoever it concerns most first. Most moves are not worth a word."""
    before, after, own = step.before, step.after, step.before.to_move
    if own is None or after.winners:
        return {}
    others = [seat for seat in before.still_in if seat != own]
    if ended := round_ended(step.events):
        last = after.coins[ended.worst.seat] == after.all_coins - 1 and after.is_original
        return {
            ended.worst.seat: NEARLY_LOSES if last else LOSES_ROUND,
            ended.best.seat: WINS_ROUND,
        }
    if step.move.verb == ROLL.verb and after.dice == CHIGG:
        return {own: OWN_CHIGG} | dict.fromkeys(others, RIVAL_CHIGG)
    if after.call and not before.call and before.dice != CHIGG:
        holds = shipped().call_holds(after.call)
        if holds >= _STRONG_CALL:
            return {own: CALLS_STRONG} | dict.fromkeys(others, FACES_STRONG)
        if holds <= _WEAK_CALL:
            return {own: CALLS_WEAK}
    return {}
