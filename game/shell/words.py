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
SWITCH_OFF_QUESTION, SWITCH_OFF = "Switch the computer off?", "Switch off"
LEAVE_UNFINISHED = "Leave this game unfinished?"

VERSION = "dice-st {version}"
CREDIT = "{title}, after\n{credit}"
HOMAGE = (
    "An independent homage to these games, and\n"
    "to the Atari ST. Their makers have no part\n"
    "in it. Code, pictures and music are our own."
)

PLAY, DONE = "Play", "Done"
