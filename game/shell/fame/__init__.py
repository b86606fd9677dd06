"""HallOfFame on screen."""
