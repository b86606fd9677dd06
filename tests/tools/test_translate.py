"""The translations are whole and in step with the game. `tools.translate` renews them."""

import pytest

from tools import translate


def test_the_template_has_every_sentence_of_the_game():
    def sentences(catalogue):
        return {(each.context, each.id) for each in catalogue}

    with translate.TEMPLATE.open("rb") as file:
        assert sentences(translate.read_po(file)) == sentences(translate.template())


@pytest.mark.parametrize("code", translate.codes())
def test_a_language_has_no_fault(code):
    assert list(translate.faults(translate.read(code))) == []


def test_the_game_has_what_the_translators_wrote():
    stale = [path for path, data in translate.compiled().items() if path.read_bytes() != data]
    assert not stale


def test_each_kind_of_fault_is_named():
    german = translate.read("de")
    del german["Yes"]
    german["No"].string = ""
    german["Red"].flags.add("fuzzy")
    german["Round {round}"].string = "Runde {runde}"
    german["Die {number}"].string = "Würfel {number"
    german["{n} turn"].string = ("ein Zug", "{n:s} Züge")
    german["Green"].string = "緑"
    german.add("Long gone", "Längst weg")
    assert sorted(fault.split(":")[0].split(" (")[0] for fault in translate.faults(german)) == [
        "a broken placeholder",
        "a font lacks '緑'",
        "fuzzy",
        "missing",
        "missing",
        "obsolete",
        "the placeholders should be ['round']",
        "the placeholders should be []",
    ]
