import copy
import itertools
import json
from dataclasses import replace

import pytest

from game.core import record
from game.core.move import ROLL, IllegalMoveError, Move
from game.link import messages as say
from game.link.channel import SECOND
from game.link.duel import Duel
from game.link.fairness import commitment_to, faces_from, fresh_key
from game.link.messages import decode, encode
from game.link.session import PATIENCE, SLOW_THROW, Ending, Session, read_ticket, write_ticket
from tests.link.switchboard import (
    GAMES,
    RULES,
    URL,
    Switchboard,
    assert_no_throw_was_made_twice,
    seed_the_dice,
)


@pytest.fixture(autouse=True)
def seeded_keys(monkeypatch):
    seed_the_dice(monkeypatch)


@pytest.fixture(autouse=True)
def short_hour(monkeypatch):
    monkeypatch.setattr("game.link.session._LONGEST_WAIT", PATIENCE)


@pytest.fixture
def board():
    return Switchboard()


def records_agree(ann, ben):
    return record.write(ann.duel.match) == record.write(ben.duel.match)


def both_over(people):
    return lambda: all(person.duel.match.over for person in people)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_and_its_rematch_are_equal_on_both_sides(board, game):
    ann, ben = people = board.seated(game)
    board.play(people, both_over(people))
    assert records_agree(ann, ben)
    tally = ann.duel.match.tally
    ben.session.offer_rematch()
    board.run()
    assert ann.duel.match.over
    assert ann.duel.rematch_seats == [1]
    ann.session.offer_rematch()
    board.run()
    board.play(people, both_over(people))
    assert records_agree(ann, ben)
    assert ben.duel.match.header.tally == tally


def test_marks_show_until_the_next_move_and_outlast_a_break(board):
    ann, ben = board.seated()
    ann.session.show((0, 3))
    ben.session.show((4,))
    board.run(2)
    assert ben.duel.marks == ann.duel.marks == (0, 3)
    ben.reload()
    board.run()
    assert ben.duel.marks == (0, 3)
    ann.session.play(ROLL)
    board.run()
    assert ben.duel.marks == ()


def break_at(board, number, how):
    """Lose the numbered message from now, and with it the wire that it was on."""
    count, victims = itertools.count(), []

    def tap(wire, text):
        if next(count) != number:
            return True
        wire.dead, wire.closed = how == "silence", how != "silence"
        victims.extend(person for person in board.people if person.network.wire is wire)
        return False

    def recover():
        if how == "reload" and victims:
            victims.pop().reload()

    board.tap = tap
    return recover


@pytest.mark.parametrize("how", ["cut", "silence", "reload"])
@pytest.mark.parametrize("game", GAMES)
def test_the_link_may_break_at_every_message_of_play(game, how):
    for number in range(36):
        board = Switchboard()
        ann, ben = people = board.seated(game)
        recover = break_at(board, number, how)
        board.play(people, lambda: recover() or min(ann.duel.at, ben.duel.at) > 12)  # noqa: B023
        board.until(lambda: ann.duel.at == ben.duel.at and not ann.duel.throwing)  # noqa: B023
        assert records_agree(ann, ben)
        assert any('"resume"' in text for text in board.log), "the link was never broken"
        assert_no_throw_was_made_twice(board.log)


@pytest.mark.parametrize("how", ["cut", "silence", "reload"])
@pytest.mark.parametrize("number", range(6))
def test_the_link_may_break_at_every_message_of_a_rematch(board, number, how):
    ann, ben = people = board.seated("chigg")
    board.play(people, both_over(people))
    recover, goal = break_at(board, number, how), ann.duel.at + 3
    ann.session.offer_rematch()
    ben.session.offer_rematch()
    board.play(people, lambda: recover() or min(ann.duel.at, ben.duel.at) > goal)
    assert ann.duel.match.header == ben.duel.match.header
    assert sum(ann.duel.match.header.tally) == 1


@pytest.mark.parametrize("how", ["cut", "silence"])
@pytest.mark.parametrize("number", range(11))
def test_the_link_may_break_at_every_message_before_play(board, number, how):
    break_at(board, number, how)
    ann, ben = board.waiting("Ann", "Ben")

    def keep_trying():
        if not ann.session and ann.finder.players:
            ann.ask(ben)
        ben.finder.accept()
        return ann.session and ben.session

    board.until(keep_trying, most=60 * SECOND)
    board.play((ann, ben), lambda: min(ann.duel.at, ben.duel.at) > 2)
    assert len(board.lobbies[URL].tables) == 1
    assert sum('"hello"' in text for text in board.log) == 3


def test_a_peer_has_two_minutes_to_come_back(board):
    ann, ben = board.seated()
    ben.network.unplug()
    board.run(110 * SECOND)
    assert ann.session.waiting
    assert ben.session.waiting
    assert ann.session.seconds_left == 10
    ben.network.unplugged = False
    board.until(lambda: not ann.session.waiting and not ben.session.waiting)
    ben.network.unplug()
    board.run(PATIENCE + 2 * SECOND)
    assert ann.session.ending is ben.session.ending is Ending.TIMED_OUT
    assert not board.lobbies[URL].tables
    assert ann.network.ticket is None


@pytest.mark.parametrize("leaver", [0, 1])
def test_leaving_is_told_at_once_in_anyones_turn(board, leaver):
    people = board.seated()
    people[leaver].session.leave()
    board.run(2)
    assert people[1 - leaver].session.ending is Ending.PEER_LEFT


def test_a_long_think_is_no_broken_link(board):
    ann, ben = board.seated()
    board.run(200 * SECOND)
    assert not any(each.session.waiting or each.session.ending for each in (ann, ben))
    assert not any('"resume"' in text for text in board.log)


@pytest.mark.parametrize("withheld", ['"share"', '"reveal"'])
def test_a_peer_that_stays_silent_in_a_throw_is_waited_for_and_given_up(board, withheld):
    ann, ben = board.seated()
    honest = ann if withheld == '"share"' else ben
    board.tap = lambda wire, text: withheld not in text
    ann.session.play(ROLL)
    board.run(SLOW_THROW + 5)
    assert honest.session.waiting
    board.run(PATIENCE)
    assert honest.session.ending in {Ending.TIMED_OUT, Ending.PEER_LEFT}
    assert honest.duel.match.steps == []


def test_a_false_reveal_ends_the_game_without_a_throw(board):
    ann, ben = board.seated()
    ann.session.play(ROLL)
    ann.duel.secret = fresh_key()
    board.run()
    assert ben.session.ending is Ending.CHEATED
    assert ben.duel.match.steps == []


def test_a_second_window_takes_the_seat_from_the_first(board):
    ann, ben = board.seated()
    first = ben.session
    ben.session = Session(ben.network, read_ticket(ben.network.ticket, RULES))
    board.run()
    first.tick()
    assert first.ending is Ending.REPLACED
    ann.session.play(ROLL)
    board.run()
    assert len(ben.duel.match.steps) == 1


def unchanged_by(duel, message):
    before = copy.copy(vars(duel)), record.write(duel.match)
    return duel.hear(message) == [] and (vars(duel), record.write(duel.match)) == before


KEY = "a" * 64


@pytest.mark.parametrize(
    "message",
    [
        say.Play(0, "roll 1 1 1 1 1"),
        say.Play(0, "roll"),
        say.Play(0, "bank"),
        say.Play(0, "player Eve"),
        say.Commit(0, "roll 1 1 1 1 1", KEY),
        say.Commit(0, "bank", KEY),
        say.Commit(1, "roll", KEY),
        say.Share(0, KEY),
        say.Reveal(0, KEY),
        say.Rematch(0),
    ],
    ids=str,
)
def test_an_illegal_message_changes_nothing(board, message):
    _, ben = board.seated("5000")
    assert unchanged_by(ben.duel, message)


@pytest.mark.parametrize("game", GAMES)
def test_no_position_lets_a_peer_choose_faces(board, game):
    people = board.seated(game)
    board.play(people, both_over(people))
    match = people[0].duel.match
    throws = {throw for step in match.steps if (throw := match.rules.next_throw(step.before))}
    for moves, seat, throw in itertools.product(range(len(match.steps)), (0, 1), throws):
        chosen = say.Play(0, str(Move(throw.verb, (1,) * throw.dice)))
        duel = Duel(match.prefix(moves), seat)
        duel.hear(chosen)
        assert len(duel.match.steps) == moves


def test_a_message_that_changes_nothing_is_not_stored(board):
    ann, ben = board.seated()
    ben.network.ticket = None
    ann.session.show((1,))
    ann.network.wire.send(encode(say.Play(0, "dance")))
    board.run()
    assert ben.duel.marks == (1,)
    assert ben.network.ticket is None


def test_nobody_moves_out_of_turn(board):
    ann, ben = board.seated("5000")
    assert unchanged_by(ann.duel, say.Commit(0, "roll", KEY))
    with pytest.raises(IllegalMoveError, match="not your turn"):
        ben.session.play(ROLL)
    with pytest.raises(IllegalMoveError, match="nobody chooses"):
        ann.session.play(Move("roll", (1,) * 5))


@pytest.mark.parametrize("game", GAMES)
def test_a_repeated_message_changes_nothing(board, game):
    people = board.seated(game)
    board.play(people, lambda: people[0].duel.at > 30)
    board.run()
    old = [message for message in map(decode, board.log) if isinstance(message, say.Relayed)]
    assert all(unchanged_by(person.duel, message) for person in people for message in old)


def test_a_thrower_who_has_seen_the_share_cannot_change_its_mind(board):
    ann, ben = people = board.seated("5000")
    bank = Move("bank")
    while not (ann.duel.my_turn and bank in RULES["5000"].legal_moves(ann.duel.match.state)):
        mover = ann if ann.duel.my_turn else ben
        mover.session.play(RULES["5000"].legal_moves(mover.duel.match.state)[-1])
        board.until(lambda: ann.duel.at == ben.duel.at and not any(p.duel.throwing for p in people))
    commit = say.Commit(ben.duel.at, "roll", commitment_to(KEY))
    ann.frozen = True
    ann.network.wire.send(encode(commit))
    board.run()
    share = decode(ann.network.wire.receive()[-1])
    ben.reload()
    assert unchanged_by(ben.duel, say.Play(commit.at, "bank"))
    assert unchanged_by(ben.duel, replace(commit, commitment=commitment_to(fresh_key())))
    ben.duel.hear(say.Reveal(commit.at, KEY))
    faces = ben.duel.match.steps[-1].move.numbers
    assert faces == faces_from(KEY, share.share, len(faces))


def test_the_secret_stays_at_home_until_the_share_is_in(board):
    ann, _ = board.seated()
    ann.session.play(ROLL)
    secret = ann.duel.secret
    board.run()
    first = next(text for text in board.log if secret in text)
    assert first == encode(say.Reveal(0, secret))
    assert any('"share"' in text for text in board.log[: board.log.index(first)])


def test_a_ticket_reads_back_and_a_damaged_one_is_none(board):
    ann, _ = board.seated()
    ann.session.play(ROLL)
    text = ann.network.ticket
    assert write_ticket(read_ticket(text, RULES)) == text
    stored = json.loads(text)
    damaged = [text[:-9], "[]", json.dumps({**stored, "version": 2})]
    damaged += [json.dumps({**stored, key: None}) for key in stored]
    assert [read_ticket(each, RULES) for each in damaged] == [None] * len(damaged)
