"""The coach as a desk accessory."""

from game.shell.accessory import Accessory


class Coaching(Accessory):
    pass
