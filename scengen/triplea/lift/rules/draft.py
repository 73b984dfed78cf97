"""A scenario while rules are being lifted into it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from scengen.diagnostics import loose
from scengen.triplea.attachment import joined
from scengen.triplea.document import TERRITORY, UNIT
from scengen.triplea.kept.fields import whole_number
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.wording import WITNESS, Path, mark
from scengen.triplea.lift.rules.entries import digest, entry_at
from scengen.triplea.reading import Attachment, Element

_NAMED_IF_REPEATED, _ALWAYS_NAMED = 5, 13


class UnsayableError(Exception):
    """The YAML has no words for this, so it stays raw."""


class Spaces(list[str]):
    """A list that may become a region."""

    def __init__(self, names: Iterable[str], label: str) -> None:
        super().__init__(dict.fromkeys(names))
        self.label = label


class Draft:
    def __init__(self, kept: KeptGame, scenario: dict[str, Any], board: Mapping[str, Any]) -> None:
        self.kept, self.scenario = kept, scenario
        self.land: Mapping[str, Any] = board["territories"]
        self.spaces: Mapping[str, Any] = {**self.land, **board["sea_zones"]}
        self.canals: Mapping[str, Any] = board["canals"]
        self.powers: dict[str, Any] = scenario["powers"]
        self.units: dict[str, Any] = scenario["units"]
        self.playing = [
            name for name in self.powers if name not in scenario["imported"].get("without_turn", ())
        ]
        self.attachments = kept.attachments()
        self.taken: set[Element] = set()
        """Attachments that a rule has wholly lifted."""
        self._said: list[tuple[Path | None, Element]] = []
        in_force = {each.element for each in self.attachments}
        replaced = (each for each in kept.all("attachmentList/attachment") if each not in in_force)
        self.says(None, (each for each in replaced if each.get("name") in (UNIT.name, TERRITORY.name)))

    def of_class(self, java_class: str, name: str = "") -> list[Attachment]:
        return [
            each for each in self.attachments if each.java_class == java_class and each.name.startswith(name)
        ]

    def put(self, path: Path, value: Any, elements: Iterable[Element] = (), *, whole: Path = ()) -> None:
        """`whole` is the entry that is lowered as one, if that is not this one."""
        table = self.scenario
        for key in path[:-1]:
            table = table.setdefault(key, {})
        table[path[-1]] = value
        self.says(whole or path, elements)

    def says(self, path: Path | None, elements: Iterable[Element]) -> None:
        """With no path, the elements need no words."""
        self._said += ((path, element) for element in elements)

    def witnesses(self, path: Path) -> None:
        """For a rule that the engine has built in, and so has no element of its own."""
        self.says(path, [self.kept.document.add("attachmentList", WITNESS)])

    def names(self, text: str, known: Mapping[str, Any]) -> list[str]:
        names = list(dict.fromkeys(text.split(":")))
        if any(name not in known for name in names):
            raise UnsayableError
        return names

    def players(self, attachment: Attachment) -> list[str]:
        return self.names(joined(attachment.players), self.powers)

    @property
    def advances(self) -> Mapping[str, Any]:
        return entry_at(self.scenario, ("rules", "research", "advances")) or {}

    def who(self, powers: Iterable[str]) -> str | list[str]:
        """A side, where they make one."""
        names = list(dict.fromkeys(powers))
        side = self.powers[names[0]]["side"]
        is_side = set(names) == {name for name, each in self.powers.items() if each["side"] == side}
        if is_side and len(names) > 1 and side not in self.powers:
            return str(side)
        return names[0] if len(names) == 1 else names

    def option_behind(self, setting: str) -> str | None:
        """The players' option, if the rules that need this property are off unless they choose it."""
        return None if self.kept.is_on(setting) else self.option(setting)

    def option(self, setting: str) -> str:
        value = (self.kept.document.property(setting) or "").lower()
        if value not in ("true", "false") or loose(setting) in ("low luck", "bids"):
            raise UnsayableError
        self.put(("options", setting), {"default": value == "true"})
        return setting

    def finish(self) -> None:
        self._name_regions()
        named = {**self.scenario.get("regions", {}), **self.scenario.get("conditions", {})}
        digests = {path: digest(entry_at(self.scenario, path), named) for path, _ in self._said if path}
        for path, element in self._said:
            mark(element, {path: digests[path]} if path else {})

    def _name_regions(self) -> None:
        lists = list({id(each): each for each in _lists_of_spaces(self.scenario)}.values())
        uses, names = Counter(map(frozenset, lists)), dict[frozenset[str], str]()
        taken = [*self.spaces, *self.scenario.get("conditions", ())]
        for each in lists:
            if len(each) >= (_NAMED_IF_REPEATED if uses[key := frozenset(each)] > 1 else _ALWAYS_NAMED):
                if key not in names:
                    names[key] = unused_name(each.label, [*taken, *names.values()])
                    self.put(("regions", names[key]), list(each))
                each[:] = [names[key]]


def _lists_of_spaces(value: Any) -> Iterator[Spaces]:
    if isinstance(value, Spaces):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _lists_of_spaces(each)


def one_or_many(names: list[Any]) -> Any:
    return names[0] if len(names) == 1 else names


def number(text: str, least: int = 0) -> int:
    if (value := whole_number(text, least)) is None:
        raise UnsayableError
    return value


def signed_number(text: str) -> int:
    return -number(text[1:]) if text.startswith("-") else number(text)


def elements_of(attachment: Attachment, *names: str) -> list[Element]:
    return [option.element for option in attachment.options if option.name in names]


def plain_name(name: str) -> str:
    """`triggerAttachment_AxisVictory1` is "Axis Victory 1"."""
    own = re.sub(r"^[a-z][A-Za-z]*?Attachment", "", name)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[0-9])(?=[A-Z][a-z])|[_.\s]+", " ", own).strip()
    return re.sub(r"(?<=[A-Za-z]) [0-9]{1,2} (?=[A-Za-z])", ": ", spaced, count=1)


def unused_name(name: str, taken: Iterable[str]) -> str:
    forms = set(map(loose, taken))
    numbered = (f"{name} {number}" if number > 1 else name for number in range(1, len(forms) + 2))
    return next(each for each in numbered if loose(each) not in forms)
