"""A card for each kind of unit and building."""

from collections.abc import Iterator

from scengen.art.choosing import unit_picture
from scengen.rulebook.blocks import Block, Heading, UnitCard, UnitCards
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Expended, Supports
from scengen.ruleset.buildings import AirBases, Factories, NavalBases, Size
from scengen.ruleset.declarations import Unit
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import listing, national_prices, plural

_KINDS = {Domain.LAND: "Land unit", Domain.SEA: "Ship", Domain.AIR: "Aircraft"}
_NONE = "–"


def unit_cards(game: Ruleset) -> Iterator[Block]:
    yield UnitCards(tuple(_card(game, name, unit) for name, unit in game.units.items()))
    if buildings := tuple(_buildings(game)):
        yield Heading("Buildings")
        yield UnitCards(buildings)


def _card(game: Ruleset, name: str, unit: Unit) -> UnitCard:
    prices = sorted(game.buyers(name))
    is_unarmed = (unit.fate or unit.has(Expended)) and not (unit.attack or unit.defence)
    figures = (
        ("Cost", " or ".join(map(str, prices)) or _NONE),
        ("Attack", _NONE if is_unarmed else str(unit.attack)),
        ("Defence", _NONE if is_unarmed else str(unit.defence)),
        ("Move", str(unit.move)),
    )
    text = " ".join(filter(None, [*_remarks(game, name, unit), unit.look.text]))
    composition = ", ".join(f"{count}\u00a0{part}" for part, count in unit.look.composition.items())
    return UnitCard(name, unit_picture(game, name), _KINDS[unit.domain], figures, text, composition)


def _remarks(game: Ruleset, name: str, unit: Unit) -> Iterator[str]:
    yield from (ability.words(game, name) for ability in unit.abilities)
    if givers := [giver for giver, support in game.abilities(Supports).items() if name in support.units]:
        partners = (f"another {giver}" if giver == name else giver for giver in givers)
        yield f"It attacks at {unit.attack + 1} when paired with {listing(partners, 'or')}."
    if prices := national_prices(game, name):
        yield f"It costs {prices}."
    for advance in game.advances.values():
        if name in advance.unlocks:
            yield f"It can be bought only with {advance.in_a_sentence}."


def _buildings(game: Ruleset) -> Iterator[UnitCard]:
    def card(size: Size, text: str) -> UnitCard:
        figures = (("Cost", str(size.cost or _NONE)), ("Upgrade", str(size.upgrade_cost or _NONE)))
        return UnitCard(size.name, size.picture, "Building", figures, text)

    if factories := game.mechanism(Factories):
        for factory in factories.sizes.values():
            builds = (
                "every unit"
                if factory.builds_everything
                else listing(plural(game, n) for n in factory.builds)
            )
            text = f"It builds {builds}."
            if factory.unlimited:
                text += " It takes any number of its first owner’s units."
            if factory.cost and factory.has_named_sites:
                text += f" It may stand only in {listing(factory.sites, 'or')}."
            elif factory.cost:
                text += f" It needs land worth {factory.least_value} or more."
            yield card(factory, text)
    if air_bases := game.mechanism(AirBases):
        for base in air_bases.sizes.values():
            yield card(
                base, f"It holds {base.capacity} aircraft. {base.capacity + 1} points of damage destroy it."
            )
    if naval_bases := game.mechanism(NavalBases):
        text = "New ships enter play in the sea zone that it faces."
        yield UnitCard("naval base", "naval base", "Building", (("Cost", str(naval_bases.cost)),), text)
