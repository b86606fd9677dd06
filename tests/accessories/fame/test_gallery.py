import json
from dataclasses import replace

import pytest

from game.accessories.fame.faces import stray_chance, verdict
from game.accessories.fame.gallery import Gallery
from game.gem.input import Device, Key
from tests.accessories.saving.pigs import NEARLY_WON, WON, holding, records
from tests.pig import PIG
from tools.driver import picture

FILES = {"games/pig-00001.txt": WON, "games/pig-00002.txt": WON.replace("Ann", "Иван" * 20)}


def visiting(start, files=FILES, **more):
    app = start(storage=(storage := holding(files)), slots=[PIG], **more)
    app.use("Hall of fame")
    app.until(lambda: isinstance(app.top, Gallery) and not app.top.fame.chore.busy)
    return app, storage


@pytest.mark.parametrize("device", Device)
def test_every_page_is_reached_and_left(start, device):
    app, _ = visiting(start, device=device)
    assert app.top.status == "2 GAMES"
    contents = set()
    for page in ("Players", "Dice", "Top ten"):
        app.use(page)
        contents.add(picture().crop((16, 60, 300, 160)).tobytes())
    assert len(contents) == 3
    app.use("OK")
    assert "Hall of fame" in app.labels()


def test_clearing_asks_first_and_return_says_no(start):
    app, storage = visiting(start)
    app.use("Players", "Clear")
    app.press(Key.RETURN)
    assert app.top.status == "2 GAMES"
    app.use("Clear", "Clear", "OK", "Hall of fame")
    app.wait(20)
    assert app.top.status == "0 GAMES"
    assert "Clear" not in app.labels()
    assert records(storage) == FILES


def test_a_game_is_counted_as_it_ends(start):
    app = start(storage=(storage := holding({})), slots=[PIG])
    app.load(NEARLY_WON)
    app.use("Bank")
    app.wait(40)
    assert json.loads(storage.files["fame/pig.json"])["games"] == 1


def test_a_long_count_shows_its_progress_and_can_be_left(start):
    files = {f"games/pig-{number:05}.txt": WON for number in range(1, 301)}
    app = start(storage=holding(files), slots=[PIG])
    app.use("Hall of fame")
    app.until(lambda: app.top.fame.standings.games)
    assert app.top.status.startswith("COUNTING")
    app.use("OK", "Hall of fame")
    app.until(lambda: app.top.status == "300 GAMES")


def test_it_opens_on_the_cartridge_that_is_on_the_table(start):
    rules = type("Hog", (type(PIG.game.rules),), {"name": "hog"})()
    hog = replace(PIG, title="Hog", game=replace(PIG.game, rules=rules))
    app = start(storage=holding(FILES), slots=[hog, PIG])
    app.load(NEARLY_WON)
    app.choose("Game", "Hall of fame...")
    app.until(lambda: app.top.status == "2 GAMES")
    app.use("Hog")
    app.wait(20)
    assert app.top.status == "0 GAMES"


@pytest.mark.parametrize(
    ("chi_squared", "chance"), [(0, 1), (4.351, 0.5), (11.070, 0.05), (15.086, 0.01)]
)
def test_the_chance_of_straying_matches_the_textbook_table(chi_squared, chance):
    off = (chi_squared * 100 / 2) ** 0.5
    assert stray_chance([100 + off, 100 - off, *[100] * 4]) == pytest.approx(chance, abs=1e-4)


def test_the_verdict_in_words():
    assert verdict([0] * 6) == "That is too few to judge them by."
    assert verdict([0, 0, 0, 0, 0, 60]) == "Fair dice stray this far in under 1% of trials."
