import json
import random

import pytest

from game.link import messages as say
from game.link.messages import (
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_PLAYERS,
    JunkError,
    Outcome,
    Player,
    Refusal,
    VersionError,
    decode,
    encode,
    tidy_name,
)

KEY, ID = "ab" * 32, "0123456789abcdef"
EXAMPLES = [
    say.Hello(KEY, ID, 'Zoë "[[[[[[[[[\\', "5000"),
    say.Resume(KEY),
    say.Welcome(),
    say.Refused(Refusal.NO_SEAT),
    say.Ping(),
    say.Rename("Иван"),
    say.Players((Player(ID, "Ann", "chigg"), Player(ID, "Ben", ""))),
    say.Ask(ID, "chigg"),
    say.Asked(ID, "Ann", "chigg"),
    say.Cancel(ID, Outcome.TIMED_OUT),
    say.Decline(ID, Outcome.BUSY),
    say.Accept(ID),
    say.Seated("5000", 1, ("Ann", "Ben")),
    say.Presence(False),
    say.Leave(),
    say.Play(3, "keep 1 5"),
    say.Commit(4, "roll", KEY),
    say.Share(4, KEY),
    say.Reveal(4, KEY),
    say.Show(5, (0, 2)),
    say.Rematch(99),
]
ODD_VALUES = [None, True, -1, 2**31, 1.5, float("nan"), "", "\ud800", "x" * 99, [], [[]], {}, [0]]


@pytest.mark.parametrize("message", EXAMPLES, ids=lambda message: type(message).__name__)
def test_every_message_reads_back(message):
    assert decode(encode(message)) == message


def test_the_wire_form_is_a_promise():
    assert encode(say.Play(3, "keep 1 5")) == '{"type":"play","at":3,"line":"keep 1 5"}'
    assert decode('{"type": "ping", "added-later": [1]}') == say.Ping()


def test_the_longest_list_fits_a_message():
    players = say.Players((Player(ID, "\U0001f3b2" * LONGEST_NAME, "x" * 16),) * MOST_PLAYERS)
    assert len(encode(players).encode()) <= LONGEST_TEXT
    assert decode(encode(players)) == players


def test_another_version_is_named_whatever_its_shape():
    with pytest.raises(VersionError, match="version 2, not 1"):
        decode('{"kind": ["new"], "version": 2}')


@pytest.mark.parametrize("name", ["", " Ann", "A\nroll 6", "\x1b[2J", "a\u202eb", "x" * 17, 7])
def test_a_name_is_one_short_printable_line(name):
    with pytest.raises(JunkError):
        decode(json.dumps({"type": "rename", "name": name}))
    if tidied := tidy_name(str(name)):
        assert decode(encode(say.Rename(tidied))).name == tidied


@pytest.mark.parametrize(
    "text",
    [
        *["", "null", "[]", '"ping"', '{"type":"relayed","at":1}', '{"type":["ping"]}'],
        *["[" * 9000, '"' + "\\" * 9001, '"\\' * 5000, "9" * 9000, " " * LONGEST_TEXT + "{}"],
    ],
    ids=lambda text: text[:24],
)
def test_junk_is_refused(text):
    with pytest.raises(JunkError):
        decode(text)


def mutated(chance):
    text = encode(chance.choice(EXAMPLES))
    if chance.random() < 0.5:
        body = json.loads(text)
        body[chance.choice(list(body))] = chance.choice(ODD_VALUES)
        return json.dumps(body)
    start = chance.randrange(len(text))
    patch = chance.choice([*'{}[]",:\\-.e0 \0é\ud800', "", text[:start]])
    return text[:start] + patch + text[start + chance.randrange(3) :]


def test_fuzzed_text_gives_a_sound_message_or_a_refusal():
    chance, accepted = random.Random(1988), 0
    for _ in range(20_000):
        try:
            message = decode(mutated(chance))
        except JunkError:
            continue
        accepted += 1
        assert decode(encode(message).encode().decode()) == message
    assert 500 < accepted < 10_000
