"""Whole games of Chigg on screen."""

import random
from dataclasses import replace

import pytest

from game.cartridges.chigg.art.colours import PUB
from game.cartridges.chigg.rules import RULES
from game.cartridges.chigg.table.picture import TablePicture
from game.core import record
from game.core.dice import Dice
from game.core.header import Header, Seat
from game.core.match import Match
from game.gem.input import Device, Key
from game.shell.viewer import Viewer
from tests.cartridges.chigg.playing import offered

ENDINGS = ("chigg", "stand", "more", "less")
LONG_NAMES = (Seat("Bartholomew the Great"), Seat("Иван"))


def take_a_decision(app, chance):
    """Fiddle with the dice, then throw, turn a six or end the turn."""
    keys = offered(app)
    for key in keys:
        if key.startswith(("die", "tag")) and chance.random() < 0.3:
            app.use(key)
    app.use(chance.choice([each for each in keys if each in (*ENDINGS, "throw", "flip")]))
    if "cancel" in offered(app):
        app.use(chance.choice(offered(app)))


def random_match(seed):
    chance, dice = random.Random(seed), Dice(seed)
    match = Match(RULES, Header(LONG_NAMES, tally=(seed, 10**8)))
    while not match.over:
        move = chance.choice(RULES.legal_moves(match.state))
        match.play(dice.complete(RULES, match.state, move))
    return match


@pytest.mark.parametrize("device", list(Device))
def test_from_the_desktop_to_a_rematch_with_one_device_alone(start, device):
    app, chance = start(seed=device.value, device=device), random.Random(1)
    app.draw_every = 7
    app.use("chigg")
    app.until(lambda: "start" in offered(app))
    app.use("start") if device.points else app.press(Key.FIRE)
    app.until(lambda: "human" in offered(app))
    app.use("start")
    app.until_ready()
    match = app.table.match
    while not match.over:
        take_a_decision(app, chance)
        app.wait(25)
        app.until_ready()
    (winner,) = match.state.winners
    assert f"{match.header.names[winner]} wins" in app.text
    app.use("rematch")
    app.until(lambda: app.table.match is not match)
    assert app.table.match.header.tally[winner] == 1


@pytest.mark.parametrize("calm", [False, True])
def test_two_computers_play_by_themselves_within_the_palette(start, screen, calm):
    app = start()
    app.draw_every = 5
    app.machine.set_options(replace(app.machine.options, reduced_motion=calm))
    table = app.load("game chigg\ncomputer easy A\ncomputer master B")
    while app.top is table:
        app.wait(20)
        assert not bytes(screen.data_ptr()).translate(None, bytes(range(len(PUB))))
    assert table.match.over
    assert table.view.position == table.match.state


@pytest.mark.parametrize("seed", range(6))
def test_any_step_is_shown_from_any_position_and_ends_on_the_true_dice(start, seed):
    app, match = start(), random_match(seed)
    app.draw_every = 9
    for moves, step in enumerate(match.steps):
        table = Viewer(app.machine, match, moves).table
        app.machine.show(table)
        app.machine.draw()
        table.match.play(step.move)
        while not table.play.caught_up:
            app.frame(keys=(Key.OTHER,))
        assert table.view.position == step.after
        if step.after.thrown:
            assert sorted(table.view.hand.faces) == sorted(step.after.dice)


def test_the_same_seed_gives_the_same_frames(start, screen):
    def film():
        app = start(seed=5)
        app.load(record.write(random_match(5).prefix(0)))
        for _ in range(150):
            app.frame()
            yield bytes(screen.data_ptr())

    first = list(film())
    assert first == list(film())
    assert len(set(first)) > 50


def test_the_cached_picture_is_never_out_of_date(start, screen):
    app, chance = start(seed=3), random.Random(3)
    table = app.load("game chigg\nplayer Ann\ncomputer steady Ben\nstart 2 1")

    def draw_both_ways():
        TablePicture(table, table.view, table.controls).draw(table.message)
        expected = bytes(screen.data_ptr())
        table.draw_picture()
        assert bytes(screen.data_ptr()) == expected

    app.machine.draw = draw_both_ways
    while app.top is table:
        take_a_decision(app, chance) if table.play.awaiting else app.frame()
    assert table.match.over
