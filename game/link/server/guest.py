"""One connection, as the lobby sees it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.link.codec import encode
from game.link.messages import Message
from game.link.server.limits import Allowance


@dataclass(eq=False)
class Guest:
    send_text: Callable[[str], None]
    hang_up: Callable[[], None]
    allowance: Allowance
    last_heard: float
    token: str = ""
    """Empty until the guest has greeted."""
    address: str = ""
    """Where it comes from; empty for this machine itself."""
    extended: bool = False
    """It knows the optional keys."""

    def send(self, message: Message) -> None:
        self.send_text(encode(message))
