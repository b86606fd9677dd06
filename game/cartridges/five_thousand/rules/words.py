"""What the rules of 5000 say. A mapping goes from keys to words."""

PRESETS = {
    "1988": "As on the Atari ST: five dice, to 5000.",
    "quick": "A short game: to 2000, with no opening.",
    "10000": "Five dice to 10000. Four alike double.",
    "farkle": "Six dice to 10000, with three pairs.",
    "zilch": "Six dice. A third bust in a row costs 500.",
}
SETTINGS = {
    "dice": ("Dice", "How many dice a turn begins with."),
    "target": ("Target", "The score that brings on the end."),
    "opening": ("Opening", "The least first bank."),
    "least": ("Least bank", "The least bank, ever."),
    "three-ones": ("Three 1s", "What 1 1 1 is worth."),
    "more-alike": ("Four or more alike", "What a fourth, fifth or sixth of a kind brings."),
    "low-straight": ("Low straight", "What 1 2 3 4 5 is worth."),
    "high-straight": ("High straight", "What 2 3 4 5 6 is worth."),
    "long-straight": ("Long straight", "What 1 2 3 4 5 6 is worth."),
    "three-pairs": ("Three pairs", "Four alike and a pair count too."),
    "two-triples": ("Two triples", "They are of different faces."),
    "nothing": ("Nothing", "Six dice of which nothing else scores."),
    "hot-dice": ("Hot dice", "Rolling on when every die has scored."),
    "penalty": ("Penalty", "Lost at a third bust in a row."),
    "ending": ("Ending", "What follows a bank that reaches the target."),
}
MEANINGS = {
    "none": "Dice beyond a triple bring nothing extra.",
    "double": "Each die beyond a triple doubles it.",
    "flat": "Four, five and six alike are 1000, 2000 and 3000.",
    "may": "When every die has scored, you may roll on or bank.",
    "must": "When every die has scored, you must roll on.",
    "round": "The round is played out, so all have equal turns.",
    "last-turn": "Everybody else has one more turn.",
    "first": "The first to bank the target wins at once.",
}
"""Of the values that are words."""
COMBINATIONS = {
    "single": "Each {face}",
    "triple": "Three {face}s",
    "four": "Four alike",
    "five": "Five alike",
    "six": "Six alike",
    "low-straight": "1 2 3 4 5",
    "high-straight": "2 3 4 5 6",
    "long-straight": "1 2 3 4 5 6",
    "three-pairs": "Three pairs",
    "two-triples": "Two triples",
    "nothing": "Nothing in six",
}
TIMES_THE_TRIPLE = "x{factor}"

ONE_OF = "{others} or {last}"
POINTS_FROM_TO = "a multiple of {step} from {least} to {most}"
UNKNOWN_SETTING = "there is no such rule; the rules are {keys}"
OUT_OF_RANGE = "'{key}' takes {allowed}"
NEEDS_SIX_DICE = "'{key}' needs six dice: with 'dice 5' it takes only 0"

GAME_OVER = "the game is over"
NO_MOVE = "'{move}' is no move in 5000"
BAD_START = "a starting score is 0, or a multiple of 50 from {least} to {most}, not {score}"
NO_START = "under these rules a starting score is 0, not {score}"
KEEP_BEFORE_ROLLING = "keep a scoring die before rolling again"
KEEP_BEFORE_BANKING = "keep a scoring die before banking"
NO_ROLL = "there is no roll to keep dice from"
KEEP_ONE = "keep at least one die"
IDLE_DIE = "every die kept must score, and a {face} does not"
NO_POINTS = "there are no points to bank yet"
NOT_OPEN = "not open yet: opening takes {least} points, not {points}"
TOO_LITTLE = "a bank takes at least {least} points, not {points}"
MUST_ROLL = "every die has scored, and under these rules you must roll on"
TURN_BEGUN = "this turn has begun with dice, so it must end with dice"
BAD_TURN = "a turn brings 0 or a multiple of 50 up to {most}, not {points}"

TOO_LATE = "the last round has begun"
NO_SEAT = "there is no seat {seat}; they count from 1 to {seats}"
AWAY_ALREADY = "this player is away already"
HERE_ALREADY = "this player is at the table already"
LAST_PLAYER = "the last player cannot go home"
REACHED_TARGET = "this player has reached the target, and has only the result to wait for"

STANDING_NOT_OPEN = "not open"
STANDING_AWAY = "away"
STANDING_BUSTS = {1: "1 bust", 2: "2 busts in a row"}
TEMPORARY = "Temporary points: {points}"
ROLLED = "Rolled: {roll}"
LAST_ROUND = "This is the last round."
