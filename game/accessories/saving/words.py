"""What saving, its alerts and the item selector say. A mapping goes from keys to labels."""

RESUME, NEW_GAME, CANCEL = "Resume", "New game", "Cancel"
WAITING = (
    "A game of {title} is waiting:\n{players}\nafter {moves}.\n"
    "If you begin another, it is kept in File > Open."
)
ENDED = "A game of {title} has ended:\n\n{players}\nResume shows the result."
MOVES = ("1 move", "{count} moves")
TWO_PLAYERS, WITH_TALLY = "{0} v {1}", "{players} ({tally})"

UNSAVED = "Cannot save: {cause}.\nPlay goes on, unsaved."
STILL_UNSAVED = "A game is not saved: {cause}.\nIt is lost if dice-st ends before that is mended."
STILL_UNSAVED_BUTTONS = {"retry": "Try again", "leave": "Go anyway", "stay": "Stay"}
UNREADABLE, LEFT_ALONE, KEPT_AS = "Cannot read {name}", "It is left as it is.", "Kept as {name}"
SAVED_ELSEWHERE = (
    "Another copy of dice-st has a game in the usual file. This one is saved as\n{name}"
)

CLEAR_TALLY_ITEM = "Clear tally..."
CLEAR_TALLY = "Start again from 0:0?\n\n{players}"
CLEAR_TALLY_BUTTONS = {"clear": "Clear", "cancel": CANCEL}

OLD_GAMES, OPEN_ITEM = "Old games", "Open..."
SELECTOR, DIRECTORY, SELECTION = "ITEM SELECTOR", "Directory:", "Selection:"
ALL, OPEN, CLOSE_FOLDER, FILES, FIND = "All", "Open", "Close folder", "Files", "Find"
WATCH, REVIEW, CONTINUE = "Watch", "Review", "Continue"
SHELVES = {"games": "Finished", "abandoned": "Unfinished"}
UNFINISHED, DAMAGED = "Unfinished.", "Damaged: {fault}"
OUTCOME = ("{date}, {moves}. {outcome}", "{moves}. {outcome}")
ITEM = ("{players}, {date} ({file})", "{players} ({file})")
"""Each of these two with its date, and without."""
