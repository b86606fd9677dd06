import pytest

from tests.accessories.disk.test_opening import pick
from tests.accessories.party.house import House


@pytest.mark.parametrize("answer", ["cancel", "end"])
def test_continuing_a_stored_game_asks_before_it_ends_the_party(start, answer):
    house = House(start)
    phones = house.playing("5000", "Ann", "Ben")
    app, name = house.app, "abandoned/5000-00001.txt"
    house.storage.write(name, "game 5000\nplayer Cy\nroll 1 2 3 3 6\n")
    app.choose("File", "open")
    app.until_ready()
    pick(app, name)
    app.use("continue")
    app.until(lambda: "End the party" in app.text, 10)
    app.use(answer)
    house.run(30)
    assert [phone.sent_home for phone in phones] == [answer == "end"] * 2
    assert house.match.header.names == (["Cy"] if answer == "end" else ["Ann", "Ben"])
