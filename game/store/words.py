"""What the store says to a player."""

FOLDERS = {
    "games": "Finished games, the newest first.",
    "abandoned": "Unfinished games that made way for a new one.",
    "aside": "Files that could not be read to their end.",
}
UNREADABLE_FOLDER = "Cannot read this folder: {cause}."
UNREADABLE_FILE = "Cannot read this file: {cause}."
EMPTY_FOLDER, FILE_GONE = "There are no games here yet.", "This file has gone."

NO_BACKUP = "This file is no backup of dice-st, or it is cut short."
NEWER_BACKUP = "A newer dice-st wrote this backup."
FAME_UNSAVED = "the hall of fame could not be stored"
IN_PLAY = "another copy of dice-st is playing this game"
