"""The engine's conditions, as a designer would ask them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from scengen.triplea.document import CONDITION
from scengen.triplea.kept.powers import RELATIONSHIPS
from scengen.triplea.lift.rules.draft import (
    Draft,
    Spaces,
    UnsayableError,
    number,
    one_or_many,
    plain_name,
    unused_name,
)
from scengen.triplea.lift.rules.politics import relation
from scengen.triplea.reading import Attachment

Test = dict[str, Any]
NEVER: Test = {"not": [{}]}
COMBINING = ("conditions", "trigger", "conditionType", "invert")
_OWNING = {"directOwnershipTerritories": False, "alliedOwnershipTerritories": True}
_PRESENT = {
    "directPresenceTerritories": "own",
    "alliedPresenceTerritories": "friends",
    "enemyPresenceTerritories": "enemies",
}
_ABSENT = {
    "directExclusionTerritories": "own",
    "alliedExclusionTerritories": "allies",
    "enemyExclusionTerritories": "enemies",
    "enemySurfaceExclusionTerritories": "enemies",
}
_ASKING = (
    "switch",
    "rounds",
    "gameProperty",
    "atWarPlayers",
    "relationship",
    "techs",
    "unitPresence",
    "players",
)
_UNDERSTOOD = {*COMBINING, *_OWNING, *_PRESENT, *_ABSENT, *_ASKING, "objectiveValue", "uses"}
_WORTH_A_NAME, _DEEPEST = 110, 12


def used_by(attachment: Attachment) -> list[str]:
    options = (each for each in attachment.options if each.name in COMBINING[:2])
    return [name.replace("ttatchment", "ttachment") for each in options for name in each.value.split(":")]


class Conditions:
    def __init__(self, draft: Draft, flags: Collection[str], unsayable: Collection[Attachment]) -> None:
        """`flags` are the switches that triggers turn."""
        self._draft, self._flags, self._unsayable = draft, flags, unsayable
        every = draft.of_class(CONDITION.java_class)
        repeats = Counter(each.name for each in every)
        self.by_name = {each.name: each for each in every if repeats[each.name] == 1}
        self._uses = Counter(name for each in draft.attachments for name in used_by(each))
        self._read: dict[str, Test | None] = {}
        self.named: dict[str, Test] = {}
        self.counters: dict[str, str] = {}
        """The counter for each flag."""

    def of(self, attachment: Attachment, *own: Test, depth: int = 0) -> Test:
        """Its conditions, with these tests of its own. Raises `UnsayableError`."""
        parts = [self._called(name, depth) for name in used_by(attachment)]
        kind = attachment.get("conditionType", "AND").upper()
        if kind not in ("AND", "OR"):
            raise UnsayableError
        combined = [{"any": [tidy(each) for each in parts]}] if kind == "OR" and len(parts) > 1 else parts
        whole = all_of([*combined, *own])
        return negated(whole) if attachment.is_set("invert") else whole

    def of_rule(self, rule: Attachment, *, without: str = "", depth: int = 0) -> Test:
        if rule in self._unsayable or any(each.name not in _UNDERSTOOD for each in rule.options):
            raise UnsayableError
        return self.of(rule, *self._tests(rule, without), depth=depth)

    def counter(self, flag: str) -> str:
        if flag not in self.counters:
            name = plain_name(flag).removesuffix(" Switch") or "Mark"
            self.counters[flag] = unused_name(name, self.counters.values())
        return self.counters[flag]

    def _called(self, name: str, depth: int) -> Test:
        if name not in self._read and name in self.by_name and depth < _DEEPEST:
            self._read[name] = None
            test = self.of_rule(self.by_name[name], depth=depth + 1)
            if self._uses[name] > 1 and len(str(test)) > _WORTH_A_NAME:
                label = unused_name(
                    plain_name(name) or "Condition", [*self.named, *self._draft.spaces, *self._draft.powers]
                )
                self.named[label], test = tidy(test), {"all": [label]}
            self._read[name] = test
        if (found := self._read.get(name)) is None:
            raise UnsayableError
        return found

    def _tests(self, rule: Attachment, without: str) -> Iterator[Test]:
        draft = self._draft
        players = draft.players(rule)
        if rule.name in self._flags:
            yield {"counter": [{"name": self.counter(rule.name), "at_least": 1}]}
        elif rule.get("switch").lower() == "false":
            yield NEVER
        if rounds := rule.get("rounds"):
            spans = [_rounds(each) for each in rounds.split(":")]
            yield {"any": spans} if len(spans) > 1 else spans[0]
        if setting := rule.get("gameProperty"):
            yield {"option": [draft.option(setting)]}
        for option in (each for each in _OWNING if rule.get(each) and each != without):
            if rule.get(option).startswith("each:"):  # it multiplies what a trigger does
                raise UnsayableError
            yield {"controls": [self.holding(rule, option)]}
        for option, whose in (_PRESENT | _ABSENT).items():
            yield from [self._presence(rule, option, whose, players)] if rule.get(option) else []
        yield from self._relations(rule, players)
        if rule.get("techs"):
            count, names = _counted(rule.get("techs"))
            known = [{"who": rule.attach_to, "advance": each} for each in draft.names(names, draft.advances)]
            yield _so_many(count, [{"has_technology": [each]} for each in known])

    def holding(self, rule: Attachment, option: str) -> Test:
        draft = self._draft
        players = draft.players(rule)
        count, spaces = self._spaces(rule, rule.get(option).removeprefix("each:"), players)
        if not 0 < count <= len(spaces):
            raise UnsayableError
        test: Test = {"who": draft.who(players), "in": one_or_many(spaces)}
        if _OWNING[option] and not self._has_politics:
            test["who"] = draft.who(self._allies(players))
        test |= {"at_least": count} if count < len(spaces) else {}
        return test | ({"or_allies": True} if _OWNING[option] and self._has_politics else {})

    @property
    def _has_politics(self) -> bool:
        return bool(self._draft.kept.all(RELATIONSHIPS))

    def _allies(self, players: list[str]) -> list[str]:
        powers = self._draft.powers
        return [
            name for name in powers if any(powers[name]["side"] == powers[each]["side"] for each in players)
        ]

    def _spaces(self, rule: Attachment, value: str, players: list[str]) -> tuple[int, list[str]]:
        draft, (count, names) = self._draft, _counted(value)
        spaces = Spaces((), f"Places of {plain_name(rule.name) or rule.attach_to}")
        if names == "original":
            first = {
                space: each.get("belongs_to", each.get("owner"))
                for space, each in draft.scenario["setup"].items()
            }
            spaces = Spaces(
                (space for space in first if first[space] in players), f"Homeland of {players[0]}"
            )
        else:
            spaces += list(draft.spaces) if names == "map" else draft.names(names, draft.spaces)
        return len(spaces) if count is None else count, spaces

    def _presence(self, rule: Attachment, option: str, whose: str, players: list[str]) -> Test:
        draft, is_absence = self._draft, option in _ABSENT
        count, spaces = self._spaces(rule, rule.get(option), players)
        asked = [_counted(each.value) for each in rule.all("unitPresence")]
        if (
            not spaces
            or count != (len(spaces) if is_absence else 1)
            or [n for n, _ in asked] not in ([], [int(not is_absence)])
        ):
            raise UnsayableError
        units = draft.names(asked[0][1], draft.units) if asked and asked[0][1].upper() != "ANY" else []
        if "Surface" in option:
            ships = (name for name in units or draft.units if draft.units[name]["domain"] == "sea")
            units = [name for name in ships if not {"submerges", "capacity"} & draft.units[name].keys()]
            if not units:
                raise UnsayableError
        test = {
            "who": draft.who(players),
            "in": {} if len(spaces) == len(draft.spaces) else one_or_many(spaces),
            **({"units": one_or_many(units)} if units else {}),
            **({} if whose == "own" else {"whose": whose}),
        }
        return negated({"occupies": [test]}) if is_absence else {"occupies": [test]}

    def _relations(self, rule: Attachment, players: list[str]) -> Iterator[Test]:
        draft = self._draft
        if rule.get("atWarPlayers"):
            count, names = _counted(rule.get("atWarPlayers"))
            enemies = draft.names(names, draft.powers)
            groups = [draft.who(enemies)] if count in (0, 1) else enemies
            wars = [{"at_war": [{"who": rule.attach_to, "with": each}]} for each in groups]
            yield _so_many(count, wars)
        for option in rule.all("relationship"):
            *pair, name = option.value.removesuffix(":-1").split(":")
            if len(draft.names(":".join(pair), draft.powers)) != 2:
                raise UnsayableError
            kind = relation(draft, name)
            key, extra = {"war": "at_war", "alliance": "allied"}.get(kind, "related"), {"as": kind}
            yield {key: [{"who": pair[0], "with": pair[1], **(extra if key == "related" else {})}]}


def _so_many(count: int | None, tests: list[Test]) -> Test:
    any_one = tests[0] if len(tests) == 1 else {"any": [tidy(each) for each in tests]}
    if count not in (0, 1, len(tests)):
        raise UnsayableError
    return negated(any_one) if count == 0 else any_one if count == 1 else all_of(tests)


def _counted(value: str) -> tuple[int | None, str]:
    first, _, rest = value.partition(":")
    return (number(first), rest) if first.isdecimal() and rest else (None, value)


def _rounds(span: str) -> Test:
    if not (found := re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}|\+))?", span)):
        raise UnsayableError
    first, last = found[1], found[2] or found[1]
    return ({} if int(first) < 2 else {"from": f"round {first}"}) | (
        {} if last == "+" else {"until": f"round {last}"}
    )


def all_of(tests: Iterable[Test]) -> Test:
    whole: Test = {}
    for test in tests:
        if whole.keys() & test.keys() & {"any", "from", "until"}:
            test = {"all": [tidy(test)]}
        whole |= {key: [*whole[key], *value] if key in whole else value for key, value in test.items()}
    return whole


def negated(test: Test) -> Test:
    if list(test) == ["not"] and len(test["not"]) == 1:
        return {"all": test["not"]}
    return {"not": [tidy(test)]}


def tidy(test: Test) -> Any:
    """Without the brackets that a list of one does not need."""
    if list(test) == ["all"] and len(test["all"]) == 1:
        return test["all"][0]
    return {key: one_or_many(value) if isinstance(value, list) else value for key, value in test.items()}
