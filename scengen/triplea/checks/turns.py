"""The sequence of steps, and what a player needs in order to take a turn."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, suggest
from scengen.triplea.checks import engine
from scengen.triplea.checks.future import BUYING, RAIDS, Future
from scengen.triplea.checks.settings import UNKNOWN_PROPERTY
from scengen.triplea.checks.subject import Subject
from scengen.triplea.reading import Element

BROKEN_STEP = Fault(
    "broken-step",
    Severity.ERROR,
    """TripleA tells from the end of a step's name what to ask of a player: `Purchase`, `CombatMove`, `Battle`,
    `NonCombatMove`, `Place`, `EndTurn` and so on. This step's name does not fit its delegate, or it has no player,
    so the game stops there. It is a warning for a player who can buy units and never place them.""",
)
NO_CAPITAL = Fault(
    "player-without-capital",
    Severity.ERROR,
    """A player has no capital and is not `optional`. TripleA stops with "Capital not found" when that player
    buys or collects income. It is a warning where a trigger may give it one in time, and for a player who does neither,
    since the computer's players and the
    capture of that player's land can fail in the same way.""",
)
IDLE_REPAIR = Fault(
    "repair-without-effect",
    Severity.WARNING,
    """A unit can be bombed, and the game has no repair rules, or only rules for a unit that never comes into play,
    such as `factory_hit`. Its damage can then never be repaired.""",
)
_PLACING = ("PlaceDelegate", "NoAirCheckPlaceDelegate", "BidPlaceDelegate")
_EARNING = ("EndTurnDelegate", "NoPUEndTurnDelegate")
# From `TripleAPlayer.startImpl`. A step whose name ends in `TechActivation` asks nothing of anybody.
_ENDINGS = {
    "TechnologyDelegate": ("Tech",),
    **dict.fromkeys(BUYING, ("Purchase", "Bid")),
    "MoveDelegate": ("CombatMove",),
    "BattleDelegate": ("Battle",),
    **dict.fromkeys(_PLACING, ("Place",)),
    "PoliticsDelegate": ("Politics",),
    "UserActionDelegate": ("UserActions",),
    **dict.fromkeys(_EARNING, ("EndTurn",)),
}


def check(game: Subject, future: Future) -> Iterator[Finding]:
    for step in game.xml.find_all("gamePlay/sequence/step"):
        yield from _step(game, step)
    placers, buyers = game.players_with(*_PLACING), game.players_with("PurchaseDelegate")
    shops = {each.get("player"): each for each in game.xml.find_all("production/playerProduction")}
    for player in (name for name in buyers if name not in placers and name in shops and placers):
        if any(
            owner == player and origin.element.get("resourceOrUnit")
            for (owner, _), origin in future.units.items()
        ):
            yield BROKEN_STEP.found(
                f"{player} can buy units, and has no step in which to place them",
                at=game.at(buyers[player]),
                help="add a step whose name ends in Place, or correct the player of the one that was meant",
                subjects=[player],
                severity=Severity.WARNING,
            )
    yield from _capitals(game)
    yield from _repairs(game, future)


def _step(game: Subject, step: Element) -> Iterator[Finding]:
    name, delegate = step.get("name", ""), game.delegate_classes.get(step.get("delegate", ""), "")
    settings = {each.get("name", ""): each for each in game.xml.find_all("stepProperty", step)}
    for key in (key for key in settings if key and key not in engine.STEP_PROPERTIES):
        at, remedy = game.at(settings[key], key), suggest(key, engine.STEP_PROPERTIES)
        yield UNKNOWN_PROPERTY.found(f'no step has a property "{key}"', at=at, help=remedy, subjects=[key])
    endings = _ENDINGS.get(delegate)
    if endings is None or not name:
        return
    if delegate == "MoveDelegate" and "combatMove" in settings:
        endings = ("Move",)
    player = game.players.get(step.get("player", ""))
    if not step.get("player", "").strip():
        if delegate in ("MoveDelegate", *BUYING, *_EARNING):
            yield BROKEN_STEP.found(
                f"{name} has no player", at=game.at(step), help='add player="..."', subjects=[name]
            )
    elif player is not None and not name.endswith((*endings, "TechActivation")):
        # The computer's players pass over a step that they do not know, and so does anybody with nothing to decide.
        is_asked = delegate in ("MoveDelegate", "PurchaseDelegate", "PlaceDelegate", *_EARNING)
        is_human = (
            player.get("isHidden", "").lower() != "true" and player.get("defaultType", "Human") == "Human"
        )
        if is_asked and is_human:
            yield BROKEN_STEP.found(
                f"TripleA cannot tell from the name {name} that this is a step of a {delegate}",
                at=game.at(step, name),
                help=f"end its name in {' or '.join(endings)}, here and wherever a trigger's `when` names it",
                subjects=[name],
            )


def _capitals(game: Subject) -> Iterator[Finding]:
    seats = {land.get("capital") for land in game.of_class("TerritoryAttachment")}
    later = {change.value for change in game.changes_of.get(("territoryAttachment", "capital"), ())}
    earners = game.players_with(*BUYING[:1], *_EARNING)
    for name, player in game.players.items():
        is_in_play = name in earners or name in game.owners.values()
        if name not in seats and is_in_play and player.get("optional", "").lower() != "true":
            yield NO_CAPITAL.found(
                f"{name} has no capital" + " until a trigger gives it one" * (name in later),
                at=game.at(player, name),
                help=f'give one of its territories <option name="capital" value="{name}"/>, or write optional="true"',
                subjects=[name],
                severity=None if name in earners and name not in later else Severity.WARNING,
            )


def _repairs(game: Subject, future: Future) -> Iterator[Finding]:
    if not game.can_be_on(RAIDS):
        return
    results = {
        result.get("resourceOrUnit", ""): result
        for result in game.xml.find_all("production/repairRule/result")
    }
    targets = sorted(
        u for u in future.unit_types - results.keys() if game.unit_is(u, "isFactory", "canBeDamaged")
    )
    can_raid = any(game.unit_is(unit, "isStrategicBomber", "isRocket") for unit in future.unit_types)
    factories = [unit for unit in targets if game.unit_is(unit, "isFactory", "canProduceUnits")]
    if factories and can_raid and game.is_on(RAIDS) and not results:
        yield IDLE_REPAIR.found(
            f"{factories[0]} can be bombed, and the game has no repair rule",
            at=game.at(game.units[factories[0]], factories[0]),
            help="add a <repairRule>, a <repairFrontier>, and a <playerRepair> for each player",
            subjects=factories[:1],
        )
    for unit, result in results.items():
        meant = next((target for target in targets if unit.startswith(target)), None)
        if meant and unit in game.units and unit not in future.unit_types:
            yield IDLE_REPAIR.found(
                f"this rule repairs {unit}, which never comes into play, and no rule repairs {meant}",
                at=game.at(result, unit),
                help=f'write "{meant}"',
                subjects=[unit, meant],
            )
