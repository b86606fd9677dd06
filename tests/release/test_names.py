"""A program that was written against a release keeps working."""

import inspect
import json
import re
from dataclasses import replace
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from tests.release.pig_1_0 import PIG
from tools.public_names import fields_of, parameters_of

RELEASED = [
    pytest.param(module, names, id=f"{listing.stem}-{module}")
    for listing in sorted(Path(__file__).parent.glob("names-*.json"))
    for module, names in json.loads(listing.read_text()).items()
]


def takes_every_call(now, then):
    """Whether these parameters accept whatever the released ones did."""
    if [re.sub(r"\w+", "", each) for each in now[-2:]] == ["*", "**"] and len(now) <= 3:
        return True
    in_order = [each for each in then if each[0] not in ":*"]
    names = [each.rstrip("=") for each in now]
    return (
        names[: len(in_order)] == [each.rstrip("=") for each in in_order]
        and all({each, f"{each}=", each.lstrip(":")} & set(now) for each in then)
        and all(each in then or each.endswith("=") or each[0] == "*" for each in now)
    )


@pytest.mark.parametrize(("module", "names"), RELEASED)
def test_every_released_name_is_there_with_its_signature(module, names):
    broken = []
    for name, then in names.items():
        *path, last = name.split(".")
        owner = reduce(getattr, path, import_module(module))
        if not hasattr(owner, last):
            if not (inspect.isclass(owner) and then is None and last in fields_of(owner)):
                broken.append(f"{name} is gone")
        elif then is not None:
            now = parameters_of(getattr(owner, last))
            if now is None or not takes_every_call(now, then):
                broken.append(f"{name} took {then}, and takes {now}")
    assert not broken


@pytest.mark.parametrize(
    ("now", "verdict"),
    [
        (["a", "b=", "c="], True),
        (["a=", "b="], True),
        (["a", "b"], False),
        (["a", "c=", "b="], False),
        (["a", "b=", ":c"], False),
        (["z", "b="], False),
    ],
)
def test_a_signature_may_only_grow(now, verdict):
    assert takes_every_call(now, ["a", "b="]) is verdict


def test_a_cartridge_of_the_first_release_plays_to_a_rematch(start):
    app = start(slots=[PIG])
    app.use("Pig", "Start", "Start")
    first = app.table
    app.until_ready()
    while not first.match.over:
        app.use("Bank" if first.state.turn >= 10 else "Roll")
        app.until_ready()
    app.use("Rematch")
    assert app.table.match.header.tally == first.match.tally


def test_an_old_path_is_the_new_module_itself():
    assert import_module("game.gem.button") is import_module("game.gem.widgets.button")


def test_renamed_fields_keep_their_old_keywords():
    feats = import_module("game.core.game").Feats(score=1, best_turn=2, busts=3)
    assert (feats.best_turn, feats.peak, replace(feats, busts=9).setbacks) == (2, 2, 9)


def test_a_tables_dealer_and_match_can_still_be_replaced(start):
    table = start(slots=[PIG]).load("game pig\nplayer Ann\nplayer Ben\nroll 4\nroll 5")
    table.dealer = dealer = import_module("game.shell.dealer").Dealer()
    table.match = table.match.prefix(1)
    table.jump()
    assert (table.director.dealer, table.shown, table.state.turn) == (dealer, 1, 4)
