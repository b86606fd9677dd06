"""A name is asked for afterwards, and only for a place in the top ten."""

from game.gem.input import Key
from tests.accessories.kiosk.cabinet import Cabinet
from tests.accessories.network.stand_in import StandIn


def win(app):
    """Alone at 5000, nobody loses."""
    app.sit_down("5000", *["fewer"] * (not app.machine.last_seats))  # alone, as is then remembered
    stand_in = StandIn(app.machine)
    app.until(lambda: "top ten" in app.text, limit=50_000)
    app.machine.accessories.remove(stand_in)


def test_the_name_goes_to_the_hall_the_record_and_the_rematch_and_counts_once():
    app = Cabinet()
    win(app)
    app.use(*"kim", "ok")
    app.until(lambda: "Rematch" in app.labels())
    (finished,) = app.records("games")
    assert b"player Kim" in app.storage.read(finished)
    assert b"Player 1" not in app.storage.read("fame/5000.json")
    assert app.attendant.till.audit().total["finished 5000"] == 1
    app.use("rematch")
    assert app.table.match.header.names == ["Kim"]


def test_one_button_gets_past_the_name_but_not_while_it_is_drummed():
    app = Cabinet()
    win(app)
    for _ in range(30):
        app.press(Key.FIRE)
        app.wait(8)
    assert app.top.form.field.value == ""
    app.pause()
    app.until(lambda: app.top.listening)
    app.press(*[Key.FIRE] * 11)
    app.until(lambda: "Rematch" in app.labels())
