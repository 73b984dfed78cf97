"""Follows a game forward: the units, shops and technologies that each player can ever have.

It errs on the side of what may happen. Whatever is not found here can never come about.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from scengen.triplea.checks.subject import NOBODY, Subject, changes_by, number_or_zero
from scengen.triplea.reading import Attachment, Element, Option

BUYING = ("PurchaseDelegate", "BidPurchaseDelegate", "NoPUPurchaseDelegate")
RAIDS = "Damage From Bombing Done To Units Instead Of Territories"
_ACTIONS = ("UserActionAttachment", "PoliticalActionAttachment")
_PRESENCES = ("directPresenceTerritories", "alliedPresenceTerritories", "enemyPresenceTerritories")


class Way(IntEnum):
    """How a player comes by something, the surest first."""

    START = 0
    PLAY = 1
    CAPTURE = 2
    OPTION = 3
    """Only if players change the game's options."""


class Origin(NamedTuple):
    way: Way
    element: Element


class Obstacle(NamedTuple):
    """A condition asks for a unit, technology or property that never comes about."""

    kind: str
    name: str
    option: Option


class Future:
    def __init__(self, game: Subject) -> None:
        self._game = game
        self.units: dict[tuple[str, str], Origin] = {}
        """By owner and unit."""
        self.technologies: dict[str, dict[str, Origin]] = defaultdict(dict)
        """By player, and by the built-in technology that it stands for or else its own name."""
        self.acting: set[Attachment] = set()
        """The triggers that can fire, and the actions that can be taken."""
        self._shops: dict[str, set[str]] = defaultdict(set)
        self._shelves = {
            name: {each.get("name", "") for each in game.xml.find_all("frontierRules", frontier)}
            for name, frontier in game.declared("production/productionFrontier").items()
        }
        self._conditions = {each.name: each for each in game.of_class("RulesAttachment")}
        self._changed = {name for name, _ in game.changes_of}
        self._forced: set[str] = set()
        self._outcomes: dict[Attachment, frozenset[bool]] = {}
        self.unit_types: set[str] = set()
        self._begin()
        while True:
            before = self._size()
            self._outcomes.clear()
            self._act()
            self._buy()
            self._breed()
            if self._size() == before:
                break

    def obstacle(self, condition: Attachment) -> Obstacle | None:
        """Why a condition's own tests can never all pass, whatever `invert` then makes of that."""
        game = self._game
        if condition.name in self._changed:
            return None
        names = {option.name for option in condition.options}
        for option in condition.options:
            count, _, listed = option.value.partition(":")
            if option.name == "gameProperty" and not game.can_be_on(option.value):
                return Obstacle("property", option.value, option)
            if option.name == "unitPresence" and number_or_zero(count) > 0 and names.intersection(_PRESENCES):
                wanted = listed.split(":")
                if all(unit in game.units and unit not in self.unit_types for unit in wanted):
                    return Obstacle("unit", wanted[0], option)
            if option.name == "techs" and number_or_zero(count) > 0 and len(condition.all("techs")) == 1:
                wanted = [game.technologies.get(name, name) for name in listed.split(":")]
                lacking = [name for name in wanted if name not in self.technologies[condition.attach_to]]
                if lacking and len(wanted) - len(lacking) < int(count):
                    return Obstacle("technology", lacking[0], option)
        return None

    def _size(self) -> tuple[int, ...]:
        known = [origin.way for each in self.technologies.values() for origin in each.values()]
        return (
            len(self.units),
            sum(each.way for each in self.units.values()),
            len(known),
            len(self.acting),
            len(self._forced),
        )

    def _add(self, player: str, unit: str, way: Way, element: Element) -> None:
        known = self.units.get((player, unit))
        if (
            unit in self._game.units
            and player in self._game.names["player"]
            and (not known or way < known.way)
        ):
            self.units[player, unit] = Origin(way, element)
            self.unit_types.add(unit)

    def _learn(self, player: str, name: str, way: Way, element: Element) -> None:
        known, name = self.technologies[player], self._game.technologies.get(name, name)
        if name not in known or way < known[name].way:
            known[name] = Origin(way, element)

    def _begin(self) -> None:
        game, find_all = self._game, self._game.xml.find_all
        for each in find_all("initialize/unitInitialize/unitPlacement"):
            self._add(each.get("owner", "").strip() or NOBODY, each.get("unitType", ""), Way.START, each)
        for each in find_all("initialize/unitInitialize/heldUnits"):
            self._add(each.get("player", ""), each.get("unitType", ""), Way.START, each)
        for each in find_all("production/playerProduction"):
            self._shops[each.get("player", "")] = {each.get("frontier", "")}
        for attachment in game.of_class("TechAttachment"):
            for option in attachment.options:
                if attachment.is_set(option.name):
                    self._learn(attachment.attach_to, option.name, Way.START, option.element)
        for player, step in game.players_with("TechnologyDelegate").items():
            offers = [each for each in find_all("technology/playerTech") if each.get("player") == player]
            listed = {tech.get("name", ""): tech for each in offers for tech in find_all("tech", each)}
            for name, element in (listed or dict.fromkeys(game.technologies, step)).items():
                self._research(player, name, element)

    def _research(self, player: str, name: str, element: Element) -> None:
        if self._game.can_be_on("Tech Development"):
            self._learn(
                player, name, Way.PLAY if self._game.is_on("Tech Development") else Way.OPTION, element
            )

    def _possible(self, attachment: Attachment, depth: int = 0) -> frozenset[bool]:
        """The results that testing it can have."""
        if attachment in self._outcomes:
            return self._outcomes[attachment]
        self._outcomes[attachment] = results = frozenset((True, False))
        if attachment.name not in self._changed and depth < 200:
            named = attachment.items("conditions") + attachment.items("trigger")
            parts = [self._possible(self._conditions[n], depth + 1) for n in named if n in self._conditions]
            kind = attachment.get("conditionType", "AND").upper()
            needed = {"AND": len(parts), "OR": 1}.get(kind, number_or_zero(kind.partition("-")[0]))
            is_off = attachment.get("switch").lower() == "false" or self.obstacle(attachment)
            if is_off or (parts and sum(True in each for each in parts) < needed):
                self._outcomes[attachment] = results = frozenset((attachment.is_set("invert"),))
        return results

    def _act(self) -> None:
        game = self._game
        for each in game.of_class("TriggerAttachment", *_ACTIONS):
            if each in self.acting:
                continue
            moments = [option.value.partition(":")[2] for option in each.all("when")]
            is_due = not moments or each.name in self._changed or any(step in game.steps for step in moments)
            if each.name in self._forced or (is_due and True in self._possible(each)):
                self.acting.add(each)
                self._take_effect(each)

    def _take_effect(self, trigger: Attachment) -> None:
        players = trigger.players
        for name, value, element in trigger.options:
            parts = value.split(":")
            if name == "activateTrigger":
                self._forced.add(parts[0])
            elif name == "productionRule" and parts[0] in self._shelves:
                self._shelves[parts[0]].update(parts[1:])
            for player in (
                players if name in ("frontier", "placement", "purchase", "tech", "availableTech") else ()
            ):
                if name == "frontier":
                    self._shops[player].add(value)
                if name == "placement":  # a count, perhaps, and a territory come before the units
                    parts = value.split(":")[1 + value.partition(":")[0].isdigit() :]
                for part in parts:
                    if name in ("placement", "purchase"):
                        self._add(player, part, Way.PLAY, element)
                    elif name == "tech":
                        self._learn(player, part, Way.PLAY, element)
                    elif name == "availableTech" and part in self._game.technologies:
                        self._research(player, part, element)
        for change in changes_by(trigger):
            for player in change.targets if change.java_class == "TechAttachment" else ():
                self._learn(player, change.name, Way.PLAY, change.option.element)

    def _buy(self) -> None:
        game, rules = self._game, self._game.declared("production/productionRule")
        for player in game.players_with(*BUYING):
            shops = set(self._shops[player])
            # These two technologies change a player's shop for one with a fixed name.
            for technology, ending in (
                ("industrialTechnology", "IndustrialTechnology"),
                ("shipyards", "Shipyards"),
            ):
                if technology in self.technologies[player]:
                    shops |= {shop + ending for shop in self._shops[player]}
            for rule in sorted(
                {rule for shop in shops for rule in self._shelves.get(shop, ())} & rules.keys()
            ):
                for result in game.xml.find_all("result", rules[rule]):
                    self._add(player, result.get("resourceOrUnit", ""), Way.PLAY, result)
        for player in game.players_with("NoPUPurchaseDelegate"):
            for option in self._options("rulesAttachment", player, "productionPerXTerritories"):
                self._add(player, option.value.partition(":")[2] or "infantry", Way.PLAY, option.element)

    def _options(self, attachment: str, target: str, *names: str) -> Iterator[Option]:
        """As written, and as any trigger sets them."""
        found = self._game.in_force.get((attachment, target))
        yield from (option for option in (found.options if found else ()) if option.name in names)
        for name in names:
            for change in self._game.changes_of.get((attachment, name), ()):
                if target in change.targets and change.trigger in self.acting:
                    yield Option(name, change.value, change.option.element)

    def _breed(self) -> None:
        game = self._game
        captors = [player for player in game.players_with("BattleDelegate") if self._can_invade(player)]
        makers = ("createsUnitsList", "whenHitPointsDamagedChangesInto", "whenHitPointsRepairedChangesInto")
        for (owner, unit), origin in list(self.units.items()):
            way = max(origin.way, Way.PLAY)
            for option in self._options("unitAttachment", unit, *makers):
                self._add(owner, option.value.rpartition(":")[2], way, option.element)
            for option in self._options("unitAttachment", unit, "canBeGivenByTerritoryTo"):
                givers = self._options("playerAttachment", owner, "giveUnitControl")
                heirs = {heir for each in givers for heir in each.value.split(":")}
                for heir in sorted(heirs.intersection(option.value.split(":"))):
                    self._add(heir, unit, Way.CAPTURE, option.element)
            for option in self._options("unitAttachment", unit, "canBeCapturedOnEnteringBy"):
                for captor in option.value.split(":"):
                    self._add(captor, unit, Way.CAPTURE, option.element)
            if game.unit_is(unit, "isFactory", "isAA", "isInfrastructure") and not game.unit_is(
                unit, "isSea"
            ):
                self._capture(owner, unit, origin.element, captors)

    def _can_invade(self, player: str) -> bool:
        game = self._game
        return any(
            (player, unit) in self.units
            and game.unit_number(unit, "movement") > 0
            and not game.unit_is(unit, "isSea", "isAir", "isInfrastructure", "isAA", "isFactory")
            for unit in self.unit_types
        )

    def _capture(self, owner: str, unit: str, element: Element, captors: Iterable[str]) -> None:
        options = self._game.unit_options(unit)
        assert options is not None  # they make it a unit that can be captured
        if self._game.is_on("Units Can Be Destroyed Instead Of Captured"):
            if owner in options.items("destroyedWhenCapturedFrom"):
                return
            for option in options.all("destroyedWhenCapturedBy"):
                named = option.value.split(":")
                if named[0] == "FROM" and owner in named:
                    return
                captors = [each for each in captors if named[0] == "FROM" or each not in named]
        can_change = self._game.is_on("Units Can Be Changed On Capture")
        changes = [option.value.split(":") for option in options.all("whenCapturedChangesInto") if can_change]
        for captor in (each for each in captors if each != owner):
            fitting = (
                c[3::2] for c in changes if c[3:] and c[0] in (owner, "any") and c[1] in (captor, "any")
            )
            for becomes in next(fitting, [unit]):
                self._add(captor, becomes, Way.CAPTURE, element)
