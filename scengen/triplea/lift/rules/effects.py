"""What a trigger or a political action does."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from scengen.triplea.attachment import joined
from scengen.triplea.document import TRIGGER
from scengen.triplea.kept.prices import MONEY, Shop
from scengen.triplea.lift.rules.conditions import COMBINING, NEVER, Conditions
from scengen.triplea.lift.rules.draft import Draft, Spaces, UnsayableError, number, one_or_many, signed_number
from scengen.triplea.lift.rules.entries import entry_at
from scengen.triplea.lift.rules.moments import USUAL_MOMENTS
from scengen.triplea.lift.rules.politics import folded, relation
from scengen.triplea.reading import Attachment

Effect = dict[str, Any]
_SETTINGS = ("when", "uses", "players", "notification", "resourceCount", "text", "attemptsPerTurn", "costPU")
_AIMS = ("playerAttachmentName", "territories", "territoryAttachmentName", "activateTrigger")
_MOST_CHOSEN = 50


class Effects:
    def __init__(self, draft: Draft, conditions: Conditions) -> None:
        self._draft, self._conditions = draft, conditions
        self._triggers = {each.name: each for each in draft.of_class(TRIGGER.java_class)}
        self._shop = Shop(draft.kept)

    def of(self, source: Attachment, *, may_call: bool = True) -> list[Effect]:
        """Raises `UnsayableError`."""
        draft = self._draft
        if any(each.name not in (*COMBINING, *USUAL_MOMENTS, *_SETTINGS, *_AIMS) for each in source.options):
            raise UnsayableError
        players = draft.players(source)
        called = (self._called(each.value) for each in source.all("activateTrigger"))
        if source.get("activateTrigger") and not may_call:
            raise UnsayableError
        return [
            *self._on_relations(source),
            *(effect for player in players for effect in self._on_power(source, player)),
            *self._on_land(source),
            *self._properties(source, players),
            *([{"win": self._side(players)}] if source.get("victory") else []),
            *(effect for each in called for effect in each),
        ]

    def _called(self, call: str) -> list[Effect]:
        """Only a trigger that never fires by itself, and that can do no more the second time."""
        name, *terms = call.split(":")
        trigger = self._triggers.get(name)
        if trigger is None or terms[:1] != ["1"] or terms[3:] != ["false", "false"]:
            raise UnsayableError
        effects = self.of(trigger, may_call=False)
        if self._conditions.of(trigger) != NEVER or not all(map(is_idempotent, effects)):
            raise UnsayableError
        return effects

    def _on_relations(self, source: Attachment) -> Iterator[Effect]:
        draft, changes = self._draft, []
        for option in source.all("relationshipChange"):
            parts = option.value.split(":")
            pair, kinds = draft.names(":".join(parts[:2]), draft.powers), parts[2:]
            if len(pair) != 2 or len(kinds) not in (1, 2):
                raise UnsayableError
            present = relation(draft, kinds[0]) if kinds[1:] and kinds[0].lower() != "any" else None
            changes.append(((relation(draft, kinds[-1]), present), pair[0], pair[1]))
        for (kind, present), first, second in folded(draft, changes):
            yield {
                "relations": kind,
                "between": first,
                "and": second,
                **({"only_from": present} if present else {}),
            }

    def _on_power(self, trigger: Attachment, power: str) -> Iterator[Effect]:
        draft = self._draft
        for option in trigger.all("removeUnits"):
            count, space, units = self._pieces(option.value)
            is_all = count >= _MOST_CHOSEN or all("factory" in draft.units[unit] for unit in units)
            if not is_all and len(units) > 1:
                raise UnsayableError
            gone = {"clear": one_or_many(units)} if is_all else {"remove": count, "units": units[0]}
            yield {**gone, "in": space, "for": power}
        for option in trigger.all("placement"):
            count, space, units = self._pieces(option.value)
            is_at_sea = {draft.units[unit]["domain"] == "sea" for unit in units} | {space not in draft.land}
            if len(is_at_sea) > 1 or draft.spaces[space].get("impassable"):
                raise UnsayableError
            placed = {unit: number(str(count * n), 1) for unit, n in Counter(units).items()}
            yield {"place": placed, "in": space, "for": power, "if_fallen": "attack"}
        if trigger.get("resource"):
            draft.names(trigger.get("resource"), {MONEY: None})
            yield {"money": signed_number(trigger.get("resourceCount", "0")), "for": power}
        if name := trigger.get("frontier"):
            frontier = self._shop.frontiers.get(name)
            offers = self._shop.on_sale(frontier)
            is_simple = all(len(each.rule.findall("cost")) == 1 for each in offers.values())
            if (
                frontier is None
                or not offers
                or len(offers) != len(frontier.findall("frontierRules"))
                or not is_simple
            ):
                raise UnsayableError
            yield {"price_list": self._shop.prices(frontier), "for": power}
        for option in trigger.all("tech"):
            yield from (
                {"technology": each, "for": power} for each in draft.names(option.value, draft.advances)
            )

    def _pieces(self, value: str) -> tuple[int, str, list[str]]:
        parts = value.split(":")
        count = number(parts.pop(0), 1) if parts[0].isdecimal() and len(parts) > 2 else 1
        self._draft.names(":".join(parts[1:]), self._draft.units)
        return count, self._draft.names(parts[0], self._draft.spaces)[0], parts[1:]

    def _on_land(self, trigger: Attachment) -> Iterator[Effect]:
        draft = self._draft
        for option in trigger.all("changeOwnership"):
            land, *terms = option.value.split(":")
            if len(terms) != 3 or terms[0] != "any" or terms[2].lower() != "false":
                raise UnsayableError
            yield {"give": draft.names(land, draft.land)[0], "to": draft.names(terms[1], draft.powers)[0]}
        for option in trigger.all("territoryProperty"):
            takers, _, name = option.value.rpartition(":")
            if name != "captureUnitOnEnteringBy" or not entry_at(draft.scenario, ("rules", "recruiting")):
                raise UnsayableError
            spaces = draft.names(joined(trigger.items("territories")), draft.land)
            owner = draft.scenario["setup"].get(spaces[0], {}).get("owner", "neutrals")
            yield {
                "recruit": Spaces(spaces, f"Land of {owner}"),
                "for": draft.who(draft.names(takers, draft.powers)),
            }

    def _properties(self, trigger: Attachment, players: list[str]) -> Iterator[Effect]:
        changes = [each.value for each in trigger.all("playerProperty")]
        name = changed_by(trigger)
        if (flag := turned_switch(trigger)) in self._conditions.by_name and self._is_holder(name, players):
            self._conditions.of_rule(self._conditions.by_name[name])
            yield {
                "count": self._conditions.counter(str(flag)),
                "to": int(changes[0].lower().startswith("true")),
            }
        elif name == "rulesAttachment" and [each.removeprefix("-reset-:") for each in changes] == [
            "movementRestrictionTerritories",
            "disallowed:movementRestrictionType",
        ]:
            yield from ({"release": power} for power in players)
        elif changes:
            raise UnsayableError

    def _is_holder(self, condition: str, players: list[str]) -> bool:
        return players == [self._conditions.by_name[condition].attach_to]

    def _side(self, winners: list[str]) -> str:
        playing = [each for each in winners if each in self._draft.playing]
        powers = self._draft.powers
        sides = {powers[each]["side"] for each in playing}
        members = [each for each in self._draft.playing if powers[each]["side"] in sides]
        if len(playing) != 1 and (len(sides) != 1 or len(members) != len(playing)):
            raise UnsayableError
        return str(sides.pop()) if len(members) == len(playing) else playing[0]


def changed_by(trigger: Attachment) -> str:
    """The name of the player's attachment that a trigger changes."""
    return trigger.get("playerAttachmentName").partition(":")[0].replace("ttatch", "ttach")


def turned_switch(trigger: Attachment) -> str | None:
    changes = [each.value.lower() for each in trigger.all("playerProperty")]
    is_switch = changes in (["true:switch"], ["false:switch"])
    return changed_by(trigger) if is_switch else None


def is_idempotent(effect: Effect) -> bool:
    return next(iter(effect)) in ("relations", "recruit", "release", "count", "technology", "win")
