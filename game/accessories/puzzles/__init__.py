"""Puzzles: a position on the real table, and the question what is best there."""
