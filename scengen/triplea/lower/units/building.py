"""What it takes to build a unit, and to keep it."""

from typing import assert_never

from scengen.ruleset import abilities as can
from scengen.ruleset.declarations import Phase
from scengen.triplea.attachment import Attachment
from scengen.triplea.lower.logic import unit_change
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target

_ANY_NUMBER = 9999


def lower(target: Target, unit: str, ability: can.BuildingAbility, options: Attachment) -> None:
    game, pieces, name = target.game, target.pieces, options.target
    match ability:
        case can.Scarce():
            options.set(maxBuiltPerPlayer=ability.most)
        case can.BuiltIn():
            pass  # `abilities.restrict_sites` has seen to it
        case can.NeedsNoFactory():
            options.set(
                isConstruction=True,
                constructionType=name,
                constructionsPerTerrPerTypePerTurn=1,
                maxConstructionsPerTypePerTerr=_ANY_NUMBER,
            )
        case can.Needs():
            target.document.switch_on("Unit Placement Restrictions")
            pieces.require_one_of(name, pieces.types(ability.units))
        case can.UsesUp():
            piece = pieces.by_name[name]
            options.add(
                "consumesUnits",
                *(f"{n}:{pieces.counterpart(piece, each)}" for each, n in ability.units.items()),
            )
        case can.AlsoCosts():
            target.shops.add_costs([name], {target.resources[each]: n for each, n in ability.amounts.items()})
        case can.Yields():
            options.add("createsResourcesList", *target.amounts(ability.amounts))
            if game.phases[0] is Phase.INCOME and not game.is_imported:
                _rest_at_the_end_of_turns(target, name, ability)
        case _:
            assert_never(ability)


def _rest_at_the_end_of_turns(target: Target, name: str, ability: can.Yields) -> None:
    """The step that ends a turn collects for units even where it collects nothing for land."""
    ends = [target.phase("EndTurn", power)[-1] for power in target.game.turn_order]
    label, option = f"{name} yields once", "createsResourcesList"
    target.logic.trigger(label, before(ends), None, unit_change([name], option, "-reset-"))
    restored = [f"{each}:{option}" for each in target.amounts(ability.amounts)]
    target.logic.trigger(label, after(ends), None, {"unitType": name, "unitProperty": restored})
