"""Every room, remark and prize, in every language. The general walk reaches only the first stop."""

import pytest

from game.accessories.tour import Star
from game.accessories.tour.prizes import PRIZES, Award
from game.accessories.tour.route import Ending
from game.accessories.tour.stops import STOPS
from game.core.language import tr
from game.shell.opponent import TICKS_A_LETTER
from game.store.memory import MemoryStorage
from tests.accessories.tour.test_tour import having, nearly_over, traveller
from tests.test_languages import reader, require_no_faults  # noqa: F401

pytestmark = pytest.mark.usefixtures("screen")


def test_the_map_the_rooms_and_the_remarks(start, reader):  # noqa: F811
    app = start(storage=having(MemoryStorage(), STOPS, frozenset(Star)))
    app.draw_every = 10**9
    for stop in STOPS:
        app.machine.go_home()
        app.use("tour")
        app.point(*app.widget(stop.key).box.centre)
        reader.look(app)
        app.use(stop.key)
        reader.look(app)
        table = app.machine.open_table(stop.match(app.machine.cartridges[stop.game].game, "Ann"))
        for line in (line for lines in stop.remarks.values() for line in lines):
            table.company.line, table.company.speaker = tr(line), 1
            table.company._age = len(tr(line)) * TICKS_A_LETTER
            reader.look(app)
    require_no_faults(reader)


def test_a_loss_the_prizes_and_the_end(start, reader):  # noqa: F811
    moves = "roll 1 1 1 2 3\nkeep 1\nbank\nroll 1 1 1 2 3\nkeep 1 1 1\nbank"
    app = start(storage=(storage := having(MemoryStorage(), (), game=nearly_over("0 1500", moves))))
    app.use("tour")
    app.until_ready()
    reader.look(app)
    for prize in PRIZES:
        app.machine.stage.push(Award(prize, app.top.palette or (0,) * 16))
        reader.look(app)
        app.top.cancel()
    app.machine.show(Ending(traveller(storage), app.machine.go_home))
    reader.look(app)
    require_no_faults(reader)
