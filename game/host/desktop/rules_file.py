"""What `--rules` and a cabinet's `rules` name: a preset, or else a file of rules."""

from pathlib import Path

from game.cartridges import rulebooks
from game.core import rule_sets
from game.core.header import printable
from game.core.rule_sets import LARGEST_FILE, RuleSet
from game.core.rules import VariantError, presets_of, with_preset
from game.host.desktop.text import decode


def rules_called(word: str, folder: Path = Path()) -> RuleSet:
    """Raises VariantError, with one line that names the file and the fault."""
    presets = {name: rules for rules in rulebooks().values() for name in presets_of(rules)}
    if rules := presets.get(word.lower()):
        return RuleSet("", with_preset(rules, word))
    path = folder / word
    try:
        if not (word and path.is_file()):  # reading a pipe would wait for ever
            raise VariantError(f"this is no file, and not one of {', '.join(presets)}")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise VariantError(f"a file of rules has at most {LARGEST_FILE} bytes")
        if not (found := decode(data)):
            raise VariantError("this is not text in UTF-8, UTF-16 or Windows-1252")
        return rule_sets.from_file(found.text, path.stem, rulebooks())
    except (OSError, VariantError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise VariantError(f"{printable(word)}: {reason}") from None
