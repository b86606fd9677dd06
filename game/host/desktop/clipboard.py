"""The system's clipboard, which Pyxel does not offer."""

import sys

from game.host.desktop import sdl


def copy_text(text: str) -> bool:
    import subprocess

    try:
        if sys.platform == "linux":
            return bool(sdl.library().SDL_SetClipboardText(text.encode()) == 0)
        program = "clip" if sys.platform == "win32" else "pbcopy"
        subprocess.run([program], input=text.encode(), check=True, timeout=2)
    except (OSError, subprocess.SubprocessError):
        return False
    return True
