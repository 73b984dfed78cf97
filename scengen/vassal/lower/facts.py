"""The tables that describe the game and its starting position."""

from dataclasses import replace

from scengen.ruleset import Ruleset
from scengen.ruleset.footing import Footing, footing
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Minors
from scengen.ruleset.realms import Relations
from scengen.vassal.language.expressions import Expression, Lookup, Value, joined, listing
from scengen.vassal.language.text import as_html, identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Force, Target, ids

# One letter for each space of the map, in its order. The last stands for any greater distance, and for no way at all.
_DISTANCES = "abcdefghijklmnopqrstuvwxyz"
OUT_OF_REACH = len(_DISTANCES) - 1
_ROWS, _FOOTING = Lookup("Steps"), Lookup("Footing")


def distance(domain: Value, start: Value, end: Expression) -> Expression:
    place = s.INDEX[end]
    letter = _ROWS[joined(domain, "_", start)].method("substring", place, place + 1)
    return Expression(f'"{_DISTANCES}"').method("indexOf", letter)


def distance_for_unit(game: Ruleset, start: Value, end: Expression) -> Expression:
    """For the kind of unit `WHAT`."""
    is_plain = all(footing(game, unit).is_plain for unit in game.units)
    return distance((s.DOMAIN_OF if is_plain else _FOOTING)[s.WHAT], start, end)


def force_name(game: Ruleset, force: Force) -> str:
    if force.is_minor:
        return f"{game.required(Minors).name} {force.unit}"
    return f"{game.powers[force.power].adjective if force.power else 'Neutral'} {force.unit}"


def counted(number: Expression, force: Value) -> Expression:
    """Such as "3 German tanks"."""
    return joined(number, " ", number.equals(1).then(s.FORCE_NAME[force], s.FORCE_PLURAL[force]))


def power_id(power: str | None) -> str:
    return identifier(power) if power else s.NOBODY


def lower(target: Target) -> None:
    _spaces(target)
    of_forces(target)


def of_forces(target: Target) -> None:
    _powers(target)
    game = target.game
    for table, figure in (
        (s.ATTACK, "attack"),
        (s.DEFENCE, "defence"),
        (s.RANGE, "move"),
        (s.DOMAIN_OF, "domain"),
    ):
        target.fill(table, {identifier(name): getattr(unit, figure) for name, unit in game.units.items()})
    forces = {force.id: force for force in target.forces}
    target.fill(s.FORCE_NAME, {key: as_html(force_name(game, force)) for key, force in forces.items()})
    plurals = {key: replace(force, unit=game.units[force.unit].look.plural) for key, force in forces.items()}
    target.fill(s.FORCE_PLURAL, {key: as_html(force_name(game, force)) for key, force in plurals.items()})
    target.fill(s.FORCE_TYPE, {key: identifier(force.unit) for key, force in forces.items()})
    target.fill(s.FORCE_POWER, {key: power_id(force.power) for key, force in forces.items()})
    target.fill(s.FORCE_IS_MINOR, {key: int(force.is_minor) for key, force in forces.items()})


def _spaces(target: Target) -> None:
    game = target.game
    spaces = {identifier(space): space for space in game.map.spaces}
    target.fill(s.SPACE_NAME, {key: as_html(space) for key, space in spaces.items()})
    target.fill(s.INDEX, {key: index for index, key in enumerate(spaces)})
    target.fill(s.IS_SEA, {key: int(game.map.is_sea(space)) for key, space in spaces.items()})
    target.fill(s.VALUE, {key: game.value(space) for key, space in spaces.items()})
    target.fill(
        s.NEIGHBOURS, {key: listing(ids(game.graph.neighbours(space))) for key, space in spaces.items()}
    )
    for table, holder in ((s.OWNER, game.owner), (s.FIRST_OWNER, game.first_owner)):
        target.fill(table, {key: power_id(holder(space)) for key, space in spaces.items()})
    names = {Footing(domain): domain.value for domain in Domain}
    footings = {unit: footing(game, unit) for unit in game.units}
    for each in footings.values():
        names.setdefault(each, f"footing{len(names)}")
    if len(names) > len(Domain):
        target.fill(_FOOTING, {identifier(unit): names[each] for unit, each in footings.items()})
    for each, name in names.items():
        target.fill(_ROWS, {f"{name}_{key}": _row(game, each, space) for key, space in spaces.items()})


def _powers(target: Target) -> None:
    game = target.game
    powers = {identifier(power): power for power in game.powers}
    target.fill(s.POWER_NAME, {key: as_html(power) for key, power in powers.items()} | {s.NOBODY: "nobody"})
    target.fill(
        s.SIDE_OF, {key: identifier(game.side_of(p)) for key, p in powers.items()} | {s.NOBODY: s.NOBODY}
    )
    target.fill(s.CAPITAL_OF, {identifier(power): identifier(seat) for seat, power in game.capitals.items()})
    target.fill(s.SEAT_OF, {identifier(seat): identifier(power) for seat, power in game.capitals.items()})
    target.fill(s.CASH, {key: game.powers[power].money for key, power in powers.items()})
    target.fill(s.INCOME, {key: game.income(power) for key, power in powers.items()} | {s.NOBODY: 0})
    land = {
        key: sum(game.value(t) for t in game.map.territories if game.owner(t) == p)
        for key, p in powers.items()
    }
    target.fill(s.LAND_VALUE, land | {s.NOBODY: 0})
    relations = {
        f"{a}_with_{b}": game.starting_relation(powers[a], powers[b]) for a in powers for b in powers
    }
    target.fill(s.RELATION, relations | {f"{key}_with_{s.NOBODY}": "war" for key in powers})
    for key, power in powers.items() if game.mechanism(Relations) else ():
        kinds = {other: game.starting_kind(power, powers.get(other, "")) for other in (*powers, s.NOBODY)}
        target.fill(
            s.RELATION_KIND, {f"{key}_with_{o}": identifier(kind or "usual") for o, kind in kinds.items()}
        )
    known = {key: listing(ids(game.powers[power].technologies)) for key, power in powers.items()}
    target.fill(s.KNOWN, known | {s.NOBODY: ""})


def _row(game: Ruleset, way: Footing, start: str) -> str:
    graph, domain = game.graph, way.domain
    steps = way.distances(game, start, OUT_OF_REACH)
    if domain is Domain.LAND and game.map.is_sea(start):
        # Cargo goes where its ship does, and steps ashore, at no cost to itself.
        steps = dict.fromkeys(
            (
                *game.map.sea_zones,
                *(t for t in graph.shores(start) if t in graph.view(domain) and way.allows(start, t)),
            ),
            0,
        )
    elif domain is Domain.LAND and steps:
        steps |= {zone: 1 for zone in graph.coasts(start) if way.allows(start, zone)}
    return "".join([_DISTANCES[steps.get(space, OUT_OF_REACH)] for space in game.map.spaces])
