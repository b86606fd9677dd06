"""The web app's main.py. It imports the game's modules from one packed file.

Compiling them takes most of the start, and the exporter cannot do it: the browser's Python is
another than its own. So the page keeps what was compiled, for the next visit.
"""

import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

MODULES = "modules.bin"
"""JSON of each module's source by its path, every module after those that it imports."""


class Modules:
    """A finder and loader, for `sys.meta_path`."""

    def __init__(self, folder: Path, kept: bytes) -> None:
        self._folder = folder
        self._compiled: dict[str, bytes] = {}
        with suppress(EOFError, TypeError, ValueError):
            version, compiled = marshal.loads(kept)
            self._compiled = compiled if version == sys.version else {}
        self._was_kept = bool(self._compiled)
        self._paths = {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
            for path in self._compiled or self._sources
        }

    @cached_property
    def _sources(self) -> dict[str, str]:
        import bz2
        import json

        return dict(json.loads(bz2.decompress((self._folder / MODULES).read_bytes())))

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not (file := self._paths.get(name)):
            return None
        loader: Any = self
        is_package = file.endswith("__init__.py")
        spec = ModuleSpec(name, loader, origin=f"{self._folder}/{file}", is_package=is_package)
        spec.has_location = True  # fonts and tables are found beside `__file__`
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        path = self._paths[module.__name__]
        if path in self._compiled:
            code = marshal.loads(self._compiled[path])
        else:
            code = compile(self._sources[path], self._folder / path, "exec", dont_inherit=True)
            self._compiled[path] = marshal.dumps(code)
        exec(code, vars(module))

    def warm_up(self, page: Any) -> Iterator[None]:
        """Import one more module at each step, so that no frame has to wait for it later."""
        for name in self._paths:
            if name not in sys.modules:
                import_module(name)
                yield
        if not self._was_kept:
            in_order = {path: self._compiled[path] for path in self._paths.values()}
            page.keep_compiled(marshal.dumps((sys.version, in_order)))


def start() -> None:
    page = import_module("js").dicePage
    folder = Path(__file__).parent
    (folder / "game/host").mkdir(exist_ok=True)  # `pyxel.init` changes to its caller's folder
    modules = Modules(folder, page.compiled.to_bytes())
    # Pyxel's own hook looks for every module on the server, and nothing of ours is there.
    others = [each for each in sys.meta_path if type(each).__name__ != "ImportHook"]
    sys.meta_path[:] = [modules, *others]
    import_module("game.host.browser.host").main(modules.warm_up(page))


if __name__ == "__main__":
    start()
