"""kiosk.toml: read whole at the start, and refused whole if anything in it is wrong."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Any, get_args

from game.accessories.kiosk.kinds import (
    SWITCH,
    Kind,
    MisfitError,
    number,
    or_file,
    several,
    shown,
    whole,
    word,
)
from game.accessories.kiosk.settings import ConfigError, Credits, KioskSettings
from game.cartridges import games, rulebooks
from game.core.rules import presets_of
from game.host.desktop import text as any_text
from game.host.kiosk import keys
from game.shell import languages

MOST_BYTES = 32_000
SHORTEST_CODE = 4
PLAIN_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
OPTIONAL_ROLES = {"start", "coin"}
_PRESETS = [name for rules in rulebooks().values() for name in presets_of(rules)]
_KEY = word(keys.CODES, keys.NAMES_IN_WORDS)
_STEP = word([*keys.CODES, *keys.CORNERS], ", ".join([keys.NAMES_IN_WORDS, *keys.CORNERS]))


@dataclass
class Config(KioskSettings):
    """With the settings that only the host needs."""

    cartridges: Annotated[tuple[str, ...], several(word(games()), least=1)] = tuple(games())
    rules: Annotated[str, or_file(word(_PRESETS))] = _PRESETS[0]
    """A preset, or the path of a file from the configuration's folder."""
    language: Annotated[str, word(["system", *languages.names()])] = "system"
    scanlines: Annotated[bool, SWITCH] = False
    network: Annotated[bool, SWITCH] = False
    restart_hours: Annotated[float, number(0.001, 24)] = 24
    finished_games: Annotated[int, whole(1, 10_000)] = 1000
    exit_code: Annotated[tuple[str, ...], several(_STEP, SHORTEST_CODE, or_none=True)] = ()
    service_code: Annotated[tuple[str, ...], several(_STEP)] = ()
    key_map: keys.KeyMap = field(default_factory=lambda: keys.ENCODER)
    """The table [keys]."""


KINDS: dict[str, Kind] = {
    **{each.name: get_args(each.type)[1] for each in fields(Config) if each.name != "key_map"},
    **{f"keys.{role}": several(_KEY, least=int(role not in OPTIONAL_ROLES)) for role in keys.ROLES},
}


def read_text(path: Path) -> str:
    try:
        if path.is_fifo():  # reading would wait for ever
            raise ConfigError("this is a pipe, and a configuration is a file")
        with path.open("rb") as file:
            return decode(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise ConfigError(error.strerror or str(error)) from None


def decode(data: bytes) -> str:
    """Any of Notepad's encodings."""
    if len(data) > MOST_BYTES:
        raise ConfigError(f"this is no kiosk configuration: it has over {MOST_BYTES} bytes")
    if not (found := any_text.decode(data)):
        raise ConfigError("this is not text in UTF-8, UTF-16 or Windows-1252")
    return found.text.removeprefix("\ufeff")


def plain(text: str) -> str:
    """Without the odd spaces and quotes of pasted text."""
    return "\n".join(map(_plain_line, re.split(r"\r+\n?|\n", text)))


def _plain_line(line: str) -> str:
    """Only a line that is no TOML as it stands is changed, so a message keeps its own signs."""
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        return unicodedata.normalize("NFKC", line).translate(PLAIN_QUOTES)
    return line


def parse(text: str) -> Config:
    values = {key: _checked(key, value) for key, value in _flattened(_toml(plain(text)))}
    key_map = {role: values.pop(f"keys.{role}", names) for role, names in keys.ENCODER.items()}
    config = Config(key_map=key_map, **values)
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
    name = re.split(r"[\s=:]", line.strip())[0]
    key = next((key for key in (name, f"keys.{name}") if key in KINDS), None)
    return f": {key} takes {KINDS[key].allowed}" if key else ""


def _flattened(document: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for key, value in document.items():
        if isinstance(value, dict) and key not in KINDS and (value or key == "keys"):
            yield from ((f"{key}.{inner}", each) for inner, each in value.items())
        else:
            yield key, value


def _checked(key: str, value: object) -> Any:
    if key not in KINDS:
        raise ConfigError(f"there is no setting {shown(key)}. {_advice_on_key(key)}")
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
    if config.credits is Credits.COIN and not config.key_map["coin"]:
        raise ConfigError('keys.coin takes at least one key when credits = "coin"')
    if (
        len(config.service_code) < SHORTEST_CODE
        and {*roles, *keys.CORNERS} >= {*config.service_code} > set()
    ):
        raise ConfigError(
            "service_code takes a key without a role, or else 4 or more keys or corners"
        )
