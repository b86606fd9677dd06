"""The copy of SDL that Pyxel has loaded. Only on Linux is it a library that we can reach."""

import ctypes

LIBRARY = "libSDL2-2.0.so.0"


def library() -> ctypes.CDLL:
    return ctypes.CDLL(LIBRARY)


def window() -> ctypes.c_void_p:
    current = library().SDL_GL_GetCurrentWindow
    current.restype = ctypes.c_void_p
    return ctypes.c_void_p(current())


def cover_display() -> None:
    """X11 leaves a full screen to the window manager, and there may be none."""
    sdl, bounds = library(), (ctypes.c_int * 4)()
    if sdl.SDL_GetDisplayBounds(sdl.SDL_GetWindowDisplayIndex(window()), bounds) == 0:
        x, y, width, height = bounds
        sdl.SDL_SetWindowSize(window(), width, height)
        sdl.SDL_SetWindowPosition(window(), x, y)
