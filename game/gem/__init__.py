"""A small GEM: the scenes, widgets, text and sound of the Atari ST. It knows no game."""
