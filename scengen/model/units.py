"""Kinds of unit."""

from dataclasses import replace

from pydantic import Field

from scengen.model.base import Count, Keyed, Many, Model, Name, Positive, Word
from scengen.model.references import PowerName, UnitName
from scengen.model.selectors import Powers
from scengen.ruleset import abilities as can
from scengen.ruleset.abilities import Ability
from scengen.ruleset.geography import Domain


class Unit(Model):
    """A unit hits if its die shows its strength or less."""

    domain: Word[Domain]
    cost: Positive | None = None
    """Without a cost it cannot be bought."""
    bought_by: Powers | None = None
    """Who may buy it. By default, every power."""
    prices: Keyed[PowerName, Positive] = Field(default_factory=dict)
    """What it costs the powers that do not pay `cost`."""
    attack: Count = 0
    defence: Count = 0
    move: Count = 1
    hits: Positive = 1
    """The hits that it takes to destroy. Damage is mended when the battle's turn ends."""
    picture: str | None = None
    """One of the bundled pictures; by default the one with the unit's name."""
    image: Name | None = None
    """A picture file beside this YAML file, in place of `picture`. It is shown on a disc of the owner's colour."""
    plural: Name | None = None
    """Its name in the plural, where adding an s is wrong."""
    text: str = ""
    """A remark for its card."""
    composition: Keyed[Name, Positive] = Field(default_factory=dict)
    """What it is made of, shown on its card."""

    blitzes: bool = False
    """It may take an empty enemy territory and move on."""
    never_attacks: bool = False
    """It does not move in the combat move."""
    supports: Many[UnitName] = ()
    """In attack, each gives +1 to one of these."""
    anti_air: Count = 0
    """It fires once at each attacking aircraft and hits on this. Such a gun does not otherwise fight, moves only
    in the non-combat move, and is captured with its territory."""
    size: Positive = 2
    """The room that a land unit takes on a transport."""

    raids: bool = False
    """It may bomb installations, for one die of damage."""
    expended: bool = False
    """An aircraft that only raids, is used up when it does, and so needs no place to land."""
    lands_on_carriers: bool = False

    capacity: Count = 0
    """Room for land units. A ship with room is a transport; any other is a warship."""
    deck: Count = 0
    """The number of aircraft that it carries."""
    submerges: bool = False
    """A submarine: it strikes first and may submerge, unless the enemy has a ship that detects it."""
    detects_submarines: bool = False
    bombards: bool = False
    """It fires once in support of a landing."""

    def abilities(self) -> dict[str, Ability]:
        """By the key that gives each."""
        stated: dict[str, Ability | None] = {
            "hits": can.TakesHits(self.hits) if self.hits > 1 else None,
            "blitzes": can.Blitzes(),
            "never_attacks": can.NeverAttacks(),
            "supports": can.Supports(tuple(dict.fromkeys(self.supports))),
            "anti_air": can.AntiAir(self.anti_air),
            "raids": can.Raids(),
            "expended": can.Expended(),
            "lands_on_carriers": can.LandsOnCarriers(),
            "capacity": can.Transports(self.capacity),
            "deck": can.Deck(self.deck),
            "submerges": can.Submerges(),
            "detects_submarines": can.DetectsSubmarines(),
            "bombards": can.Bombards(),
        }
        return {
            key: replace(each, at=self.span_of(key))
            for key, each in stated.items()
            if each and getattr(self, key)
        }

    def in_the_plural(self, name: str) -> str:
        return self.plural or (name if name.lower().endswith(("ry", "ia", "s", "men")) else f"{name}s")

    @property
    def never_fights(self) -> bool:
        """A gun, or a weapon that only raids, rolls no die in a battle."""
        return bool(self.anti_air or self.expended)
