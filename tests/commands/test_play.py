import os
import subprocess
import sys

import pytest

from game import __version__
from game.cli import COMMANDS, main


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--nonsense", "--nonsense"),
        ("--cartridge yatzy", "yatzy"),
        ("--rules yatzy", "not one of 1988, quick"),
        ("--rules quick --cartridge chigg", "chigg has no house rules"),
        ("--rules quick --load good.txt", "its own rules"),
        ("--scale 0", "from 1 to 16"),
        ("--scale big", "from 1 to 16"),
        ("--seed x", "--seed"),
        ("--load missing.txt", "missing.txt: No such file"),
        ("--load .", ".: "),
        ("--load bad.txt", "bad.txt:2: "),
        ("--load good.txt --cartridge chigg", "a game of 5000"),
        ("--load good.txt --join localhost:1", "--join"),
        ("--join host:port", "--join"),
        ("--load good.txt --party", "--party"),
        ("--load caf\udce9.txt", "caf"),
        ("--record bad.txt", "will not replace it"),
        ("--record .", "is a folder"),
        ("--record nowhere/game.txt", "no folder"),
        ("--data-dir good.txt", "takes a folder"),
        ("replay", "FILE"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.txt").write_text("game 5000\ndance\n")
    (tmp_path / "good.txt").write_text("game 5000\nplayer Ann\n")
    assert main(words.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no FIFOs")
@pytest.mark.parametrize("words", ["--record", "--kiosk --config"])
def test_a_pipe_in_place_of_a_file_is_refused_and_not_waited_for(words, tmp_path, capsys):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert main([*words.split(), str(pipe), "--data-dir", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "this is a pipe" in line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows would not delete it")
def test_a_current_folder_that_has_gone_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    assert (main([]), "has been deleted" in capsys.readouterr().err) == (2, True)


def printed_by(words, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(words)
    return capsys.readouterr().out


def test_version(capsys):
    assert printed_by(["--version"], capsys) == f"dice-st {__version__}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_lists_each_command_and_each_has_its_own(command, capsys):
    assert f"  {command}  " in printed_by(["--help"], capsys)
    assert printed_by([command, "--help"], capsys).startswith(f"usage: dice-st {command} ")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so_and_ends(tmp_path):
    environment = os.environ | {"SDL_VIDEODRIVER": "x11", "DISPLAY": ""}
    command = [sys.executable, "-m", "game", "--data-dir", tmp_path]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, "no display" in line) == (1, True)


def test_without_a_gl_driver_it_says_so_and_ends(display, tmp_path):
    environment = display | {"LIBGL_DRIVERS_PATH": str(tmp_path), "GALLIUM_DRIVER": "none"}
    command = [sys.executable, "-m", "game", "--data-dir", tmp_path]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, "no OpenGL driver" in line) == (1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="it takes a shell and /dev/full")
@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("replay - >&-", 1, "standard output: Bad file"),
        ("replay - >/dev/full", 1, "standard output: No space left"),
        ("--help >/dev/full", 1, "standard output: No space left"),
        ("--version >&-", 1, "standard output: Bad file"),
        ("replay - >/dev/full 2>&1", 1, ""),
        ("--nonsense 2>&-", 2, ""),
        ("--nonsense 2>/dev/full", 2, ""),
    ],
)
def test_a_closed_or_full_stream_gets_one_line_at_most(words, status, cause):
    command = ["sh", "-c", f'"$0" -m game {words}', sys.executable]
    game = "game 5000\nplayer Ann\n"
    done = subprocess.run(command, input=game, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", bool(cause))
    assert cause in done.stderr
