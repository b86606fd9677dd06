"""Print a cabinet's takings, by day and in total. The kiosk may be running."""

import argparse
import csv
import json
import os
import sys
from pathlib import Path

from game import CommandError
from game.accessories.kiosk.books import Audit, columns, summary
from game.cartridges import games
from game.commands import complain
from game.host.desktop.files import FileStorage, default_folder
from game.store.storage import StorageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", type=Path, help="the kiosk's data folder")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")
    form.add_argument("--json", action="store_true", help="print JSON, for a program")


def run(arguments: argparse.Namespace) -> int:
    audit, names = _read(arguments.data_dir), list(games())
    left = {
        "credits_left": audit.balance.credits,
        "odd_coins": audit.balance.odd_coins,
        "credits_unaccounted": audit.unaccounted,
    }
    sheets = audit.days | {"total": audit.total}
    rows = [[day, *map(str, columns(figures, names).values())] for day, figures in sheets.items()]
    heads = ["date", *columns(audit.total, names)]
    if arguments.json:
        days = [{"date": day} | summary(figures, names) for day, figures in audit.days.items()]
        print(json.dumps(summary(audit.total, names) | left | {"days": days}))
    elif arguments.csv:
        csv.writer(sys.stdout, lineterminator="\n").writerows([heads, *rows])
    else:
        _print_table(heads, rows)
        print("\n" + ", ".join(f"{key.replace('_', ' ')}: {count}" for key, count in left.items()))
    if audit.unreadable:
        complain(f"dice-st: these figures lack {', '.join(audit.unreadable)}, which cannot be read")
    return int(bool(audit.unreadable))


def _read(folder: Path | None) -> Audit:
    if folder and not os.path.isdir(folder):  # or a slip of the finger would read as no takings
        raise CommandError(f"{folder}: there is no such folder")
    folder = folder or default_folder()
    try:
        return Audit.read(FileStorage(folder))
    except StorageError as error:
        raise CommandError(f"{folder}: {error}") from None


def _print_table(heads: list[str], rows: list[list[str]]) -> None:
    """Each head takes two lines."""
    upper, _, lower = zip(*(head.rpartition("_") for head in heads), strict=True)
    lines = [upper, lower, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for first, *others in lines:
        cells = (cell.rjust(width) for cell, width in zip(others, widths[1:], strict=True))
        print(first.ljust(widths[0]), *cells, sep="  ")
