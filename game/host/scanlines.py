"""Flat, even scanlines in a window. Pyxel's own come with a curved and darkened picture.

Pyxel takes no shader, so ours is linked into the OpenGL program that it draws with.
"""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

_DEPTH = 0.45
_UNIFORMS = (
    *(b"u_screenPos", b"u_screenSize", b"u_screenScale", b"u_numColors"),
    *(b"u_backgroundColor", b"u_screenTexture", b"u_colorsTexture"),
)
_VERSION, _CURRENT_PROGRAM, _LINKED, _VERTEX, _FRAGMENT = 0x1F02, 0x8B8D, 0x8B82, 0x8B31, 0x8B30
_CORNERS = "attribute vec2 position; void main() { gl_Position = vec4(position, 0.0, 1.0); }"
_PIXELS = """
uniform vec2 u_screenPos, u_screenSize;
uniform int u_numColors;
uniform vec3 u_backgroundColor;
uniform sampler2D u_screenTexture, u_colorsTexture;
void main() {
    vec2 at = (gl_FragCoord.xy - u_screenPos) / u_screenSize;
    at.y = 1.0 - at.y;
    float ink = texture2D(u_screenTexture, at).r * 255.0 + 0.5;
    vec3 colour = texture2D(u_colorsTexture, vec2(ink / float(u_numColors), 0.5)).rgb;
    colour *= 1.0 - DEPTH * smoothstep(0.5, 0.8, fract(at.y * 200.0));
    gl_FragColor = vec4(at == clamp(at, 0.0, 1.0) ? colour : u_backgroundColor, 1.0);
}
"""


class _OpenGL:
    """Its functions by name, on the context that Pyxel has made current."""

    def __init__(self, address_of: Callable[[bytes], int | None]) -> None:
        self._address_of = address_of

    def __call__(self, name: str, *arguments: object, gives: Any = ctypes.c_int) -> Any:
        if not (address := self._address_of(b"gl" + name.encode())):
            raise OSError(f"OpenGL lacks {name}")
        kinds = [ctypes.c_int if isinstance(each, int) else ctypes.c_void_p for each in arguments]
        return ctypes.CFUNCTYPE(gives, *kinds)(address)(*arguments)

    def number(self, name: str, *arguments: int) -> int:
        self(name, *arguments, ctypes.byref(answer := ctypes.c_int()))
        return answer.value


def draw_scanlines(on: bool) -> bool:
    """False if it cannot be done here. A frame must have been shown."""
    with suppress(OSError, AttributeError):
        if (gl := _current()) and (theirs := gl.number("GetIntegerv", _CURRENT_PROGRAM)):
            # Pyxel remembers where its values go, so a trial must find them in the same places.
            trial, depth = gl("CreateProgram"), _DEPTH * on
            fits = _link(gl, trial, depth) and _places(gl, trial) == _places(gl, theirs)
            gl("DeleteProgram", trial)
            return fits and _link(gl, theirs, depth)
    return False


def _current() -> _OpenGL | None:
    if sys.platform == "win32":
        library = ctypes.CDLL("opengl32")
        context, find = library.wglGetCurrentContext, library.wglGetProcAddress
    elif sys.platform == "darwin":
        library = ctypes.CDLL("/System/Library/Frameworks/OpenGL.framework/OpenGL")
        context, find = library.CGLGetCurrentContext, None
    else:
        library = ctypes.CDLL("libSDL2-2.0.so.0")
        context, find = library.SDL_GL_GetCurrentContext, library.SDL_GL_GetProcAddress
    context.restype = ctypes.c_void_p

    def address_of(name: bytes) -> int | None:
        exported = getattr(library, name.decode(), None)
        if find and not exported:
            find.restype = ctypes.c_void_p
            exported = find(name)
        return ctypes.cast(exported or 0, ctypes.c_void_p).value

    return _OpenGL(address_of) if context() else None


def _link(gl: _OpenGL, program: int, depth: float) -> bool:
    embedded = b"OpenGL ES" in gl("GetString", _VERSION, gives=ctypes.c_char_p)
    dialect = "#version 100\nprecision highp float;\n" if embedded else "#version 120\n"
    shaders = []
    for kind, text in ((_VERTEX, _CORNERS), (_FRAGMENT, _PIXELS.replace("DEPTH", f"{depth:f}"))):
        shaders.append(shader := gl("CreateShader", kind))
        source = ctypes.c_char_p((dialect + text).encode())
        gl("ShaderSource", shader, 1, ctypes.byref(source), None)
        gl("CompileShader", shader)
        gl("AttachShader", program, shader)
    gl("LinkProgram", program)
    for shader in shaders:
        gl("DetachShader", program, shader)
        gl("DeleteShader", shader)
    return bool(gl.number("GetProgramiv", program, _LINKED))


def _places(gl: _OpenGL, program: int) -> list[int]:
    uniforms = [gl("GetUniformLocation", program, name) for name in _UNIFORMS]
    return [gl("GetAttribLocation", program, b"position"), *uniforms]
