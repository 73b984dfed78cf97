"""Prices, written back into a kept game's production rules and frontiers."""

import copy
from collections.abc import Mapping

from scengen.ruleset import Ruleset
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.prices import MONEY, Shop, money_costs, prices_paid, usual_price
from scengen.triplea.reading import Element

Prices = Mapping[str, int]


def restore_prices(game: Ruleset, kept: KeptGame) -> None:
    before = {unit: usual_price(paid) for unit, paid in prices_paid(kept, game.turn_order).items()}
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


def _share_frontiers(game: Ruleset, kept: KeptGame) -> dict[Element, Prices]:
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
            money_costs(rule)[0].set("quantity", str(prices[offer.unit]))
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
    game: Ruleset,
    before: Prices,
    later_frontiers: list[Element],
    settled: Mapping[Element, set[int]],
    kept: KeptGame,
) -> None:
    """Frontiers that a technology or trigger brings in keep their discounts, and get the same new units."""
    shop = Shop(kept)
    for offer in shop.offers.values():
        cost = game.units[offer.unit].cost if offer.unit in game.units else None
        if cost and offer.unit in before and offer.rule not in settled:
            price = max(1, offer.price + cost - before[offer.unit])
            money_costs(offer.rule)[0].set("quantity", str(price))
    for frontier in later_frontiers:
        on_sale = shop.on_sale(frontier)
        for name, unit in game.units.items():
            is_for_all = all(game.price(power, name) for power in game.turn_order)
            if unit.cost and is_for_all and name not in before and name not in on_sale:
                _sell(frontier, name, unit.cost, kept)
            elif not unit.cost and name in before and name in on_sale:
                rule_name = on_sale[name].rule.get("name")
                discard(entry for entry in frontier.iterchildren() if entry.get("name") == rule_name)
