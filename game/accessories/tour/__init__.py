"""The Tour: twelve opponents, on the way to Bob."""
