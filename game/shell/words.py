"""What the desktop, the menus and every table say. A mapping goes from keys to labels."""

MENU_TITLES = {"Desk": "Desk", "File": "File", "Game": "Game", "Options": "Options"}
OK, START, CANCEL, QUIT = "OK", "Start", "Cancel", "Quit"
REMATCH, NEW_GAME, PLAY_ON = "Rematch", "New game", "Play on"

ABOUT_ITEM = "About dice-st..."
NEW_GAME_ITEM = "New game..."
PLAY_ITEM = "Play {title}"
RULES_ITEM = "Rules of {title}..."
RULES_TITLE = "Rules of {title}"
OPTIONS = {
    "sound": "Sound",
    "music": "Music",
    "relaxed": "Relaxed",
    "normal": "Normal",
    "fast": "Fast",
    "reduced_motion": "Reduced motion",
    "scanlines": "Scanlines",
}
LEVELS = {"easy": "Easy", "steady": "Steady", "master": "Master"}

SCREEN_BUTTONS, DESKTOP_BUTTONS, TITLE_BUTTONS = ("Choose", "Menu"), ("Open", "Menu"), (START, "")

TRASH = "Trash"
TRASH_CONTENTS = "The trash holds two loaded dice. They were confiscated, and they stay there."
PITY = "Pity"
SWITCH_OFF_QUESTION, SWITCH_OFF = (
    "Switch the ST off? It is only make-believe: your real computer stays on.",
    "Switch off",
)
LEAVE_UNFINISHED = "Leave this game unfinished?"

VERSION = "dice-st {version}"
CREDIT = "{title}, after\n{credit}"
HOMAGE = (
    "An independent homage to these games, and\n"
    "to the Atari ST. Their makers have no part\n"
    "in it. Code, pictures and music are our own."
)

DESKTOP, MENU, GO_ON = "Desktop", "Menu", "Go on"
TIPS, UNRANKED = "Tips", "UNRANKED"
UNRANKED_SENTENCE = "This game does not rank."
TAKE_BACK, TAKEN_BACK = "Take back", "The move is taken back."
TAKE_BACK_QUESTION = (
    "Go back to the last decision? This game will then not rank in the hall of fame."
)
RESULT, GAMES_WON = "Result", "WINS"
PLACING = "place {place}, {score}, games won: {games_won}"
LEAVE_SAVED = "Leave the table? The game is saved, and the dice were just warming to you."

PLAY, DONE = "Play", "Done"
VIEWER_STEPS = {"first": "First", "back": "Back", "forward": "Forward", "last": "Last"}
VIEWER_PLACE = "Move {move} of {moves}"
COMPUTER = "Computer"
HOW_TO_PLAY, LESSON_ITEM = "How to play", "How to play {title}..."
