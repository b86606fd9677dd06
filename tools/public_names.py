"""List what a release promises: every public module, name and signature of game/, as JSON.

python -m tools.public_names CHECKOUT > tests/release/names-VERSION.json
"""

import ast
import importlib
import inspect
import json
import sys
from collections.abc import Iterator
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

Parameters = list[str] | None
"""As in a `def`, with `=` for a default. None is a name that holds a value."""


def public_names(checkout: Path) -> dict[str, dict[str, Parameters]]:
    sys.path.insert(0, str(checkout))
    listing = {}
    for path in sorted((checkout / "game").rglob("*.py")):
        parts = path.relative_to(checkout).with_suffix("").parts
        name = ".".join(parts).removesuffix(".__init__")
        if "._" not in name:
            tree = ast.parse(path.read_bytes())
            listing[name] = dict(sorted(_names_in(importlib.import_module(name), tree)))
    return listing


def parameters_of(thing: Any) -> Parameters:
    if inspect.isclass(thing):
        maker = thing.__new__ if hasattr(thing, "_fields") else thing.__init__
        return (parameters_of(maker) or [""])[1:] if inspect.isfunction(maker) else None
    if not (inspect.isfunction(inspect.unwrap(thing)) or inspect.ismethod(thing)):
        return None
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": ":"}
    return [
        marks.get(each.kind.name, "") + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(thing).parameters.values()
    ]


def fields_of(kind: type) -> set[str]:
    """What the instances have and the class has not: annotated, or assigned to `self`."""
    fields = set()
    for base in kind.__mro__:
        if base.__module__.startswith("game."):
            fields |= set(inspect.get_annotations(base))
            tree = ast.parse(Path(inspect.getfile(base)).read_bytes())
            for node in tree.body:
                if isinstance(node, ast.ClassDef) and node.name == base.__name__:
                    fields |= set(_assigned_to_self(node))
    return fields


def _names_in(module: object, tree: ast.Module) -> Iterator[tuple[str, Parameters]]:
    for name in filter(_is_public, {*_defined_in(tree), *getattr(module, "__all__", ())}):
        thing = getattr(module, name)
        yield name, parameters_of(thing)
        if inspect.isclass(thing) and thing.__module__.startswith("game."):
            yield from ((f"{name}.{member}", value) for member, value in _members_of(thing))


def _members_of(kind: type) -> Iterator[tuple[str, Parameters]]:
    """Its own, and those of its private bases. A public base is listed by itself."""
    inherited = [base for base in kind.__mro__[1:] if _is_public(base.__name__)]
    elsewhere = {name for base in inherited for name in (*dir(base), *fields_of(base))}
    members = (set(dir(kind)) | fields_of(kind)) - elsewhere | set(vars(kind))
    for name in filter(_is_public, members):
        member = getattr(kind, name, None)
        is_field = is_dataclass(kind) and name in kind.__dataclass_fields__
        yield name, None if is_field else parameters_of(member)


def _defined_in(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))


def _assigned_to_self(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _is_public(name: str) -> bool:
    return not name.startswith("_")


if __name__ == "__main__":
    modules = public_names(Path(sys.argv[1]).resolve())
    lines = (f"{json.dumps(name)}: {json.dumps(names)}" for name, names in modules.items())
    print("{\n" + ",\n".join(lines) + "\n}")
