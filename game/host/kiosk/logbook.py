"""kiosk.log, which never outgrows two files of a quarter of a megabyte."""

import logging
import os
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

FILE_NAME = "kiosk.log"
MOST_BYTES = 250_000


def open_log(folder: Path) -> logging.Handler:
    """Libraries' warnings go there too. What the disk refuses goes to standard error."""
    path = folder / FILE_NAME
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if path.is_fifo():  # opening it would wait for ever
            path = Path(os.devnull)
    handler = RotatingFileHandler(
        path,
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
