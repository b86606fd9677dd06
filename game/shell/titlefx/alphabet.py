"""What the scroller and the program that draws its letters agree on."""

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!?'-"

BANDS = (1, 2, 3, 4, 5, 6, 7)
"""A letter's stand-in colours, from its top down. Each title swaps them for its own."""
