"""Keeps the translations in step with the game, and names what is wrong in them.

It gathers every sentence into po/dice-st.pot, brings each po/CODE.po up to date, and compiles
that for the game. Name a new code, such as `it`, to begin a language.
"""

import argparse
import io
import json
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import PoFileError, read_po, write_po

from game.gem.text import GLYPHS
from game.shell import languages

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ROOT / "po"
TEMPLATE = SOURCES / "dice-st.pot"
_KEYWORDS = {"tr": None, "mark": None, "tr_count": (1, 2), "tr_as": ((1, "c"), 2)}
_KINDS = {".py": "python", ".js": "javascript"}
_NO_DATE = datetime(1988, 1, 1, tzinfo=UTC)
"""A real one would change the files at every run."""


@cache
def template() -> Catalog:
    """A comment that begins with "Translators:" is passed on to them."""
    found = _catalogue(None)
    for path in sorted((ROOT / "game").rglob("*"), key=Path.as_posix):
        if not (kind := _KINDS.get(path.suffix)):
            continue
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        calls = extract_from_file(kind, path, _KEYWORDS, ["Translators:"], strip_comment_tags=True)
        for _, sentence, notes, context in calls:
            found.add(sentence, None, place, auto_comments=notes, context=context)
    for message in found:
        message.flags.discard("python-format")  # a per cent sign is only that
    return found


def _catalogue(code: str | None) -> Catalog:
    return Catalog(
        code,
        header_comment="# What a player of dice-st reads. See docs/dev/languages.md.",
        project="dice-st",
        version="",
        msgid_bugs_address="none",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def codes() -> list[str]:
    return sorted(path.stem for path in SOURCES.glob("*.po"))


def read(code: str) -> Catalog:
    with (SOURCES / f"{code}.po").open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def as_po(catalogue: Catalog) -> bytes:
    write_po(buffer := io.BytesIO(), catalogue, width=100, include_lineno=False)
    return buffer.getvalue()


def compiled() -> dict[Path, bytes]:
    """The files that the game reads. A faulty sentence is left out, so it stays English."""
    catalogues = {code: read(code) for code in codes()}
    # In an order that stays when code is moved.
    wanted = [message for message in template() if message.id]
    wanted.sort(key=lambda message: (_forms(message.id), message.context or ""))
    checksums = [
        languages.checksum(*_forms(each.id), *filter(None, [each.context])) for each in wanted
    ]
    if len(set(checksums)) < len(checksums):
        raise ValueError("two sentences have one checksum: reword the newest")
    names = {code: Locale(code).get_display_name() or code for code in catalogues}
    files: dict[str, object] = {
        "index": {
            "names": {code: name.capitalize() for code, name in names.items()},
            "plurals": {code: each.plural_expr for code, each in catalogues.items()},
            "checksums": checksums,
        }
    }
    for code, catalogue in catalogues.items():
        found = (catalogue.get(each.id, each.context) for each in wanted)
        files[code] = [
            "\0".join(_forms(each.string)) if each and not _fault_in(each) else "" for each in found
        ]
    return {
        languages.FOLDER / f"{name}.json": json.dumps(data, ensure_ascii=False, indent=0).encode()
        for name, data in files.items()
    }


def faults(catalogue: Catalog) -> Iterator[str]:
    for wanted in template():
        message = wanted.id and catalogue.get(wanted.id, wanted.context)
        if wanted.id and (fault := _fault_in(message) if message else "missing"):
            yield f"{fault}: {wanted.id!r}"
    for message in (*catalogue, *catalogue.obsolete.values()):
        if message.id and not template().get(message.id, message.context):
            yield f"obsolete: {message.id!r}"


def _fault_in(message: Message) -> str:
    english, forms = _forms(message.id), _forms(message.string)
    if not all(forms):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    # "A coin" needs no number, and in some languages "one coin" also stands for none or for 21.
    optional = {"n"} if message.pluralizable else set()
    wanted = [_placeholders(form) - optional for form in english]
    try:
        if any(_placeholders(form) - optional not in wanted for form in forms):
            return f"the placeholders should be {sorted(wanted[-1])}"
    except ValueError as error:
        return f"a broken placeholder ({error})"
    if lacking := set("".join(forms)) - set("".join(english)) - GLYPHS - {"\n"}:
        return f"a font lacks {''.join(sorted(lacking))!r}"
    return ""


def _forms(text: str | list[str] | tuple[str, ...] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _placeholders(sentence: str) -> set[str]:
    fields = [each[1:] for each in Formatter().parse(sentence) if each[1] is not None]
    return {f"{name}{f'!{how}' if how else ''}{f':{to}' if to else ''}" for name, to, how in fields}


def renew(code: str) -> list[str]:
    """A changed sentence keeps its old translation, marked as fuzzy. Gives the faults."""
    path = SOURCES / f"{code}.po"
    catalogue = read(code) if path.exists() else _catalogue(code)
    catalogue.update(template())
    catalogue.obsolete.clear()
    for message in catalogue:
        message.flags.discard("python-format")
    path.write_bytes(as_po(catalogue))
    return list(faults(catalogue))


def _code(word: str) -> str:
    try:
        return Locale(word).language
    except UnknownLocaleError:
        raise argparse.ArgumentTypeError(f"{word!r} is no code of a language") from None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", metavar="CODE", nargs="*", type=_code, help="only these languages")
    chosen = parser.parse_args().codes or codes()
    TEMPLATE.write_bytes(as_po(template()))
    try:
        found = [f"po/{code}.po: {fault}" for code in chosen for fault in renew(code)]
        for path, content in compiled().items():
            path.write_bytes(content)
    except PoFileError as error:
        found = [str(error)]
    print("\n".join(found) or f"All {len(template())} sentences are translated.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
