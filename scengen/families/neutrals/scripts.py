"""Armed neutrals as scripts, so that each engine needs to know only the scripts' words."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from scengen.families.neutrals.terms import Country, Readiness, Terms, approaches, neighbours
from scengen.model.base import LARGEST_NUMBER
from scengen.model.scripts import Event, StandingRule
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Transports
from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import force

Written = dict[str, Any]
_MOST_INTERCEPTORS = 3
_AGAIN = {"times": None}


def events(game: Ruleset, rules: Terms) -> Iterator[tuple[str, Event]]:
    written = dict(_readiness(game, rules, rules.readiness)) if rules.readiness else {}
    for power, country in product(game.turn_order, rules.countries(game)):
        written |= _interception(game, country, power) if rules.interception else ()
        written |= _attack(game, rules, country, power)
        written |= _bribery(game, rules, country, power)
        written |= _conquest(game, rules, country, power)
    return ((name, Event.model_validate(event)) for name, event in written.items())


def standing(game: Ruleset, rules: Terms) -> Iterator[tuple[str, StandingRule]]:
    barred = [power for power in game.powers if power not in rules.attackers.names(game)]
    for country in rules.countries(game) if barred else ():
        rule = {
            "title": f"The neutrality of {country.name}",
            "clause": "neutral.who-may-attack",
            "while": _is_neutral(country),
            "apply": [{"forbid": "attack", "for": barred, "in": country.land}],
        }
        yield f"{country.name} is neutral", StandingRule.model_validate(rule)


def _is_neutral(country: Country) -> Written:
    return {"not": [{"controls": [{"who": {}, "in": country.land[0]}]}]}


def _attacked(country: Country, power: str) -> str:
    return f"{power} attacks {country.name}"


def _attack(game: Ruleset, rules: Terms, country: Country, power: str) -> Iterator[tuple[str, Written]]:
    taker, name = rules.taker(game, country, power), _attacked(country, power)
    if taker is None:
        return
    join = {"join": country.land, "to": taker}
    common = {"clause": "neutral.controller", "turn": power, **_AGAIN}
    is_at_once = rules.joins == "at-once"
    others_hold_some = {"controls": [{"who": {"all_but": power}, "in": country.land, "at_least": 1}]}
    all_is_held = {"controls": [{"who": {}, "in": country.land}]}
    condition = {"occupies": [{"who": power, "in": country.land}], "not": [others_hold_some, all_is_held]}
    attack = {"title": name, "when": "after-combat-move", "if": condition, "do": [join] if is_at_once else []}
    yield name, common | attack

    accept = {"by": taker, "choose": {"Accept it": [join], "Leave it neutral": [{"restore": country.land}]}}
    repelled = {"then": [accept if rules.may_decline else join], "if": _is_neutral(country)}
    outcome = [{"cancel": name}, join if is_at_once else repelled]
    settle = {
        "title": f"{country.name} holds out",
        "when": "turn-end",
        "if": {"happened": [name]},
        "silent": True,
    }
    yield f"{name}: the outcome", common | settle | {"do": outcome}


def _interception(game: Ruleset, country: Country, power: str) -> Iterator[tuple[str, Written]]:
    """A neutral has all its forces until it is attacked, so its aircraft are those that it starts with."""
    ships, troops = game.units_with(Transports), game.units_in(Domain.LAND)
    for territory in country.land if ships and troops else ():
        aircraft = [
            s for s in game.stacks_in(territory) if game.units[s.unit].domain is Domain.AIR and not s.power
        ]
        loss = {"remove": 1, "units": troops, "in": territory, "for": power}
        shots = [
            {"roll": min(strength, SCRIPT_DIE), "then": [loss]}
            for stack in aircraft
            if (strength := game.units[stack.unit].attack)
            for _ in range(min(stack.count, _MOST_INTERCEPTORS))
        ]
        if shots and (coasts := game.graph.coasts(territory)):
            landing = [
                {"who": power, "in": territory, "units": troops},
                {"who": power, "in": coasts, "units": ships},
            ]
            is_neutral = {"not": [{"controls": [{"who": {}, "in": territory}]}]}
            event = {
                "title": f"Interception off {territory}",
                "clause": "neutral.interception",
                "differs": "Any attack by land counts as a landing while its power has a transport off that coast.",
                "when": "after-combat-move",
                "turn": power,
                "if": {"occupies": landing} | is_neutral,
                "do": shots,
            }
            yield f"{power} is intercepted off {territory}", event | _AGAIN


def _bribery(game: Ruleset, rules: Terms, country: Country, power: str) -> Iterator[tuple[str, Written]]:
    if rules.bribery is None:
        return
    won: list[Written] = [{"join": country.land, "to": power, "with_forces": False}]
    if country.nation.volunteers:
        won.append(
            {"place": {rules.bribery.unit: country.nation.volunteers}, "in": country.land[0], "for": power}
        )
    offer = {"offered_to": power, "cost": rules.bribery.cost, "group": "Bribery", "if": _is_neutral(country)}
    brings = (
        f", and brings {force(game, {rules.bribery.unit: n})}" if (n := country.nation.volunteers) else ""
    )
    event = {
        "title": f"Bribe {country.name}",
        "text": f"{country.name} is worth {country.value}{brings}.",
        "clause": "neutral.bribery",
        "roll": 1,
        "do": won,
    }
    yield f"{power} bribes {country.name}", event | offer | _AGAIN


def _conquest(game: Ruleset, rules: Terms, country: Country, power: str) -> Iterator[tuple[str, Written]]:
    if not (rules.conquest and 0 < country.value <= LARGEST_NUMBER and (near := approaches(game, country))):
        return
    name, common = f"{power} courts {country.name}", {"clause": "neutral.economic-conquest", **_AGAIN}
    condition = _is_neutral(country) | {"controls": [{"who": power, "in": near, "at_least": 1}]}
    offer = {
        "title": f"Invest in {country.name}",
        "text": f"{country.name} is worth {country.value}. The roll for it comes at the end of the turn.",
        "offered_to": power,
        "cost": country.value,
        "if": condition,
    }
    yield name, common | offer

    def attempt(roll: int) -> Written:
        return {"then": [{"join": country.land, "to": power}], "roll": roll}

    outcomes, asked, border = [], list[Written](), neighbours(game, country)
    for enemy in game.enemies(power) if rules.interference and border else ():
        is_near = {"controls": [{"who": enemy, "in": border, "at_least": 1}]}
        options = {
            "Stand by": [attempt(2)],
            "Interfere": [{"money": -country.value, "for": enemy}, attempt(1)],
        }
        outcomes.append({"if": is_near | {"not": [*asked]}, "then": [{"by": enemy, "choose": options}]})
        asked.append(is_near)
    outcomes.append({"if": {"not": asked}, "then": [attempt(2)]})
    settle = {"title": name, "when": "turn-end", "turn": power, "if": {"happened": [name]}, "silent": True}
    yield f"{name}: the outcome", common | settle | {"do": [{"cancel": name}, *outcomes]}


def _readiness(game: Ruleset, rules: Terms, track: Readiness) -> Iterator[tuple[str, Written]]:
    """One track for all, stepped in the turn of whichever power attacks."""
    attacks = [
        {"happened": [_attacked(country, attacker)]}
        for attacker, country in product(game.turn_order, rules.countries(game))
        if attacker not in track.watchers and rules.taker(game, country, attacker)
    ]
    gains = [
        {
            "if": {"not": [{"at_war": [{"who": watcher}]}]},
            "then": [{"apply": [{"income": track.income, "for": watcher}], "lasts": "game"}],
        }
        for watcher in track.watchers
    ]
    for step in range(1, track.steps + 1) if attacks else ():
        condition = {"any": attacks, "happened": [f"War readiness {step - 1}"] if step > 1 else []}
        event = {"clause": "neutral.war-readiness", "when": "turn-end", "if": condition, "do": gains}
        yield f"War readiness {step}", event
