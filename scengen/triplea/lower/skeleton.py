"""The ordinary game: board, powers, units, turn and set-up, before any rule family or script."""

from lxml import etree

from scengen.art.choosing import unit_picture
from scengen.board import Layout
from scengen.ruleset import Ruleset
from scengen.ruleset.declarations import Unit
from scengen.ruleset.geography import Domain
from scengen.triplea.attachment import Value, joined
from scengen.triplea.document import CANAL, TECH, Document
from scengen.triplea.lower.abilities import ability_options, add_support
from scengen.triplea.lower.pieces import MINOR, Piece
from scengen.triplea.lower.sequence import add_sequence
from scengen.triplea.lower.target import Target
from scengen.triplea.names import KEYWORDS, Names, identifier, territory_names, unused, version_number

_USUAL_DIE = 6
ORDINARY_PROPERTIES = (
    "Submersible Subs",
    "Unplaced units live when not placed",
    "Multiple AA Per Territory",
    "Units Repair Hits End Turn",
    "Transport Restricted Unload",
)
# The engine's own names: a player or unit that took one would be mistaken for it.
RESERVED = (
    "Neutral",
    "Impassable",
    "PUs",
    "move",
    "battle",
    "tech",
    "place",
    "purchase",
    "politics",
    "endRound",
)


def ordinary_game(game: Ruleset, layout: Layout, map_name: str) -> Target:
    document = Document(etree.Element("game"))
    document.add(document.root, "info", name=game.title, version=version_number(game.about.version))
    document.add(document.root, "loader", javaClass="games.strategy.triplea.TripleA")
    document.add(document.root, "triplea", minimumVersion="1.9")
    if game.dice_sides != _USUAL_DIE:
        document.add(document.root, "diceSides", value=game.dice_sides)
    document.add("resourceList", "resource", name=document.new_id("PUs"))
    powers = {power: document.new_file_id(_unreserved(power)) for power in game.powers}
    names = Names(territory_names(game.map.spaces), powers, {})
    target = Target(game, layout, document, names)
    _powers(target)
    _units(target)
    _board(target)
    add_sequence(target)
    document.switch_on(*ORDINARY_PROPERTIES)
    # The engine gives a type of this name one hit or two by a property, whatever its own option says.
    if "battleship" in target.pieces.by_name:
        document.set_property(
            "Two hit battleship", target.pieces.options("battleship").number("hitPoints") > 1
        )
    document.set_property("neutralCharge", 0)
    document.set_property("mapName", map_name)
    return target


def place_units(target: Target) -> None:
    """This needs the types of minor nations, and of powers that scripts single out, to exist."""
    for stack in target.game.stacks:
        name = target.pieces.type_of(stack.unit, stack.power, MINOR if stack.minor else "")
        target.put(stack.space, name, stack.power, stack.count)


def _unreserved(name: str) -> str:
    plain = identifier(name)
    # The neutrals have pictures of their own, and Windows and macOS ignore letter case.
    return unused(plain, (*RESERVED, *KEYWORDS, *[plain] * (plain.lower() == "neutral")))


def _powers(target: Target) -> None:
    game, document = target.game, target.document
    alliances: dict[str, str] = {}
    for side in game.sides:
        alliances[side] = unused(identifier(side), alliances.values())
    for power, details in game.powers.items():
        player = target.player(power)
        document.add(
            "playerList", "player", name=player, optional=details.capital is None
        )  # the engine insists on the others' capitals
        document.add("playerList", "alliance", player=player, alliance=alliances[details.side])
        document.attachment(TECH, player).set(techCost=5)
        document.add(
            "initialize/resourceInitialize",
            "resourceGiven",
            player=player,
            resource="PUs",
            quantity=details.money,
        )


def _board(target: Target) -> None:
    game, document = target.game, target.document
    for space in game.map.spaces:
        document.add("map", "territory", name=target.space(space), water=game.map.is_sea(space))
    order = {space: index for index, space in enumerate(game.map.spaces)}
    for space in game.map.spaces:
        for other in sorted(game.graph.neighbours(space), key=order.__getitem__):
            if order[space] < order[other]:
                document.add("map", "connection", t1=target.space(space), t2=target.space(other))
    for space in game.map.spaces:
        owner = game.owner(space)
        if owner is not None:
            document.add(
                "initialize/ownerInitialize",
                "territoryOwner",
                territory=target.space(space),
                owner=target.player(owner),
            )
        if owner is not None or not game.map.is_sea(space):
            target.territory(space).set(production=game.value(space))
        if not game.map.is_passable(space):
            target.territory(space).set(isImpassable=True)
        if space in game.capitals:
            target.territory(space).set(capital=target.player(game.capitals[space]))
    for name, canal in game.map.canals.items():
        if canal.controlled_by:
            label = target.canals[name] = document.new_id(name)
            for zone in canal.joins:
                document.attach(CANAL, target.space(zone), f"{CANAL.name}_{label}").set(
                    canalName=label, landTerritories=joined(target.spaces(canal.controlled_by))
                )


def _units(target: Target) -> None:
    game, pieces = target.game, target.pieces
    for name, unit in game.units.items():
        parts = ", ".join(f"{count} {part}" for part, count in unit.look.composition.items())
        tooltip = " ".join(filter(None, (unit.look.text, parts and f"Made of {parts}.")))
        piece = Piece(_unreserved(name), target.everyone, name, unit_picture(game, name), tooltip=tooltip)
        created = pieces.create(piece, **_unit_options(game, unit))
        for price, powers in game.buyers(name).items():
            target.shops.offer(target.players(powers), created, price)
    add_support(target)


def _unit_options(game: Ruleset, unit: Unit) -> dict[str, Value]:
    options: dict[str, Value] = {"movement": unit.move, "attack": unit.attack, "defense": unit.defence}
    options |= {Domain.AIR: {"isAir": True}, Domain.SEA: {"isSea": True}}.get(
        unit.domain, {"transportCost": unit.size}
    )
    for ability in unit.abilities:
        options |= ability_options(ability, game)
    return options
