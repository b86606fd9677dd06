"""What GEM's own controls say."""

OK, CLOSE, MENU = "OK", "Close", "Menu"
DELETE, SHIFT, SPACE, ACCENTS = "Del", "Shift", "Space", "äé"
SCENE_BUTTONS = ("Choose", "Back")
WINDOW_BUTTONS = ("Choose", "Close")
READING_BUTTONS = ("Page", "Close")
LESS, MORE = "{label}: less", "{label}: more"
FULL_SIZE = "Full size"
CANCEL = "Cancel"
