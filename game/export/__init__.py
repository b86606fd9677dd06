"""The game as a static web site (`site`), a party's page (`guest`) and a .pyxapp (`handheld`)."""


class ExportError(Exception):
    """An export cannot be built or written. The message names the cause in one line."""
