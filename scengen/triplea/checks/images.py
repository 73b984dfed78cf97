"""The pictures of units and the flags that a game can come to need."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from scengen.diagnostics import Fault, Finding, Severity, folded
from scengen.triplea.checks.future import RAIDS, Future, Origin, Way
from scengen.triplea.checks.subject import NOBODY, Subject, number_or_zero
from scengen.triplea.reading import Element

MISSING_UNIT_IMAGE = Fault(
    "missing-unit-image",
    Severity.ERROR,
    """A unit that a player starts with, can buy or is given has no picture of exactly its name.

    TripleA then shows a blank counter, and older versions stop. It is a warning for a picture that is needed only after
    a capture, damage or research, such as `tank_hit.png` or `fighter_lr.png`, and where the engine's own picture is
    shown in place of one that differs only in case. It is a note if players must first switch an option on,
    and for the capture of what looks like a marker.""",
)
MISSING_FLAG = Fault(
    "missing-flag",
    Severity.WARNING,
    """A player who takes turns has no flag, or lacks a form of it that the game needs: `_small` for the lists,
    `_large` for a capital, `_convoy` for a convoy zone and `_fade` for a kamikaze zone.""",
)
_ANTI_AIR = ("isAA", "isAAforCombatOnly", "isAAforBombingThisUnitOnly", "isAAforFlyOverOnly")
_MOST_FOR_ONE_PLAYER = 3
_OCCASIONS = {
    Way.START: "",
    Way.PLAY: ", for damage or a technology",
    Way.CAPTURE: ", for when it is captured",
    Way.OPTION: ", for a rule that players can switch on",
}


class _Need(NamedTuple):
    player: str
    picture: str
    element: Element


def check(game: Subject, future: Future) -> Iterator[Finding]:
    if game.files.folder.content is not None:
        yield from _units(game, future)
        yield from _flags(game)


def _units(game: Subject, future: Future) -> Iterator[Finding]:
    """One finding for each unit and occasion, with all the players who lack a picture."""
    files, hidden = game.files, game.files.setting("dont_draw_units").split(",")
    lacking: dict[tuple[str, Way, bool], list[_Need]] = {}
    can_raid = game.can_be_on(RAIDS) and any(
        game.unit_is(unit, "isStrategicBomber", "isRocket") for unit in future.unit_types
    )
    for (player, unit), origin in future.units.items():
        first: Way | None = None  # whoever lacks the plain picture need not be told of the others yet
        forms = _pictures(game, future, player, unit, can_raid) if unit not in hidden else ()
        for picture, way in sorted(forms, key=lambda each: each[1]):
            paths = (f"units/{player}/{picture}.png", f"units/{picture}.png")
            is_miscased = any(map(files.in_other_case, paths))
            is_shown = any(map(files.has, paths))
            if not files.names.intersection(paths) and (is_miscased or not is_shown) and first in (None, way):
                first = way
                occasion = max(way, origin.way) if origin.way > Way.PLAY else way
                lacking.setdefault((unit, occasion, is_shown), []).append(
                    _Need(player, picture, origin.element)
                )
    alike: dict[object, list[Finding]] = {}
    removed = {unit for each in game.of_class("TriggerAttachment") for unit in each.items("removeUnits")}
    for (unit, occasion, is_shown), needs in lacking.items():
        players = list(dict.fromkeys(need.player for need in needs))
        pictures = list(dict.fromkeys(need.picture for need in needs))
        wanted = [_path(game, need) for need in needs]
        repairs = [renaming for path in wanted for renaming in files.renamings(path)]
        severity = Severity.ERROR if occasion is Way.START and not is_shown else Severity.WARNING
        # A marker that triggers take away, or that most players have no picture of, is not meant to be captured.
        holders = sum((player, unit) in future.units for player in game.players)
        is_marker = (
            occasion is Way.CAPTURE and (unit in removed or 2 * len(players) >= holders) and not repairs
        )
        if is_marker and unit in removed:
            continue
        finding = MISSING_UNIT_IMAGE.found(
            f"{_listed(pictures)} {'have' if pictures[1:] else 'has'} no picture for {_listed(players)}"
            + _OCCASIONS[occasion],
            at=game.at(needs[0].element),
            related=[(game.at(game.units[unit], unit), "the unit")],
            help=files.remedy(wanted[0]),
            subjects=[*pictures, *players],
            severity=Severity.NOTE if occasion is Way.OPTION or is_marker else severity,
            repairs=repairs,
        )
        alike.setdefault((finding.severity, *players), []).append(finding)
    for findings in alike.values():  # often a whole folder is missing
        yield from findings if len(findings) <= _MOST_FOR_ONE_PLAYER else [folded(findings)]


def _path(game: Subject, need: _Need) -> str:
    own, shared = f"units/{need.player}/{need.picture}.png", f"units/{need.picture}.png"
    return shared if game.files.in_other_case(shared) and not game.files.in_other_case(own) else own


def _listed(names: list[str]) -> str:
    return ", ".join(names[:6]) + (f" and {len(names) - 6} more" if names[6:] else "")


def _pictures(
    game: Subject, future: Future, player: str, unit: str, can_raid: bool
) -> Iterator[tuple[str, Way]]:
    """As `UnitImageFactory.ImageKey` names them: the unit, an ending for each technology, and one for damage."""
    known = future.technologies.get(player, {})
    choices: list[dict[str, Way]] = []
    for ending, technologies in _endings(game, unit):
        origins: list[Origin] = [known[name] for name in technologies if name in known]
        if origins:
            way = min(origin.way for origin in origins)
            choices.append({ending: way} if way is Way.START else {"": Way.START, ending: way})
    choices.append({"": Way.START, **_damage(game, unit, can_raid)})
    for parts in product(*(choice.items() for choice in choices)):
        name = unit + "".join(ending for ending, _ in parts)
        yield (
            name.replace("aaGun_rockets", "rockets") if unit == "aaGun" else name,
            max(way for _, way in parts),
        )


def _endings(game: Subject, unit: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    def has(*flags: str) -> bool:
        return game.unit_is(unit, *flags)

    fights = game.unit_number(unit, "attack") > 0 or game.unit_number(unit, "defense") > 0
    is_submarine = has("isSub") or (has("isFirstStrike") and has("canEvade"))
    for ending, applies, *technologies in (
        ("_rockets", has("isAA", "isRocket"), "rocket"),
        ("_r", has(*_ANTI_AIR), "aARadar"),
        ("_lr", has("isAir"), "longRangeAir"),
        ("_jp", has("isAir") and fights and not has("isStrategicBomber"), "jetPower"),
        ("_hb", has("isAir") and has("isStrategicBomber"), "heavyBomber"),
        ("_ss", is_submarine and fights, "superSub"),
        ("_it", has("isFactory", "canProduceUnits"), "industrialTechnology", "increasedFactoryProduction"),
    ):
        if applies and not unit.endswith(("_hit", "_disabled")):
            yield ending, tuple(technologies)


def _damage(game: Subject, unit: str, can_raid: bool) -> dict[str, Way]:
    options, states = game.unit_options(unit), {}
    hits = 2 if game.unit_is(unit, "isTwoHit") else game.unit_number(unit, "hitPoints", 1)
    turns_into = (
        {each.value.partition(":")[0] for each in options.all("whenHitPointsDamagedChangesInto")}
        if options
        else set()
    )
    if unit == "battleship":  # at the start, this property overrules the attachment
        if game.can_be_on("Two hit battleship") and not turns_into:
            states["_hit"] = Way.PLAY if game.is_on("Two hit battleship") else Way.OPTION
    elif hits - 1 > len(turns_into):
        states["_hit"] = Way.PLAY
    if can_raid and game.unit_is(unit, "isFactory", "canBeDamaged"):
        way, limit = (
            Way.PLAY if game.is_on(RAIDS) else Way.OPTION,
            game.unit_number(unit, "maxOperationalDamage", -1),
        )
        most = game.unit_number(unit, "maxDamage", 2) - game.unit_is(unit, "canDieFromReachingMaxDamage")
        is_scaled = (
            game.unit_is(unit, "isFactory", "canProduceUnits")
            and game.unit_number(unit, "canProduceXUnits", -1) < 0
        )
        if limit != 0 and (most > 0 or is_scaled):
            states.setdefault("_hit", way)
        if limit >= 0 and (limit < most or is_scaled):
            states["_disabled"] = way
    return states


def _flags(game: Subject) -> Iterator[Finding]:
    files, lands = game.files, list(game.of_class("TerritoryAttachment"))
    needed = {player: ["", "_small"] for player in game.players_with("MoveDelegate")}

    def need(player: str, ending: str) -> None:
        if player in game.players and ending not in needed.setdefault(player, []):
            needed[player].append(ending)

    for land in lands:
        owner = game.owners.get(land.attach_to, NOBODY)
        if files.setting("map.showCapitolMarkers", "true").lower() == "true":
            need(land.get("capital"), "_large")
        if land.is_set("kamikazeZone"):
            need(land.get("originalOwner") or owner, "_fade")
        is_convoy = land.is_set("convoyRoute") or number_or_zero(land.get("production")) > 0
        is_convoy = is_convoy and land.attach_to in game.territories and game.is_sea(land.attach_to)
        if is_convoy and files.setting("map.useNation_convoyFlags").lower() == "true":
            need(owner, "_convoy")
    for player, endings in needed.items():
        paths = [
            f"flags/{player}{ending}.png"
            for ending in endings
            if not files.has(f"flags/{player}{ending}.png")
            and (ending == "_large" or not files.has(f"flags/{player}{ending}.gif"))
        ]
        if paths:
            yield MISSING_FLAG.found(
                f"{player} has no {' or '.join(paths)}",
                at=game.at(game.players[player], player),
                help=files.remedy(paths[0]),
                subjects=[player],
                repairs=[renaming for path in paths for renaming in files.renamings(path)],
            )
