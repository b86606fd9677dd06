"""dice-st: two dice games on something like an Atari ST of 1988."""

from game._moved import _install

__version__ = "1.0.0"

_install()
