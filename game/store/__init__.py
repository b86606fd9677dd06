"""All that outlives the program: saved games, settings, the hall of fame. No Pyxel, no files."""
