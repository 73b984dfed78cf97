"""The procedure of a battle: who fires at whom, in what order, and what is lost first."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, TypeAlias

from scengen.ruleset.abilities import (
    AntiAir,
    Bombards,
    DetectsSubmarines,
    Expended,
    OpeningFire,
    StrikesFirst,
    Submerges,
    Suicide,
)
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
    AIMED = auto()
    """The same, with a limit to the shots or to the kinds of target."""
    AIMED_EACH_ROUND = auto()
    SPENT = auto()
    """No fire: the units are lost."""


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


@dataclass(frozen=True)
class Salvo:
    """Aimed fire by one kind of unit."""

    unit: str
    strength: int
    shots: int | None
    targets: tuple[str, ...]


def salvos(game: Ruleset, role: Role, fire: Fire = Fire.AIMED) -> list[Salvo]:
    guns = (
        Salvo(name, gun.strength, gun.shots, gun.targets or game.units_in(Domain.AIR))
        for name, gun in game.abilities(AntiAir).items()
        if gun.is_limited and role == "defence" and fire is Fire.AIMED
    )
    others = (
        Salvo(name, each.strength, each.shots, each.targets)
        for name, each in game.abilities(OpeningFire).items()
        if each.role in (role, "both") and each.every_round == (fire is Fire.AIMED_EACH_ROUND)
    )
    return [salvo for salvo in (*guns, *others) if salvo.targets]


def opponent(role: Role) -> Role:
    return "defence" if role == "attack" else "attack"


def procedure(game: Ruleset) -> Procedure:
    units = game.units
    combatants = [name for name, unit in units.items() if not (unit.fate or unit.has(Expended))]
    divers, hunters = tuple(game.units_with(Submerges)), tuple(game.units_with(DetectsSubmarines))
    quick = tuple(name for name in game.units_with(StrikesFirst) if name in combatants and name not in divers)
    others = tuple(name for name in combatants if name not in divers)
    plain_guns = tuple(name for name, gun in game.abilities(AntiAir).items() if not gun.is_limited)
    guns = Volley("Anti-aircraft fire", "defence", plain_guns, Fire.AT_EACH_AIRCRAFT)
    bombardment = Volley(
        "The bombardment scores", "attack", tuple(game.units_with(Bombards)), Fire.FROM_THE_SEA
    )
    first_strike = Volley(
        "The first strike scores", "attack", divers, only_at=Domain.SEA, unless_facing=hunters
    )
    quick_strike = Volley("The first strike scores", "attack", quick, unless_facing=hunters)
    exchange = (
        Volley(
            "The attacking submarines score",
            "attack",
            divers if hunters else (),
            only_at=Domain.SEA,
            if_facing=hunters,
        ),
        Volley("The attacker scores", "attack", quick if hunters else (), if_facing=hunters),
        Volley("The attacker scores", "attack", tuple(name for name in others if name not in quick)),
        Volley("The defending submarines score", "defence", divers, only_at=Domain.SEA),
        Volley("The defender scores", "defence", others),
        Volley("Lost in their own attack", "attack", game.units_with(Suicide), Fire.SPENT),
    )
    return Procedure(
        _possible(*_aimed(game, Fire.AIMED), (guns,) if game.units_in(Domain.AIR) else (), (bombardment,)),
        (
            *_possible(*_aimed(game, Fire.AIMED_EACH_ROUND), (first_strike, quick_strike)),
            tuple(volley for volley in exchange if volley.units),
        ),
        tuple(sorted(combatants, key=lambda name: (units[name].cost is None, units[name].cost or 0))),
    )


def _aimed(game: Ruleset, fire: Fire) -> Iterator[tuple[Volley]]:
    for role in ROLES:
        units = dict.fromkeys(each.unit for each in salvos(game, role, fire))
        yield (Volley("Opening fire", role, tuple(units), fire),)


def _possible(*stages: tuple[Volley, ...]) -> tuple[tuple[Volley, ...], ...]:
    manned = (tuple(volley for volley in stage if volley.units) for stage in stages)
    return tuple(filter(None, manned))
