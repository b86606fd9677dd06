"""What the drive and its window say."""

DRIVE, PATH, VIEW = "Floppy disk", "A:\\*.*", "View"
VIEWS = {"icons": "Show as Icons", "text": "Show as Text"}
SORTS = {"name": "Sort by Name", "date": "Sort by Date"}
TIDY, SHOW_INFO, CLOSE_WINDOW = "Tidy up", "Show Info...", "Close Window"
FILES, SIZER = "Files", "Sizer"
USED = "{size} bytes in {count} items."
USED_SELECTED = "{name}: {about}"

ITEM_HEADING, DISK_HEADING = "ITEM INFORMATION", "DISK INFORMATION"
ITEM_INFO = """Name:    {name}
Kind:    {kind}
Size:    {size} bytes
Date:    {date}
Players: {players}"""
DISK_INFO = """Drive:      A:
Programs:   {programs}
Games:      {games}
Bytes used: {size}"""
KINDS = {
    "PRG": "Cartridge",
    "SAV": "Game in progress",
    "OLD": "Game put aside",
    "FIN": "Finished game",
}
UNKNOWN = "-"
OPEN, DELETE, OK, CANCEL = "Open", "Delete", "OK", "Cancel"

DELETE_QUESTION = "Delete {name}? It cannot be brought back."
DELETE_FINISHED = "Delete {name}? It cannot be brought back. The hall of fame keeps its figures."
NOT_FOR_THE_TRASH = "Only a game can go into the trash."
CANNOT_READ = "Cannot read {name}: {cause}."
CANNOT_DELETE = "Cannot delete {name}: {cause}."
