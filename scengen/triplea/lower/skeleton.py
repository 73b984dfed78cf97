"""The ordinary game: board, powers, units, turn and set-up, before any rule family or script."""

from lxml import etree

from scengen.art.choosing import unit_picture
from scengen.board import Layout
from scengen.game import Game
from scengen.model.units import Domain, Unit
from scengen.rules import turns
from scengen.triplea.attachment import Value, joined
from scengen.triplea.document import CANAL, SUPPORT, TECH, Document
from scengen.triplea.lower.pieces import MINOR, Piece
from scengen.triplea.lower.target import Target
from scengen.triplea.names import Names, identifier, territory_names, unused

# The end of each step's name, its delegate, and what players see.
PHASES = (
    ("Purchase", "Purchase", "Purchase"),
    ("CombatMove", "Move", "Combat move"),
    ("Battle", "Battle", "Battles"),
    ("NonCombatMove", "Move", "Non-combat move"),
    ("Place", "Place", "Place units"),
)
ORDINARY_PROPERTIES = (
    "Submersible Subs",
    "Unplaced units live when not placed",
    "Produce fighters on carriers",
    "Multiple AA Per Territory",
    "Units Repair Hits End Turn",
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


def ordinary_game(game: Game, layout: Layout, map_name: str) -> Target:
    document = Document(etree.Element("game"))
    document.add(document.root, "info", name=game.title, version=game.scenario.version)
    document.add(document.root, "loader", javaClass="games.strategy.triplea.TripleA")
    document.add(document.root, "triplea", minimumVersion="1.9")
    document.add("resourceList", "resource", name=document.new_id("PUs"))
    powers = {power: document.new_id(_unreserved(power)) for power in game.powers}
    names = Names(territory_names(game.map.spaces), powers, {})
    target = Target(game, layout, document, names)
    _powers(target)
    _units(target)
    _board(target)
    _sequence(target)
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
    """Once every type that they need exists."""
    for stack in target.game.stacks:
        name = target.pieces.type_of(stack.unit, stack.power, MINOR if stack.minor else "")
        target.put(stack.space, name, stack.power, stack.count)


def _unreserved(name: str) -> str:
    return unused(identifier(name), RESERVED)


def _powers(target: Target) -> None:
    game, document = target.game, target.document
    for power, details in game.powers.items():
        player = target.player(power)
        document.add("playerList", "player", name=player, optional=False)
        document.add("playerList", "alliance", player=player, alliance=identifier(game.side_of(power)))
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
            label = document.new_id(name)
            for zone in canal.joins:
                document.attach(CANAL, target.space(zone), f"{CANAL.name}_{label}").set(
                    canalName=label, landTerritories=joined(target.spaces(canal.controlled_by))
                )


def _units(target: Target) -> None:
    game, pieces = target.game, target.pieces
    for name, unit in game.units.items():
        parts = ", ".join(f"{count} {part}" for part, count in unit.composition.items())
        tooltip = " ".join(filter(None, (unit.text, parts and f"Made of {parts}.")))
        piece = Piece(_unreserved(name), target.everyone, name, unit_picture(game, name), tooltip=tooltip)
        created = pieces.create(piece, **_unit_options(unit))
        if unit.cost:
            target.shops.offer(target.players(), created, unit.cost)
    for name, unit in game.units.items():
        if unit.supports:
            giver = pieces.type_of(name, None)
            target.document.new_attachment(SUPPORT, giver, giver).set(
                unitType=joined(pieces.types(unit.supports)),
                faction="allied",
                side="offence",
                dice="strength",
                bonus=1,
                number=1,
                bonusType="support",
                players=joined(target.players()),
            )


def _unit_options(unit: Unit) -> dict[str, Value]:
    abilities: dict[str, Value] = {
        "isAir": unit.domain is Domain.AIR,
        "isSea": unit.domain is Domain.SEA,
        "hitPoints": unit.hits > 1 and unit.hits,
        "canBlitz": unit.blitzes,
        "transportCost": unit.domain is Domain.LAND and unit.size,
        "isStrategicBomber": unit.raids,
        "isSuicide": unit.expended,
        "isKamikaze": unit.expended,
        "carrierCost": int(unit.lands_on_carriers),
        "transportCapacity": unit.capacity,
        "carrierCapacity": unit.deck,
        "isSub": unit.submerges,
        "isDestroyer": unit.detects_submarines,
        "canBombard": unit.bombards,
    }
    if unit.anti_air:
        abilities |= {
            "isAAforCombatOnly": True,
            "isAAforBombingThisUnitOnly": True,
            "attackAA": unit.anti_air,
            "attackAAmaxDieSides": 6,
            "isInfrastructure": True,
            "canNotMoveDuringCombatMove": True,
        }
    figures: dict[str, Value] = {"movement": unit.move, "attack": unit.attack, "defense": unit.defence}
    return figures | {option: value for option, value in abilities.items() if value}


def _sequence(target: Target) -> None:
    steps = target.steps
    steps.new("gameInitDelegate", "Initialization", "Setting up", None).set("maxRunCount", "1")
    early_income = turns.collects_at_turn_start(target.game)
    for player in target.players():
        prefix = player[0].lower() + player[1:]
        if early_income:
            steps.new(f"{prefix}IncomeEndTurn", "EndTurn", "Collect income", player, skipPosting=True)
        for phase, delegate, display in PHASES:
            steps.new(prefix + phase, delegate, display, player)
        steps.new(f"{prefix}EndTurn", "NoPUEndTurn" if early_income else "EndTurn", "End of turn", player)
    steps.round_end()
    steps.delegate("Technology", "Research")  # the engine asks for it even in a game without research
