"""kiosk.log, which never outgrows two files of a quarter of a megabyte."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

FILE_NAME = "kiosk.log"
MOST_BYTES = 250_000


def open_log(folder: Path) -> logging.Handler:
    """Libraries' warnings go there too. What the disk refuses goes to standard error."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(
        folder / FILE_NAME,
        maxBytes=MOST_BYTES,
        backupCount=1,
        encoding="utf-8",
        errors="backslashreplace",
        delay=True,
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.getLogger().addHandler(handler)
    logging.getLogger(__package__).setLevel(logging.INFO)
    return handler
