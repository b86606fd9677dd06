"""Every scene that exists, and which of them have been on a stage at the end of a frame.

A scene is a subclass of Scene. An alert or a plain dialog counts once for each place that makes it.
"""

import ast
import importlib
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch
from weakref import WeakKeyDictionary

import game
from game.gem.scenes.alert import Alert
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.scene import Scene

PACKAGE = Path(game.__file__).parent
BROWSER_ONLY = "host/browser/*.py"


class Census:
    def __init__(self) -> None:
        self.visits: Counter[str] = Counter()
        self._origins: WeakKeyDictionary[Scene, str] = WeakKeyDictionary()
        sources = sorted(path for path in PACKAGE.rglob("*.py") if path.stem != "__main__")
        native = [path for path in sources if not path.match(BROWSER_ONLY)]
        for path in native:
            importlib.import_module(_module_name(path))
        self._classes = {kind: f"{kind.__module__}.{kind.__name__}" for kind in _family(Scene)}
        makers = {Dialog.__name__, *(kind.__name__ for kind in _family(Alert))}
        sites = {path: list(_sites(path, makers)) for path in sources}
        self.places = {*self._classes.values(), *(site for path in native for site in sites[path])}
        self.browser_only = {site for each in sites.values() for site in each} - self.places
        """Alerts of the browser's host, which only a page can raise."""

    @property
    def missed(self) -> list[str]:
        return sorted(self.places - self.visits.keys())

    def visit(self, scene: Scene) -> None:
        names = (self._origins.get(scene), *map(self._classes.get, type(scene).__mro__))
        self.visits.update(name for name in names if name in self.places)

    def name_of(self, scene: Scene) -> str:
        origin = self._origins.get(scene)
        return origin if origin and origin in self.places else type(scene).__name__

    @contextmanager
    def tracing(self) -> Iterator[None]:
        """Note where each scene is made."""
        initialise = Scene.__init__

        def traced(scene: Scene) -> None:
            initialise(scene)
            caller = sys._getframe(1)
            while caller.f_code.co_name == "__init__" and caller.f_back:
                caller = caller.f_back
            self._origins[scene] = f"{caller.f_globals['__name__']}:{caller.f_lineno}"

        with patch.object(Scene, "__init__", traced):
            yield


def _module_name(path: Path) -> str:
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


def _family(kind: type[Scene]) -> Iterator[type[Scene]]:
    if kind.__module__.startswith(f"{game.__name__}."):
        yield kind
    for child in kind.__subclasses__():
        yield from _family(child)


def _sites(path: Path, makers: set[str]) -> Iterator[str]:
    """Where one of these classes is called, by its own name or by that of a `partial` of it."""
    source = path.read_text(encoding="utf-8")
    nodes = list(ast.walk(ast.parse(source))) if any(name in source for name in makers) else []
    names = set(makers)
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(alias)], ast.Call(ast.Name("partial"), [ast.Name(made), *_])):
                names |= {alias} if made in makers else set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name(called)) if called in names:
                yield f"{_module_name(path)}:{node.lineno}"
