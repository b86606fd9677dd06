"""Records of the tests' own cartridge, and a machine that has only that one."""

from game.store.memory import MemoryStorage

SAVED = "saved/pig.txt"
HEADER = "dice-st 1\ngame pig\nplayer Ann\nplayer Ben\n"
BEGUN = HEADER + "roll 6\nroll 5\nbank\nroll 4\n"
NEARLY_WON = HEADER + "roll 6\n" * 5
WON = NEARLY_WON + "bank\n"


def holding(files):
    storage = MemoryStorage()
    storage.files = {name: text.encode() for name, text in files.items()}
    return storage


def records(storage):
    return {name: data.decode() for name, data in storage.files.items() if name.endswith(".txt")}


def start_pig(app):
    """From the desktop to whatever follows the title screen."""
    app.use("pig")
    app.until(lambda: "Start" in app.labels())
    app.frame(right_click=True)
