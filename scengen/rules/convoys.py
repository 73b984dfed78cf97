"""Sea zones that pay their owner until an enemy warship takes them."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.rules.wording import kinds, listing

SECTION = "Convoys"


def routes_through(game: Game, zone: str) -> list[str]:
    return [name for name, route in game.map.convoy_routes.items() if zone in route.through]


def routes(game: Game) -> dict[str, list[str]]:
    """The map's routes that carry a convoy zone in this game, from port to port."""
    zones = game.rules.convoys.zones if game.rules.convoys else {}
    return {
        name: list(route.port_to_port)
        for name, route in game.map.convoy_routes.items()
        if any(zone in zones for zone in route.through)
    }


def clauses(game: Game) -> Iterator[Clause]:
    if (convoys := game.rules.convoys) is None:
        return
    by_owner = {
        power: listing(
            f"{name} ({zone.value})" for name, zone in convoys.zones.items() if zone.owner == power
        )
        for power in game.powers
        if any(zone.owner == power for zone in convoys.zones.values())
    }
    owners = "; ".join(f"{power}: {zones}" for power, zones in by_owner.items())
    text = f"A convoy zone is a sea zone whose value its owner collects with its income. {owners}."
    yield Clause("convoy.zones", SECTION, "Convoy zones", text)
    ways = "; ".join(
        f"{name}, from {way[0]} through {listing(way[1:-1])} to {way[-1]}"
        for name, way in routes(game).items()
    )
    text = f"Each convoy zone lies on a route, an unbroken chain of sea zones between two ports: {ways or 'none'}."
    yield Clause("convoy.routes", SECTION, "Routes", text)
    yield Clause(
        "convoy.capture",
        SECTION,
        "Taking a zone",
        "An enemy warship, which is any ship but a transport, takes a convoy zone as soon as it enters, unless a "
        "warship of the owner's side is there. The zone is marked and pays nobody.",
    )
    yield Clause(
        "convoy.defended",
        SECTION,
        "Escorts",
        "A zone cannot be taken while a warship of its owner's side is in it, even a submerged submarine.",
    )
    yield Clause(
        "convoy.pass-through",
        SECTION,
        "Sailing on",
        "The ship that takes a zone may stop there or sail on in the same combat move. The zone stays taken.",
    )
    yield Clause(
        "convoy.liberation",
        SECTION,
        "Freeing a zone",
        "A warship of the owner's side frees a taken zone by entering it when no enemy warship is there. The "
        "value goes back to the first owner, whichever ally freed it.",
    )
    if any(unit.submerges for unit in game.units.values()):
        hunters = [name for name, unit in game.units.items() if unit.detects_submarines]
        unless = f", unless the other side has {kinds(game, hunters, last='or')} there" if hunters else ""
        text = f"A raiding submarine may submerge{unless}. The zone stays taken until it leaves or is sunk."
        yield Clause("convoy.submerged", SECTION, "Submerged raiders", text)
