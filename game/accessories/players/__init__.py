"""Game > Players: who plays can change in the middle of a game. core/seating.py does that."""
