"""Writing Java properties files."""

from collections.abc import Mapping


def properties_bytes(entries: Mapping[str, str]) -> bytes:
    return "".join(f"{_escaped(key, ' =:#!')}={_value(text)}\n" for key, text in entries.items()).encode(
        "ascii"
    )


def _value(text: str) -> str:
    return ("\\" if text.startswith(" ") else "") + _escaped(text, "")


def _escaped(text: str, special: str) -> str:
    units = text.encode("utf-16-be", "surrogatepass")
    codes = (int.from_bytes(units[index : index + 2], "big") for index in range(0, len(units), 2))
    return "".join(
        f"\\u{code:04x}"
        if not 32 <= code < 127
        else f"\\{chr(code)}"
        if chr(code) in f"\\{special}"
        else chr(code)
        for code in codes
    )
