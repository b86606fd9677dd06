"""What Puzzles says."""

TITLE = "Puzzles"
PLAYER = "Player"
INVITATION = "A position on the table: what is best here? Make your move, and the solver answers."
STANDING = "Streak {now}, longest {longest}\nSolved {solved}"
WAITING = "Your own errors: {count}"
CANCEL = "Cancel"

QUESTION = "What is best here?"
OWN_QUESTION = "Your own game: what was best?"
BADGE, OWN_BADGE = "PUZZLE STAGE {stage}", "YOUR OWN GAME"

RIGHT, WRONG = "Right! Streak: {streak}", "Not the best"
BEST, YOURS, NEXT_BEST = "Best: {move}", "Yours: {move}", "2nd: {move}"
SPOKEN = "{move}, with a chance to win of {chance}."
WRONG_AGAIN = "Not the best: it will come back"
NEXT, QUIT = "Next", "Quit"
