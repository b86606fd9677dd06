"""Dice that come from both sides.

The thrower commits to a secret, the other side answers with a share, and the thrower reveals the
secret. Each had to choose without knowing the other's part, so one honest side makes the dice fair.
"""

import secrets
from hashlib import sha256

from game.core.move import FACES, Faces

_KEY_BYTES = 32


def fresh_key() -> str:
    """An unguessable secret, share or token."""
    return secrets.token_hex(_KEY_BYTES)


def fingerprint(token: str) -> str:
    """It tells a token again, and is no use in its place."""
    return sha256(f"token {token}".encode()).hexdigest()


def commitment_to(secret: str) -> str:
    return sha256(f"commit {secret}".encode()).hexdigest()


def faces_from(secret: str, share: str, count: int) -> Faces:
    """The lowest digits of a hash in base 6. With 256 bits, the bias is far too small to matter."""
    number = int(sha256(f"faces {secret} {share}".encode()).hexdigest(), 16)
    return tuple(FACES[number // len(FACES) ** die % len(FACES)] for die in range(count))
