"""What 5000 says, at the table and before it. Bob's own lines are in table/remarks.py."""

BOB = "Bob"
ROLL, UNDO, ALL, BANK, SCOREPAD = "Roll", "Undo", "All", "Bank", "Scorepad"
TAKE_ALL, CANCEL = "Take all", "Cancel"
DIE = "Die {number}"
BANK_POINTS = "Bank {points}"
IN_ROLL, TEMPORARY = "Points\nin roll", "Temporary\npoints"

# Headlines.
TURN, LAST_TURN = "{name}'s turn", "{name}'s last turn"
WINS, SHARED_WIN = "{name} wins!", "A shared win!"
BANKS, IS_OPEN = "{name} banks {points}", "{name} is open"
BUST, BUST_LOSING = "Bust!", "Bust! {points} lost"
TO_BEAT = "{points} to beat"

# What the mover is doing.
THINKING = "Thinking\u2026"
ROLLING = "Rolling {dice}\u2026"
KEEPS = "Keeps {faces} for {points}."
NOTHING_SCORES = "Not one die scores."
THAT_MAKES = "That makes {points}."
ONE_MORE_TURN = "The seats still to play get one more turn."

# Instructions.
SET_ASIDE = "Set aside at least one die that scores."
COMPLETE = "Now the rest of the {set}."
ROLL_TO_LEVEL = "Roll {dice}. You need {points} more to draw level."
ROLL_TO_OPEN = "Roll {dice}. You need {points} more to open."
ROLL_OR_BANK = "Roll {dice}, or bank {points} on the scorepad."

# Refusals and questions.
LONE_DIE = "That {face} scores nothing. It would take three of them."
SPARE_DIE = "A fourth {face} scores nothing."
NOTHING_CHOSEN = "Nothing chosen. Set aside a die that scores first."
INCOMPLETE = "The {face} scores nothing without the rest of the {set}."
NOT_OPEN_YET = "Not open yet. Opening takes {needed} in one turn, not {points}."
NOTHING_TO_UNDO = "Nothing to put back. A roll cannot be undone."
BANK_BEHIND = "That leaves you {points} behind, and this is your last turn."
BANK_LESS = "Scoring dice are left. Take all and bank {most}, or bank just {points}?"

# The scorepad.
NOT_OPEN, GAME_OVER = "not open", "Game over"
PLAYING_TO, OPENING_TAKES = "Playing to {points}", "Opening takes {points}"

# The set-up dialogs.
A_GAME = "A GAME OF 5000"
HOW_MANY, WITH_BOB, HIS_LEVEL = "How many players?", "Does Bob play too?", "His level:"
YES, NO, OK, START, BACK = "Yes", "No", "OK", "Start", "Back"
PLAYER = "Player {number}"
YOUR_NAME, NAMES = "Your name, if you like", "Names, if you like"
