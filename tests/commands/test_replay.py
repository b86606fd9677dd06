import json
import subprocess
import sys

import pytest

from game.cli import main

FIVE_THOUSAND = """\
game 5000
player Ann
computer master Bob
roll 1 1 1 3 4      # Ann
keep 1 1 1
bank
roll 5 2 3 3 6      # Bob
keep 5
"""
CHIGG = "game chigg\nplayer Ann\nplayer Ben\nrolloff 4 4\n"
ROUND = "rolloff 2 5\nroll 6 2 3\nhold 6\nroll 6 3\ncall more 123\nroll 6 6 5\nstand\n"
SHARED_WIN = (
    "game 5000\nplayer Ann\nplayer Ben\nstart 4900 4900\n" + "roll 1 2 2 3 4\nkeep 1\nbank\n" * 2
)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return main(["replay", str(tmp_path / "game.txt"), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (FIVE_THOUSAND, {"scores": [1000, 0], "temporary": 50, "to_move": 1}),
        (FIVE_THOUSAND + "roll 2 3 4 6", {"scores": [1000, 0], "temporary": 0, "to_move": 0}),
        (CHIGG, {"coins": [0, 0], "to_move": None}),
        (CHIGG + ROUND, {"coins": [0, 1], "to_move": 1}),
        (
            SHARED_WIN,
            {
                "scores": [5000] * 2,
                "temporary": 0,
                "to_move": None,
                "over": True,
                "winners": [0, 1],
            },
        ),
    ],
)
def test_json_tells_where_the_game_stands(replay, text, expected):
    status, out, _ = replay(text, "--json")
    players = ["Ann", "Bob" if "Bob" in text else "Ben"]
    common = {"game": text.split()[1], "players": players, "over": False, "winners": []}
    assert (status, json.loads(out)) == (0, common | expected)


def test_without_json_it_prints_for_a_person(replay):
    assert "Bob is to move." in replay(FIVE_THOUSAND)[1]
    assert "Ann and Ben share the win." in replay(SHARED_WIN)[1]


def test_a_name_cannot_steer_the_terminal(replay):
    assert "\x1b" not in replay("game 5000\nplayer \x1b[2JAnn\n")[1]


def test_an_illegal_line_is_named_by_file_and_number(replay, tmp_path):
    status, out, error = replay(FIVE_THOUSAND + "bank\n")
    assert (status, out) == (2, "")
    assert error.startswith(f"{tmp_path / 'game.txt'}:9: not open yet")


def test_it_reads_standard_input_and_never_imports_pyxel():
    program = "import sys, game.cli; game.cli.main(); sys.exit('pyxel' in sys.modules)"
    command = [sys.executable, "-c", program, "replay", "-", "--json"]
    done = subprocess.run(command, input=CHIGG.encode("utf-16"), capture_output=True, check=True)
    assert json.loads(done.stdout)["game"] == "chigg"


def test_an_encoding_that_had_to_be_assumed_is_remarked_on(tmp_path, capsys):
    (path := tmp_path / "g.txt").write_text("game 5000\n# café\nplayer Zoë\n", "windows-1252")
    assert main(["replay", str(path)]) == 0
    assert ":3: warning: this is not UTF-8, so Windows-1252 was assumed" in capsys.readouterr().err
