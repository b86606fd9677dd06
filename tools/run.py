"""Set the project up in .venv, and play it or test it. Needs only Python 3.11 or later.

python3 tools/run.py [FLAGS]        play; takes whatever the dice-st command takes
python3 tools/run.py test [FLAGS]   test; takes whatever pytest takes
python3 tools/run.py check          lint, and check types and imports
python3 tools/run.py release [DIR]  build the downloads, in dist/ or there
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
PROJECT = Path(__file__).resolve().parent.parent
ENVIRONMENT = PROJECT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"dice-st needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    if words == ["check"]:
        set_up("dev")
        return max([run([str(PROGRAMS / name), *flags], PROJECT) for name, *flags in CHECKS])
    if words[:1] == ["test"]:
        set_up("dev")
        return run([PYTHON, "-m", "pytest", *(words[1:] or ["--numprocesses=auto"])], PROJECT)
    if words[:1] == ["release"]:
        set_up("dev")
        folders = [str(Path(word).absolute()) for word in words[1:]]
        return run([PYTHON, "-m", "tools.release", *folders], PROJECT)
    set_up("play")
    game = [PYTHON, "-P", "-m", "game", *words]
    if os.name != "nt":
        os.execv(PYTHON, game)  # so that a signal to this process reaches the game
    return run(game, Path.cwd())


def set_up(purpose: str) -> None:
    """Install, unless that was done for this pyproject.toml in this folder."""
    wanted = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes() + bytes(PROJECT)).hexdigest()
    stamps = [ENVIRONMENT / f"ready-for-{each}" for each in (purpose, "dev")]
    if any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Setting up in .venv. This happens once.", file=sys.stderr)
    try:
        # One that works is kept: another Python's files, laid over it, would break it.
        if not imports("zipfile"):
            venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
        if not imports("pip"):
            subprocess.run([PYTHON, "-m", "ensurepip"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {ENVIRONMENT} (on Debian, install python3-venv): {error}")
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    package = ".[dev]" if purpose == "dev" else "."
    if subprocess.call([*install, "--editable", package], cwd=PROJECT, stdout=sys.stderr):
        sys.exit("The libraries could not be installed. pip says why, above.")
    stamps[0].write_text(wanted)


def imports(module: str) -> bool:
    """Whether the environment's Python starts, and has this module."""
    command = [PYTHON, "-c", f"import {module}"]
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def run(command: list[str], folder: Path) -> int:
    try:
        return subprocess.call(command, cwd=folder)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
