"""Research, and the advances that powers start with."""

from contextlib import suppress
from typing import Any

from scengen.triplea.document import TECH, TECH_ABILITY
from scengen.triplea.kept.fields import truth, whole_number
from scengen.triplea.kept.powers import steps_with_classes
from scengen.triplea.kept.technology import own_advances
from scengen.triplea.lift.rules.draft import Draft, UnsayableError, elements_of, plain_name, signed_number
from scengen.triplea.reading import Attachment
from scengen.triplea.reading.technologies import STANDARD

_BONUSES = {
    "attackBonus": "attack",
    "defenseBonus": "defence",
    "movementBonus": "move",
    "attackRollsBonus": "dice",
}
_TITLES = {"aARadar": "Radar", "superSub": "Super submarines", "longRangeAir": "Long-range aircraft"}
_IN_WORDS = {
    "rocket": "Rocket sites bomb an enemy factory within range, for one die of damage.",
    "shipyards": "Ships cost less.",
    "aARadar": "Anti-aircraft fire hits on one more.",
    "improvedArtillerySupport": "Each artillery supports twice as many units.",
    "paratroopers": "Bombers may carry infantry.",
    "increasedFactoryProduction": "Factories make more units, and repairs cost half.",
    "warBonds": "The power collects one die more in each turn.",
    "mechanizedInfantry": "Each tank may take one infantry along.",
    "industrialTechnology": "Units cost less.",
    "destroyerBombard": "Destroyers may bombard.",
}
_UNSAID = "It has further effects, which the game’s own notes may explain."


def lift(draft: Draft) -> None:
    kept, flags = draft.kept, draft.of_class(TECH.java_class, TECH.name)
    draft.says(
        None, (o.element for each in flags for o in each.options if o.name in STANDARD and not truth(o.value))
    )
    costs = {each.get("techCost", "5") for each in flags if each.attach_to in draft.playing} or {"5"}
    advances = own_advances(kept)
    has_step = any(kind == "TechnologyDelegate" for _, kind in steps_with_classes(kept))
    is_sayable = len(costs) == 1 and whole_number(min(costs), 1) and all(map(str.strip, advances))
    if not (has_step and is_sayable and len(set(map(str.lower, advances))) == len(advances)):
        return
    research = {
        "roll_cost": int(min(costs)),
        **({} if kept.is_on("Tech Development") else {"agreed": False}),
    }
    draft.put(("rules", "research"), research)
    abilities = {each.attach_to: each for each in draft.of_class(TECH_ABILITY.java_class)}
    for name in advances:
        _advance(draft, name, abilities.get(name))
    for each in (each for each in flags if each.attach_to in draft.playing):
        draft.says(None, elements_of(each, "techCost"))
        if known := [name for name in advances if each.is_set(name)]:
            draft.put(("powers", each.attach_to, "technologies"), known, elements_of(each, *known))


def _advance(draft: Draft, name: str, ability: Attachment | None) -> None:
    path = ("rules", "research", "advances", name)
    units = {} if ability else _usual_gains(draft, name)
    unsaid = list(ability.options if ability else ())
    for option in [each for each in unsaid if each.name in _BONUSES]:
        with suppress(UnsayableError):
            amount, _, unit = option.value.partition(":")
            if (gain := signed_number(amount)) >= 0 or option.name != "attackRollsBonus":
                units.setdefault(draft.names(unit, draft.units)[0], {})[_BONUSES[option.name]] = gain
                draft.says(path, [option.element])
                unsaid.remove(option)
    entry = {
        "title": _TITLES.get(name) or plain_name(name).capitalize(),
        "units": units,
        "by_hand": _IN_WORDS.get(name) or _UNSAID * bool(unsaid or not units),
    }
    draft.put(path, {key: value for key, value in entry.items() if value})
    draft.witnesses(path)


def _usual_gains(draft: Draft, name: str) -> dict[str, dict[str, Any]]:
    """As `TechAbilityAttachment.setDefaultTechnologyAttachments` has them."""
    aircraft = {unit: each for unit, each in draft.units.items() if each["domain"] == "air"}
    is_later = draft.kept.is_on("WW2V3 Tech Model")
    dice = whole_number(draft.kept.document.property("Heavy Bomber Dice Rolls"), 1) or 2
    gains = {
        "superSub": ([unit for unit, each in draft.units.items() if each.get("submerges")], "attack", 1),
        "jetPower": (
            [unit for unit in aircraft if not aircraft[unit].get("raids")],
            "attack" if is_later else "defence",
            1,
        ),
        "longRangeAir": (list(aircraft), "move", 2),
        "heavyBomber": ([unit for unit in aircraft if aircraft[unit].get("raids")], "dice", dice - 1),
    }
    units, key, gain = gains.get(name, ([], "", 0))
    return {unit: {key: gain} for unit in units if gain}
