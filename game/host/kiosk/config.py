"""kiosk.toml: read whole at the start, and refused whole if anything in it is wrong."""

import difflib
import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from game import CommandError
from game.accessories.kiosk.settings import MOST_COINS, Charge, Credits, KioskSettings
from game.cartridges import games, rulebooks
from game.core.header import Level
from game.core.rules import presets_of
from game.gem.sound.speaker import MAX_VOLUME
from game.host.desktop.text import decode as decode_text
from game.host.kiosk import keys, kinds
from game.host.kiosk.kinds import Kind, MisfitError
from game.shell import languages

FILE_NAMES = ("kiosk.toml", "kiosk.toml.txt")
"""Notepad adds the second ending unasked, and Windows hides it."""
MOST_BYTES = 32_000
AN_HOUR = 3600
SHORTEST_EXIT_CODE = 4
PLAIN_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
OPTIONAL_ROLES = {"start", "coin"}
_PRESETS = [name for rules in rulebooks().values() for name in presets_of(rules)]


class ConfigError(CommandError):
    """One line that names the key, and what is allowed there."""


@dataclass(frozen=True)
class Config:
    house: KioskSettings = field(default_factory=KioskSettings)
    cartridges: tuple[str, ...] = field(default_factory=lambda: tuple(games()))
    language: str = "system"
    network: bool = False
    scanlines: bool = False
    finished_games: int = 1000
    restart_hours: float = 24
    exit_code: tuple[str, ...] = ()
    key_map: keys.KeyMap = field(default_factory=lambda: keys.ENCODER)
    service_code: tuple[str, ...] = ()
    rules: str = _PRESETS[0]
    """A preset, or the path of a file from the configuration's folder."""


_KEY = kinds.word(keys.CODES, keys.NAMES_IN_WORDS)
_STEP = kinds.word([*keys.CODES, *keys.CORNERS], ", ".join([keys.NAMES_IN_WORDS, *keys.CORNERS]))
KINDS: dict[str, Kind] = {
    "cartridges": kinds.several(kinds.word(games()), least=1),
    "level": kinds.word(Level),
    "rules": kinds.or_file(kinds.word(_PRESETS)),
    "most_players": kinds.whole(1, KioskSettings.most_players),
    "credits": kinds.word(Credits),
    "coins_per_credit": kinds.whole(1, MOST_COINS),
    "credit_for": kinds.word(Charge),
    "language": kinds.word(["system", *languages.names()]),
    "venue": kinds.line(36),
    "message": kinds.line(100),
    "exhibit": kinds.SWITCH,
    "volume": kinds.whole(0, MAX_VOLUME),
    "attract_sound": kinds.SWITCH,
    "touch_screen": kinds.SWITCH,
    "scanlines": kinds.SWITCH,
    "network": kinds.SWITCH,
    "menu_seconds": kinds.whole(1, AN_HOUR),
    "game_seconds": kinds.whole(1, AN_HOUR),
    "countdown_seconds": kinds.whole(1, AN_HOUR),
    "restart_hours": kinds.number(0.001, 24),
    "finished_games": kinds.whole(1, 10_000),
    "exit_code": kinds.several(_STEP, least=SHORTEST_EXIT_CODE, or_none=True),
    "service_code": kinds.several(_STEP),
    **{
        f"keys.{role}": kinds.several(_KEY, least=int(role not in OPTIONAL_ROLES))
        for role in keys.ROLES
    },
}


def find(folder: Path) -> Path | None:
    return next(filter(os.path.exists, (folder / name for name in FILE_NAMES)), None)


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def decode(data: bytes) -> str:
    """Any of Notepad's encodings, with the spaces and quotes of pasted text made plain."""
    return plain(as_written(data))


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_fifo():  # reading would wait for ever
            raise ConfigError("this is a pipe, and a configuration is a file")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ConfigError(error.strerror or str(error)) from None


def as_written(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise ConfigError(f"this is no kiosk configuration: it has over {MOST_BYTES} bytes")
    if not (found := decode_text(data)):
        raise ConfigError("this is not text in UTF-8, UTF-16 or Windows-1252")
    return found.text.removeprefix("\ufeff")


def plain(text: str) -> str:
    """Only a line that is no TOML as it stands is changed, so a message keeps its own signs."""
    return "\n".join(map(_plain_line, re.split(r"\r+\n?|\n", text)))


def _plain_line(line: str) -> str:
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        return unicodedata.normalize("NFKC", line).translate(PLAIN_QUOTES)
    return line


def parse(text: str) -> Config:
    values = {key: _checked(key, value) for key, value in _flattened(_toml(text))}
    house = {
        each.name: values.pop(each.name) for each in fields(KioskSettings) if each.name in values
    }
    key_map = {role: values.pop(f"keys.{role}", names) for role, names in keys.ENCODER.items()}
    config = Config(KioskSettings(**house), key_map=key_map, **values)
    _check_key_map(config)
    return config


def _toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{error}{_advice_on_line(text, str(error))}") from None
    except (ValueError, RecursionError):
        raise ConfigError("a value is far too long, or too deeply nested") from None


def _advice_on_line(text: str, complaint: str) -> str:
    """TOML names only the place of a mistake such as `level = master`."""
    lines = text.split("\n")
    place = re.search(r"at line (\d+)", complaint)
    line = lines[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
    word = re.split(r"[\s=:]", line.strip())[0]
    key = next((key for key in (word, f"keys.{word}") if key in KINDS), None)
    return f": {key} takes {KINDS[key].allowed}" if key else ""


def _flattened(document: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for key, value in document.items():
        if isinstance(value, dict) and key not in KINDS and (value or key == "keys"):
            yield from ((f"{key}.{inner}", each) for inner, each in value.items())
        else:
            yield key, value


def _checked(key: str, value: object) -> Any:
    if key not in KINDS:
        raise ConfigError(f"there is no setting {kinds.shown(key)}. {_advice_on_key(key)}")
    try:
        return KINDS[key].read(value)
    except MisfitError as misfit:
        raise ConfigError(f"{key} takes {KINDS[key].allowed}, not {misfit}") from None


def _advice_on_key(key: str) -> str:
    table, _, last = key.rpartition(".")
    if last in KINDS:
        return f"Move {last} above the line [{table}]."
    guess = "".join(f"Is it {near}? " for near in difflib.get_close_matches(key.lower(), KINDS, 1))
    return f"{guess}The settings are {', '.join(KINDS)}."


def _check_key_map(config: Config) -> None:
    roles: dict[str, str] = {}
    for role, names in config.key_map.items():
        for name in names:
            if (other := roles.setdefault(name, role)) != role:
                raise ConfigError(
                    f'keys.{other} and keys.{role} both have "{name}". A key may have one role, '
                    "and a role that the file leaves out keeps its usual keys."
                )
    if config.house.credits is Credits.COIN and not config.key_map["coin"]:
        raise ConfigError('keys.coin takes at least one key when credits = "coin"')
    if (
        len(config.service_code) < SHORTEST_EXIT_CODE
        and {*roles, *keys.CORNERS} >= {*config.service_code} > set()
    ):
        raise ConfigError(
            "service_code takes a key without a role, or else 4 or more keys or corners"
        )
