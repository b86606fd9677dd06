"""dice-st: two dice games on something like an Atari ST of 1988."""

__version__ = "1.1.0"


class CommandError(Exception):
    """Ends the command with this one line on standard error."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status
