"""What the monkey is looking for, including the errors that a program keeps to itself."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from websockets.exceptions import InvalidMessage


class FaultError(Exception):
    """The product broke a promise. If it raised an exception, that is the cause of this one."""


class _Eavesdropper(logging.Handler):
    def __init__(self, errors: list[BaseException]) -> None:
        super().__init__(logging.ERROR)
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if not isinstance(error, InvalidMessage):  # a cable pulled in mid-handshake
            self._errors.append(error or RuntimeError(record.getMessage()))


@contextmanager
def swallowed_errors() -> Iterator[list[BaseException]]:
    """Collects what is only logged, as by asyncio, and what is raised in a finaliser."""
    errors: list[BaseException] = []
    handler = _Eavesdropper(errors)
    logging.root.addHandler(handler)
    try:
        with patch.object(sys, "unraisablehook", lambda lost: errors.append(lost.exc_value)):
            yield errors
    finally:
        logging.root.removeHandler(handler)
