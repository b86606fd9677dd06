import pytest

from tests.pig import PIG


@pytest.fixture
def pig(start):
    """`pig(moves)` is a machine at a table of Ann against the computer, waiting for a person."""

    def at_table(moves="", seats="player Ann\ncomputer steady Porker", **more):
        app = start(slots=[PIG], **more)
        app.load(f"game pig\n{seats}\n{moves}")
        app.until_ready()
        return app

    return at_table
