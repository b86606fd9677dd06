import codecs
import datetime
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cartridges import rulebooks
from game.core import record, seating
from game.core.header import Assistance, Header, Level, Seat, distinct_name, same_person
from game.core.match import Match
from game.host.desktop.text import in_utf8
from tests.random_games import random_match

RULEBOOKS = rulebooks()
PLAIN = """\
dice-st 1
game 5000
player Zoë
computer master Bob
roll 1 1 1 3 4
keep 1 1 1
bank
roll 5 2 3 3 6
keep 5
roll 2 3 4 6
"""
TYPED = PLAIN.removeprefix("dice-st 1\n")
TWO = "game 5000\nplayer A\nplayer B\n"


def read(source):
    """Bytes come as they do from a file."""
    return record.read(in_utf8(source) if isinstance(source, bytes) else source, RULEBOOKS)


@pytest.mark.parametrize(
    "typed",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("windows-1252"),
        codecs.BOM_UTF16_LE + PLAIN.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", "  \n\n\t"),
        PLAIN.replace(" ", " \t "),
        PLAIN.replace(" ", "\xa0"),
        PLAIN.upper().replace("ZOË", "Zoë").replace("BOB", "Bob"),
        PLAIN.replace("1 1 1", "1,1, 1").replace("3 3", "3 ,3"),
        PLAIN.replace("bank", "bank# enough\n  # said she"),
        TYPED,
        PLAIN.rstrip(),
        PLAIN.replace("ë", "e\u0308"),
        *(PLAIN.encode(f"utf-{bits}-{end}") for bits in (16, 32) for end in ("le", "be")),
        PLAIN.encode() + b"\x1a",
        PLAIN.encode("utf-16") + b"\x1a",
        PLAIN.encode("windows-1252") + b"# d\xe9j\xe0 vu\r\n\x1a",
        PLAIN.replace("1 1 1 3 4", "11134").replace("1 1 1", "111").replace("2 3 4 6", "23 46"),
        PLAIN.replace("1 1 1 3 4", "1-1-1-3-4").replace("2 3 4 6", "[2; 3; 4; 6]"),
        PLAIN.replace("bank", "Bank."),
        PLAIN.replace("bank", "bank 1000"),
        PLAIN + "Bust!\n",
        re.sub(r"(?m)^(\w+) ", r"\1: ", PLAIN),
        *(TYPED.replace("player ", each) for each in ("Player:", "player : ", "Player 1: ")),
        *(f"{title}\n\n{TYPED}" for title in ("Xmas 1988\n=====", "Game night", "Bank holiday")),
        "Dice-st league, week 2\n" + PLAIN,
        ("Новый год\n" + TYPED).encode("utf-16-le"),
    ],
)
def test_a_record_is_read_as_people_type_and_save_it(typed):
    assert record.write(read(typed)) == PLAIN


@pytest.mark.parametrize("name", ["No. #1", "#", "A,  B", "Иван", "<b>&", "game 5000", "a\u2028b"])
def test_a_name_is_the_rest_of_its_line(name):
    seats = (Seat(name), Seat(name, Level.EASY))
    written = record.write(Match(RULEBOOKS["chigg"], Header(seats)))
    assert read(written.encode()).header.seats == seats


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("", 1, "this record is empty: expected 'game 5000' or 'game chigg'"),
        ("player A\nroll 1\n", 2, "expected 'game 5000' or 'game chigg' before 'roll'"),
        ("dice-st 3\n" + TWO, 1, "format version 3, newer"),
        ("dice-st one\n", 1, "'one' is not a whole number"),
        ("game yatzy\n", 1, "'yatzy' is no known game"),
        ("game 5000\nroll 1 2 3 4 5\n", 2, "takes 1 to 10 players"),
        ("game 5000\n" + "player A\n" * 11, 12, "takes 1 to 10 players"),
        ("game chigg\nplayer A\n", 2, "takes 2 to 7 players"),
        ("game 5000\nplayer\n", 2, "expected 'player NAME'"),
        ("game 5000\ncomputer genius Bob\n", 2, "not one of easy, steady, master"),
        (TWO + "player a" + "\u0315" * 200_000 + "\u0300" * 200_000, 4, "more than 30 accents"),
        ("game 5000\nplayer Kim, Max\n", 2, "one line a player"),
        ("game 5000\nplayer Kim and Max\n", 2, "one line a player"),
        ("game 5000\nplayers Kim Max\n", 2, "one line a player"),
        ("Player scores for May\n" + TWO, 1, "may be a title"),
        ("playr C\n" + TWO, 1, "before 'playr'"),
        ("roll 1 2 3 4 5\n" + TWO, 1, "before 'roll'"),
        (TWO + "roll 12347\n", 4, "1 to 6, not 12347"),
        (TWO + "roll 2 2 2 1 1\nkeep 2 2 2 1 1\nroll 11234\nkeep 11\nbank 500", 8, "600, not 500"),
        (TWO + "roll 1 2 2 4 6\nbust\n", 5, "is no bust"),
        (TWO + "bust\n", 4, "is no bust"),
        (TWO + "rule target 3000\nrule colour red\n", 5, "target"),
        (TWO + "rule three-pairs 1500\nrules quick\n", 4, "six"),
        (TWO + "rules yatzy\n", 4, "farkle"),
        (TWO + "resign 3\n", 4, "no seat 3"),
        ("game chigg\nrules quick\nplayer A\nplayer B\n", 2, "no presets"),
        (TWO + "game chigg\n", 4, "given on line 1"),
        (TWO + "start 500\n", 4, "one number a seat"),
        (TWO + "start 0 450\nroll 1 2 3 4 5\n", 4, "not 450"),
        (TWO + "roll 1 2 3 4 7\n", 4, "1 to 6, not 7"),
        (TWO + "roll 1 2 3 4\n", 4, "takes 5 dice, not 4"),
        (TWO + "roll\n", 4, "takes 5 dice, not 0"),
        (TWO + "roll 1 2 3 4 ٥\n", 4, "not a whole number"),
        (TWO + "roll " + "9" * 5000, 4, "too large"),
        (TWO + "stand\n", 4, "no move in 5000"),
        (TWO + "roll 1 2 2 4 6\nkeep 1\nbank\n", 6, "not open yet"),
        (TWO + "roll 1 2 2 4 6\nplayer C\n", 5, "before the first move"),
        (TWO + "\x1b[2Jroll\n", 4, "'\ufffd 2jroll'"),
        (b"\x00\x01\x02", 1, "not text"),
        (TWO.encode() + b"\x81", 4, "not text"),
        (b"#" * (2**20 + 1), 1, "at most 1 MB"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_refusal_names_the_line_and_the_cause(text, line, reason):
    with pytest.raises(record.RecordError) as refusal:
        read(text)
    assert refusal.value.line == line
    assert reason in refusal.value.reason


@pytest.mark.parametrize("space", ["\xa0", "\u2007", "\u202f"])
def test_a_no_break_space_in_a_name_is_a_space(space):
    assert read(f"game 5000\nplayer Mary{space}Ann").header.names == ["Mary Ann"]


def test_the_rematch_of_a_game_with_the_largest_tally_can_be_read_back():
    match = random_match(RULEBOOKS["chigg"], seed=1)
    match.amend(Header(match.header.seats, tally=(999_999_999, 999_999_999)))
    assert read(record.write(match.rematch())).header.tally == (999_999_999, 999_999_999)


def test_the_date_and_new_kinds_of_assistance_leave_a_record_at_version_1():
    header = Header((Seat("A"),), assisted=frozenset(Assistance), date=datetime.date(1988, 3, 1))
    text = record.write(Match(RULEBOOKS["5000"], header))
    assert text == (
        "dice-st 1\ngame 5000\nplayer A\nassisted hint real-dice tutor\n"
        "# assisted daily seed stand-in take-back tour\n# date 1988-03-01\n"
    )
    assert read(text).header == header


def test_a_comment_that_only_looks_like_ours_is_a_comment():
    assert read(TWO + "# date night\n# assisted by Gran\n").header == read(TWO).header


def test_case_and_spacing_make_nobody_new():
    assert same_person("Ida  STRAUSS", "ida strauß")
    assert not same_person("Zoe", "Zoë")
    assert distinct_name("Sam", ["Ida"]) == "Sam"
    assert distinct_name("Maximilian", ["maximilian", "MAXIMILI 2"]) == "Maximili 3"


def remarks_on(source):
    findings = record.Findings()
    return record.read(source, RULEBOOKS, findings).header.names, dict(findings.remarks)


def test_a_list_of_players_is_a_seat_each_and_a_team_is_one():
    assert remarks_on("game 5000\nPlayers: Kim, Max and Ida") == (["Kim", "Max", "Ida"], {})
    assert remarks_on("game 5000\nplayer Kim & Max\nplayer Ida") == (["Kim & Max", "Ida"], {})


def test_a_guess_is_remarked_on():
    assert remarks_on(TWO + "player a") == (["A", "B", "a"], {4: "'a' has a seat already"})
    assert list(remarks_on("player Mary Ann\n" + TWO)[1]) == [1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "windows-1252"])
@pytest.mark.parametrize("name", ["José Müller", "Ægir Øst", "O’Neil", "É", "ß €", "Çà é ü"])
def test_a_name_survives_every_encoding(name, encoding):
    assert read(f"game 5000\nplayer {name}\n".encode(encoding)).header.names == [name]


@pytest.mark.parametrize("game", RULEBOOKS)
def test_whoever_resigns_loses_in_a_record_of_version_2(game):
    seating.give_up(match := random_match(RULEBOOKS[game], seed=1).prefix(5), seat=0)
    text = record.write(match)
    assert text.startswith("dice-st 2\n")
    assert read(text).state.winners == tuple(range(1, len(match.header.seats)))


def test_house_rules_are_version_2_and_hold_through_a_rematch():
    match = read(TWO + "Rule: target 3000\nRULES farkle # as at home\nroll 1 2 3 4 5 6\n")
    head = "dice-st 2\ngame 5000\nrules farkle\nrule target 3000\nplayer A\nplayer B\n"
    assert record.write(match) == head + "roll 1 2 3 4 5 6\n"
    assert record.write(match.rematch()) == head + "tally 0 0\n"
    assert record.write(read(TWO + "rules 1988\nrule target 5000")) == "dice-st 1\n" + TWO


def test_there_is_one_limit_whatever_a_record_looks_like():
    assert read(PLAIN.encode().ljust(record.MOST_BYTES)).steps
    for encoding in ("utf-8", "utf-16"):
        with pytest.raises(record.RecordError, match="at most 1 MB"):
            read((PLAIN + "turn 0\n" * (record.MOST_BYTES // 7)).encode(encoding))


def test_an_id_is_a_comment_that_is_read_back():
    header = Header((Seat("A"),), id="0123456789ab")
    text = record.write(Match(RULEBOOKS["5000"], header))
    assert text == "dice-st 1\ngame 5000\nplayer A\n# id 0123456789ab\n"
    assert (read(text).header, read(TWO + "# id rather not\n").header.id) == (header, "")


def test_a_refusal_carries_the_moves_before_it():
    with pytest.raises(record.RecordError) as refusal:
        read(PLAIN + "nonsense\n")
    assert record.write(refusal.value.readable) == PLAIN


SAMPLES = [
    record.write(random_match(rules, seed=2).prefix(30)).encode() for rules in RULEBOOKS.values()
]
WORDS = (
    b"dice-st game player computer start tally assisted roll keep hold call more 0 -1 \n #".split(
        b" "
    )
)


@st.composite
def mangled_records(draw):
    data = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        place, length = draw(st.integers(0, len(data))), draw(st.integers(0, 12))
        patch = draw(st.binary(max_size=4) | st.sampled_from(WORDS) | st.text().map(str.encode))
        data = data[:place] + patch + data[place + length :]
    return data


@settings(max_examples=400)
@given(mangled_records() | st.binary())
def test_any_bytes_give_a_match_or_a_refusal_of_one_printable_line(data):
    try:
        match = read(data)
    except record.RecordError as refusal:
        assert refusal.line >= 1
        assert refusal.reason.splitlines() == [refusal.reason]
        assert "\x1b" not in refusal.reason
    else:
        again = read(record.write(match).encode())
        assert (again.header, again.steps) == (match.header, match.steps)
