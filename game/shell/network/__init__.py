"""Network play on screen."""
