"""The hall of fame on screen. game/store works out its figures."""
