import pytest

from game.link import messages as say
from game.link.channel import MOST_A_TICK, SECOND
from game.link.finder import REQUEST_TIME, Notice
from game.link.messages import Outcome, Refusal, encode
from game.link.session import Ending
from tests.link.switchboard import GAMES, RULES, URL, Person, Switchboard

OTHER = "ws://other/link"


@pytest.fixture
def board():
    return Switchboard()


def names(person):
    return [player.name for player in person.finder.players]


def test_the_list_follows_arrivals_new_names_and_departures(board):
    ann, ben, cy = board.waiting("Ann", "Ben", "Cy")
    assert names(ann) == ["Ben", "Cy"]
    ben.finder.rename("Zoë <b>")
    cy.finder.close()
    cy.frozen = True
    board.run()
    assert names(ann) == ["Zoë <b>"]


def test_a_player_in_two_lobbies_is_listed_once():
    ann, _ = Switchboard([URL, OTHER]).waiting("Ann", "Ben")
    assert names(ann) == ["Ben"]


def test_a_typed_lobby_joins_the_list():
    board = Switchboard([URL, OTHER])
    ann, _ = Person(board, "Ann", GAMES[0]), Person(board, "Ben", GAMES[0], [OTHER])
    board.run()
    assert names(ann) == []
    ann.finder.join(OTHER)
    board.run()
    assert names(ann) == ["Ben"]


def test_accepting_seats_both_and_takes_them_off_the_list(board):
    (cy,) = board.waiting("Cy")
    ann, ben = board.seated()
    assert (ann.duel.seat, ben.duel.seat) == (0, 1)
    assert ann.duel.match.header.names == ben.duel.match.header.names == ["Ann", "Ben"]
    assert names(cy) == []
    assert not ann.network.visible


def asked(board):
    ann, ben = board.waiting("Ann", "Ben")
    ann.ask(ben)
    board.run()
    assert ben.finder.request.player.name == "Ann"
    return ann, ben


@pytest.mark.parametrize(
    ("event", "for_ann", "for_ben"),
    [
        (lambda ann, ben: ben.finder.dismiss(), Outcome.DECLINED, None),
        (lambda ann, ben: ann.finder.dismiss(), None, Outcome.CANCELLED),
        (lambda ann, ben: None, Outcome.TIMED_OUT, Outcome.TIMED_OUT),
        (lambda ann, ben: ben.network.unplug(), Outcome.GONE, Outcome.GONE),
        (lambda ann, ben: ann.network.wire.close(), Outcome.GONE, Outcome.GONE),
    ],
)
def test_every_failed_request_ends_clearly_on_both_sides(board, event, for_ann, for_ben):
    ann, ben = asked(board)
    event(ann, ben)
    board.run(REQUEST_TIME + SECOND)
    assert ann.finder.request is ben.finder.request is None
    assert ann.finder.notice == (for_ann and Notice("Ben", for_ann, mine=True))
    assert ben.finder.notice == (for_ben and Notice("Ann", for_ben, mine=False))


def test_a_third_player_hears_that_both_are_busy(board):
    ann, ben = asked(board)
    (cy,) = board.waiting("Cy")
    for other in (ann, ben):
        cy.ask(other)
        board.run()
        assert cy.finder.notice == Notice(other.finder.me.name, Outcome.BUSY, mine=True)
    assert ben.finder.request.player.name == "Ann"


@pytest.mark.parametrize("second_order", [[URL, OTHER], [OTHER, URL]])
def test_crossing_requests_start_one_game(second_order):
    board = Switchboard([URL, OTHER])
    ann = Person(board, "Ann", GAMES[0], [URL, OTHER])
    ben = Person(board, "Ben", GAMES[0], second_order)
    board.run()
    ann.ask(ben)
    ben.ask(ann)
    board.run(10)
    assert {ann.duel.seat, ben.duel.seat} == {0, 1}
    assert sum(len(lobby.tables) for lobby in board.lobbies.values()) == 1


def test_crossing_requests_for_two_games_leave_one_to_answer(board):
    people = [Person(board, "Ann", GAMES[0]), Person(board, "Ben", GAMES[1])]
    board.run()
    people[0].ask(people[1])
    people[1].ask(people[0])
    board.run()
    answerer, asker = sorted(people, key=lambda person: person.finder.request.mine)
    answerer.finder.accept()
    board.run()
    assert answerer.duel.match.rules.name == asker.finder.me.game


@pytest.mark.parametrize("cancel_first", [True, False])
def test_a_cancel_that_crosses_an_accept_leaves_nobody_waiting(board, cancel_first):
    ann, ben = asked(board)
    ann.finder.dismiss()
    ben.finder.accept()
    (ann if cancel_first else ben).network.wire.flush()
    board.run(10)
    assert ann.session is None
    assert not board.lobbies[URL].tables
    if cancel_first:
        assert ben.finder.notice.outcome is Outcome.CANCELLED
    else:
        assert ben.session.ending is Ending.PEER_LEFT


def test_a_player_without_a_game_asks_for_the_others(board):
    ann, ben = Person(board, "Ann", ""), Person(board, "Ben", GAMES[1])
    board.run()
    ann.ask(ben)
    board.run()
    assert ben.finder.request.player.game == GAMES[1]


def test_a_game_that_the_other_lacks_is_declined(board):
    ann = Person(board, "Ann", GAMES[0])
    ben = Person(board, "Ben", GAMES[1], rules={GAMES[1]: RULES[GAMES[1]]})
    board.run()
    ann.ask(ben)
    board.run()
    assert ann.finder.notice.outcome is Outcome.UNKNOWN_GAME


def test_a_lobby_cannot_seat_a_player_who_has_not_agreed(board):
    _, ben = asked(board)
    ben.network.wire.down.append(encode(say.Seated(GAMES[0], 1, ("Ann", "Ben"))))
    board.run()
    assert ben.session is None


@pytest.mark.parametrize(
    "seated",
    [
        say.Seated(GAMES[1], 0, ("Ann", "Ben")),
        say.Seated(GAMES[0], 1, ("Ben", "Ann")),
        say.Seated(GAMES[0], 0, ("Loser", "Ben")),
    ],
    ids=["game", "seat", "name"],
)
def test_a_lobby_cannot_change_the_terms(board, seated):
    ann, _ = asked(board)
    ann.network.wire.down.append(encode(seated))
    board.run()
    assert ann.session is None
    assert ann.finder.notice.outcome is Outcome.GONE


def test_a_lobby_of_another_version_is_named_and_left_alone(board):
    ann = Person(board, "Ann", GAMES[0])
    board.run(1)
    wire = ann.network.wire
    wire.down[:] = ['{"type": "anything", "version": 2}']
    board.run(10 * SECOND)
    channel = ann.finder.visits[URL].channel
    assert (channel.refusal, channel.failure) == (Refusal.VERSION, "A newer game at lobby.")
    assert ann.network.wire is wire


def test_junk_from_a_lobby_is_a_broken_link_that_heals(board):
    ann, _ = board.waiting("Ann", "Ben")
    ann.network.wire.down.append("\0junk")
    board.run(1)
    assert names(ann) == []
    board.until(lambda: names(ann) == ["Ben"])


def test_a_flood_from_a_lobby_is_read_a_little_at_a_time(board):
    (ann,) = board.waiting("Ann")
    lists = [say.Players((say.Player("0" * 16, str(number), ""),)) for number in range(100)]
    ann.network.wire.down += map(encode, lists)
    board.run(1)
    assert names(ann) == [str(MOST_A_TICK - 1)]
    board.until(lambda: names(ann) == ["99"])
