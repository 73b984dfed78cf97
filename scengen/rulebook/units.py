"""A card for each kind of unit and building."""

from collections.abc import Iterator

from scengen.art.choosing import building_picture, unit_picture
from scengen.game import Game
from scengen.model.units import Domain, Unit
from scengen.rulebook.blocks import Block, Heading, UnitCard, UnitCards
from scengen.rules.wording import building_name, capitalised, force, kinds, listing

_KINDS = {Domain.LAND: "Land unit", Domain.SEA: "Ship", Domain.AIR: "Aircraft"}
_NONE = "–"


def unit_cards(game: Game) -> Iterator[Block]:
    yield UnitCards(tuple(_card(game, name, unit) for name, unit in game.units.items()))
    if buildings := tuple(_buildings(game)):
        yield Heading("Buildings")
        yield UnitCards(buildings)


def _card(game: Game, name: str, unit: Unit) -> UnitCard:
    figures = (
        ("Cost", str(unit.cost or _NONE)),
        ("Attack", _NONE if unit.anti_air or unit.expended else str(unit.attack)),
        ("Defence", _NONE if unit.anti_air or unit.expended else str(unit.defence)),
        ("Move", str(unit.move)),
    )
    text = " ".join([*_abilities(game, name, unit), unit.text]).strip()
    composition = ", ".join(f"{count}\u00a0{part}" for part, count in unit.composition.items())
    return UnitCard(name, unit_picture(game, name), _KINDS[unit.domain], figures, text, composition)


def _abilities(game: Game, name: str, unit: Unit) -> Iterator[str]:
    if unit.hits > 1:
        yield f"It takes {unit.hits} hits to destroy, and is mended at the end of the turn."
    if unit.blitzes:
        yield "It may take an empty enemy territory and move on."
    if unit.supports:
        yield f"In attack, each gives +1 to one {listing(unit.supports, 'or')}."
    if supporters := [other for other, each in game.units.items() if name in each.supports]:
        yield f"It attacks at {unit.attack + 1} when paired with {listing(supporters, 'or')}."
    if unit.anti_air:
        yield (
            f"It fires once at each attacking aircraft, and hits on {unit.anti_air}"
            f"{' or less' if unit.anti_air > 1 else ''}. It moves only in the non-combat move, and is "
            "captured with its territory."
        )
    if unit.expended:
        yield "It only raids, for one die of damage, and is used up."
    elif unit.raids:
        yield "It may raid instead of fighting, for one die of damage."
    if unit.lands_on_carriers and any(other.deck for other in game.units.values()):
        yield "It may land on a carrier."
    if unit.capacity:
        yield _cargo(game, unit.capacity)
    if unit.deck:
        yield f"It carries {unit.deck} aircraft."
    if unit.submerges:
        hunters = [other for other, each in game.units.items() if each.detects_submarines]
        unless = f", unless an enemy {listing(hunters, 'or')} is there" if hunters else ""
        yield f"It strikes first and may submerge{unless}."
    if unit.detects_submarines and any(other.submerges for other in game.units.values()):
        yield "Enemy submarines lose their first strike, and cannot submerge."
    if unit.bombards:
        yield "It fires once in support of a landing."
    for key, advance in game.rules.research.advances.items() if game.rules.research else ():
        if name in advance.unlocks:
            yield f"It can be bought only with {advance.title or key}."


def _cargo(game: Game, room: int) -> str:
    by_size: dict[int, list[str]] = {}
    for name, unit in game.units.items():
        if unit.domain is Domain.LAND and unit.size <= room:
            by_size.setdefault(unit.size, []).append(name)
    if len(by_size) == 1:
        ((size, names),) = by_size.items()
        return f"It carries {listing((force(game, {name: room // size}) for name in names), 'or')}."
    sizes = "; ".join(f"{listing(names, 'or')} {size}" for size, names in sorted(by_size.items()))
    return f"It has room for {room} points of cargo" + (f": {sizes}." if sizes else ".")


def _buildings(game: Game) -> Iterator[UnitCard]:
    def card(kind: str, size: str, sizes: list[str], text: str, **figures: int | None) -> UnitCard:
        shown = tuple((capitalised(label), str(figure or _NONE)) for label, figure in figures.items())
        return UnitCard(
            building_name(kind, size, sizes), building_picture(kind, size, sizes), "Building", shown, text
        )

    if factories := game.rules.factories:
        for name, factory in factories.sizes.items():
            builds = "every unit" if factory.builds is None else kinds(game, factory.builds)
            text = f"It builds {builds}."
            if factory.unlimited:
                text += " It takes any number of its first owner’s units."
            if factory.cost and factory.sites:
                text += f" It may stand only in {listing(factory.sites, 'or')}."
            elif factory.cost:
                text += f" It needs land worth {factory.least_value} or more."
            yield card(
                "factory", name, list(factories.sizes), text, cost=factory.cost, upgrade=factory.upgrade_cost
            )
    if air_bases := game.rules.air_bases:
        for name, base in air_bases.sizes.items():
            text = f"It holds {base.capacity} aircraft. {base.capacity + 1} points of damage destroy it."
            yield card(
                "air base", name, list(air_bases.sizes), text, cost=base.cost, upgrade=base.upgrade_cost
            )
    if naval_bases := game.rules.naval_bases:
        text = "New ships enter play in the sea zone that it faces."
        yield UnitCard("naval base", "naval base", "Building", (("Cost", str(naval_bases.cost)),), text)
