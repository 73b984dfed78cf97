"""Seeded slips of one line in a map. They know nothing of the validator's tables."""

import contextlib
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

_TAG = re.compile(r"<(\w+)\s[^<>]*>")
_ATTRIBUTE = re.compile(r'\s(\w+)="([^"]*)"')
_COMMENT = re.compile(r"<!--.*?-->|<!\[CDATA\[.*?\]\]>", re.DOTALL)
_FILES = (
    "map.properties",
    "polygons.txt",
    "centers.txt",
    "place.txt",
    "capitols.txt",
    "vc.txt",
    "pu_place.txt",
    "name_place.txt",
)
_NUMBERS = ("2.5", "-1", "-7", "0", "1000", "two", "", "3 ", "99999999999", "1,5")
_TRUTHS = ("yes", "1", "ture", "", "true", "false")


@dataclass(frozen=True)
class Edit:
    file: str
    line: int
    new: str
    kind: str
    """The element, option or file that was changed."""


@dataclass(frozen=True)
class Specimen:
    """One game of a map. Its files are changed in place, so use a copy."""

    folder: Path
    game: Path

    @property
    def content(self):
        return next(self.folder.rglob("polygons.txt")).parent

    def lines(self, file):
        return (self.folder / file).read_bytes().decode("utf-8", "surrogateescape").split("\n")

    @contextlib.contextmanager
    def edited(self, edit):
        path, lines = self.folder / edit.file, self.lines(edit.file)
        before, lines[edit.line - 1] = path.read_bytes(), edit.new
        path.write_bytes("\n".join(lines).encode("utf-8", "surrogateescape"))
        try:
            yield
        finally:
            path.write_bytes(before)


def edits(specimen, random):
    """Without end. Each kind of element and option is as likely as any other, however rare it is in the map."""
    game = specimen.game.relative_to(specimen.folder).as_posix()
    text = "\n".join(specimen.lines(game))
    lines = _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    whole, kinds, java_class = text.split("\n"), defaultdict(list), ""
    for number, line in enumerate(lines):
        if (tag := _TAG.search(line)) and tag[0] in whole[number] and _ATTRIBUTE.search(tag[0]):
            attributes = dict(_ATTRIBUTE.findall(tag[0]))
            java_class = attributes.get("javaClass", java_class).rpartition(".")[2]
            detail = {"option": f" {java_class}.{attributes.get('name')}", "attachment": f" {java_class}"}
            kinds[tag[1] + detail.get(tag[1], "")].append((number, tag[0]))
    options = [tag for kind, tags in kinds.items() if kind.startswith("option") for _, tag in tags[:1]]
    others = [
        path.relative_to(specimen.folder).as_posix()
        for name in _FILES
        if (path := specimen.content / name).exists()
    ]
    others += [
        others[0],
        *(path.relative_to(specimen.folder).as_posix() for path in specimen.folder.rglob("map.yml")),
    ]
    while True:
        if random.random() < 0.12:
            file = random.choice(others)
            written = [
                (n, each) for n, each in enumerate(specimen.lines(file)) if each.strip() and each[0] != "#"
            ]
            if not written:
                continue
            number, old = random.choice(written)
            new, kind = _changed_line(old, random), file.rpartition("/")[2]
        else:
            file, kind = game, random.choice(sorted(kinds))
            number, tag = random.choice(kinds[kind])
            old = whole[number]
            borrowed = random.choice(options) if kind.startswith("option") else random.choice(kinds[kind])[1]
            new = old.replace(tag, _changed_tag(tag, borrowed, random), 1)
        if new != old:
            yield Edit(file, number + 1, new, kind)


def _changed_tag(tag, borrowed, random):
    attribute = random.choice(list(_ATTRIBUTE.finditer(tag)))
    if attribute[1] == "name" and tag.startswith("<option") and random.random() < 0.7:
        attribute = random.choice(list(_ATTRIBUTE.finditer(tag)))
    start, end = attribute.span(2)
    lot = random.random()
    if lot < 0.08:
        return tag[: attribute.start()] + tag[attribute.end() :]
    if lot < 0.28 and tag.endswith("/>") and borrowed.endswith("/>"):
        return random.choice(("", tag + tag, tag + borrowed, tag + borrowed))
    if lot < 0.36:
        return tag[:start] + random.choice(_ATTRIBUTE.findall(borrowed))[1] + tag[end:]
    if lot < 0.38:
        return tag[:end] + tag[end + 1 :]
    return tag[:start] + _changed_value(attribute[2], random) + tag[end:]


def _changed_value(value, random):
    items = value.split(":")
    at = random.randrange(len(items))
    if len(items) > 1 and random.random() < 0.3:
        items[at : at + 1] = random.choice(([], [items[at]] * 2, [items[at], ""]))
    elif re.fullmatch(r"-?\d+", items[at]):
        items[at] = random.choice(_NUMBERS)
    elif items[at].lower() in ("true", "false"):
        items[at] = random.choice(_TRUTHS)
    else:
        items[at] = _mistyped(items[at], random)
    return ":".join(items)


def _mistyped(word, random):
    at = random.randrange(len(word) or 1)
    slips = (
        word[:at] + word[at + 1 :],
        word + "s",
        word.swapcase(),
        word[:1].swapcase() + word[1:],
        word + " ",
        "",
        "7",
    )
    return random.choice(slips)


def _changed_line(line, random):
    line, ending = line.rstrip("\r"), "\r" * line.endswith("\r")
    key, separator, value = re.match(r"([^=:(<]*)([=:]? ?)(.*)", line, re.DOTALL).groups()
    bracket = random.choice([*re.finditer(r"[(),<>]", line[:60]), None])
    slips = ["", f"{line}\n{line}", _mistyped(key.rstrip(), random) + line[len(key.rstrip()) :], key]
    if separator.strip():
        slips += [
            key + separator + each
            for each in (_changed_value(value, random), f"#{value}", f"{value} ", value[:-1])
        ]
    elif bracket:
        slips += [line[: bracket.start()] + each + line[bracket.end() :] for each in ("", ".")]
    return random.choice(slips) + ending
