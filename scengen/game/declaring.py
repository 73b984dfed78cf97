"""The first step from a scenario to a ruleset: what it declares, before any family or script."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from scengen.diagnostics import loose, span_of
from scengen.game import counters
from scengen.game.scenario import Scenario
from scengen.loader.sources import Sources
from scengen.model import units as written
from scengen.model.unit_parts import National
from scengen.ruleset import Ruleset
from scengen.ruleset.declarations import About, ImageFile, Opaque, Phase, Power, Stack, Start, Unit, UnitLook
from scengen.storage.naming import joined_slugs

_PALETTE = ("#7f8fa6", "#c2705f", "#d9b66f", "#7f9a5e", "#a583b0", "#d9925a", "#5fa3a0", "#b08a66", "#d08ba0")
_USUAL_DIE = 6
_USUAL_PHASES = (
    Phase.PURCHASE, Phase.COMBAT_MOVE, Phase.BATTLES, Phase.NON_COMBAT_MOVE, Phase.PLACEMENT, Phase.INCOME,
)  # fmt: skip


def game_name(sources: Sources) -> str:
    return joined_slugs(sources.name, *(each.name for each in sources.variants))


def declared(scenario: Scenario, sources: Sources, opaque: Opaque | None) -> Ruleset:
    imported, powers = scenario.imported, _powers(scenario)
    of_counters = counters.counter_game(scenario)
    game = Ruleset(
        name=game_name(sources),
        about=_about(scenario, sources),
        map=scenario.map.geography,
        calendar=scenario.calendar.meaning() if scenario.calendar else None,
        currency=scenario.currency,
        dice_sides=scenario.dice or (imported.dice_sides if imported else _USUAL_DIE),
        phases=counters.phases(scenario) if of_counters else _USUAL_PHASES,
        units={name: _unit(name, unit, scenario, sources) for name, unit in scenario.units.items()},
        powers=powers,
        turn_order=tuple(name for name in powers if not (imported and name in imported.without_turn)),
        prices={},
        starts={
            space: Start(each.owner, each.income, each.factory, each.air_base, each.naval_bases, at=each.span)
            for space, each in scenario.setup.items()
        },
        stacks=tuple(_stacks(scenario)),
        event_titles={name: event.titled(name) for name, event in scenario.events.items()},
        opaque=opaque,
        counter_game=of_counters,
        charts=dict(scenario.charts),
        dice_buttons=tuple(
            (int(count), int(sides)) for count, sides in (each.split("d") for each in scenario.rolls)
        ),
        at=scenario.span,
    )
    return replace(game, prices=_prices(game, scenario))


def image_folders(image: str, sources: Sources) -> tuple[Path, ...]:
    """An image that a variant names lies beside that variant."""
    homes = [each.path.parent for each in sources.variants if each.tree.span.file == span_of(image).file]
    return tuple(homes or [sources.folder, *(each.path.parent for each in sources.variants)])


def _about(scenario: Scenario, sources: Sources) -> About:
    lines = [
        *scenario.credits,
        *scenario.map.credits,
        *(line for each in sources.variants for line in each.credits),
    ]
    lines += [f"Licence: {scenario.licence}."] if scenario.licence else []
    variants = tuple((each.title, each.description) for each in sources.variants)
    return About(
        scenario.title, scenario.version, scenario.description, tuple(dict.fromkeys(lines)), variants
    )


def _powers(scenario: Scenario) -> dict[str, Power]:
    sides: dict[str, str] = {}
    for power in scenario.powers.values():
        sides.setdefault(loose(power.side), power.side)
    powers = {}
    listed = sorted(scenario.powers, key=lambda name: scenario.powers[name].plays_last)
    order = list(dict.fromkeys((*scenario.turn_order, *listed)))
    leaders = {name: scenario.powers[name].moves_with or name for name in order}
    for name in sorted(
        listed, key=lambda name: (order.index(leaders[name]), leaders[name] != name, order.index(name))
    ):
        power = scenario.powers[name]
        colour = power.colour or _PALETTE[listed.index(name) % len(_PALETTE)]
        powers[name] = Power(
            side=sides[loose(power.side)],
            capital=power.capital,
            money=power.money,
            technologies=tuple(dict.fromkeys(power.technologies)),
            adjective=power.adjective or name,
            colour=colour,
            roundel=power.roundel or (colour, "#f4efe2", colour),
            at=power.span,
        )
    return powers


def _unit(name: str, unit: written.Unit, scenario: Scenario, sources: Sources) -> Unit:
    def picture_of(entry: written.Unit | National) -> str | ImageFile | None:
        return ImageFile(entry.image, image_folders(entry.image, sources)) if entry.image else entry.picture

    national = {power: own for power, each in unit.national.items() if (own := picture_of(each))}
    # An imported game's gun may well fight too.
    is_unarmed = unit.never_fights and scenario.imported is None
    return Unit(
        domain=unit.domain,
        cost=unit.cost,
        attack=0 if is_unarmed else unit.attack,
        defence=0 if is_unarmed else unit.defence,
        move=unit.move,
        size=unit.size,
        abilities=unit.all_abilities(),
        look=UnitLook(
            unit.in_the_plural(name),
            picture_of(unit),
            unit.text,
            dict(unit.composition),
            unit.based_on,
            national,
        ),
        at=unit.span,
    )


def _prices(game: Ruleset, scenario: Scenario) -> dict[str, dict[str, int]]:
    prices: dict[str, dict[str, int]] = {power: {} for power in game.powers}
    for name, unit in scenario.units.items():
        for power in unit.bought_by.names(game) if unit.bought_by else game.powers:
            if power in game.turn_order and (price := unit.prices.get(power, unit.cost)):
                prices[power][name] = price
    return prices


def _stacks(scenario: Scenario) -> Iterator[Stack]:
    for space, start in scenario.setup.items():
        for force, units in ((start.owner, start.units), *start.forces.items()):
            yield from (
                Stack(space, unit, count, force, at=span_of(unit)) for unit, count in units.items() if count
            )
