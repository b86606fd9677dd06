"""One module for each command of `dice-st`, with `add_arguments(parser)` and `run(args)`."""

import os
import sys
from typing import TextIO


def complain(line: str) -> None:
    """Say it on standard error. If that fails too, the exit status is all that is left."""
    from game.core.header import printable

    try:
        print(printable(line), file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """For a stream that has failed, or Python would try its buffer again as it ends."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
