"""What each power pays for each unit, from production rules and frontiers and back.

The rules and frontiers themselves stay in the kept game, since its triggers and technologies name them.
"""

import copy
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scengen.game import Game
from scengen.triplea.lift.fields import whole_number
from scengen.triplea.lift.kept_game import KeptGame, discard
from scengen.triplea.reading import Element

MONEY = "PUs"
"""The one resource that territories yield by their value."""

Prices = Mapping[str, int]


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


def lift_prices(kept: KeptGame, turn_order: Sequence[str]) -> dict[str, dict[str, Any]]:
    """The `cost`, `bought_by` and `prices` of each unit that somebody can buy."""
    shop = Shop(kept)
    paid: dict[str, dict[str, int]] = {}
    for power in turn_order:
        for unit, price in shop.prices(shop.frontier_of(power)).items():
            paid.setdefault(unit, {})[power] = price
    return {unit: _price_keys(by_power, turn_order) for unit, by_power in paid.items()}


def restore_prices(game: Game, kept: KeptGame) -> None:
    before = lift_prices(kept, game.turn_order)
    wanted = _share_frontiers(game, kept)
    shop = Shop(kept)
    asked: dict[Element, set[int]] = {}
    for frontier, prices in wanted.items():
        for unit, offer in shop.on_sale(frontier).items():
            asked.setdefault(offer.rule, set()).add(prices.get(unit, offer.price))
    for frontier, prices in wanted.items():
        _stock(frontier, prices, shop, asked, kept)
    _follow_prices(
        game, before, [each for each in shop.frontiers.values() if each not in wanted], asked, kept
    )


def _offer(rule: Element, units: set[str]) -> Offer | None:
    results, costs = rule.findall("result"), _money_costs(rule)
    if len(results) != 1 or len(costs) != 1 or results[0].get("quantity") != "1":
        return None
    unit, price = results[0].get("resourceOrUnit", ""), whole_number(costs[0].get("quantity"), 1)
    return Offer(unit, price, rule) if price and unit in units else None


def _money_costs(rule: Element) -> list[Element]:
    return [cost for cost in rule.iterchildren("cost") if cost.get("resource") == MONEY]


def _price_keys(paid: Mapping[str, int], turn_order: Sequence[str]) -> dict[str, Any]:
    keys: dict[str, Any] = {"cost": Counter(paid.values()).most_common(1)[0][0]}
    if others := [power for power in turn_order if power not in paid]:
        keys["bought_by"] = {"all_but": others} if len(others) < len(paid) else list(paid)
    if unusual := {power: price for power, price in paid.items() if price != keys["cost"]}:
        keys["prices"] = unusual
    return keys


def _share_frontiers(game: Game, kept: KeptGame) -> dict[Element, Prices]:
    """The prices wanted of each starting frontier, once powers that now differ have one each."""
    shop, document = Shop(kept), kept.document
    groups: dict[Element | None, dict[tuple[tuple[str, int], ...], list[str]]] = {}
    for power in game.turn_order:
        price_list = tuple((unit, price) for unit in game.units if (price := game.price(power, unit)))
        groups.setdefault(shop.frontier_of(power), {}).setdefault(price_list, []).append(power)
    wanted: dict[Element, Prices] = {}
    for shared, by_prices in groups.items():
        for rank, (price_list, powers) in enumerate(
            sorted(by_prices.items(), key=lambda group: -len(group[1]))
        ):
            if shared is not None and rank == 0:
                wanted[shared] = dict(price_list)
            elif shared is not None or price_list:
                name = document.new_id(f"production_{powers[0]}")
                own = document.add("production", "productionFrontier", name=name)
                own.extend(copy.deepcopy(entry) for entry in (() if shared is None else shared))
                wanted[own] = dict(price_list)
                discard(shop.assignments[power] for power in powers if power in shop.assignments)
                for power in powers:
                    document.add("production", "playerProduction", player=power, frontier=name)
    return wanted


def _stock(
    frontier: Element, prices: Prices, shop: Shop, asked: dict[Element, set[int]], kept: KeptGame
) -> None:
    on_sale = shop.on_sale(frontier)
    for entry in frontier.findall("frontierRules"):
        offer = shop.offers.get(entry.get("name", ""))
        if offer and offer.unit not in prices:
            frontier.remove(entry)
        elif offer and offer is on_sale[offer.unit] and offer.price != prices[offer.unit]:
            rule = offer.rule
            if len(asked[rule]) > 1:  # another frontier wants it at another price
                offer.rule.addnext(rule := copy.deepcopy(offer.rule))
                rule.set("name", kept.document.new_id(offer.rule.get("name", "")))
                entry.set("name", rule.get("name", ""))
                asked[rule] = {prices[offer.unit]}
            _money_costs(rule)[0].set("quantity", str(prices[offer.unit]))
    for unit in (unit for unit in prices if unit not in on_sale):
        asked[_sell(frontier, unit, prices[unit], kept)] = {prices[unit]}


def _sell(frontier: Element, unit: str, price: int, kept: KeptGame) -> Element:
    document = kept.document
    rule = document.add("production", "productionRule", name=document.new_id(f"buy_{unit}"))
    document.add(rule, "cost", resource=MONEY, quantity=price)
    document.add(rule, "result", resourceOrUnit=unit, quantity=1)
    document.add(frontier, "frontierRules", name=rule.get("name", ""))
    return rule


def _follow_prices(
    game: Game,
    before: Mapping[str, Mapping[str, Any]],
    later_frontiers: list[Element],
    settled: Mapping[Element, set[int]],
    kept: KeptGame,
) -> None:
    """Frontiers that a technology or trigger brings in keep their discounts, and get the same new units."""
    shop = Shop(kept)
    for offer in shop.offers.values():
        cost = game.units[offer.unit].cost if offer.unit in game.units else None
        if cost and offer.unit in before and offer.rule not in settled:
            price = max(1, offer.price + cost - before[offer.unit]["cost"])
            _money_costs(offer.rule)[0].set("quantity", str(price))
    for frontier in later_frontiers:
        on_sale = shop.on_sale(frontier)
        for name, unit in game.units.items():
            if unit.cost and not unit.bought_by and name not in before and name not in on_sale:
                _sell(frontier, name, unit.cost, kept)
            elif not unit.cost and name in before and name in on_sale:
                rule_name = on_sale[name].rule.get("name")
                discard(entry for entry in frontier.iterchildren() if entry.get("name") == rule_name)
