"""What the coach says on screen. A mapping goes from keys to labels."""

OK, YES, NO = "OK", "Yes", "No"

HINT, TUTOR, REVIEW = "Hint", "Tutor", "Review"
REAL_DICE, CORRECT_ITEM = "Real dice", "Correct last throw"

HINT_WITH_CHANCES = "Hint, with the chance to win"
HINT_GIVEN = "Hint: {move}.\nThis game no longer ranks."
NO_OTHER_MOVE = "There is no other move."

THINK, PLAY_IT = "Think", "Play it"
THINK_AGAIN = "That move leaves you a {left} chance to win. The best one has {best}.\nThink again?"

REVIEWING = "Going through the game..."
FLAWLESS = "No move gave anything away."
SHOW = "Show {number}"
PLAYED_BY, BEST = "{name}: {move}", "Best: {move}"
CAPTION = "Best: {best} ({best_chance}).\nPlayed: {played} ({played_chance})."

THROW_FOR, CORRECTION = "Throw for {name}", "Correction: {name}"
ESCAPES = {"correct": "Correct", "table": "Table", "cancel": "Cancel"}
DIE = "Die {number}"
CHOOSE_FACES, TO_GO, CHOOSE_DIE = (
    "CHOOSE EACH FACE THROWN",
    "{count} TO GO",
    "CHOOSE A DIE TO CHANGE IT",
)
STANDING_ASIDE = "Click or press a key to enter the dice."
ENDING = "That ends the game. Was the last throw entered right?"
