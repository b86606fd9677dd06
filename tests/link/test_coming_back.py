"""Long absences, lost lobbies, last words and rematches that are taken back."""

import itertools
import random

import pytest

from game.core import record
from game.core.move import ROLL
from game.link import messages as say
from game.link.channel import SECOND
from game.link.messages import Why, encode
from game.link.server.limits import Limits
from game.link.server.lobby import Lobby
from game.link.session import PATIENCE, Ending
from tests.link.switchboard import URL, Switchboard, move_at_random, seed_the_dice


@pytest.fixture
def board(monkeypatch):
    seed_the_dice(monkeypatch)
    return Switchboard()


def finished(board):
    people = board.seated("chigg")
    board.play(people, lambda: all(person.duel.match.over for person in people))
    return people


def test_a_frozen_tab_comes_back_after_ten_minutes_and_the_throw_goes_on(board):
    ann, ben = board.seated()
    ben.frozen = True
    ann.session.play(ROLL)
    board.run(600 * SECOND)
    assert ann.session.overdue
    ben.frozen = False
    board.until(lambda: ann.duel.at == ben.duel.at == 1)
    assert not ann.session.overdue


def test_a_player_who_stalls_is_overdue_after_each_fair_wait(board):
    ann, ben = board.seated()
    for _ in range(2):
        assert PATIENCE - 10 < board.until(lambda: ben.session.overdue, 2 * PATIENCE) <= PATIENCE
        ben.session.wait_on()
    assert not ann.session.overdue
    ben.session.leave(Why.IMPATIENT)
    board.run()
    assert ann.session.ending is Ending.PEER_STOPPED_WAITING


@pytest.mark.parametrize("first_back", [0, 1])
def test_a_game_outlives_a_restart_of_its_lobby(board, first_back):
    people = ann, ben = board.seated()
    board.play(people, lambda: ann.duel.at > 5)
    for person in people:
        person.network.unplug()
    board.lobbies[URL] = Lobby(Limits(), lambda: board.ticks / SECOND)
    for person in (people[first_back], people[1 - first_back]):
        person.network.unplugged = False
        board.run(5 * SECOND)
    board.play(people, lambda: ann.duel.match.over and ben.duel.match.over)
    assert record.write(ann.duel.match) == record.write(ben.duel.match)


@pytest.mark.parametrize("whose_link", ["winner", "loser"])
def test_the_winning_bank_arrives_though_a_link_is_down_and_the_winner_leaves(board, whose_link):
    people, chance = board.seated("5000"), random.Random(1)

    def winning_move():
        for person in people:
            match = person.duel.match
            if person.duel.my_turn and len({each.duel.at for each in people}) == 1:
                last = match.rules.legal_moves(match.state)[-1]
                if last.verb == "bank" and match.rules.apply(match.state, last)[0].winners:
                    return person, last
            move_at_random(person.session, chance)
        return None

    while not (found := winning_move()):
        board.run(4)
    winner, bank = found
    loser = people[1 - winner.duel.seat]
    cut = winner if whose_link == "winner" else loser
    cut.network.unplug()
    winner.session.play(bank)
    winner.session.leave()
    board.run(20 * SECOND)
    cut.network.unplugged = False
    board.until(lambda: loser.session.ending and not winner.session.parting)
    assert loser.duel.match.over
    assert loser.session.ending is Ending.PEER_LEFT


def test_a_withdrawn_rematch_is_not_taken_up_and_can_be_offered_again(board):
    ann, ben = finished(board)
    ann.session.offer_rematch()
    board.run()
    ann.session.withdraw_rematch()
    board.run()
    assert ann.duel.rematch_seats == ben.duel.rematch_seats == []
    ben.session.offer_rematch()
    board.run()
    assert ann.duel.match.over
    ann.session.offer_rematch()
    board.run()
    assert not ben.duel.match.over


@pytest.mark.parametrize(("lost", "delay"), list(itertools.product(range(7), range(4))))
def test_both_sides_agree_whenever_a_withdrawal_crosses_an_offer(board, lost, delay):
    ann, ben = finished(board)
    count = itertools.count()

    def lose_one(wire, text):
        wire.closed |= next(count) == lost
        return not wire.closed

    board.tap = lose_one
    ann.session.offer_rematch()
    board.run(delay % 2)
    ann.session.withdraw_rematch()
    board.run(delay // 2)
    ben.session.offer_rematch()
    board.run(6 * SECOND)
    assert (ann.duel.at, ann.duel.rematch_seats) == (ben.duel.at, ben.duel.rematch_seats)


@pytest.mark.parametrize("line", ["skip", "head-start 1 4950", "turn 4000", "leave 2", "resign 2"])
def test_a_peer_cannot_use_the_moves_that_change_seats_or_need_no_dice(board, line):
    ann, ben = board.seated("5000")
    ann.network.wire.send(encode(say.Play(0, line)))
    board.run()
    assert ben.duel.match.steps == []
