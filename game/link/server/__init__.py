"""The lobby, and how it is served and found. None of this runs in a browser."""
