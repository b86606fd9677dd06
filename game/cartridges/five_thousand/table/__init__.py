"""The table of 5000: presses become plans, and steps become a view that is drawn."""
