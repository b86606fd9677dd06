"""The dice-st command. Each subcommand is a module of game.commands, imported only when named."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import NoReturn

from game import CommandError, __version__
from game.commands import complain, discard

COMMANDS = {
    "replay": "check a game record, and print where the game stands",
    "advise": "print the best move at the end of a record",
    "review": "tell luck from skill in a two-player record",
    "export": "write the game as a web site, or for a handheld",
    "backup": "write all games, results and choices to one file",
    "restore": "merge such a file in; nothing that is here is lost",
    "serve": "run a lobby for network games, with no window",
    "audit": "print a cabinet's takings",
}
INTERRUPTED = 130
_UNWRITABLE = {errno.EPIPE, errno.EBADF, errno.ENOSPC, errno.EFBIG, errno.EIO}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{self.prog}: {message} (see {self.prog} --help)")


def main(words: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            return _run(list(sys.argv[1:] if words is None else words))
        finally:
            sys.stdout.flush()
    except CommandError as error:
        complain(str(error))
        return error.status
    except OSError as error:
        if error.errno not in _UNWRITABLE:  # the commands explain their own files' errors
            raise
        discard(sys.stdout)
        if error.errno != errno.EPIPE:  # a reader such as `head` is done, which is no news
            complain(f"dice-st: cannot write to standard output: {error.strerror}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _prepare_streams() -> None:
    """Fill a closed stream's number, or the next file would get it, and a driver's chatter."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    sys.stderr = sys.stderr or os.fdopen(2, "w")
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")  # it refuses
    os.close(descriptor)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name need not fit the terminal's encoding, and argparse hides a write that fails.
        sys.stdout.reconfigure(errors="replace", write_through=False)


def _run(words: list[str]) -> int:
    name = words.pop(0) if words and words[0] in COMMANDS else "play"
    command = import_module(f"game.commands.{'backup' if name == 'restore' else name}")
    parser = _Parser(
        prog=f"dice-st {name}".removesuffix(" play"),
        description=command.__doc__,
        # Without a width, argparse asks shutil, whose imports would slow every start.
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=78),
        allow_abbrev=False,  # a later flag must not change what a short form means
    )
    command.add_arguments(parser)
    if name == "play":
        parser.add_argument("--version", action="version", version=f"dice-st {__version__}")
        lines = [f"  {other:<7}  {summary}" for other, summary in COMMANDS.items()]
        parser.epilog = "\n".join(["commands (dice-st COMMAND --help):", *lines])
    status: int = command.run(parser.parse_args(words, argparse.Namespace(command=name)))
    return status
