"""The table of Chigg: presses become plans, and steps become a view that is drawn."""
