import json
from dataclasses import replace

import pytest

from game.accessories.fame.accessory import HallOfFame
from game.accessories.fame.gallery import Gallery
from game.accessories.fame.pages import stray_chance, verdict
from game.core import record
from game.core.game import think
from game.core.move import Move
from game.gem.input import Device, Key
from game.gem.palette import BLACK
from tests.accessories.saving.pigs import NEARLY_WON, WON, holding, records
from tests.pig import PIG
from tests.store.test_standings import solo
from tools.driver import picture

FILES = {"games/pig-00001.txt": WON, "games/pig-00002.txt": WON.replace("Ann", "Иван" * 20)}


def visiting(start, files=FILES, **more):
    app = start(storage=(storage := holding(files)), slots=[PIG], **more)
    app.use("hall-of-fame")
    app.until(lambda: isinstance(app.top, Gallery) and not app.top.fame.chore.busy)
    return app, storage


@pytest.mark.parametrize("device", Device)
def test_every_page_is_reached_and_left(start, device):
    app, _ = visiting(start, device=device)
    assert app.top.status == "2 games"
    contents = set()
    for page in ("games", "players", "dice", "top-ten"):
        app.use(page)
        contents.add(picture().crop((16, 60, 300, 160)).tobytes())
    assert len(contents) == 4
    app.use("ok")
    assert "Hall of fame" in app.labels()


def test_clearing_asks_first_and_return_says_no(start):
    app, storage = visiting(start)
    app.use("players", "clear")
    app.press(Key.RETURN)
    assert app.top.status == "2 games"
    app.use("clear", "clear", "ok", "hall-of-fame")
    app.wait(20)
    assert app.top.status == "0 games"
    assert "Clear" not in app.labels()
    assert records(storage) == FILES


def test_a_game_is_counted_as_it_ends(start):
    app = start(storage=(storage := holding({})), slots=[PIG])
    app.load(NEARLY_WON)
    app.use("bank")
    app.wait(40)
    assert json.loads(storage.files["fame/pig.json"])["games"] == 1


def test_a_long_count_shows_its_progress_and_can_be_left(start):
    files = {f"games/pig-{number:05}.txt": WON for number in range(1, 301)}
    app = start(storage=holding(files), slots=[PIG])
    app.use("hall-of-fame")
    app.until(lambda: app.top.fame.index.standings.games)
    assert app.top.status.startswith("Counting")
    app.use("ok", "hall-of-fame")
    app.until(lambda: app.top.status == "300 games")


def test_it_opens_on_the_cartridge_that_is_on_the_table(start):
    rules = type("Hog", (type(PIG.game.rules),), {"name": "hog"})()
    hog = replace(PIG, title="Hog", game=replace(PIG.game, rules=rules))
    app = start(storage=holding(FILES), slots=[hog, PIG])
    app.load(NEARLY_WON)
    app.choose("Game", "hall-of-fame")
    app.until(lambda: app.top.status == "2 games")
    app.use("hog")
    app.wait(20)
    assert app.top.status == "0 games"


@pytest.mark.parametrize(
    ("chi_squared", "chance"), [(0, 1), (4.351, 0.5), (11.070, 0.05), (15.086, 0.01)]
)
def test_the_chance_of_straying_matches_the_textbook_table(chi_squared, chance):
    off = (chi_squared * 100 / 2) ** 0.5
    assert stray_chance([100 + off, 100 - off, *[100] * 4]) == pytest.approx(chance, abs=1e-4)


def test_the_verdict_in_words():
    assert verdict([0] * 6) == "That is too few to judge them by."
    assert verdict([0, 0, 0, 0, 0, 60]) == "Fair dice stray this far in under 1% of trials."


def winning(start, storage, text):
    """Make that record's last move at the table."""
    app = start(storage=storage)
    app.load(text.removesuffix(b"bank\n")).play.decide((Move("bank"),))
    app.until(lambda: "Rematch" in app.labels())
    app.wait(30)
    return app, next(each for each in app.machine.accessories if isinstance(each, HallOfFame))


def ribbon_is_shown():
    return picture().getpixel((2, 2)) == BLACK


def test_a_new_place_is_announced_and_a_game_with_help_has_none(start):
    storage = holding({"games/5000-00001.txt": solo("Ann").decode()})
    app, _ = winning(start, storage, solo("Ben", busts=1))
    news = app.machine.stage.news
    assert ribbon_is_shown()
    assert "Ben is No. 2 in the top ten!" in dict(news).values()
    winning(start, storage, solo("Cy", terms="assisted hint\n"))
    assert not ribbon_is_shown()


def test_it_opens_on_the_rules_in_play_and_reads_as_sentences(start):
    storage = holding({"games/5000-00001.txt": solo("Ann").decode()})
    app, _ = winning(start, storage, solo("Ben", terms="rules quick\n# date 1988-06-15\n"))
    app.press(Key.ESCAPE)
    app.choose("Game", "hall-of-fame")
    app.wait(10)
    pages = [app.top.account().text]
    for button in ("rules", "games", "players"):
        app.use(button)
        pages.append(app.top.account().text[:1])
    assert pages == [
        ["1. Ben: a win in 1 turn. 1988-06-15"],
        ["1. Ann: a win in 1 turn."],
        ["1. Ann: won with 6000, in 4 throws."],
        ["Games: 1. Wins (100%): 1. Best turn: 6000. Busts: 0."],
    ]


def test_a_winner_can_be_named_afterwards_and_removed_again(start):
    app, hall = winning(start, storage := holding({}), solo("Player 1"))
    assert think(hall.new_places(app.table)) == {0: 1}
    think(hall.name_seat(app.table, 0, "Kim"))
    app.wait(70)
    assert records(storage) == {"games/5000-00001.txt": record.write(app.table.match)}
    assert think(hall.names()) == app.table.match.header.names == ["Kim"]
    think(hall.remove_name("KIM"))
    stored = json.loads(storage.files["fame/5000.json"])
    assert (think(hall.names()), stored["best"], stored["games"]) == ([], [], 1)


def test_full_tables_of_chigg_have_their_own_hall_of_the_fewest_losses(start):
    def lost_by(loser, names="Ann Ben Cy"):
        seats = "".join(f"player {name}\n" for name in names.split())
        return f"game chigg\n{seats}resign {loser}\n"

    games = [lost_by(1), lost_by(1), lost_by(2), lost_by(1, "Ann Ben")]
    games.append(lost_by(1, "Ann Cy Di").replace("resign", "rule coins 3\nresign"))
    app = start(storage=holding({f"games/chigg-0000{n + 1}.txt": g for n, g in enumerate(games)}))
    app.use("hall-of-fame", "chigg")
    app.until(lambda: not app.top.fame.chore.busy)
    assert app.top.status == "1 game"
    app.use("rules")
    assert app.top.account().text == [
        "1. Cy: lost 0 of 4 games.",
        "2. Di: lost 0 of 1 game.",
        "3. Ben: lost 1 of 3 games.",
        "4. Ann: lost 3 of 4 games.",
    ]


def test_long_names_that_begin_alike_are_told_apart(start):
    game = WON.replace("Ann", "Grandmother Rose").replace("Ben", "Grandmother Lily")
    app, _ = visiting(start, {"games/pig-00001.txt": game})
    app.use("players")
    assert app.widget("player").lines == ["Grandmo…Rose", "Grandmo…Lily"]
