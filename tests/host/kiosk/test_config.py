import os
import random
import re
from pathlib import Path

import pytest

from game.accessories.kiosk.settings import AN_HOUR, Credits
from game.cli import main
from game.core.header import Level
from game.host.kiosk import keys
from game.host.kiosk.config import KINDS, Config, ConfigError, decode, parse
from game.host.kiosk.works import ConfigFile

DOCS = Path(__file__).parents[3] / "docs"
SAMPLE = (DOCS / "kiosk.toml").read_text("utf-8")
MANUAL = (DOCS / "cabinet.md").read_text("utf-8")

POSIX = pytest.mark.skipif(os.name != "posix", reason="Windows has other files and errors")


def test_the_sample_has_every_setting_at_its_default():
    assert parse(SAMPLE) == parse("") == Config()
    named = re.findall(r"^(\w+) =", SAMPLE, re.M)
    assert sorted(named) == sorted(key.removeprefix("keys.") for key in KINDS)


def test_the_manual_names_every_setting_and_key_and_its_example_works():
    names = [*(key.removeprefix("keys.") for key in KINDS), *keys.NAMES_IN_WORDS.split(", ")[4:]]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []
    example = parse(re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1])
    assert (example.credits, example.level) == (Credits.COIN, Level.EASY)
    assert example.key_map == keys.ENCODER | {"coin": ("5", "6", "pad_leftshoulder")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_whatever_notepad_saves_is_read(encoding):
    text = "\ufeff" * encoding.endswith("be") + "# Café Zoë\r\nvolume = 4\r\n[keys]\r\na = 'z'"
    read = parse(decode(text.encode(encoding)))
    assert (read.volume, read.key_map["a"]) == (4, ("z",))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "message", ["Café Zoë", "Zoë", "2 € – Müller’s „½“…", "£1", "Ö", "Señor Ñu"]
)
@pytest.mark.parametrize("end", ["", "\r\n", "\n"])
def test_a_message_keeps_its_letters(message, encoding, end):
    text = decode(f'message = "{message}"{end}'.encode(encoding))
    assert parse(text).message == message


def test_text_pasted_from_a_web_page_is_read():
    assert parse(decode("level\u00a0=\u00a0“easy”".encode())).level is Level.EASY


def test_plain_spellings_are_understood():
    read = parse('cartridges = 5000\nlevel = "Master"\nkeys = { coin = [6], b = "Left Shift" }')
    assert (read.cartridges, read.level) == (("5000",), Level.MASTER)
    assert (read.key_map["coin"], read.key_map["b"]) == (("6",), ("left_shift",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("volume = 11", "volume takes a whole number from 0 to 10, not 11"),
        ("volume = true", "volume takes a whole number from 0 to 10, not true"),
        ('network = "off"', 'network takes true or false, not "off"'),
        ("network = False", "line 1.*network takes true or false"),
        ("\nlevel = master\n", 'line 2.*level takes one of "easy", "steady", "master"'),
        ("level =", "level takes one of"),
        ("volume = 1\nvolume = 2\n", "line 2.*volume"),
        ("restart_hours = nan", "restart_hours takes a number from 0.001 to 24"),
        ("restart_hours = 75", "restart_hours takes a number from 0.001 to 24"),
        ("cartridges = []", 'cartridges takes a list of 1 or more, each one of "5000", "chigg"'),
        ('cartridges = ["yatzy"]', 'cartridges takes .*, not "yatzy"'),
        ('exit_code = ["q"]', "exit_code takes .*4 or more"),
        ("volum = 3", r'no setting "volum". Is it volume\? The settings are level, .*cartridges'),
        ("[timeouts]", 'no setting "timeouts".* menu_seconds'),
        ("[keys]\nvolume = 3", r"Move volume above the line \[keys\]"),
        ("[keys]\nfire = 'z'", 'no setting "keys.fire".* keys.a'),
        ("keys = 3", 'no setting "keys".* keys.a'),
        ("[keys]\na = ['ctrl']", 'keys.a takes .*left_ctrl.*, not "ctrl"'),
        ("[keys]\na = ['5']", 'keys.a and keys.coin both have "5"'),
        ("[keys]\na = []", "keys.a takes a list of 1 or more"),
        ("credits = 'coin'\nkeys.coin = []", "keys.coin takes at least one key"),
        ("volume = " + "9" * 5000, "too long"),
        ("level = 0x" + "f" * 5000, "level takes"),
        ("level = " + "[" * 5000, "too deeply nested"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_its_key_and_what_is_allowed(text, message):
    with pytest.raises(ConfigError, match=message):
        parse(text)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--kiosk", "kiosk.toml.txt: volume takes"),
        ("--kiosk --config missing.toml", "missing.toml: No such file"),
        pytest.param("--kiosk --config .", "Is a directory", marks=POSIX),
        pytest.param("--kiosk --config /dev/zero", "no kiosk configuration", marks=POSIX),
        ("--kiosk --config empty.toml --join localhost:1", "--join needs network = true"),
        ("--kiosk --load game.txt", "cannot take --load"),
        ("--config empty.toml", "needs --kiosk"),
    ],
)
def test_the_command_refuses_in_one_line(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kiosk.toml.txt").write_text("volume = 11")
    (tmp_path / "empty.toml").touch()
    assert main([*words.split(), "--data-dir", "."]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


SPLINTERS = [
    *b"""[ ] [[ ]] { } = . , # " ' ''' \\ \\u0000 - + 0 1 11 0x 1e999 nan true keys""".split(),
    *(b"\n", b"\r", b" ", b"\0", b"\xff\xfe", b"\xef\xbb\xbf", b"\xe2\x80\xa8", b"1988-01-01"),
]
VALUES = ["0", "-1", "1.5", "inf", "true", '""', '"up"', '"coin"', "[]", "[[]]", "{}", "{ a = 1 }"]
VALUES += ["07:32:00", "[1, 2, 3, 4]", '["chigg", "chigg"]', "[{ a = 1988-01-01 }]"]


def mangled(chance):
    lines = SAMPLE.split("\n")
    place = chance.randrange(len(lines))
    if chance.random() < 0.5:
        lines[place] = f"{lines[place].partition('=')[0]}= {chance.choice(VALUES)}"
    else:
        lines.insert(chance.randrange(len(lines)), lines.pop(place))
    data = bytearray("\n".join(lines).encode())
    for _ in range(chance.choice([0, 0, 1, 3])):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.choice([0, 1, 8, 1000])] = chance.choice(SPLINTERS)
    return bytes(data)


def test_any_mangled_file_is_either_refused_in_a_line_or_fit_to_run():
    chance, accepted = random.Random(1988), 0
    for _ in range(3000):
        try:
            read = parse(decode(mangled(chance)))
        except ConfigError as error:
            assert str(error) and "\n" not in str(error)
            continue
        accepted += 1
        assert set() < set(read.cartridges) <= {"5000", "chigg"}
        assert 0 <= read.volume <= 10 and 0 < read.restart_hours <= 24
        assert 0 < read.countdown_seconds <= AN_HOUR
        assert len(set(keys.bindings(read.key_map).values())) >= len(keys.ROLES) - 2
    assert 300 < accepted < 2700


COIN_MACHINE = '# Ask Kim before changing this\ncredits = "coin"  # 50p\n\n[keys]\ncoin = ["6"]\n'


def test_a_file_that_has_gone_does_not_mean_free_play_but_an_empty_one_does(tmp_path):
    (path := tmp_path / "kiosk.toml").write_text(COIN_MACHINE)
    ConfigFile(None, tmp_path, None).keep_copy()
    path.unlink()
    for handed_on in (COIN_MACHINE, None):  # a restart, and a power cut
        file = ConfigFile(None, tmp_path, handed_on)
        assert (file.text, "has gone" in file.mistake) == (COIN_MACHINE, True)
    path.touch()
    ConfigFile(None, tmp_path, COIN_MACHINE).keep_copy()
    path.unlink()
    assert ConfigFile(None, tmp_path, None).text == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_change_keeps_the_comments_and_what_the_operator_has_edited_since(encoding, tmp_path):
    (path := tmp_path / "kiosk.toml").write_text(COIN_MACHINE)
    file = ConfigFile(None, tmp_path, None)
    path.write_text(f"level = 'easy'  # für Zoë\n{COIN_MACHINE}", encoding)
    assert file.change({"credits": "free", "volume": 3, "keys.a": ["z"]}) == ""
    text = path.read_text("utf-8")
    assert all(comment in text for comment in ("# für Zoë", "# Ask Kim", '"free"  # 50p'))
    read = parse(text)
    assert (read.level, read.volume, read.key_map["a"]) == (Level.EASY, 3, ("z",))


def test_a_file_that_is_being_edited_is_not_overwritten(tmp_path):
    file = ConfigFile(None, tmp_path, None)
    (path := tmp_path / "kiosk.toml").write_text("level = ")
    assert "has a mistake" in file.change({"volume": 3})
    assert (path.read_text(), parse(file.text).volume) == ("level = ", 3)


def test_a_data_folder_that_may_not_be_entered_is_one_line(tmp_path, monkeypatch, capsys):
    stat = Path.stat

    def refuse(path, **more):  # no mode would stop root
        if tmp_path in path.parents:
            raise PermissionError
        return stat(path, **more)

    monkeypatch.setattr(Path, "stat", refuse)
    assert main(["--kiosk", "--data-dir", str(tmp_path)]) == 2
    assert capsys.readouterr().err == f"{tmp_path}: no permission to enter the data folder\n"
