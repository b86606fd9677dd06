"""What the coach says on screen. A mapping goes from keys to labels."""

OK, YES, NO, CANCEL = "OK", "Yes", "No", "Cancel"

HINT, TUTOR, REVIEW = "Hint", "Tutor", "Review"
SKILL_ITEM, REAL_DICE = "Skill...", "Real dice"

HINT_UNRANKS = "After a hint, this game will not rank in the hall of fame."
TUTOR_UNRANKS = "With the tutor, this game will not rank in the hall of fame."
TUTOR_STILL_ON = "The tutor is still on. With it, this game will not rank in the hall of fame."
KEEP_TUTOR = {"cancel": "Switch off", "accept": "Keep it on"}

HINT_WITH_CHANCES = "Hint, with the chance to win"
HINT_GIVEN = "Hint: {move}."
NO_OTHER_MOVE = "There is no other move."
BEST_MOVE, OTHER_MOVE = "Best: {move}.", "Next best: {move}."
WITH_CHANCE = "{move} ({chance})"

THINK, PLAY_IT = "Think", "Play it"
COSTLY_MOVE = "{advice}\nYour move leaves a {left} chance to win, not {best}."
REPEATED_ERROR = "{deed} {advice}"

REVIEWING = "Going through the game..."
SHOW_ME, DETAILS, SKILL = "Show me", "Details", "Skill"
GAME_GRADE = "{name}'s skill here: {grade}"
SHOW = "Show {number}"
PLAYED_BY, BEST = "{name}: {move}", "Best: {move}"
MISTAKE = "{number}. {name}: {played}. That cost {cost} points. Best: {best}."
CAPTION = "Best: {best} ({best_chance}).\nPlayed: {played} ({played_chance})."

SKILL_TITLE = "Skill at {title}"
RUNGS = {None: "Novice", "easy": "Easy", "steady": "Steady", "master": "Master"}
GRADE = "{grade}, {rung}"
STANDING = "{name}: {grade}"
FIRST_GRADE = "After one game. The grade settles over {recent}."
RISEN = "Up {change} from {first}, over {games} games."
FALLEN = "Down {change} from {first}, over {games} games."
LEVEL_COURSE = "The same as {games} games ago."
COURSE = "The grade after each game: {grades}."
ABOUT_SKILL = "It grades the choices of the last {recent} games, and never the throws."
UNGRADED = "Nobody has a grade yet. Finish a game for two, without hints, tutor or taking back."
NEXT_PLAYER = "Next player"

THROW_FOR, TURN_OF = "Throw for {name}", "{name}'s turn"
ESCAPES = {
    "correct": "Back",
    "table": "Table",
    "cancel": CANCEL,
    "points": "Points",
    "dice": "Dice",
}
DIE, FACE = "Die {number}", "Enter a {face}"
THROWN, FACES = "Dice thrown", "Faces"
EMPTY, SHOWS = "empty", "shows {face}"
CHOOSE_FACES = "CHOOSE EACH FACE: {count} TO GO"
CHOOSE_DIE = "CHOOSE A DIE TO CHANGE IT"
ENTERED = "Entered: {faces}."
POINTS, BUST, CLEAR, ADD = "Points ", "Bust", "Clear", "+{points}"
WRITE_DOWN = "Enter the whole turn's points, or Bust."
STANDING_ASIDE = "Press anywhere to enter the dice."
ENDING_THROW = "That ends the game. The last throw was {faces}. Is that right?"
ENDING_TURN = "That ends the game. The last turn was {points}. Is that right?"
ENDING_BUST = "That ends the game. The last turn was a bust. Is that right?"
