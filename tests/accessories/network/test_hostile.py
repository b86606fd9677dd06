"""A whole machine against an opponent who also runs the lobby, and so may say anything."""

import random

import pytest

from game.core import record
from game.link import messages as say
from game.link.fairness import commitment_to
from game.link.messages import Outcome, Player, Refusal, encode
from tests.accessories.network.room import Room
from tests.accessories.network.stand_in import StandIn
from tests.link.switchboard import GAMES, RULES, assert_no_throw_was_made_twice, seed_the_dice

SEEDS, MOVES = 2, 40
KEY, EVE = "a" * 64, "e" * 16
NAMES = ["Eve", "Ann", "#", "{0} %s", "W" * 16, "\u200b", "a\u00a0b", "e\u0301" * 8]


def about_a_request(chance, game):
    name, outcome = chance.choice(NAMES), chance.choice(list(Outcome))
    named = chance.choice([game, game, *GAMES, "", "x" * 16])
    return [
        say.Welcome(),
        say.Players((Player(EVE, name, named),) * chance.choice([0, 1, 64])),
        say.Asked(EVE, name, named),
        say.Cancel(EVE, outcome),
        say.Decline(EVE, outcome),
        say.Seated(named, 0, ("Ann", name)),
        say.Seated(named, 1, (name, "Ann")),
        say.Rematch(0),
    ]


def about_a_game(chance, duel):
    match, at = duel.match, duel.at + (chance.random() < 0.1)
    line = str(chance.choice([*match.rules.legal_moves(match.state) * 5, "roll 1 1 1", "#"]))
    return [
        say.Presence(chance.random() < 0.9),
        say.Play(at, line),
        say.Commit(at, line, commitment_to(KEY)),
        say.Share(at, KEY),
        say.Reveal(at, KEY),
        say.Show(at, tuple(chance.choices(range(30), k=chance.randrange(6)))),
        say.Rematch(at),
    ]


def seize_the_lobby(room):
    """From now on nothing reaches the real lobby. Gives the list of what the player says."""
    said = []
    room.tap = lambda wire, text: said.append(text)
    return said


def tell(app, chance, choices):
    message = say.Refused(Refusal.RATE) if chance.random() < 0.002 else chance.choice(choices)
    app.network.wire.down.append(encode(message))
    app.frame()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_nothing_that_is_said_to_a_waiting_player_raises(start, seed):
    room, chance = Room(start), random.Random(seed)
    game = chance.choice(GAMES)
    ann = room.wait_as("Ann", game)
    ann.draw_every = 3
    seize_the_lobby(room)
    for _ in range(20_000):
        tell(ann, chance, about_a_request(chance, game))
        if ann.table:
            break
        if label := next((each for each in ann.offered() if each in {"ask", "accept", "ok"}), None):
            ann.top.activate(ann.widget(label))
    ann.wait(10)
    assert "Ann" in ann.table.match.header.names


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_is_said_at_a_table_raises_or_spoils_the_record(
    start, monkeypatch, game, seed
):
    seed_the_dice(monkeypatch)
    room, chance = Room(start), random.Random(seed)
    app = room.playing(game)[seed % 2]
    duel, said = app.table.play.mode.session.duel, seize_the_lobby(room)
    StandIn(app.machine)
    for _ in range(20_000):
        off_topic = chance.random() < 0.1
        tell(
            app, chance, about_a_request(chance, game) if off_topic else about_a_game(chance, duel)
        )
        if duel.at >= MOVES or duel.match.over:
            break
    assert len(record.read(record.write(duel.match), RULES).steps) == duel.at > 10
    assert duel.at >= MOVES or duel.match.over
    assert_no_throw_was_made_twice(said)
