"""Attachments and their options as the engine sees them: variables, `foreach` and old names resolved."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from scengen.diagnostics import Fault, Finding, Severity
from scengen.triplea.reading.game_xml import Element, GameXml, too_large

MOST_EXPANDED_ITEMS = 1_000_000
MOST_EXPANDED_TEXT = 64 * 2**20

BAD_FOREACH = Fault(
    "bad-foreach",
    Severity.ERROR,
    """A `foreach` names an unknown variable, walks lists of unequal length, or has more than one `^`.

    TripleA refuses the game. Write `$a$:$b$` to walk two equally long lists together, and `$a$^$b$` for
    every pair.""",
)

_RENAMED_OPTIONS = {
    "isparatroop": "isAirTransportable",
    "isinfantry": "isLandTransportable",
    "ismechanized": "isLandTransportable",
    "occupiedterrof": "originalOwner",
    "isimpassible": "isImpassable",
    "turns": "rounds",
}
_RENAMED_VALUES = {"victoryCity": {"true": "1", "false": "0"}, "conditionType": {"xor": "1"}}

Variables = Mapping[str, list[str]]


class Option(NamedTuple):
    name: str
    """Today's name for it."""
    value: str
    """What reaches the engine: `count:value` where there is a count."""
    element: Element


@dataclass(frozen=True, eq=False, slots=True)
class Attachment:
    """One attachment. Those that come from one `foreach` share their elements."""

    name: str
    attach_to: str
    type: str
    java_class: str
    """Without its package, such as `UnitAttachment`."""
    options: tuple[Option, ...]
    """In order, with repeats, and without those that the engine skips."""
    element: Element

    def all(self, name: str) -> list[Option]:
        return [option for option in self.options if option.name == name]

    def get(self, name: str, default: str = "") -> str:
        """The last value given to an option."""
        for option in reversed(self.options):
            if option.name == name:
                return option.value
        return default

    def is_set(self, name: str) -> bool:
        return self.get(name).lower() == "true"

    def items(self, name: str) -> list[str]:
        """Those of an option that gathers all the lists that it is given."""
        return [item for option in self.all(name) for item in option.value.split(":")]

    @property
    def players(self) -> list[str]:
        """Whom a condition asks about, or a trigger acts on."""
        return self.items("players") or [self.attach_to]


class _Allowance:
    """Stops an expansion before it fills the memory."""

    def __init__(self, game: GameXml) -> None:
        self._game = game
        self._items = MOST_EXPANDED_ITEMS
        self._text = MOST_EXPANDED_TEXT

    def spend(self, element: Element, items: int = 0, text: int = 0) -> None:
        self._items -= items
        self._text -= text
        if self._items < 0 or self._text < 0:
            excess = f"{MOST_EXPANDED_ITEMS:,} entries" if self._items < 0 else "64 MB of text"
            raise too_large(self._game.span(element), f"variables that expand to more than {excess}")

    def replace(self, element: Element, text: str, values: Mapping[str, str]) -> str:
        for name, value in values.items():
            if count := text.count(name):
                self.spend(element, text=len(text) + count * len(value))
                text = text.replace(name, value)
        return text


def read_variables(game: GameXml) -> dict[str, list[str]]:
    """The elements of each variable, by its name with the `$` signs. Raises `InputError` past the limit."""
    allowance = _Allowance(game)
    variables: dict[str, list[str]] = {}
    for variable in game.find_all("variableList/variable"):
        values: list[str] = []
        for element in game.find_all("element", variable):
            name = element.get("name", "")
            nested = variables.get(name, [name])
            allowance.spend(element, items=len(nested), text=sum(map(len, nested)))
            values += nested
        variables[f"${variable.get('name')}$"] = values
    return variables


def read_attachments(game: GameXml) -> tuple[list[Attachment], list[Finding]]:
    """Every attachment in order, and the faults of any `foreach` that had to be left out.

    Raises `InputError` if the expansion passes the limit.
    """
    variables = read_variables(game)
    lists = {name: ":".join(values) for name, values in variables.items()}
    allowance = _Allowance(game)
    attachments, findings = [], []
    for element in game.find_all("attachmentList/attachment"):
        foreach = element.get("foreach", "")
        groups = [group.split(":") for group in foreach.split("^")] if foreach.strip() else []
        if fault := _foreach_fault(game, element, groups, variables):
            findings.append(fault)
            continue
        written = list(_written_options(game, element))
        if groups:
            rounds = len(variables[groups[0][0]]) * (len(variables[groups[1][0]]) if groups[1:] else 1)
            allowance.spend(element, items=rounds * (1 + len(written)))
        target = element.get("attachTo") or element.get("attatchTo", "")
        for current in _combinations(groups, variables):
            options = _expand(written, current, lists, allowance) if variables else written
            attachments.append(
                Attachment(
                    allowance.replace(element, element.get("name", ""), current).replace("ttatch", "ttach"),
                    allowance.replace(element, target, current),
                    element.get("type") or "unitType",
                    element.get("javaClass", "").rpartition(".")[2],
                    tuple(map(_with_modern_value, options)),
                    element,
                )
            )
    return attachments, findings


@lru_cache(maxsize=1024)
def modern_option_name(name: str) -> str:
    return _RENAMED_OPTIONS.get(name.lower(), name[:1].lower() + name[1:])


def _with_modern_value(option: Option) -> Option:
    if renamed := _RENAMED_VALUES.get(option.name):
        return option._replace(value=renamed.get(option.value.lower(), option.value))
    return option


def _written_options(game: GameXml, attachment: Element) -> Iterator[Option]:
    for element in game.find_all("option", attachment):
        name, value = modern_option_name(element.get("name", "")), element.get("value")
        if not name or not value or name == "takeUnitControl":
            continue
        if name == "giveUnitControl" and value in ("true", "false"):
            continue
        count = element.get("count")
        yield Option(name, f"{count}:{value}" if count else value, element)


def _expand(
    options: list[Option], current: Mapping[str, str], lists: Mapping[str, str], allowance: _Allowance
) -> Iterator[Option]:
    empty = [name for name, value in current.items() if not value]
    for name, value, element in options:
        if not any(marker in value for marker in empty):
            value = allowance.replace(element, value, current) if "@" in value else value
            yield Option(name, allowance.replace(element, value, lists) if "$" in value else value, element)


def _combinations(groups: list[list[str]], variables: Variables) -> Iterator[dict[str, str]]:
    for positions in product(*(range(len(variables[group[0]])) for group in groups)):
        yield {
            re.sub(r"^\$|\$$", "@", name): variables[name][position]
            for group, position in reversed(list(zip(groups, positions, strict=True)))
            for name in group
        }


def _foreach_fault(
    game: GameXml, element: Element, groups: list[list[str]], variables: Variables
) -> Finding | None:
    names = [name for group in groups for name in group]
    if unknown := [name for name in names if name not in variables]:
        names, problem = unknown, f'names "{unknown[0]}", which is not a variable'
        remedy = "declare it in <variableList>, and write its name between two $"
    elif len(groups) > 2:
        problem, remedy = "has more than one ^", "cross at most two groups of lists"
    elif any(len({len(variables[name]) for name in group}) > 1 for group in groups):
        lengths = ", ".join(f"{name} has {len(variables[name])}" for name in names)
        problem, remedy = f"walks lists of unequal length: {lengths}", "give them equally many elements"
    else:
        return None
    return BAD_FOREACH.found(f"this foreach {problem}", at=game.span(element), help=remedy, subjects=names)
