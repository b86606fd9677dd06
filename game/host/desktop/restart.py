"""The program starts itself afresh, and hands on what the next process has to know."""

import json
import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

_LETTER = "DICE_ST_HANDED_ON"
"""In the environment, which needs no disk."""


def letter(**fields: object) -> dict[str, str]:
    """The variable to add to the next process's environment."""
    return {_LETTER: json.dumps(fields)}


def inherited() -> dict[str, Any]:
    """What the last process handed on. It is empty after an ordinary start."""
    fields: dict[str, Any] = json.loads(os.environ.get(_LETTER, "{}"))
    return fields


def replace_process(
    folder: Path, environment: Mapping[str, str], keeping: Iterable[int] = ()
) -> NoReturn:
    """Run the same command again in this folder. Raises OSError.

    It keeps its process id and these descriptors, except on Windows.
    """
    with suppress(OSError):
        os.chdir(folder)
    # A frozen program is its own executable, and has no interpreter's arguments.
    words = sys.argv if getattr(sys, "frozen", False) else sys.orig_argv
    command = [sys.executable, *words[1:]]
    if sys.platform == "win32":
        import subprocess

        # `os.execve` would split a path at its spaces. A frozen program must unpack itself anew,
        # because this one's files go when it ends.
        subprocess.Popen(command, env={**environment, "PYINSTALLER_RESET_ENVIRONMENT": "1"})
        raise SystemExit
    _close_on_exec()
    for descriptor in keeping:
        os.set_inheritable(descriptor, True)
    os.execve(sys.executable, command, environment)


def _close_on_exec() -> None:
    """Or a device that a driver left open would stay busy, and one more would leak each day."""
    with suppress(OSError):
        for path in list(Path("/dev/fd").iterdir()):
            if (descriptor := int(path.name)) > 2:
                with suppress(OSError):
                    os.set_inheritable(descriptor, False)
