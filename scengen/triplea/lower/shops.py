"""What each power can buy, and how that changes in play."""

import copy
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from scengen.triplea.attachment import Element
from scengen.triplea.document import Document
from scengen.triplea.lower.logic import Logic
from scengen.triplea.lower.steps import Steps, before

# The engine can only swap one whole price list for another, so each change doubles the lists.
MOST_CHANGES = 8


@dataclass(frozen=True)
class Change:
    condition: str
    types: frozenset[str]
    amount: int = 0
    unlocks: bool = False


class Shops:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._own: dict[str, Element] = {}
        self._changes: dict[str, list[Change]] = {}
        self._sold: dict[str, list[str]] = {}
        self._later: dict[str, list[str]] = {}
        self._priced: dict[tuple[str, int], str] = {}

    def offer(self, players: Iterable[str], name: str, cost: int) -> None:
        rule = self._rule("productionRule", f"buy {name}", name, cost)
        for player in players:
            self._document.add(self._frontier(player), "frontierRules", name=rule)

    def price_list(self, player: str, prices: Mapping[str, int]) -> str:
        """A further frontier, for a trigger to give to the player."""
        document, name = self._document, self._document.new_id(f"prices {player}")
        rules = [self._rule("productionRule", f"buy {unit}", unit, price) for unit, price in prices.items()]
        frontier = document.add("production", "productionFrontier", name=name)
        for rule in rules:
            document.add(frontier, "frontierRules", name=rule)
        self._later.setdefault(player, []).extend(prices)
        return name

    def offer_twin(self, player: str, original: str, twin: str, *, instead: bool) -> None:
        for listed in list(self._frontier(player)):
            rule = self._rule_named(listed.get("name", ""))
            if _product(rule) == original:
                copied = self._copy(rule, f"buy {twin}")
                copied.findall("result")[0].set("resourceOrUnit", twin)
                if instead:
                    listed.set("name", copied.get("name", ""))
                else:
                    self._document.add(self._frontier(player), "frontierRules", name=copied.get("name", ""))

    def withdraw(self, player: str, types: Container[str]) -> None:
        frontier = self._frontier(player)
        frontier[:] = [
            each for each in frontier if _product(self._rule_named(each.get("name", ""))) not in types
        ]

    def offer_repair(self, players: Iterable[str], name: str, cost: int) -> None:
        document, rule = self._document, self._rule("repairRule", f"repair {name}", name, cost)
        for player in players:
            owned = [
                e for e in document.root.iterfind("production/playerRepair") if e.get("player") == player
            ]
            if not owned:
                frontier = document.new_id(f"repairs {player}")
                document.add("production", "repairFrontier", name=frontier)
                owned = [document.add("production", "playerRepair", player=player, frontier=frontier)]
            for listing in document.root.iterfind("production/repairFrontier"):
                if listing.get("name") == owned[-1].get("frontier") and rule not in [
                    e.get("name") for e in listing
                ]:
                    document.add(listing, "repairRules", name=rule)

    def add_costs(self, types: Container[str], costs: Mapping[str, int]) -> None:
        for rule in self._document.root.findall("production/productionRule"):
            for resource, amount in costs.items() if _product(rule) in types else ():
                cost = self._document.add(rule, "cost", resource=resource, quantity=amount)
                rule.findall("result")[0].addprevious(cost)

    def ever_sold(self, player: str) -> list[str]:
        """Once the price lists are finished."""
        return list(dict.fromkeys((*self._sold.get(player, ()), *self._later.get(player, ()))))

    def change(self, player: str, change: Change) -> bool:
        """False if the player has as many as the engine can follow."""
        changes = self._changes.setdefault(player, [])
        if len(changes) >= MOST_CHANGES:
            return False
        changes.append(change)
        return True

    def has_changes(self, player: str) -> bool:
        return player in self._changes

    def finish(self, logic: Logic, steps: Steps) -> None:
        for player, frontier in self._own.items():
            self._sold[player] = [_product(self._rule_named(listed.get("name", ""))) for listed in frontier]
        for player, changes in self._changes.items():
            ordinary = self._frontier(player)
            rules = [self._rule_named(listed.get("name", "")) for listed in ordinary]
            moments = before(steps.of(player, "Purchase"))
            were = [
                logic.follow(f"prices of {player}", moments, change.condition, {}, {}) for change in changes
            ]
            for states in product((False, True), repeat=len(changes)):
                frontier = self._document.add("production", "productionFrontier") if any(states) else ordinary
                if any(states):
                    frontier.set("name", self._document.new_id(f"prices {player}"))
                frontier[:] = []
                active = [change for change, state in zip(changes, states, strict=True) if state]
                dormant = [change for change in changes if change not in active]
                on_sale = list(self._on_sale(rules, active, dormant))
                self._sold.setdefault(player, []).extend([] if on_sale else ["PUs"])
                for rule in on_sale or [self._nothing]:
                    self._document.add(frontier, "frontierRules", name=rule)
                is_so, was_so = (
                    logic.all_of(
                        *(each if on else logic.none_of(each) for each, on in zip(parts, states, strict=True))
                    )
                    for parts in ([change.condition for change in changes], were)
                )
                effect = {"players": player, "frontier": frontier.get("name", "")}
                logic.trigger(
                    f"new prices for {player}", moments, logic.each(is_so, logic.none_of(was_so)), effect
                )
        for player in [each for each, frontier in self._own.items() if len(frontier) == 0]:
            self._close(player)

    @cached_property
    def _nothing(self) -> str:
        """The format has no empty price list, so one that others replace sells money for money."""
        return self._rule("productionRule", "buy nothing", "PUs", 1)

    def _close(self, player: str) -> None:
        production = self._document.section("production")
        links = [each for each in production.iterfind("playerProduction") if each.get("player") == player]
        for element in (self._own.pop(player), *links):
            production.remove(element)

    def _on_sale(
        self, rules: Sequence[Element], active: list[Change], dormant: list[Change]
    ) -> Iterable[str]:
        for rule in rules:
            name = _product(rule)
            if not any(change.unlocks and name in change.types for change in dormant):
                yield self._repriced(rule, sum(change.amount for change in active if name in change.types))

    def _repriced(self, rule: Element, amount: int) -> str:
        name = rule.get("name", "")
        if amount and (name, amount) not in self._priced:
            copied = self._copy(rule, f"{name} {'plus' if amount > 0 else 'less'} {abs(amount)}")
            for cost in copied.findall("cost[@resource='PUs']"):
                cost.set("quantity", str(max(1, int(cost.get("quantity", "0")) + amount)))
            self._priced[name, amount] = copied.get("name", "")
        return self._priced.get((name, amount), name)

    def _frontier(self, player: str) -> Element:
        """The player's own list. An imported game may share one between several."""
        if player not in self._own:
            document = self._document
            own = document.add("production", "productionFrontier", name=document.new_id(f"prices {player}"))
            links = [
                e for e in document.root.iterfind("production/playerProduction") if e.get("player") == player
            ]
            link = links[-1] if links else document.add("production", "playerProduction", player=player)
            for frontier in document.root.iterfind("production/productionFrontier"):
                if frontier.get("name") == link.get("frontier"):
                    own.extend(copy.deepcopy(rule) for rule in frontier.iterchildren("frontierRules"))
            link.set("frontier", own.get("name", ""))
            self._own[player] = own
        return self._own[player]

    def _rule(self, tag: str, label: str, result: str, cost: int) -> str:
        name = self._document.new_id(label)
        rule = self._document.add("production", tag, name=name)
        self._document.add(rule, "cost", resource="PUs", quantity=cost)
        self._document.add(rule, "result", resourceOrUnit=result, quantity=1)
        return name

    def _rule_named(self, name: str) -> Element:
        return next(
            e for e in self._document.root.iterfind("production/productionRule") if e.get("name") == name
        )

    def _copy(self, rule: Element, label: str) -> Element:
        copied = copy.deepcopy(rule)
        copied.set("name", self._document.new_id(label))
        rule.addnext(copied)
        return copied


def _product(rule: Element) -> str:
    return next((result.get("resourceOrUnit", "") for result in rule.iterfind("result")), "")
