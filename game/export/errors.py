"""How an export fails."""


class ExportError(Exception):
    """The site cannot be built or written. The message names the cause in one line."""
