"""The dice-st command. Each subcommand is a module of game.commands, imported only when named."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.commands.common import CommandError

COMMANDS = {
    "replay": "check a game record, and print where the game stands",
    "advise": "print the best move at the end of a record",
    "review": "tell luck from skill in a two-player record",
    "export": "write the game as a web site",
    "serve": "run a lobby for network games, with no window",
}
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{self.prog}: {message} (see {self.prog} --help)")


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name need not fit the terminal's encoding
    try:
        status = _run(list(sys.argv[1:] if words is None else words))
        sys.stdout.flush()
    except CommandError as error:
        from game.core.header import printable

        print(printable(str(error)), file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python reports it
        return 1
    return status


def _run(words: list[str]) -> int:
    name = words.pop(0) if words and words[0] in COMMANDS else "play"
    command = import_module(f"game.commands.{name}")
    parser = _Parser(
        prog=f"dice-st {name}".removesuffix(" play"),
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a later flag must not change what a short form means
    )
    command.add_arguments(parser)
    if name == "play":
        parser.add_argument("--version", action="version", version=f"dice-st {__version__}")
        lines = [f"  {other:<6}  {summary}" for other, summary in COMMANDS.items()]
        parser.epilog = "\n".join(["commands (dice-st COMMAND --help):", *lines])
    status: int = command.run(parser.parse_args(words))
    return status
