"""Research: the engine's own dice for technology, with the game's advances in place of its own."""

from collections.abc import Mapping
from dataclasses import replace

from scengen.ruleset.abilities import AntiAir, OpeningFire
from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Advance, Research
from scengen.ruleset.wording import die
from scengen.triplea.attachment import joined
from scengen.triplea.document import TECH, TECH_ABILITY
from scengen.triplea.kept.fields import truth
from scengen.triplea.kept.technology import default_categories
from scengen.triplea.lower.logic import unit_change
from scengen.triplea.lower.pieces import MINOR
from scengen.triplea.lower.shops import Change
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target
from scengen.triplea.reading.technologies import STANDARD

_USUAL_COST = 5
TOO_MANY_PRICES = (
    "A power's prices already change in as many ways as the engine can follow. Adjust its money by hand."
)


def lower(target: Target, rules: Research) -> None:
    game, document = target.game, target.document
    own = [name for name in rules.advances if name in target.technologies]
    _revise(target, own, rules.roll_cost)
    if not (new := {name: advance for name, advance in rules.advances.items() if name not in own}):
        return
    rules = replace(rules, advances=new)
    document.switch_on("Tech Development")
    if own and document.root.find("technology") is None:
        _list_the_engines_own(target, own)
    for name in rules.advances:
        target.technologies[name] = document.new_id(game.advances[name].title)
        document.add("technology/technologies", "techname", name=target.technologies[name])
    for power in game.turn_order:
        _open_laboratory(target, power, rules)
    for name, advance in rules.advances.items():
        _improve_units(target, name, advance)
        _change_prices(target, name, advance)
        target.enforce(advance.clause)
        if advance.by_hand:
            target.leave(advance.clause, "Players apply what is given in words.")
    _evade_guns(target, rules.advances)
    target.enforce("research.rolls", "research.once-a-turn")
    if game.dice_sides != SCRIPT_DIE:
        target.approximate("research.rolls", f"A roll is made with the game's own {die(game.dice_sides)}.")


def _revise(target: Target, own: list[str], roll_cost: int) -> None:
    """An imported game's own advances stay the engine's."""
    game, document = target.game, target.document
    for name in (name for name in own if name not in target.said.advances):
        _improve_units(target, name, game.advances[name])
    for power in game.turn_order if own else ():
        stated = document.find_attachment(TECH, target.player(power))
        if (stated.number("techCost", _USUAL_COST) if stated else _USUAL_COST) != roll_cost:
            document.attachment(TECH, target.player(power)).set(techCost=roll_cost)
        for name in (name for name in game.powers[power].technologies if name in own):
            if name not in STANDARD:
                effect = {"players": target.player(power), "tech": name}
                target.logic.trigger(f"{power} starts with {name}", before([target.opening]), None, effect)
            elif not (stated and stated.flag(name)):
                document.attachment(TECH, target.player(power)).set(**{name: True})


def _list_the_engines_own(target: Target, own: list[str]) -> None:
    """A game that lists any advance gets none by default."""
    document = target.document
    for name in own:
        document.add("technology/technologies", "techname", name=name)
    categories = default_categories(own, is_third_edition=truth(document.property("WW2V3") or ""))
    for player in target.players(target.game.turn_order):
        laboratory = document.add("technology", "playerTech", player=player)
        for title, names in categories.items():
            category = document.add(laboratory, "category", name=title)
            for name in names:
                document.add(category, "tech", name=name)


def _open_laboratory(target: Target, power: str, rules: Research) -> None:
    document, steps, player = target.document, target.steps, target.player(power)
    document.attachment(TECH, player).set(techCost=rules.roll_cost)
    category = document.add(
        document.add("technology", "playerTech", player=player), "category", name="Research"
    )
    for name, advance in rules.advances.items():
        if not advance.needs:
            document.add(category, "tech", name=target.technologies[name])
    for purchase in [] if steps.of(player, "Tech") else steps.of(player, "Purchase")[:1]:
        prefix = purchase.get("name", "").removesuffix("Purchase")
        purchase.addprevious(steps.new(f"{prefix}Tech", "Technology", "Research", player))
        purchase.addprevious(steps.new(f"{prefix}TechActivation", "TechActivation", "Research", player))
    for name, advance in rules.advances.items():
        if advance.needs:
            is_open = target.logic.all_of(*(target.knows(power, each) for each in advance.needs))
            opening = {"players": player, "availableTech": f"Research:{target.technologies[name]}"}
            target.logic.trigger(advance.title, before(steps.of(player, "Tech")), is_open, opening).set(
                uses=1
            )
    if known := [name for name in target.game.powers[power].technologies if name in rules.advances]:
        effect = {"players": player, "tech": joined(target.technologies[advance] for advance in known)}
        target.logic.trigger(f"{power} starts with advances", before([target.opening]), None, effect)


def _improved(target: Target, units: list[str]) -> list[str]:
    return [name for name in target.pieces.types(units) if target.pieces.by_name[name].role != MINOR]


def _improve_units(target: Target, name: str, advance: Advance) -> None:
    ability = target.document.attachment(TECH_ABILITY, target.technologies[name])
    for unit, gain in advance.units.items():
        bonuses = {
            "attackBonus": gain.attack,
            "defenseBonus": gain.defence,
            "movementBonus": gain.move,
            "attackRollsBonus": gain.dice,
        }
        for option, amount in bonuses.items():
            ability.add(option, *(f"{amount}:{each}" for each in _improved(target, [unit]) if amount))


def _change_prices(target: Target, name: str, advance: Advance) -> None:
    game = target.game
    for power in game.turn_order:
        changes = []
        if advance.unlocks:
            changes.append(
                Change(target.knows(power, name), frozenset(target.pieces.types(advance.unlocks)), 0, True)
            )
            minor_types = set(target.pieces.types(advance.unlocks, [power])) - set(
                _improved(target, [*advance.unlocks])
            )
            target.shops.withdraw(target.player(power), minor_types)
        if advance.discount:
            cheaper = frozenset(_improved(target, list(game.units)))
            changes.append(Change(target.knows(power, name), cheaper, -advance.discount))
        for change in changes:
            if not target.shops.change(target.player(power), change):
                target.leave(advance.clause, TOO_MANY_PRICES)


def _evade_guns(target: Target, advances: Mapping[str, Advance]) -> None:
    """Guns are told what to fire at before each power's attacks."""
    game, logic = target.game, target.logic
    evading = {
        name: _improved(target, [unit for unit, gain in advance.units.items() if gain.evades_guns])
        for name, advance in advances.items()
    }
    guns = target.pieces.types(name for name, gun in game.abilities(AntiAir).items() if not gun.targets)
    if game.units_with(OpeningFire) or any(gun.targets for gun in game.abilities(AntiAir).values()):
        for name in (name for name, types in evading.items() if types):
            target.approximate(advances[name].clause, "Units whose targets are listed still fire at them.")
    if not guns or not any(evading.values()):
        return
    aircraft = target.pieces.types(game.units_in(Domain.AIR))
    # The guns themselves keep the list from being empty, which would mean every aircraft.
    never_evading = [
        name for name in aircraft if not any(name in types for types in evading.values())
    ] or guns[:1]
    is_needed = logic.any_of(
        *(target.knows(power, name) for name, types in evading.items() if types for power in game.turn_order)
    )
    for power in game.turn_order:
        aim = [logic.routine("guns aim", unit_change(guns, "targetsAA", f"-reset-{joined(never_evading)}"))]
        for name in aircraft:
            if reasons := [
                target.knows(power, advance) for advance, types in evading.items() if name in types
            ]:
                effect = unit_change(guns, "targetsAA", name)
                aim.append(logic.routine(f"guns aim at {name}", effect, only_if=logic.none_of(*reasons)))
        logic.trigger(f"guns aim at {power}", after(target.phase("CombatMove", power)), is_needed, then=aim)
