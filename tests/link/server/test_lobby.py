import random

import pytest

from game.core.move import ROLL
from game.link import messages as say
from game.link.channel import SECOND
from game.link.fairness import fresh_key
from game.link.messages import Outcome, Refusal, Refused, encode
from game.link.session import Ending
from tests.link.switchboard import GAMES, URL, Stranger, Switchboard


@pytest.fixture
def board():
    return Switchboard()


def assert_game_goes_on(board, ann, ben):
    moves = len(ben.duel.match.steps)
    ann.session.play(ROLL)
    board.run()
    assert len(ben.duel.match.steps) == moves + 1


@pytest.mark.parametrize(
    ("name", "said", "refusal"),
    [
        (None, "GET /", Refusal.JUNK),
        (None, b'{"type":"ping"}', Refusal.JUNK),
        (None, say.Ping(), Refusal.JUNK),
        (None, '{"type":"hello","version":2}', Refusal.VERSION),
        (None, say.Resume("0" * 64), Refusal.NO_SEAT),
        ("Eve", say.Play(0, "bank"), Refusal.JUNK),
        ("Eve", say.Presence(False), Refusal.JUNK),
        ("Eve", say.Resume("0" * 64), Refusal.JUNK),
    ],
)
def test_a_stranger_is_refused_with_a_reason_and_others_play_on(board, name, said, refusal):
    ann, ben = board.seated()
    eve = Stranger(board, name)
    eve.say(said)
    assert eve.heard()[-1] == Refused(refusal)
    assert eve.wire.closed
    assert_game_goes_on(board, ann, ben)


def test_a_token_is_never_passed_on(board):
    ann, ben = board.seated()
    assert_game_goes_on(board, ann, ben)
    assert [text[:15] for text in board.log if "token" in text] == ['{"type":"hello"'] * 2


def test_nobody_accepts_a_request_that_was_made_to_another(board):
    ann, ben = board.waiting("Ann", "Ben")
    ann.ask(ben)
    board.run()
    eve = Stranger(board, "Eve")
    eve.say(say.Accept(ann.finder.me.id))
    eve.say(say.Decline(ann.finder.me.id, Outcome.DECLINED))
    board.run()
    assert ann.finder.request.player.name == "Ben"
    assert not board.lobbies[URL].tables


def test_nobody_takes_a_waiting_players_id(board):
    (ann,) = board.waiting("Ann")
    eve = Stranger(board)
    eve.say(say.Hello(fresh_key(), *ann.finder.me))
    assert eve.heard() == [Refused(Refusal.DUPLICATE)]


def test_a_flood_is_cut_off_at_the_burst(board):
    eve = Stranger(board, "Eve")
    for _ in range(1000):
        eve.say(say.Ping())
    assert eve.heard() == [say.Welcome(), *[say.Ping()] * 199, Refused(Refusal.RATE)]


@pytest.mark.parametrize(("name", "seconds"), [(None, 5), ("Eve", 150)])
def test_a_silent_guest_is_sent_away(board, name, seconds):
    eve = Stranger(board, name)
    board.run(seconds * SECOND)
    assert not eve.wire.closed
    board.run(2 * SECOND)
    assert eve.heard()[-1] == Refused(Refusal.IDLE)


def test_a_table_without_moves_is_cleared():
    board = Switchboard(idle_table_time=10)
    ann, _ = board.seated()
    board.run(12 * SECOND)
    assert ann.session.ending is Ending.IDLE
    assert not board.lobbies[URL].guests


def test_a_full_lobby_refuses_players_and_games():
    board = Switchboard(waiting_players=2, tables=1)
    playing = board.seated()
    ann, ben = board.seated()
    assert ann.finder.notice.outcome is ben.finder.notice.outcome is Outcome.FULL
    assert Stranger(board, "Cy").heard() == [Refused(Refusal.FULL)]
    assert_game_goes_on(board, *playing)


def test_a_closing_lobby_tells_its_players(board):
    ann, ben = board.seated()
    board.lobbies[URL].close()
    board.run(1)
    assert ann.session.ending is ben.session.ending is Ending.LOBBY_STOPPED


def test_any_order_of_messages_leaves_nothing_behind(board):
    chance, lobby = random.Random(8), board.lobbies[URL]
    crowd = [Stranger(board, "Eve") for _ in range(4)]
    most_tables = 0
    for _ in range(8000):
        index, other = chance.randrange(len(crowd)), chance.choice(crowd)
        if crowd[index].wire.closed:
            crowd[index] = Stranger(board, chance.choice(["Eve", "Eve", None]))
        common = [say.Ask(other.id, GAMES[0]), say.Accept(other.id)] * 5
        rare = [say.Cancel(other.id, Outcome.BUSY), say.Decline(other.id, Outcome.BUSY), "junk"]
        rare += [say.Resume(other.token), say.Hello(other.token, other.id, "Eve", ""), say.Leave()]
        crowd[index].say(chance.choice([*common, *rare, say.Rematch(0), say.Rename("Mal")]))
        board.run(1)
        most_tables = max(most_tables, len(lobby.tables))
    board.run(160 * SECOND)
    assert most_tables > 1
    assert not lobby.guests
    assert not lobby.tables


def requests_that_reach(board, victim, askers, seconds):
    """How many its victim sees, who declines each at once."""
    reached = 0
    for _ in range(seconds * SECOND):
        for asker in askers:
            asker.say(say.Ask(victim.finder.me.id, GAMES[0]))
        board.run(1)
        reached += bool(victim.finder.request)
        victim.finder.dismiss()
    return reached


def test_a_declined_asker_gets_through_twice_more_a_minute(board):
    (ann,) = board.waiting("Ann")
    eve = Stranger(board, "Eve")
    for expected in (3, 5):
        requests_that_reach(board, ann, [eve], 59)
        assert sum('"asked"' in text for text in board.log) == expected


def test_no_crowd_of_askers_gets_a_player_thrown_out():
    board = Switchboard(repeated_asks=10**6)
    (ann,) = board.waiting("Ann")
    assert requests_that_reach(board, ann, [Stranger(board, "Eve") for _ in range(3)], 10) > 100
    assert not any('"refused"' in text for text in board.log)


@pytest.mark.parametrize("noise", [lambda n: say.Show(0, (n,)), lambda n: say.Play(n, "bank")])
def test_one_player_cannot_keep_an_idle_table_open(noise):
    board = Switchboard(idle_table_time=10)
    ann, ben = board.seated()
    for second in range(12):
        ben.network.wire.send(encode(noise(second)))
        board.run(SECOND)
    assert ann.session.ending is Ending.IDLE


def test_a_third_visitor_hears_of_the_game_in_progress(board):
    ann, _ = board.seated()
    (cy,) = board.waiting("Cy")
    assert (cy.finder.players, cy.finder.games) == ([], 1)
    ann.session.leave()
    board.run()
    assert cy.finder.games == 0
