"""dice-st: two dice games on something like an Atari ST of 1988."""

__version__ = "1.1.0"
