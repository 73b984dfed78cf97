"""Adjusts entries so that they agree with the rest of their game, and most games are valid.

Each function is given the game's writer, an entry and the entry's path. An entry of a model that is not listed stays
as it was drawn. Now and then a listed one does too, so that what is taken for invalid here is tried as well.
"""

import networkx as nx

from scengen.families import AirBases, Minors, Neutrals
from scengen.families.ground import BorderKind
from scengen.families.mines import MineWork
from scengen.families.neutrals.terms import Nation
from scengen.families.tallies import Track
from scengen.game import scenario
from scengen.model import board_map, conditions, effects, scripts, selectors, units
from scengen.model.calendar import Calendar
from scengen.model.effects.tallies import MoveCounter
from scengen.model.modifiers import FixedPlaces
from scengen.model.references import Kind
from scengen.model.unit_parts import Support
from tests.generated.writer import NothingToNameError

ABILITIES = {
    "land": ("blitzes", "anti_air", "marine"),
    "air": ("raids", "expended", "lands_on_carriers"),
    "sea": ("capacity", "deck", "submerges", "detects_submarines", "bombards", "slips_through"),
}
PHASES = [
    ["combat move", "battles", "non-combat move", "purchase", "placement"],
    ["income", "purchase", "placement", "combat move", "battles", "non-combat move"],
    ["purchase", "combat move", "battles", "placement", "non-combat move"],
]


def drop(entry, *keys):
    for key in keys:
        entry.pop(key, None)


def _others(names, name):
    return [each for each in names if each != name]


def territory(w, entry, path):
    earlier = w.land[: w.land.index(path[-1])]
    entry["borders"] = _others(entry.get("borders", []), path[-1])[:1]
    if earlier and w.happens(0.85):
        entry["borders"].append(w.pick(earlier[-3:]))
    if w.seas and not entry.get("coasts") and w.happens(0.6):
        entry["coasts"] = [w.pick(w.seas)]
    if path[-1] in w.land[: len(w.powers)] or w.happens(0.7):
        drop(entry, "impassable")


def sea_zone(w, entry, path):
    earlier = w.seas[: w.seas.index(path[-1])]
    entry["borders"] = _others(entry.get("borders", []), path[-1]) + (earlier[-1:] if w.happens(0.8) else [])


def whole_map(w, entry, path):
    graph = nx.Graph()
    graph.add_edges_from(
        (a, b) for a, zone in entry.get("sea_zones", {}).items() for b in zone.get("borders", ())
    )
    graph.add_nodes_from(w.seas)
    coasts = {name: each["coasts"] for name, each in entry["territories"].items() if each.get("coasts")}
    for name, canal in list(entry.get("canals", {}).items()):
        if len(w.seas) > 1:
            canal["joins"] = w.some(w.seas, 2)
        else:
            del entry["canals"][name]
    for name, route in list(entry.get("convoy_routes", {}).items()):
        ports = w.some(coasts, 2)
        if len(ports) == 2 and nx.has_path(graph, *(ends := [coasts[port][0] for port in ports])):
            route.update({"from": ports[0], "to": ports[1], "through": nx.shortest_path(graph, *ends)})
        else:
            del entry["convoy_routes"][name]


def calendar(w, entry, path):
    seasons = w.declared[Kind.SEASON]
    drop(entry, "seasons")
    if tuple(seasons) != Calendar.model_fields["seasons"].default:
        entry["seasons"] = seasons
    entry["start"] = f"{w.pick(seasons)} {w.pick([1900, 1941, 1941, 1, 0, 9999, 999999])}"
    if not w.happens(0.2):
        drop(entry, "era", "years")


def unit(w, entry, path):
    for domain, abilities in ABILITIES.items():
        drop(entry, *(abilities if entry["domain"] != domain else ()))
    sides = w.game.get("dice", 6)
    for figures in (entry, entry.get("opening_fire", {}), *entry.get("national", {}).values()):
        keys = ("attack", "defence", "anti_air", "strength")
        figures |= {key: min(figures[key], sides) for key in keys if key in figures}
        if "image" in figures:
            figures["image"] = w.OWN_PICTURE
    if not entry.get("anti_air"):
        drop(entry, "shots", "targets")
    if any(map(entry.get, ("anti_air", "expended", "when_taken"))):
        drop(entry, "opening_fire", "first_strike", "becomes", "suicide", "dice", "marine")
    drop(entry, *(["lifts"] if entry["domain"] == "sea" else []))
    drop(entry.get("also_costs", {}), "money")
    if entry.get("expended"):
        entry["raids"] = True
    if "picture" in entry and w.happens(0.8):
        entry["picture"] = w.pick(["infantry", "bomber", "carrier"])
    if w.happens(0.6):
        entry.setdefault("cost", 3)


def unit_relations(w):
    """Once all units have their domains."""
    names = list(w.game.get("units", {}))
    for index, (name, entry) in enumerate(w.game.get("units", {}).items()):
        alike = [each for each in w.of_domain(entry["domain"]) if each not in names[index:]]
        for key in {"based_on", "becomes"}.intersection(entry):
            entry.update({key: w.pick(alike)}) if alike else drop(entry, key)
        ashore = w.of_domain("land") + w.of_domain("air")
        fitting = {
            "targets": w.of_domain("air"),
            "lifts": w.of_domain("land"),
            "needs": ashore,
            "repairs": [each for each in w.units if w.units[each].get("hits", 1) > 1],
            "built_in": w.seas if entry["domain"] == "sea" else w.land,
        }
        entry |= {key: w.some(fitting[key], len(entry[key])) for key in fitting if key in entry}
        used = entry.get("uses_up", {})
        drop(used, *[each for each in used if each == name or (each in ashore) != (name in ashore)])


def support(w, entry, path):
    drop(entry, "to", "against")
    entry[w.pick(["to", "against"])] = w.some(w.declared[Kind.UNIT], 2)


def _links(w):
    return [
        [name, other]
        for name, each in w.game["map"]["territories"].items()
        for other in each.get("borders", ())
    ]


def border_kind(w, entry, path):
    entry["between"] = w.some(_links(w), 3)


def whole_game(w, entry, path):
    unit_relations(w)
    if entry.get("phases"):
        entry["phases"] = w.pick(PHASES)
    graph = nx.Graph(_links(w))
    lines = [
        way for _, ways in nx.all_pairs_shortest_path(graph) for way in ways.values() if 2 < len(way) < 17
    ]
    entry |= {"railways": {name: w.pick(lines) for name in entry.get("railways", ()) if lines}}


def power(w, entry, path):
    index, sides = w.powers.index(path[-1]), w.declared[Kind.SIDE]
    entry["side"] = sides[index % len(sides)]
    drop(entry, "capital")
    if entry.pop("moves_with", None) and index >= len(sides):
        entry["moves_with"] = w.powers[index % len(sides)]
    if index < len(w.land) and w.happens(0.8):
        entry["capital"] = w.land[index]


def minors(w, entry, path):
    free = [name for name in w.land if name not in w.capitals]
    for nation in entry["nations"]:
        entry["nations"][nation] = [free.pop()] if free and not w.happens(w.emptiness) else []


def air_bases(w, entry, path):
    for key in {"fighters", "bombers"}.intersection(entry):
        entry[key] = w.of_domain("air", entry[key])


def mine_work(w, entry, path):
    entry["by"] = w.of_domain("sea", entry["by"]) or [w.pick(w.of_domain("sea"))]


def nation(w, entry, path):
    if w.happens(0.7):
        entry["land"] = [w.pick(w.land[-2:]), *entry["land"][1:]]


def neutrals(w, entry, path):
    if entry.get("garrison") in w.of_domain("sea"):
        drop(entry, "garrison")


def owner_of(w, space):
    """Who must hold the territory, or else who does."""
    family = w.game.get("rules", {}).get("minors", {"nations": {}})
    if any(space in land for land in family["nations"].values()):
        return family["controller"]
    return w.capitals.get(space) or (
        w.pick(w.powers) if w.happens(0.4 if space in w.land[-2:] else 0.8) else None
    )


def start(w, entry, path):
    space = path[-1]
    if space in w.seas:
        drop(entry, *_others(entry, "forces"))
        holder = w.pick(w.powers)
        if "forces" not in entry and w.happens(0.5):
            entry["forces"] = {holder: dict.fromkeys(w.some(w.units, 4), 1)}
    else:
        holder = entry.pop("owner", None) if w.board else owner_of(w, space)
        drop(entry, "owner")
        entry |= {"owner": holder} if holder else {}
        if not w.board and w.happens(0.6):
            entry.setdefault("income", w.pick(range(1, 9)))
        if space in w.capitals and w.happens(0.7):
            entry.setdefault("factory", w.pick(w.declared[Kind.FACTORY_SIZE]))
        written = w.game["map"]["territories"][space]
        if written.get("impassable"):
            drop(entry, "units", "forces", "factory", "air_base", "naval_bases")
        if entry.get("naval_bases"):
            coasts = written.get("coasts", []) if "naval_bases" in w.game.get("rules", {}) else []
            entry["naval_bases"] = list(dict.fromkeys(coasts))[: len(entry["naval_bases"])]
    for who in list(entry.get("forces", ())):
        if w.side_of(who) != w.side_of(holder):
            del entry["forces"][who]
    for stack in (entry.get("units", {}), *entry.get("forces", {}).values()):
        drop(stack, *[name for name in stack if (w.units[name].get("domain") == "sea") != (space in w.seas)])
        # Thousands of pieces take seconds to write, so most games do without.
        stack |= {name: 7 for name, count in stack.items() if count > 121 and w.happens(0.9)}
        for ship in [w.units[name] for name, count in stack.items() if count]:
            cargo = [
                name
                for name in w.of_domain("land")
                if w.units[name].get("size", 2) <= ship.get("capacity", 0)
            ]
            cargo += [name for name in w.units if w.units[name].get("lands_on_carriers") and ship.get("deck")]
            stack |= {w.pick(cargo): 1} if cargo and w.happens(0.7) else {}


def event(w, entry, path):
    drop(entry.get("also_costs", {}), "money")
    if "offered_to" in entry and w.happens(0.6):
        drop(entry, "when", "turn")
    else:
        drop(entry, "offered_to", "cost", "also_costs", "group")
    if entry.get("when", "round").startswith("round"):
        drop(entry, "turn")
    if "times" in entry and w.happens(0.4):
        entry["times"] = "always"
    if any("win" in effect for effect in entry.get("do", ())):
        entry["if"] = {"from": "round 2"} | (entry.get("if", {}) if w.happens(0.3) else {})


def condition(w, entry, path):
    if path[0] == "events" and "happened" in entry:
        events = w.declared[Kind.EVENT]
        entry["happened"] = [name for name in entry["happened"] if name in events[: events.index(path[1])]]
    for key in ("from", "until"):
        if key in entry:
            number = abs(entry[key]) % 10_000
            entry[key] = f"round {number}"
            if (dates := w.game.get("calendar")) and w.happens(0.5):
                year = min(int(dates["start"].split()[-1]) + number // 2, 999_999)
                entry[key] = w.pick([f"{w.pick(w.declared[Kind.SEASON])} {year}", str(year)])


def one_power(w, entry, path):
    drop(entry, "named", "controller_of")
    entry |= {"controller_of": w.pick(w.land)} if w.happens(0.25) else {"named": w.pick(w.powers)}


def _confined(w, entry, key, kind):
    spaces = w.seas if kind == "sea" else w.passable
    places = entry[key] if isinstance(entry.get(key), dict) else {"named": entry.get(key, [])}
    if kind == "sea":
        drop(places, "original_land_of", "held_by", "next_to_land_of")
    if not spaces:
        raise NothingToNameError
    if places.get("named") and not set(places["named"]).intersection(spaces):
        places["named"] = [*places["named"], w.pick(spaces)]
    is_pure = places.get("named") and set(places["named"]) <= set(spaces)
    entry[key] = places if is_pure and "kind" not in places else places | {"kind": kind}


def place(w, entry, path):
    at_sea = {name: w.units[name].get("domain") == "sea" for name in entry["place"]}
    first = next(iter(at_sea.values()))
    drop(entry["place"], *[name for name in at_sea if at_sea[name] != first])
    _confined(w, entry, "in", "sea" if first else "land")


def _needs(family, then=None):
    def steer(w, entry, path):
        if family and family not in w.game.get("rules", {}):
            raise NothingToNameError
        if then:
            _confined(w, entry, *then)

    return steer


def script_places(entry, notes):
    """Leaves out of fixed places what changes in play."""
    if FixedPlaces.__metadata__[0] in notes:
        drop(entry, *[key for key in entry if selectors.Places.model_construct(**{key: "x"}).changes_in_play])


STEERING = {
    board_map.Territory: territory,
    board_map.SeaZone: sea_zone,
    board_map.BoardMap: whole_map,
    Calendar: calendar,
    units.Unit: unit,
    Support: support,
    BorderKind: border_kind,
    Track: lambda w, entry, path: entry.update(start=min(entry.get("start", 0), entry.get("most", 10))),
    MoveCounter: lambda w, entry, path: drop(entry, *(["by"] if "to" in entry else [])),
    scenario.Scenario: whole_game,
    scenario.Power: power,
    scenario.Start: start,
    scenario.WrittenClause: lambda w, entry, path: entry.setdefault("text", w.text()),
    Minors: minors,
    AirBases: air_bases,
    MineWork: mine_work,
    Nation: nation,
    Neutrals: neutrals,
    scripts.Event: event,
    conditions.Condition: condition,
    selectors.OnePower: one_power,
    effects.Place: place,
    effects.Give: _needs(None, ("give", "land")),
    effects.Build: _needs(None, ("in", "land")),
    effects.LayMines: _needs("mines", ("mine", "sea")),
    effects.Discover: _needs("research"),
    effects.ResearchRolls: _needs("research"),
    effects.CopyAdvance: _needs("research"),
}
