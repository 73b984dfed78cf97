"""Plain data as YAML that a person might have written: an entry a line where it fits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

WIDTH = 110

_PLAIN = re.compile(r"[^\W\d_][\w .'&/()+-]*(?<! )")
# Our reader takes every scalar for text, but editors and other tools do not.
_OTHER_MEANINGS = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null"))


def yaml_text(data: Mapping[str, Any], heading: str = "") -> str:
    """A file of mappings, lists, texts, whole numbers and booleans, under a comment."""
    lines = [f"# {_printable(line)}".rstrip() for line in heading.splitlines()]
    was_long = False
    for key, value in data.items():
        entry = list(_entry(key, value, 0))
        if lines and (was_long or len(entry) > 1):
            lines.append("")
        lines += entry
        was_long = len(entry) > 1
    return "\n".join(lines) + "\n"


def _entry(key: str, value: Any, indent: int) -> Iterator[str]:
    start = f"{' ' * indent}{_scalar(key)}:"
    line = f"{start} {flow_text(value)}"
    is_section = isinstance(value, Mapping) and indent == 0
    if not isinstance(value, Mapping | list | tuple) or not value or (len(line) <= WIDTH and not is_section):
        yield line
    elif isinstance(value, Mapping):
        yield start
        for inner_key, inner in value.items():
            yield from _entry(inner_key, inner, indent + 2)
    else:
        yield start
        yield from _items(value, " " * (indent + 2))


def _items(items: Sequence[Any], margin: str) -> Iterator[str]:
    """Names run on in a bracketed paragraph; anything larger gets a line of its own."""
    written = [flow_text(item) for item in items]
    if any(len(text) > WIDTH // 3 or text[0] in "[{" for text in written):
        for item, text in zip(items, written, strict=True):
            if isinstance(item, Mapping) and len(margin) + 2 + len(text) > WIDTH:
                first, *rest = (line for key in item for line in _entry(key, item[key], len(margin) + 2))
                yield from (f"{margin}- {first.lstrip()}", *rest)
            else:
                yield f"{margin}- {text}"
        return
    line = f"{margin}[{written[0]}"
    for text in written[1:]:
        if len(line) + len(text) + 3 > WIDTH:
            yield f"{line},"
            line = f"{margin} {text}"
        else:
            line += f", {text}"
    yield f"{line}]"


def flow_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_scalar(key)}: {flow_text(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow_text, value)) + "]"
    return _scalar(value)


def _scalar(value: str | int | bool) -> str:
    if isinstance(value, int):
        return str(value).lower()
    if _PLAIN.fullmatch(value) and value.lower() not in _OTHER_MEANINGS:
        return str(value)
    return '"' + _printable(value.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in text)
