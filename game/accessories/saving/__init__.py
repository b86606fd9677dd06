"""The accessories that keep games and options, and bring them back."""
