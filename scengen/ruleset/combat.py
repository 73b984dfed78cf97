"""The procedure of a battle: who fires at whom, in what order, and what is lost first."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, TypeAlias

from scengen.ruleset.abilities import AntiAir, Bombards, DetectsSubmarines, Expended, Submerges
from scengen.ruleset.geography import Domain
from scengen.ruleset.ruleset import Ruleset

Role: TypeAlias = Literal["attack", "defence"]
ROLES: tuple[Role, Role] = ("attack", "defence")


class Fire(Enum):
    CLOSE = auto()
    """By the units in the battle. The enemy picks the losses."""
    FROM_THE_SEA = auto()
    """By ships in the sea zone of a landing. The enemy picks the losses."""
    AT_EACH_AIRCRAFT = auto()
    """Each die is aimed at one aircraft, so there is nothing to pick."""


@dataclass(frozen=True)
class Volley:
    title: str
    role: Role
    units: tuple[str, ...]
    fire: Fire = Fire.CLOSE
    only_at: Domain | None = None
    if_facing: tuple[str, ...] = ()
    unless_facing: tuple[str, ...] = ()


@dataclass(frozen=True)
class Procedure:
    """A stage is some volleys. The units hit in it leave at its end, and so fire in it but not in the next."""

    opening: tuple[tuple[Volley, ...], ...]
    """Stages that come once."""
    each_round: tuple[tuple[Volley, ...], ...]
    combatants: tuple[str, ...]
    """Cheapest first, which is the order in which losses are proposed. Those without a price come last."""


def opponent(role: Role) -> Role:
    return "defence" if role == "attack" else "attack"


def procedure(game: Ruleset) -> Procedure:
    units = game.units
    combatants = [name for name, unit in units.items() if not (unit.has(AntiAir) or unit.has(Expended))]
    divers, hunters = tuple(game.units_with(Submerges)), tuple(game.units_with(DetectsSubmarines))
    others = tuple(name for name in combatants if name not in divers)
    guns = Volley("Anti-aircraft fire", "defence", tuple(game.units_with(AntiAir)), Fire.AT_EACH_AIRCRAFT)
    bombardment = Volley(
        "The bombardment scores", "attack", tuple(game.units_with(Bombards)), Fire.FROM_THE_SEA
    )
    first_strike = Volley(
        "The first strike scores", "attack", divers, only_at=Domain.SEA, unless_facing=hunters
    )
    exchange = (
        Volley(
            "The attacking submarines score",
            "attack",
            divers if hunters else (),
            only_at=Domain.SEA,
            if_facing=hunters,
        ),
        Volley("The attacker scores", "attack", others),
        Volley("The defending submarines score", "defence", divers, only_at=Domain.SEA),
        Volley("The defender scores", "defence", others),
    )
    return Procedure(
        _possible((guns,) if game.units_in(Domain.AIR) else (), (bombardment,)),
        (*_possible((first_strike,)), tuple(volley for volley in exchange if volley.units)),
        tuple(sorted(combatants, key=lambda name: (units[name].cost is None, units[name].cost or 0))),
    )


def _possible(*stages: tuple[Volley, ...]) -> tuple[tuple[Volley, ...], ...]:
    return tuple(stage for stage in stages if any(volley.units for volley in stage))
