"""VASSAL's text formats for field lists, keys and pieces, in both directions."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

Field = str | int | bool

# The engine ignores the key code of a named key, so one number serves them all.
_NAMED_KEY_CODE = 57358
_SHORTCUT, _CONTROL_KEY = re.compile(r"Ctrl\+([A-Z0-9])"), 130


class PieceFormatError(ValueError):
    """The text is not a piece that the engine could load."""


def field_text(field: Field) -> str:
    """A value as Java prints it."""
    return str(field).lower() if isinstance(field, bool) else str(field)


def encode_sequence(delimiter: str, fields: Iterable[Field]) -> str:
    """Join fields so that the engine's `SequenceEncoder.Decoder` splits them again."""
    texts = [field if type(field) is str else field_text(field) for field in fields]
    joined = delimiter.join(texts)
    if joined.count(delimiter) < len(texts) and "\\" not in joined and "'" not in joined:
        return joined
    return delimiter.join([_protect(text, delimiter) for text in texts])


def _protect(text: str, delimiter: str) -> str:
    # Backslashes are not escaped in this format: quotes keep a last one from escaping the next delimiter.
    first, last = text[:1], text[-1:]
    needs_quotes = first == "\\" or last == "\\" or first == last == "'"
    escaped = text.replace(delimiter, "\\" + delimiter)
    return f"'{escaped}'" if needs_quotes else escaped


def decode_sequence(delimiter: str, text: str) -> list[str]:
    """Split text as the engine does. The empty text is one empty field."""
    fields: list[str] = []
    pending: list[str] = []
    *parts, last = text.split(delimiter)
    for part in parts:
        if part.endswith("\\"):
            pending.append(part[:-1] + delimiter)
        else:
            fields.append(_unquote("".join(pending) + part))
            pending.clear()
    return [*fields, _unquote("".join(pending) + last)]


def _unquote(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == "'" else text


def named_key(name: str) -> str:
    """A key command known by name, or a real one written like `Ctrl+B`. The empty name is no key."""
    if shortcut := _SHORTCUT.fullmatch(name):
        return f"{ord(shortcut[1])},{_CONTROL_KEY}"
    if "," in name:
        raise ValueError(f"a key's name cannot hold a comma: {name!r}")
    return f"{_NAMED_KEY_CODE},0,{name}" if name else ""


def key_name(key: str) -> str | None:
    """The name of an encoded key command, or None for a real keystroke or no key."""
    parts = key.split(",")
    return parts[2] if len(parts) > 2 and parts[2] else None


@dataclass(frozen=True)
class Trait:
    """One layer of a piece: its fixed definition, and the state that it starts in."""

    type: str
    state: str = ""

    @property
    def kind(self) -> str:
        """The engine's id for this sort of trait, such as `prototype` or `macro`."""
        return self.type.partition(";")[0]

    @property
    def fields(self) -> list[str]:
        """The definition's fields after the kind."""
        return decode_sequence(";", self.type.partition(";")[2])


def basic_piece(name: str = "", image: str = "", gpid: str = "") -> Trait:
    """The innermost trait, which every piece has."""
    return Trait(
        encode_sequence(";", ["piece", "", "", image, name]), encode_sequence(";", ["null", 0, 0, gpid, 0])
    )


def encode_piece(traits: Sequence[Trait]) -> str:
    """The text of a piece slot or prototype. Traits run from the outermost to the basic piece."""
    *outer, basic = traits
    definition, state = basic.type, basic.state
    for trait in reversed(outer):
        definition = encode_sequence("\t", [trait.type, definition])
        state = encode_sequence("\t", [trait.state, state])
    return "+/" + encode_sequence("/", ["null", definition, state])


def decode_piece(text: str) -> list[Trait]:
    """The traits of a piece slot or prototype, from the outermost to the basic piece."""
    parts = decode_sequence("/", text[2:]) if text.startswith("+/") else []
    if len(parts) < 3:
        raise PieceFormatError("a piece is written +/ID/TYPE/STATE")
    definition, state = parts[1:3]
    traits: list[Trait] = []
    while len(definitions := decode_sequence("\t", definition)) > 1:
        states = decode_sequence("\t", state)
        if len(states) < 2:
            raise PieceFormatError("the piece has more traits than states")
        traits.append(Trait(definitions[0], states[0]))
        definition, state = definitions[1], states[1]
    return [*traits, Trait(definitions[0], state)]
