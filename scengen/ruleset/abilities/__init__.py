"""What a unit can do beyond moving and rolling its die. Each ability says its own rule in words."""

from typing import TypeAlias

from scengen.ruleset.abilities.building import (
    AlsoCosts,
    BuiltIn,
    Needs,
    NeedsNoFactory,
    Scarce,
    UsesUp,
    Yields,
)
from scengen.ruleset.abilities.described import Described
from scengen.ruleset.abilities.fighting import (
    Becomes,
    Figures,
    Marine,
    National,
    OpeningFire,
    RollsDice,
    StrikesFirst,
    Suicide,
    Sways,
    Taken,
)
from scengen.ruleset.abilities.installations import (
    Blockades,
    CapturedAs,
    Construction,
    Damageable,
    Dogfights,
    GuardsItself,
    Produces,
    RaidTerms,
    Runway,
    Scrambles,
    Sited,
)
from scengen.ruleset.abilities.moving import Fuel, GivesMove, Lifts, Repairs, SlipsThrough, StackLimit
from scengen.ruleset.abilities.standard import (
    AntiAir,
    Blitzes,
    Bombards,
    Deck,
    DetectsSubmarines,
    Expended,
    LandsOnCarriers,
    NeverAttacks,
    Raids,
    Submerges,
    Supports,
    TakesHits,
    Transports,
)

__all__ = [
    "Ability",
    "AlsoCosts",
    "AntiAir",
    "Becomes",
    "Blitzes",
    "Blockades",
    "Bombards",
    "BuildingAbility",
    "BuiltIn",
    "CapturedAs",
    "Construction",
    "Damageable",
    "Deck",
    "Described",
    "DetectsSubmarines",
    "Dogfights",
    "Expended",
    "FightingAbility",
    "Figures",
    "Fuel",
    "GivesMove",
    "GuardsItself",
    "InstallationAbility",
    "LandsOnCarriers",
    "Lifts",
    "Marine",
    "MovingAbility",
    "National",
    "Needs",
    "NeedsNoFactory",
    "NeverAttacks",
    "OpeningFire",
    "Produces",
    "RaidTerms",
    "Raids",
    "Repairs",
    "RollsDice",
    "Runway",
    "Scarce",
    "Scrambles",
    "Sited",
    "SlipsThrough",
    "StackLimit",
    "StandardAbility",
    "StrikesFirst",
    "Submerges",
    "Suicide",
    "Supports",
    "Sways",
    "Taken",
    "TakesHits",
    "Transports",
    "UsesUp",
    "Yields",
]  # fmt: skip

StandardAbility: TypeAlias = (
    TakesHits
    | Blitzes
    | NeverAttacks
    | Supports
    | AntiAir
    | Raids
    | Expended
    | LandsOnCarriers
    | Transports
    | Deck
    | Submerges
    | DetectsSubmarines
    | Bombards
)
FightingAbility: TypeAlias = (
    National | Marine | Sways | OpeningFire | StrikesFirst | RollsDice | Becomes | Suicide | Taken
)
MovingAbility: TypeAlias = Lifts | SlipsThrough | GivesMove | Repairs | StackLimit | Fuel
BuildingAbility: TypeAlias = Scarce | BuiltIn | NeedsNoFactory | Needs | UsesUp | AlsoCosts | Yields
InstallationAbility: TypeAlias = (
    Blockades
    | CapturedAs
    | Construction
    | Damageable
    | Dogfights
    | GuardsItself
    | Produces
    | RaidTerms
    | Runway
    | Scrambles
    | Sited
)
Ability: TypeAlias = StandardAbility | FightingAbility | MovingAbility | BuildingAbility | InstallationAbility
