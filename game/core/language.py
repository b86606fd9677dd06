"""All that a player reads goes through here, as a whole sentence, where it is used.

>>> tr("{name} wins.", name="Ann")
'Ann wins.'
>>> tr_count("{name} needs {n} coin.", "{name} needs {n} coins.", 2, name="Ann")
'Ann needs 2 coins.'

Call these when the text is shown, never on import: the language can change at any time.
"""

from collections.abc import Sequence
from typing import Protocol


class Translations(Protocol):
    """What is used of `gettext.NullTranslations`, which English does not even import."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, n: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_spoken: Translations | None = None


def speak(translations: Translations | None) -> None:
    """None is English."""
    global _spoken
    _spoken = translations


def spoken() -> Translations | None:
    """For the key of a cache that holds words."""
    return _spoken


def tr(sentence: str, /, **values: object) -> str:
    if _spoken and sentence:  # gettext keeps a catalogue's header under ""
        sentence = _spoken.gettext(sentence)
    return sentence.format(**values) if values else sentence


def tr_count(one: str, many: str, n: int, /, **values: object) -> str:
    """A sentence that depends on the number `{n}`."""
    sentence = _spoken.ngettext(one, many, n) if _spoken else one if n == 1 else many
    return sentence.format(n=n, **values)


def tr_as(context: str, sentence: str, /, **values: object) -> str:
    """For English words that mean two things, such as "Roll" or "Open"."""
    sentence = _spoken.pgettext(context, sentence) if _spoken else sentence
    return sentence.format(**values) if values else sentence


def mark(sentence: str) -> str:
    """Lets the translator see a sentence in a constant. Pass it through `tr` when it is shown."""
    return sentence


def listed(names: Sequence[str]) -> str:
    """
    >>> listed(["Ann", "Ben", "Cy"])
    'Ann, Ben and Cy'
    """
    if len(names) < 2:
        return "".join(names)
    return tr("{several} and {last}", several=", ".join(names[:-1]), last=names[-1])


def either(choices: Sequence[object]) -> str:
    *others, last = map(str, choices)
    return tr("{several} or {last}", several=", ".join(others), last=last) if others else last


def short_date(iso: str) -> str:
    """A stored date, in figures. Anything else is left as it is."""
    if iso.count("-") != 2:
        return iso
    year, month, day = iso.split("-")
    return tr("{year}-{month}-{day}", year=year, month=month, day=day)


def decimal(number: float, places: int, sign: str = "") -> str:
    whole, _, fraction = f"{number:{sign}z.{places}f}".partition(".")
    # Translators: a number such as 12.5
    return tr("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def as_sentence(reason: str) -> str:
    """A reason that was written to follow a colon, to stand alone.

    >>> as_sentence("the game is over")
    'The game is over.'
    """
    return reason and f"{reason[0].upper()}{reason[1:]}."
