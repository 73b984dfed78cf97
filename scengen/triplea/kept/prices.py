"""What a kept game's production rules and frontiers sell.

They stay in the kept game, since its triggers and technologies name them.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scengen.triplea.kept.fields import whole_number
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.reading import Element

MONEY = "PUs"
"""The one resource that territories yield by their value."""


@dataclass(frozen=True, eq=False)
class Offer:
    """A production rule that sells one unit for money, whatever else it also costs."""

    unit: str
    price: int
    rule: Element


class Shop:
    """A game's production as it stands."""

    def __init__(self, kept: KeptGame) -> None:
        resources = set(kept.document.names("resourceList/resource"))
        units = set(kept.document.names("unitList/unit")) - resources
        self.rules = {rule.get("name", ""): rule for rule in kept.all("production/productionRule")}
        self.offers = {name: offer for name, rule in self.rules.items() if (offer := _offer(rule, units))}
        self.frontiers = {each.get("name", ""): each for each in kept.all("production/productionFrontier")}
        self.assignments = {each.get("player", ""): each for each in kept.all("production/playerProduction")}

    def frontier_of(self, power: str) -> Element | None:
        assignment = self.assignments.get(power)
        return None if assignment is None else self.frontiers.get(assignment.get("frontier", ""))

    def on_sale(self, frontier: Element | None) -> dict[str, Offer]:
        """The first offer for each unit."""
        offers: dict[str, Offer] = {}
        for entry in () if frontier is None else frontier.iterchildren("frontierRules"):
            if offer := self.offers.get(entry.get("name", "")):
                offers.setdefault(offer.unit, offer)
        return offers

    def prices(self, frontier: Element | None) -> dict[str, int]:
        return {unit: offer.price for unit, offer in self.on_sale(frontier).items()}


def _offer(rule: Element, units: set[str]) -> Offer | None:
    results, costs = rule.findall("result"), money_costs(rule)
    if len(results) != 1 or len(costs) != 1 or results[0].get("quantity") != "1":
        return None
    unit, price = results[0].get("resourceOrUnit", ""), whole_number(costs[0].get("quantity"), 1)
    return Offer(unit, price, rule) if price and unit in units else None


def money_costs(rule: Element) -> list[Element]:
    return [cost for cost in rule.iterchildren("cost") if cost.get("resource") == MONEY]


def prices_paid(kept: KeptGame, turn_order: Sequence[str]) -> dict[str, dict[str, int]]:
    """By unit and power, at the start."""
    shop = Shop(kept)
    paid: dict[str, dict[str, int]] = {}
    for power in turn_order:
        for unit, price in shop.prices(shop.frontier_of(power)).items():
            paid.setdefault(unit, {})[power] = price
    return paid


def usual_price(by_power: Mapping[str, int]) -> int:
    return Counter(by_power.values()).most_common(1)[0][0]
