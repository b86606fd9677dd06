import doctest
from importlib import import_module

import pytest

from game.cartridges import FOLDERS


@pytest.mark.parametrize(
    "name", ["core", "core.language", *(f"cartridges.{each}.rules" for each in FOLDERS)]
)
def test_it_opens_with_an_example_that_runs(name):
    failed, attempted = doctest.testmod(import_module(f"game.{name}"))
    assert attempted
    assert not failed
