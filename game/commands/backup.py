"""Write all games, results and choices to one file, or merge such a file into the data folder."""

import argparse
import os
from pathlib import Path

from game import CommandError
from game.accessories import backed_up
from game.cartridges import games
from game.commands import complain
from game.core.game import think
from game.core.header import printable
from game.host.desktop.files import FileStorage, default_folder, read_start, write_whole
from game.store import backup
from game.store.storage import StorageError
from game.store.store import KeptAside, Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the backup")
    parser.add_argument("--data-dir", metavar="DIR", help="in place of the usual data folder")


def run(arguments: argparse.Namespace) -> int:
    folder = default_folder() if arguments.data_dir is None else Path(arguments.data_dir)
    if "" in (arguments.file, arguments.data_dir):
        raise CommandError("dice-st: the path is empty")
    if os.path.isfile(folder):
        raise CommandError(f"{folder}: this is a file, and --data-dir takes a folder")
    path, store = Path(arguments.file), Store(FileStorage(folder))
    try:
        done = (
            _restore(path, store)
            if arguments.command == "restore"
            else _back_up(path, store, folder)
        )
    except backup.BackupError as error:
        raise CommandError(f"{path}: {error}") from None
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror or error}") from None
    except StorageError as error:
        raise CommandError(f"{folder}: {error}. Nothing is lost: try again.", status=1) from None
    for notice in store.notices:
        if isinstance(notice, KeptAside):
            complain(f"{folder / notice.kept_as}: warning: {notice.reason}")
    print(printable(done))
    return 0


def _back_up(path: Path, store: Store, folder: Path) -> str:
    if not os.path.isdir(folder):
        raise CommandError(f"{folder}: there is no such data folder, so nothing to back up")
    if path.exists() and not path.is_file():
        raise CommandError(f"{path}: this is not a file")
    if path.exists() and (data := read_start(path, backup.MOST_BYTES)):
        try:
            backup.read(data)
        except backup.BackupError as error:
            raise CommandError(f"{path}: {error} It is left as it is.") from None
    write_whole(path, think(backup.pack(store, games().values(), backed_up())))
    return f"{folder} is backed up in {path}."


def _restore(path: Path, store: Store) -> str:
    found = backup.read(read_start(path, backup.MOST_BYTES))
    return think(backup.restore(store, games().values(), backed_up(), found)).sentence
