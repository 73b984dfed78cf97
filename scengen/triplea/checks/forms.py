"""The notation in which the tables say what TripleA takes as a value, and the reading of a value by it.

A form lists the items between a value's colons. An item is one or more choices, with `|` between them:

    <unit>   the name of a declared unit; `-<unit>` may have a minus sign before it
    number   any whole number; `0..` and `0..100` limit it
    word     that word exactly; `~word` is the word in any case
    and those of `_PATTERNS`

After an item, `?` makes it optional, `+` repeats it, and `*` does both. ` / ` stands between alternative forms.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

Names = Mapping[str, Collection[str]]
"""What a game declares, by kind."""

_LARGEST = 2**31 - 1
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,40}")
_RANGE = re.compile(r"(-?\d+)\.\.(\d*)")
_PATTERNS = {
    "text": (".*", "text"),
    "truth": ("(?i)true|false", "true or false"),
    "decimal": (r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", "a number"),
    "rounds": (r"[-+]?\d{1,9}|\d{1,9}-(\+|\d{1,9})", "a round, such as 3, 3-5 or 3-+"),
    "span": (r"\d{1,9}-\d{1,9}(-.*)?", "two rounds, such as 3-5"),
    "amount": (r"\d{1,9}(-\d{1,9})?", "a number of conditions, such as 2 or 1-3"),
    "colour": ("[0-9a-fA-F]{6}", "six hexadecimal digits, such as 336699, with nothing before or after them"),
    "fraction": (r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?[fFdD]?\s*", "a number, such as 0.75"),
}


@dataclass(frozen=True)
class Item:
    kinds: tuple[str, ...]
    words: tuple[str, ...]
    numbers: range | None
    patterns: tuple[re.Pattern[str], ...]
    is_signed: bool
    is_optional: bool
    repeats: bool
    wording: str

    def takes(self, text: str, names: Names) -> bool:
        name = self.name_in(text)
        return (
            any(name in names[kind] for kind in self.kinds)
            or text in self.words
            or (self.numbers is not None and is_whole_number(text) and int(text) in self.numbers)
            or any(pattern.fullmatch(text) for pattern in self.patterns)
        )

    def name_in(self, text: str) -> str:
        return text.removeprefix("-") if self.is_signed else text


class Misfit(NamedTuple):
    """Why a value does not have its form."""

    position: int
    text: str | None
    """The item that does not fit, or None if the value ends too soon."""
    item: Item | None
    """What should stand there, or None if the value should have ended."""


def is_whole_number(text: str) -> bool:
    return bool(_WHOLE_NUMBER.fullmatch(text)) and -_LARGEST - 1 <= int(text) <= _LARGEST


def misfits(value: str, form: str, names: Names) -> list[Misfit]:
    """Nothing if the value fits, and otherwise what is wrong by the alternative that fits best."""
    best: list[Misfit] = []
    for items in _alternatives(form):
        is_plain = len(items) == 1 and not items[0].repeats and " / " not in form
        if not (found := _misfits([value] if is_plain else value.split(":"), items, names)):
            return []
        if not best or (len(found), -found[0].position) < (len(best), -best[0].position):
            best = found
    return best


def in_words(form: str) -> str:
    """The first alternative, as help."""
    items = _alternatives(form)[0]
    parts = [
        item.wording + " (or several)" * item.repeats + " (optional)" * item.is_optional for item in items
    ]
    return "; then ".join(parts) + (", with colons between them" if items[1:] or items[0].repeats else "")


def _misfits(texts: list[str], items: tuple[Item, ...], names: Names) -> list[Misfit]:
    found: list[Misfit] = []
    position = 0
    for item in items:
        if position == len(texts):
            if not item.is_optional:
                return [*found, Misfit(position, None, item)]
        elif not item.is_optional or item is items[-1] or item.takes(texts[position], names):
            end = len(texts) if item.repeats else position + 1
            found += [
                Misfit(n, texts[n], item) for n in range(position, end) if not item.takes(texts[n], names)
            ]
            position = end
    return found if position == len(texts) else [*found, Misfit(position, texts[position], None)]


@cache
def _alternatives(form: str) -> list[tuple[Item, ...]]:
    return [tuple(map(_item, re.findall(r"(?:<[^>]*>|\S)+", each))) for each in form.split(" / ")]


def _item(notation: str) -> Item:
    kinds, words, patterns, wordings, numbers = [], [], [], [], None
    for choice in notation.rstrip("?+*").split("|"):
        if choice.endswith(">"):
            kinds.append(choice.strip("-<>"))
            wordings.append(f"the name of a {kinds[-1]}")
        elif choice == "number":
            numbers = range(-_LARGEST - 1, _LARGEST + 1)
            wordings.append("a whole number")
        elif limits := _RANGE.fullmatch(choice):
            numbers = range(int(limits[1]), int(limits[2] or _LARGEST) + 1)
            wordings.append(f"a whole number from {limits[1]}" + (f" to {limits[2]}" if limits[2] else " up"))
        elif choice in _PATTERNS:
            patterns.append(re.compile(_PATTERNS[choice][0], re.DOTALL))
            wordings.append(_PATTERNS[choice][1])
        else:
            words.append(choice.removeprefix("~"))
            patterns += [re.compile(words[-1], re.IGNORECASE)] if choice.startswith("~") else []
            wordings.append(words[-1])
    is_signed, mark = notation.startswith("-<"), notation[-1]
    return Item(
        tuple(kinds),
        tuple(words),
        numbers,
        tuple(patterns),
        is_signed,
        mark in "?*",
        mark in "+*",
        " or ".join(wordings),
    )
