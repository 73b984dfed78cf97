"""Options that have a counterpart in the YAML.

Lifting takes an option's value and leaves a *gap*: the option without a value, which keeps its place in the
order. A value that the YAML cannot hold stays, and counts as the default. Restoring fills each gap, and writes
elsewhere only where the YAML differs from what is there.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from lxml import etree

from scengen.triplea.attachment import Attachment, Element, option_value, spell

LARGEST_NUMBER = 9999


def whole_number(text: str | None, least: int = 0) -> int | None:
    """The number, if the YAML can hold it."""
    if text is None or not re.fullmatch(r"\+?[0-9]{1,9}", text):
        return None
    return int(text) if least <= int(text) <= LARGEST_NUMBER else None


def positive(text: str) -> int | None:
    return whole_number(text, 1)


def truth(text: str) -> bool:
    return text.lower() == "true"


def is_gap(option: Element) -> bool:
    return option.get("value") is None


@dataclass(frozen=True)
class Field:
    option: str
    default: int
    """What a missing option means."""
    decode: Callable[[str], int | None] = whole_number
    encode: Callable[[int], str] = spell
    other_spelling: "Field | None" = None
    """Another option that sets the same thing. The later of the two counts."""
    goes_first: bool = False

    def read(self, attachment: Attachment | None) -> int:
        option = self._last(attachment)
        if option is None:
            return self.default
        spelling = self.other_spelling if self.other_spelling and option.get("name") != self.option else self
        value = spelling.decode(option_value(option))
        return self.default if value is None else value

    def lift(self, attachment: Attachment | None) -> int:
        value, option = self.read(attachment), self._last(attachment)
        if (
            option is not None
            and option.get("name") == self.option
            and option_value(option) == self.encode(value)
        ):
            del option.attrib["value"]
        return value

    def differs(self, attachment: Attachment | None, value: int) -> bool:
        option = self._last(attachment)
        return (option is not None and is_gap(option)) or self.read(attachment) != value

    def restore(self, attachment: Attachment, value: int) -> None:
        if self.differs(attachment, value):
            self.write(attachment, value)

    def write(self, attachment: Attachment, value: int) -> None:
        option = self._last(attachment)
        if option is None:
            option = etree.SubElement(attachment.element, "option")
            if self.goes_first:
                attachment.element.insert(0, option)
        if (
            not self.other_spelling
            or option.get("name") != self.other_spelling.option
            or self.other_spelling.decode is not self.decode
        ):
            option.set("name", self.option)
        option.attrib.pop("count", "")
        option.set("value", self.encode(value))

    def _last(self, attachment: Attachment | None) -> Element | None:
        names = (self.option, self.other_spelling.option) if self.other_spelling else (self.option,)
        options = () if attachment is None else attachment.element.iterchildren("option", reversed=True)
        return next((option for option in options if option.get("name") in names), None)


def flag(option: str) -> Field:
    return Field(option, False, truth)
