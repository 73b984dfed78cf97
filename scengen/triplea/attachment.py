"""One `<attachment>`: the options that the engine hangs on a unit type, territory, player or effect."""

from collections.abc import Callable, Iterable

from lxml import etree

Element = etree._Element
Value = str | int | bool
Claim = Callable[[Element, str, str | None, str], None]
"""Told of each value that is set: the element that holds it, what it is called, its old value and its new one."""


def spell(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def joined(names: Iterable[str]) -> str:
    return ":".join(names)


def option_value(option: Element) -> str:
    """The option as the engine's setter receives it."""
    count, value = option.get("count", ""), option.get("value", "")
    return f"{count}:{value}" if count else value


class Attachment:
    """Some options hold one value (`set`); the others gather every value that they are given (`add`)."""

    def __init__(self, element: Element, claim: Claim) -> None:
        self.element = element
        self._claim = claim

    @property
    def name(self) -> str:
        return self.element.get("name", "")

    @property
    def target(self) -> str:
        return self.element.get("attachTo", "")

    def options(self, name: str) -> list[Element]:
        return [option for option in self.element.iterchildren("option") if option.get("name") == name]

    def values(self, name: str) -> list[str]:
        return [option_value(option) for option in self.options(name)]

    def get(self, name: str) -> str | None:
        values = self.values(name)
        return values[-1] if values else None

    def number(self, name: str, default: int = 0) -> int:
        value = self.get(name)
        return default if value is None else int(value)

    def flag(self, name: str) -> bool:
        return (self.get(name) or "").lower() == "true"

    def set(self, **values: Value) -> None:
        for name, value in values.items():
            old = self.get(name)
            option = (
                self.options(name)[-1]
                if old is not None
                else etree.SubElement(self.element, "option", name=name)
            )
            self._claim(option, f"{name} of {self.target}", old, spell(value))
            option.set("value", spell(value))
            option.attrib.pop("count", "")

    def add(self, name: str, *values: Value) -> None:
        for value in values:
            etree.SubElement(self.element, "option", name=name, value=spell(value))

    def remove(self, name: str) -> None:
        for option in self.options(name):
            self.element.remove(option)
