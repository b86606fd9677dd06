"""What 5000 says, at the table and before it. Bob's own lines are in table/remarks.py."""

BOB = "Bob"
ROLL, UNDO, ALL, BANK, SCOREPAD = "Roll", "Undo", "All", "Bank", "Scorepad"
TAKE_ALL, CANCEL = "Take all", "Cancel"
DIE = "Die {number}"
BANK_POINTS = "Bank {points}"
IN_ROLL, TEMPORARY = "Points\nin roll", "Temporary\npoints"

POINTS_CARD = "Points table"
WORTH_OF_SET = "all"
"""Before the number of dice that score only together."""

# Headlines.
TURN, LAST_TURN = "{name}'s turn", "{name}'s last turn"
WINS, SHARED_WIN = "{name} wins!", "A shared win!"
BANKS, IS_OPEN = "{name} banks {points}", "{name} is open"
BUST, BUST_LOSING = "Bust!", "Bust! {points} lost"
FINED = "{name} loses {points}"
TO_BEAT = "{points} to beat"

# Ribbons: up to twelve letters from A to Z.
OPEN_RIBBON, STRAIGHT_RIBBON, PENALTY_RIBBON = "OPEN", "STRAIGHT", "PENALTY"
LAST_ROUND_RIBBON, WINNER_RIBBON, WINNERS_RIBBON = "LAST ROUND", "WINNER", "WINNERS"
ALL_SCORED_RIBBONS = {5: "ALL FIVE", 6: "ALL SIX"}
COMBINATION_RIBBONS = {
    "three-pairs": "THREE PAIRS",
    "two-triples": "TWO TRIPLES",
    "six": "SIX ALIKE",
}

# What the mover is doing.
THINKING = "Thinking\u2026"
ROLLING = "Rolling {dice}\u2026"
KEEPS = "Keeps {faces} for {points}."
NOTHING_SCORES = "Not one die scores."
THIRD_BUST = "That is the third bust in a row."
THAT_MAKES = "That makes {points}."
ONE_MORE_TURN = "The seats still to play get one more turn."

# What has happened, for whoever did not see it.
ROLLED = "{name} rolls {faces}."
KEPT = "{name} keeps {faces} for {points}."
BANKED = "{name} banked {points} and has {score}."
BUSTED, BUSTED_LOSING = "{name} went bust.", "{name} went bust and lost {points}."
BUSTED_FINED = "{name} went bust a third time, which costs {points}."
ALL_SCORED = "Every die has scored."
LAST_ROUND = "Last round: {points} to beat."
SKIPPED, LEFT, JOINED = "{name} is skipped.", "{name} is away.", "{name} joins in."
HEAD_START = "{name} now has {points}."

# Instructions. Beside Bob there is room for three lines of 17 characters.
SET_ASIDE = "Set aside at least one die that scores."
COMPLETE = "Now the rest of the {set}."
ROLL_TO_LEVEL = "Roll {dice}. You need {points} more to draw level."
ROLL_TO_OPEN = "Roll {dice}. You need {points} more to open."
ROLL_TO_BANK = "Roll {dice}. You need {points} more to bank."
ROLL_ON = "All have scored, so you must roll {dice}."
ROLL_OR_BANK = "Roll {dice}, or bank {points}."
SETS = {
    "triple": "triple",
    "low-straight": "straight",
    "high-straight": "straight",
    "long-straight": "straight",
    "three-pairs": "three pairs",
    "two-triples": "two triples",
}
ANY_SET = "set"

# The first game's tips.
TIPS = {
    "choose": "Dice above a gold number score. {use} one.",
    "open": "Your first bank takes {least}. Roll on for more.",
    "least": "A bank takes at least {least}. Roll on for more.",
    "risk": "Bank keeps your {points}. Roll puts them at risk.",
    "hot": "Every die scored! Now you get all {dice} back.",
    "all": "All sets aside every die that scores.",
    "set": "A set scores only if you take all of its dice.",
    "card": "The gold ? below shows the points table.",
    "bust": "No die scores, so this turn brings no points.",
}
USE = {"MOUSE": "Click", "TOUCH": "Tap", "KEYS": "Choose", "STICK": "Choose"}
"""By the name of the device."""

# Refusals and questions.
LONE_DIE = "That {face} scores nothing. It would take three of them."
SPARE_DIE = "A fourth {face} scores nothing."
CLASHING_DIE = "That {face} does not go with the dice you have chosen."
ALREADY_KEPT = "The choice from this roll is made. Roll or bank."
NOTHING_CHOSEN = "Nothing chosen. Set aside a die that scores first."
INCOMPLETE = "The {face} scores nothing without the rest of the {set}."
NOT_OPEN_YET = "Not open yet. Opening takes {needed} in one turn, not {points}."
TOO_LITTLE = "A bank takes at least {needed}, not {points}."
MUST_ROLL = "Every die has scored, so by these rules you must roll on."
NOTHING_TO_UNDO = "Nothing to put back. A roll cannot be undone."
WHERE_TO_BANK = "To bank, use the red box at the scorepad's foot."
BANK_BEHIND = "That leaves you {points} behind, and this is your last turn."
BANK_LESS = "Scoring dice are left. Take all and bank {most}, or bank just {points}?"

# The panel.
DIE_SHOWS = "Die {number}: {face}"
FACES = ("not in play", "one", "two", "three", "four", "five", "six")
DIE_CHOSEN, DIE_KEPT = "set aside", "kept"
DIE_SCORES, SET_SCORES = "scores {points}", "all {count} score {points}"
COUNTERS = "In roll {in_roll}, temporary {temporary}"
SCORE_AWAY = "{points}, away"
SCORE_BUSTS = {1: "{points}, 1 bust", 2: "{points}, 2 busts"}

# The scorepad.
NOT_OPEN, AWAY, GAME_OVER = "not open", "away", "Game over"
YOU, COMPUTER = "you", "CPU"
PLAYING_TO, OPENING_TAKES = "Playing to {points}", "Opening takes {points}"
BANK_TAKES, BUST_COSTS = "A bank takes {points}", "A bust costs {points}"

# The set-up dialogs.
A_GAME = "A GAME OF 5000"
HOW_MANY, WITH_BOB, HIS_LEVEL = "How many players?", "Does Bob play too?", "His level:"
YES, NO, OK, START, BACK = "Yes", "No", "OK", "Start", "Back"
PLAYER = "Player {number}"
YOUR_NAME, NAMES = "Your name, if you like", "Names, if you like"

# House rules.
RULES_BUTTON = "Rules: {name}"
RULES_HEADING, CUSTOM_HEADING, POINTS_HEADING = "RULES", "CUSTOM RULES", "Points"
RULES_NAMES = {"quick": "Quick", "farkle": "Farkle", "zilch": "Zilch", "custom": "Custom"}
"""A preset that is not here is called by its key."""
CUSTOM_RULES = "Your own. Choose Custom again to change them."
CHOOSE_A_RULE = "Choose a rule to change it."
SHORT_SETTINGS = {"more-alike": "Four alike"}
OFF = "off"
TERMS = {
    "dice": "{value} dice",
    "target": "to {value}",
    "opening": "open with {value}",
    "least": "bank {value} or more",
    "penalty": "3 busts cost {value}",
}
WORD_TERMS = {
    "must": "hot dice must roll",
    "last-turn": "one last turn each",
    "first": "first there wins",
}
DOUBLING = "x2 is twice the triple"
