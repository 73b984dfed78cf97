"""Pictures of units and flags. TripleA matches their names in exact case, which only Linux shows."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity
from scengen.triplea.checks import engine
from scengen.triplea.checks.subject import MapFiles, Subject, number_or_zero
from scengen.triplea.reading import Element

MISSING_UNIT_IMAGE = Fault(
    "missing-unit-image",
    Severity.ERROR,
    """A unit that a player starts with or can buy has no picture of exactly its name, and the engine has none.
    It is a warning where the engine's own picture is shown in place of one that differs only in case, and a note
    for a unit that the player could only capture, or for the picture that damage or a technology would need.""",
)
MISSING_FLAG = Fault("missing-flag", Severity.WARNING, """A player who takes turns has no flag.""")
MISSING_COLOUR = Fault(
    "missing-colour",
    Severity.NOTE,
    """`map.properties` has no `color.` line for a player, who gets a default.""",
)
MISSING_TILES = Fault(
    "missing-tiles", Severity.NOTE, """Some base tiles are missing. The engine leaves them blank."""
)

# The technology, the unit options of which one must be set, and what the picture's name then ends in.
_VARIANTS = (
    ("rocket", ("isAA", "isRocket"), "_rockets"),
    ("longRangeAir", ("isAir",), "_lr"),
    ("heavyBomber", ("isStrategicBomber",), "_hb"),
    ("superSub", ("isSub", "isFirstStrike"), "_ss"),
)
_TILE = 256


def check(game: Subject) -> Iterator[Finding]:
    if game.files.folder.content is None:
        return
    hidden = {name.strip() for name in game.files.setting("dont_draw_units").split(",")}
    needed = {key: place for key, place in _needed(game).items() if key[1] not in hidden}
    movers = list(
        dict.fromkeys(s.get("player", "") for n, s in game.steps.items() if n.endswith("CombatMove"))
    )
    yield from _report(game, needed, Severity.ERROR, "")
    captives = {
        (player, unit): place
        for (owner, unit), place in needed.items()
        for player in movers
        if game.unit_is(unit, "isFactory", "isAA", "isInfrastructure") and (player, unit) not in needed
        if player != owner
    }
    yield from _report(game, captives, Severity.NOTE, ", for when it is captured")
    yield from _report(game, _variants(game, needed), Severity.NOTE, ", for damage or a technology")
    for player in (player for player in movers if player in game.players):
        at = game.at(game.players[player], player)
        if not any(_exists(game.files, f"flags/{player}.{suffix}") for suffix in ("png", "gif")):
            yield MISSING_FLAG.found(
                f"{player} has no flag", at=at, help=f"add flags/{player}.png", subjects=[player]
            )
        if not game.files.setting(f"color.{player}"):
            remedy = f"add color.{player}=rrggbb to map.properties"
            yield MISSING_COLOUR.found(f"{player} has no colour", at=at, help=remedy, subjects=[player])


def check_tiles(files: MapFiles) -> Iterator[Finding]:
    look = files.properties("map.properties")
    columns, rows = (
        -(-number_or_zero(files.setting(f"map.{side}")) // _TILE) for side in ("width", "height")
    )
    present = sum(name.startswith("baseTiles/") and name.endswith(".png") for name in files.names)
    if look and "map.width" in look.values and present < columns * rows:
        message = f"{columns * rows - present} of the {columns * rows} base tiles are missing"
        yield MISSING_TILES.found(
            message, at=look.span("map.width"), help="add them, unless the relief covers them"
        )


def _exists(files: MapFiles, path: str) -> bool:
    return path in files.names or path in engine.IMAGES


def _needed(game: Subject) -> dict[tuple[str, str], Element]:
    """Each player and unit that is placed or on sale, with where that is said."""
    needed: dict[tuple[str, str], Element] = {}
    for placed in game.xml.find_all("initialize/unitInitialize/unitPlacement"):
        owner = placed.get("owner", "")
        needed.setdefault((owner if owner in game.players else "Neutral", placed.get("unitType", "")), placed)
    rules, frontiers = (
        game.declared("production/productionRule"),
        game.declared("production/productionFrontier"),
    )
    shops = [
        (e.get("player", ""), e.get("frontier", "")) for e in game.xml.find_all("production/playerProduction")
    ]
    for trigger in game.of_class("TriggerAttachment"):
        players = trigger.get("players").split(":") if trigger.get("players") else [trigger.attach_to]
        shops += [(player, trigger.get("frontier")) for player in players if trigger.get("frontier")]
    buyers = {step.get("player") for name, step in game.steps.items() if name.endswith(("Purchase", "Bid"))}
    for player, frontier in dict.fromkeys(shops):
        listed = (
            game.xml.find_all("frontierRules", frontiers[frontier])
            if frontier in frontiers and player in buyers
            else []
        )
        for entry in (entry for entry in listed if entry.get("name") in rules):
            for result in game.xml.find_all("result", rules[entry.get("name", "")]):
                needed.setdefault((player, result.get("resourceOrUnit", "")), result)
    return {key: place for key, place in needed.items() if key[1] in game.units}


def _variants(game: Subject, needed: dict[tuple[str, str], Element]) -> dict[tuple[str, str], Element]:
    offered = {
        element.get("tech") or name
        for name, element in game.declared("technology/technologies/techname").items()
    }
    researches = game.property("Tech Development") == "true"
    variants = {}
    for (player, unit), place in needed.items():
        options = game.unit_options(unit)
        if options and number_or_zero(options.get("hitPoints")) > 1:
            variants[player, f"{unit}_hit"] = place
        for technology, flags, suffix in _VARIANTS if researches and player != "Neutral" else ():
            if (technology in offered or not offered) and game.unit_is(unit, *flags):
                variants[player, "rockets" if unit == "aaGun" else unit + suffix] = place
    return variants


def _report(
    game: Subject, needed: dict[tuple[str, str], Element], severity: Severity, when: str
) -> Iterator[Finding]:
    """One finding for each picture, with all the players who lack it."""
    files = game.files
    in_any_case = {name.lower(): name for name in files.names if name.startswith("units/")}
    lacking: dict[tuple[str, Severity], list[tuple[str, Element, str | None]]] = {}
    for (player, unit), place in needed.items():
        paths = (f"units/{player}/{unit}.png", f"units/{unit}.png")
        if not any(path in files.names for path in paths):
            near = next((in_any_case[path.lower()] for path in paths if path.lower() in in_any_case), None)
            is_supplied = any(path in engine.IMAGES for path in paths)
            if near or not is_supplied:
                level = Severity.WARNING if is_supplied and severity is Severity.ERROR else severity
                lacking.setdefault((unit, level), []).append((player, place, near))
    for (unit, level), found in lacking.items():
        players, (player, place, near) = [each[0] for each in found], found[0]
        yield MISSING_UNIT_IMAGE.found(
            f"{unit} has no picture for {', '.join(players)}{when}",
            at=game.at(place),
            help=f"{near} differs only in case: rename one" if near else f"add units/{player}/{unit}.png",
            subjects=[unit, *players],
            severity=level,
        )
