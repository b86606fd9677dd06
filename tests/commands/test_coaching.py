import json

import pytest

from game.cli import main

DUEL = "game 5000\nplayer Ann\nplayer Ben\n"
CHIGG = "game chigg\nplayer Ann\nplayer Ben\n"
THROWN_AWAY = (
    DUEL + "start 4900 4900\nroll 1 1 1 4 6\nkeep 1 1 1\nbank\n"
    "roll 1 2 3 4 5\nkeep 1 2 3 4 5\nroll 2 2 3 3 4\n"
)


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, text, *flags):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        status = main([command, str(tmp_path / "game.txt"), *flags])
        printed = capsys.readouterr()
        assert status == (2 if printed.err else 0)
        return printed.err or (json.loads(printed.out) if flags else printed.out)

    return run


@pytest.mark.parametrize(
    ("text", "move", "chance"),
    [
        (DUEL + "roll 1 1 5 3 4", ["keep 1", "roll"], 0.4657),
        (DUEL + "start 4800 1000\nroll 1 1 3 4 6\nkeep 1 1", ["bank"], 0.9995),
        (DUEL, ["roll"], 0.48224),
        (DUEL + "player Cy\nroll 1 2 3 4 5", ["keep 1 2 3 4 5", "roll"], None),
        (DUEL + "rules quick", ["roll"], 0.47004),
        (DUEL + "rules 10000", ["roll"], 0.48764),
        (DUEL + "rules farkle", ["roll"], 0.52885),
        (
            DUEL + "rule piggyback yes\nstart 0 500\nroll 1 1 1 2 3\nkeep 1 1 1\nbank",
            ["inherit", "roll"],
            None,
        ),
        (DUEL + "rules zilch\nroll 1 2 3 4 5 6", ["keep 1 2 3 4 5 6", "roll"], None),
        (DUEL + "rule target 6000\nroll 1 1 5 3 4", ["keep 1", "roll"], None),
        (CHIGG + "start 0 2\nrolloff 2 1\nroll 1 1 1", ["call chigg"], 1),
    ],
)
def test_advise_for_a_program(run, text, move, chance):
    advice = run("advise", text, "--json")
    assert advice["move"] == move
    assert advice["win_chance"] == pytest.approx(chance, abs=5e-5)
    assert 0 < advice["win_estimate"] <= 1
    assert chance is None or advice["win_estimate"] == advice["win_chance"]


def test_advise_for_a_person(run):
    assert "46.57%  Keep a 1, roll 4 dice" in run("advise", DUEL + "roll 1 1 5 3 4")
    alone = run("advise", "game 5000\nplayer A\x1bnn\nroll 1 1 5 3 4")
    assert alone.startswith("A\ufffdnn: Keep a 1, roll 4 dice.")
    assert "The chance to need fewer turns than master is about:" in alone


@pytest.mark.parametrize(
    ("command", "text", "reason"),
    [
        ("advise", THROWN_AWAY, "the game is over"),
        ("advise", CHIGG, "nobody is to move yet"),
        ("advise", DUEL + "bank", "game.txt:4: "),
        ("review", DUEL + "assisted real-dice\nturn 500", "this game has 'turn 500'"),
    ],
)
def test_refusals(run, command, text, reason):
    assert reason in run(command, text)


def test_review_for_a_program(run):
    found = run("review", THROWN_AWAY, "--json")
    assert (len(found["chances"]), found["chances"][-1]) == (7, 1)
    assert found["errors"] == pytest.approx([0, 600 / 7776], abs=1e-6)
    assert found["costliest"][0]["best"] == {
        "move": ["keep 1 2 3 4 5", "bank"],
        "win_chance": 1,
        "win_estimate": 1,
    }
    deed, advice = "Once Ben rolled on with the game won.", "Bank 1500. That wins the game."
    assert found["verdict"] == f"Ann played much better. Ann was luckier. {deed} {advice}"
    assert found["habits"] == [
        {
            "seat": 1,
            "kind": "risks-a-win",
            "times": 1,
            "cost": found["errors"][1],
            "text": deed,
            "advice": advice,
            "after_moves": [4],
        }
    ]
    assert found["grades"] == [100, 16]


def test_review_for_a_person(run):
    text = run("review", THROWN_AWAY)
    for part in ("Ann wins.", "100% |....", "Move 5 cost Ben 7.72 points.", "Rolled: 1 2 3 4 5"):
        assert part in text
    assert "The game is not over." in run("review", CHIGG)
    assert "Ann's chance to win, from about 3" in run("review", DUEL + "player Cy")
