"""What the item selector says. A mapping goes from keys to labels."""

CANCEL, UNREADABLE = "Cancel", "Cannot read {name}: {cause}."
OLD_GAMES, OPEN_ITEM = "Old games", "Open..."
SELECTOR, DIRECTORY, SELECTION = "ITEM SELECTOR", "Directory:", "Selection:"
ALL, OPEN, CLOSE_FOLDER, FILES, FIND = "All", "Open", "Close folder", "Files", "Find"
WATCH, REVIEW, CONTINUE = "Watch", "Review", "Continue"
SHELVES = {"games": "Finished", "abandoned": "Unfinished"}
UNFINISHED, DAMAGED = "Unfinished.", "Damaged: {fault}"
OUTCOME = ("{date}, {moves}. {outcome}", "{moves}. {outcome}")
ITEM = ("{players}, {date} ({file})", "{players} ({file})")
"""Each of these two with its date, and without."""
