"""What the browser's host says."""

FAULT = "The program stumbled ({}). Open the cartridge again to resume a saved game."
HOLD_TIGHT = "Shake the phone to throw.\n\nHold it tight: only the dice are meant to fly!"
PANEL_ITEM = "Side panel"
