"""The part of the package that a browser needs, without comments and docstrings."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

ASSETS = "assets.pyxres"
_DATA = frozenset({".bdf", ".bin", ".json", ".pyxres"})


def gather(root: Path, entries: Sequence[str]) -> dict[str, bytes]:
    """Every file of the package under `root` that the entry modules can reach, by its path.

    Following imports leaves the desktop, the server and the commands behind, with no list of
    them to keep up.
    """
    package = entries[0].partition(".")[0]
    files: dict[str, bytes] = {}
    waiting, seen = list(entries), {""}
    while waiting:
        module = waiting.pop()
        if module in seen:
            continue
        seen.add(module)
        if not (path := _source_of(root, module)):
            continue  # a name inside a module
        tree = _Slimmer().visit(ast.parse(path.read_bytes(), path.name))
        files[path.relative_to(root).as_posix()] = ast.unparse(tree).encode()
        waiting.append(module.rpartition(".")[0])
        waiting += [name for name in imports_of(tree) if name.partition(".")[0] == package]
        if path.name == "__init__.py":
            for data in _data_in(path.parent):
                files[data.relative_to(root).as_posix()] = data.read_bytes()
    # A wheel keeps the art inside the package, and a checkout beside it.
    packed_art = f"{package}/{ASSETS}"
    if packed_art not in files:
        files[packed_art] = (root / ASSETS).read_bytes()
    return files


def imports_of(tree: ast.AST) -> Iterator[str]:
    """Each dotted name that may be a module which this code imports, in functions too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _source_of(root: Path, module: str) -> Path | None:
    if not module.islower():  # or the class Dice would be dice.py where the disk ignores case
        return None
    stem = root.joinpath(*module.split("."))
    return next(filter(Path.is_file, (stem / "__init__.py", stem.with_suffix(".py"))), None)


def _data_in(folder: Path) -> Iterator[Path]:
    """Fonts, tables and the like. A package inside the folder answers for its own."""
    for path in folder.iterdir():
        if path.name.startswith((".", "__")):
            continue
        if path.is_dir():
            if not (path / "__init__.py").exists():
                yield from _data_in(path)
        elif path.suffix in _DATA:
            yield path


class _Slimmer(ast.NodeTransformer):
    """Drops what only readers and type checkers use."""

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        return ast.Pass() if isinstance(node.value, ast.Constant) else node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_If(self, node: ast.If) -> ast.AST:
        if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            node.body = [ast.Pass()]
        return self.generic_visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [each for each in node.body if not isinstance(each, ast.Pass)]
            node.body = node.body or [ast.Pass()]
        return node
