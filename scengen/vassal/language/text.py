"""Users' text, made safe for each place where VASSAL would otherwise run or corrupt it."""

import hashlib
import re

_SIMPLE_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*(?: [A-Za-z0-9]+)*")
_RESERVED = {"true", "false", "null", "nobody"}
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_READ_AS_A_VALUE = re.compile(r"[-+.\d]+|true|false")
_LOOK_ALIKES = str.maketrans({"<": "‹", ">": "›", "\\": "∖", "{": "(", "}": ")", "$": "＄"})


def identifier(name: str) -> str:
    """The id that stands for a name in expressions. It depends on that name alone, so saves outlive edits."""
    if _SIMPLE_NAME.fullmatch(name) and name not in _RESERVED:
        return name.replace(" ", "_")
    words = "_".join(re.findall("[A-Za-z0-9]+", name))
    # No simple name gives two underscores in a row, so the two forms never meet.
    return f"{words if words[:1].isalpha() else 'n' + words}__{digest(name):08x}"


def digest(name: str) -> int:
    """A stable 32-bit number for a name."""
    return int.from_bytes(hashlib.sha256(name.encode("utf-8", "replace")).digest()[:4], "big")


def as_html(text: str) -> str:
    """Text for a report or label, where `$`, braces, tags and a leading mark all have a meaning."""
    text = re.sub(r"""[$"'{}<>&\\]|^[!~?|`]""", lambda mark: _entity(mark[0]), _CONTROL.sub(" ", text))
    # The engine would print 007 as 7.
    return _entity(text[0]) + text[1:] if _READ_AS_A_VALUE.fullmatch(text) else text


def as_plain(text: str) -> str:
    """Text for a piece's name or a menu, which have no escapes. A last backslash would spoil saved games."""
    return _CONTROL.sub(" ", text).translate(_LOOK_ALIKES)


def _entity(character: str) -> str:
    return f"&#{ord(character)};"
