"""Two dice games, 5000 and Chigg, on something like an Atari ST of 1988."""

import argparse
import gc
import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import CommandError
from game.commands import discard

if TYPE_CHECKING:
    from game.core.match import Match
    from game.core.rule_sets import RuleSet
    from game.host.desktop.host import Launch
    from game.link.network import Network

LARGEST_SCALE = 16
_NOT_WITH_LOAD = {
    "kiosk": "a kiosk opens no files, so --kiosk cannot take --load",
    "rules": "a record has its own rules, so --load cannot take --rules",
    "join": "a network game starts afresh, so --join cannot take --load",
    "party": "a party starts afresh, so --party cannot take --load",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--cartridge", metavar="5000|chigg", type=_cartridge, help="open this title screen")
    add("--rules", metavar="PRESET|FILE", help="play 5000 by these house rules")
    add("--load", metavar="FILE", help="continue a game record at the table")
    add("--record", metavar="FILE", type=_path, help="write the game there, move by move")
    add("--seed", metavar="N", type=int, help="throw the same dice every time")
    add("--data-dir", metavar="DIR", type=_path, help="keep saved games and options there")
    add(
        "--join", metavar="HOST:PORT", type=_address, help="look for a network game at this address"
    )
    add("--party", action="store_true", help="open a table that phones can join")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--scale", metavar="N", type=_scale, help=f"enlarge the window 1 to {LARGEST_SCALE} times")
    add("--mute", action="store_true", help="make no sound")
    add("--lang", metavar="CODE", type=_language, help="speak this language, such as de")
    add("--kiosk", action="store_true", help="run unattended, with no way out for a visitor")
    add("--config", metavar="FILE", type=_path, help="the kiosk's settings, in place of kiosk.toml")


def run(arguments: argparse.Namespace) -> int:
    from game.host.desktop.restart import inherited

    folder = _working_folder()  # Pyxel changes it
    match = None if inherited() else _checked_match(arguments)
    rules = _checked_rules(arguments, restarted=bool(inherited()))
    # Only now, so that --help and every refusal work without Pyxel.
    try:
        from game.host.desktop import window
    except ImportError as error:
        raise CommandError(f"dice-st: cannot load Pyxel: {error}", status=1) from None
    if arguments.kiosk:
        from game.host.kiosk.host import KioskHost

        KioskHost(_launch(arguments, match, rules, folder), arguments.config).run()
        return 0
    with window.driver_loading():
        gc.disable()  # the frame loop does the collecting, and there is no garbage yet
        from game.cartridges import cartridges
        from game.host.desktop.host import DesktopHost

        cartridges()
        gc.freeze()
    window.open_window(arguments.scale, arguments.fullscreen)
    window.show_bare_desktop()
    host = DesktopHost(_launch(arguments, match, rules, folder))
    host.machine.display = window.DISPLAY
    host.run()
    return 0


def _checked_match(arguments: argparse.Namespace) -> "Match[Any] | None":
    """Refuse flags that do not go together, and read the record to load, if any."""
    if arguments.config and not arguments.kiosk:
        raise CommandError("dice-st: --config holds a kiosk's settings, so it needs --kiosk")
    if arguments.data_dir and os.path.isfile(arguments.data_dir):
        raise CommandError(f"{arguments.data_dir}: this is a file, and --data-dir takes a folder")
    if arguments.record:
        from game.commands.records import require_record_or_nothing

        require_record_or_nothing(arguments.record)
    if arguments.load is None:
        return None
    for flag, refusal in _NOT_WITH_LOAD.items():
        if getattr(arguments, flag):
            raise CommandError(f"dice-st: {refusal}")
    from game.commands.records import read_record

    match = read_record(arguments.load)
    if arguments.cartridge not in {None, game := match.rules.name}:
        raise CommandError(f"{arguments.load}: a game of {game}, not of {arguments.cartridge}")
    return match


def _checked_rules(arguments: argparse.Namespace, restarted: bool) -> "RuleSet | None":
    if arguments.rules is None:
        return None
    from game.core.rules import VariantError
    from game.host.desktop.rules_file import rules_called

    try:
        chosen = rules_called(arguments.rules)
    except VariantError as error:
        if restarted:  # the file has changed meanwhile, and the last rules are remembered
            return None
        raise CommandError(f"dice-st: --rules {error}") from None
    if arguments.cartridge not in {None, chosen.rules.name}:
        rules = arguments.rules
        raise CommandError(f"dice-st: {arguments.cartridge} has no house rules called {rules}")
    return chosen


def _launch(
    arguments: argparse.Namespace, match: "Match[Any] | None", rules: "RuleSet | None", folder: Path
) -> "Launch":
    from game.host.desktop.connector import Connector
    from game.host.desktop.files import default_folder
    from game.host.desktop.host import Launch

    extras = []
    if arguments.record:
        from game.host.desktop.recorder import Recorder

        extras.append(Recorder(arguments.record))
    return Launch(
        data_folder=arguments.data_dir or default_folder(),
        connect=Connector(partial(_connect, arguments.join)),
        join=bool(arguments.join),
        cartridge=arguments.cartridge,
        match=match,
        extras=extras,
        seed=arguments.seed,
        scale=arguments.scale,
        mute=arguments.mute,
        language=arguments.lang or "",
        party=arguments.party,
        rules=rules,
        folder=folder,
    )


def _connect(address: str | None) -> "Network":
    from game.export.guest import guest_page
    from game.export.site import build_site
    from game.host.desktop.network import DesktopNetwork

    return DesktopNetwork(build_site, join=address, party_page=guest_page, announce=_announce)


def _announce(address: str) -> None:
    """The party goes on without it, since the screen shows the address too."""
    try:
        print(address, flush=True)
    except OSError:
        discard(sys.stdout)


def _cartridge(word: str) -> str:
    from game.cartridges import games

    if word.lower() not in games():
        raise argparse.ArgumentTypeError(f"{word!r} is not one of {', '.join(games())}")
    return word.lower()


def _language(word: str) -> str:
    from game.shell.languages import code_of, names

    if not (code := code_of(word)):
        raise argparse.ArgumentTypeError(f"{word!r} is not one of {', '.join(names())}")
    return code


def _path(word: str) -> Path:
    if not word:
        raise argparse.ArgumentTypeError("the path is empty")
    return _working_folder() / word


def _working_folder() -> Path:
    try:
        return Path.cwd()
    except FileNotFoundError:
        raise CommandError("dice-st: the current folder has been deleted") from None


def _address(word: str) -> str:
    from game.link.address import AddressError, lobby_url

    try:
        lobby_url(word)
    except AddressError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return word


def _scale(word: str) -> int:
    if word not in map(str, range(1, LARGEST_SCALE + 1)):
        raise argparse.ArgumentTypeError(f"{word!r} is not a number from 1 to {LARGEST_SCALE}")
    return int(word)
