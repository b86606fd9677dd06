import pytest

from game.gem.scenes.dialog import Dialog
from tests.pig import PIG


@pytest.fixture
def app(start):
    return start(slots=[PIG])


@pytest.fixture
def dialog(app):
    """An empty dialog, on stage."""
    dialog = Dialog(304, 160, "cancelled")
    app.machine.stage.push(dialog)
    return dialog
