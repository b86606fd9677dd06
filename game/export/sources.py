"""A .pyxapp, with the part of the package that it needs, without comments and docstrings."""

import ast
import io
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game import __version__, cartridges

APP, ASSETS = "dice-st.pyxapp", "assets.pyxres"
SIGNATURE = b"title   : dice-st\n"
ROOT = Path(__file__).resolve().parents[2]
SLOTS = [f"{cartridges.__name__}.{folder}.cartridge" for folder in cartridges.FOLDERS]
"""They are imported by name, so no import leads to them."""
_DATA = frozenset({".bdf", ".bin", ".json", ".pyxres"})
_UNIX = 3


def gather(root: Path, entries: Sequence[str]) -> dict[str, bytes]:
    """Every file of the package under `root` that the entry modules can reach, by its path.

    Following imports leaves the desktop, the server and the commands behind, with no list of
    them to keep up. A module comes after those that it imports.
    """
    package = entries[0].partition(".")[0]
    files: dict[str, bytes] = {}
    seen = {""}

    def take(module: str) -> None:
        if module in seen or not (path := _source_of(root, module)):  # or a name inside a module
            return
        seen.add(module)
        take(module.rpartition(".")[0])
        tree = slim(path)
        for name in imports_of(tree):
            if name.partition(".")[0] == package:
                take(name)
        files[path.relative_to(root).as_posix()] = ast.unparse(tree).encode()
        for data in sorted(_data_in(path.parent)) if path.name == "__init__.py" else ():
            files[data.relative_to(root).as_posix()] = data.read_bytes()

    for entry in entries:
        take(entry)
    # A wheel keeps the art inside the package, and a checkout beside it.
    packed_art = f"{package}/{ASSETS}"
    if packed_art not in files:
        files[packed_art] = (root / ASSETS).read_bytes()
    return files


def slim(path: Path) -> ast.AST:
    tree: ast.AST = _Slimmer().visit(ast.parse(path.read_bytes(), path.name))
    return tree


def pyxapp(files: Mapping[str, bytes], main: str) -> bytes:
    """A zip file of one folder, with a note that names the script to start.

    Pyxel's own packer would put in the time, file modes and system of this run.
    """
    files = {**files, "main.py": main.encode(), ".pyxapp_startup_script": b"main.py"}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as packed:
        packed.comment = SIGNATURE + f"version : {__version__}".encode()
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(f"dice-st/{name}")
            entry.create_system = _UNIX
            packed.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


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
