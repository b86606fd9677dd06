"""A player or a lobby of release 1.0 on the other end. These texts are its own, byte for byte."""

import json

import pytest

from game.core.move import ROLL
from game.core.rules import variant_name, with_preset
from game.link.fairness import commitment_to
from game.link.finder import Finder
from game.link.session import Ending
from tests.link.switchboard import RULES, Person, Stranger, Switchboard

TOKEN, SECRET, OLD = "a" * 64, "b" * 64, "0123456789abcdef"
KNOWN_KEYS = """type version token player name game players refusal outcome seat names here at line
    commitment share secret marks"""


def wanting_farkle(board, name):
    person = Person(board, name, "5000")
    person.finder = Finder(
        person.network, RULES, name, "5000", with_preset(RULES["5000"], "farkle")
    )
    return person


@pytest.fixture
def board():
    return Switchboard()


def test_an_old_player_is_asked_for_1988_and_plays_in_its_own_words(board):
    ann, old = wanting_farkle(board, "Ann"), Stranger(board)
    me = ann.finder.me.id

    def answer_to(text):
        old.wire.receive()
        old.say(text)
        board.run()
        return old.wire.receive()

    hello = f'"token":"{TOKEN}","player":"{OLD}","name":"Ben","game":"5000","version":1'
    assert answer_to(f'{{"type":"hello",{hello}}}')[0] == '{"type":"welcome","version":1}'
    ann.finder.ask(*ann.finder.players)
    board.run()
    assert old.wire.receive() == [f'{{"type":"asked","player":"{me}","name":"Ann","game":"5000"}}']
    assert answer_to(f'{{"type":"accept","player":"{me}"}}') == [
        '{"type":"seated","game":"5000","seat":1,"names":["Ann","Ben"],"version":1}'
    ]
    assert ann.finder.lost_house_rules
    assert ann.duel.match.rules == RULES["5000"]
    ann.session.play(ROLL)
    secret = ann.duel.secret
    board.run()
    assert old.wire.receive() == [
        f'{{"type":"commit","at":0,"line":"roll","commitment":"{commitment_to(secret)}"}}'
    ]
    assert answer_to(f'{{"type":"share","at":0,"share":"{SECRET}"}}') == [
        f'{{"type":"reveal","at":0,"secret":"{secret}"}}'
    ]
    assert answer_to('{"type":"leave"}') == ['{"type":"leave"}']
    assert ann.session.ending is Ending.PEER_LEFT


@pytest.mark.parametrize("old_lobby", [False, True])
def test_house_rules_hold_unless_the_lobby_drops_the_keys_that_it_does_not_know(board, old_lobby):
    def forget_new_keys(wire, text):
        body = json.loads(text)
        if (
            old_lobby
            and (old := {k: v for k, v in body.items() if k in KNOWN_KEYS.split()}) != body
        ):
            (wire.down if body["type"] == "players" else wire.up).append(json.dumps(old))
            return False
        return True

    board.tap = forget_new_keys
    people = ann, ben = wanting_farkle(board, "Ann"), Person(board, "Ben", "5000")
    board.run()
    ann.ask(ben)
    board.run()
    ben.finder.accept()
    board.play(people, lambda: ann.session and ben.session and min(ann.duel.at, ben.duel.at) > 9)
    ben.reload()
    played = {variant_name(person.duel.match.rules) for person in people}
    assert played == ({""} if old_lobby else {"farkle"})
