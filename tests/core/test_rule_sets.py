"""Sets of rules, handed on as a file or in a link."""

import pytest

from game.accessories.saving import NamedRules
from game.cartridges import rulebooks
from game.cartridges.five_thousand.rules import FiveThousand
from game.cartridges.five_thousand.rules.house import PRESETS
from game.cli import main
from game.core import rule_sets
from game.core.rule_sets import RuleSet
from game.core.rules import VariantError
from game.host.desktop.rules_file import rules_called
from tests.random_games import random_house

NAMES = ["Oma's", "", "{0} %s #1", "../../x", "<b>Zoë</b>", "name rules"]
OMAS = RuleSet("Großmama", FiveThousand(PRESETS["farkle"].changed({"target": 3000})))


@pytest.mark.parametrize("seed", range(30))
def test_any_set_comes_back_whole_from_its_file_and_its_link(seed):
    given = RuleSet(NAMES[seed % len(NAMES)], FiveThousand(random_house(seed)))
    assert rule_sets.from_file(rule_sets.file_text(given), "", rulebooks()) == given
    assert rule_sets.from_link(rule_sets.link_parameters(given), rulebooks()) == given
    assert rule_sets.file_name(given).removeprefix("rules-").removesuffix(".txt").isalnum()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_an_editor_saves_it(tmp_path, encoding):
    text = (
        "# Sundays\r\n\r\nGame 5000\r\nName  Großmama \r\nRule\tTarget 3000 # short\r\nRULES farkle"
    )
    (tmp_path / "ours.txt").write_bytes(text.encode(encoding))
    assert rules_called("ours.txt", tmp_path) == OMAS


def test_a_file_without_a_name_goes_by_its_own(tmp_path):
    (tmp_path / "Sundays.txt").write_text("rule target 3000\n")
    assert rules_called(str(tmp_path / "Sundays.txt")).name == "Sundays"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("rules farkle\n\nrule target 99", "line 3 (rule target 99): 'target' takes a multiple"),
        ("rule taget 3000", "line 1 (rule taget 3000): there is no such rule"),
        ("rule three-pairs 750", "'three-pairs' needs six dice"),
        ("game chigg\nrule target 3000", "line 1 (game chigg)"),
        ("roll 1 2\x1b[2J", "line 1 (roll 1 2\ufffd[2J): expected 'rule KEY VALUE'"),
        ("# nothing", "it has no line such as"),
        ("#" * 20_000, "at most 10000 bytes"),
        (None, "this is no file, and not one of 1988, quick"),
    ],
    ids=range(8),
)
def test_a_faulty_file_is_named_in_one_line_and_changes_nothing(tmp_path, capsys, text, complaint):
    path = tmp_path / "ours.txt"
    if text:
        path.write_text(text)
    assert main(["--rules", str(path), "--data-dir", str(tmp_path / "data")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert str(path) in line
    assert complaint in line
    assert not (tmp_path / "data").exists()


def test_a_faulty_link_names_its_parameter():
    with pytest.raises(VariantError, match="rule-dice=7: 'dice' takes 5 or 6"):
        rule_sets.from_link({"rules": "quick", "rule-dice": "7", "seed": "1"}, rulebooks())
    assert rule_sets.from_link({"seed": "1", "name": "Ann"}, rulebooks()) is None


def test_a_name_from_outside_is_one_short_line():
    given = rule_sets.from_link({"rules": "quick", "name": " a\nb\x1b" + "c" * 99}, rulebooks())
    assert given.name == "a b\ufffd" + "c" * 12


def test_restoring_keeps_both_sets_of_one_name_once():
    ours, theirs = ({"named": {"5000": {"Oma's": [f"rule target {n}"]}}} for n in (3000, 4000))
    once = NamedRules.restored(ours, theirs)
    assert once["named"]["5000"] == {"Oma's": ["rule target 3000"], "Oma's 2": ["rule target 4000"]}
    assert NamedRules.restored(once, theirs) == once
