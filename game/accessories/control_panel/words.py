"""What the Control Panel says."""

ITEM, TITLE = "Control Panel...", "CONTROL PANEL"
VOLUME, DESKTOP = "Volume", "Desktop colour"
KEY_CLICK, FULL_SCREEN, AS_NEW = "Key click", "Full screen", "Reset"
PRIMARIES = {"red": "Red", "green": "Green", "blue": "Blue"}
