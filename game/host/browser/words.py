"""What the browser's host says."""

FAULT = "The program stumbled ({}). Open the cartridge again to resume a saved game."
HOLD_TIGHT = "Shake the phone to throw.\n\nHold it tight: only the dice are meant to fly!"
PANEL_ITEM = "Side panel"

DOWNLOAD_ITEM, RESTORE_ITEM = "Download backup", "Restore backup..."
DOWNLOADED = "Your games and the hall of fame are now among your downloads, as {file}."
RESTORED = (
    "All the games of this backup are here already.",
    "One game was added from the backup. Nothing was replaced.",
    "{games} games were added from the backup. Nothing was replaced.",
)
BACKUP_STOPPED = "That stopped part of the way: {cause}. Nothing is lost."
