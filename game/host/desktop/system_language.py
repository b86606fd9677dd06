"""The languages that the user has asked the operating system for."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def system_languages() -> list[str]:
    """The favourite comes first. The environment counts on every system, as it does for gettext."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wishes := os.environ.get(name):
            return wishes.split(":")
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return [windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":  # the Finder passes no LANG on
        import plistlib

        with suppress(OSError, ValueError, KeyError):
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(settings.read_bytes())["AppleLanguages"])
    return []
