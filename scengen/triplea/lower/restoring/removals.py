"""What follows in a kept game when the YAML has lost a territory, unit or power."""

from collections.abc import Iterator

from scengen.diagnostics import Finding
from scengen.ruleset import Ruleset
from scengen.triplea.document import TERRITORY
from scengen.triplea.kept.faults import KEPT_MISMATCH
from scengen.triplea.kept.fields import is_gap
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.mentions import mentions
from scengen.triplea.reading import Element


def follow_removals(game: Ruleset, kept: KeptGame) -> Iterator[Finding]:
    """Remove what belonged to the spaces and units that the YAML has lost; report what else still needs them."""
    document = kept.document
    spaces = set(document.names("map/territory")) - set(game.map.spaces)
    units = set(document.names("unitList/unit")) - set(game.units)
    for player in kept.all("playerList/player"):
        if (name := player.get("name", "")) not in game.powers:
            yield _mismatch(game, "power", name, kept, player)
    if not spaces and not units:
        return
    rules = _drop_belongings(spaces, units, kept)
    mentioned = mentions(kept)
    for kind, names in (("space", spaces), ("unit", units)):
        for name in sorted(names):
            words = (name, *rules.get(name, ()))
            if users := [mentioned[word] for word in words if word in mentioned]:
                yield _mismatch(game, kind, name, kept, users[0])


def _drop_belongings(spaces: set[str], units: set[str], kept: KeptGame) -> dict[str, list[str]]:
    """Returns the names of the production and repair rules that went with each unit."""
    for attachment in kept.all("attachmentList/attachment"):
        if attachment.get("type", "unitType") == "unitType":
            is_orphan = attachment.get("attachTo") in units
        else:
            is_lifted = attachment.get("name") == TERRITORY.name or any(
                map(is_gap, attachment.iter("option"))
            )
            is_orphan = attachment.get("attachTo") in spaces and is_lifted
        discard([attachment] if is_orphan else [])
    placements = kept.all("initialize/unitInitialize/unitPlacement")
    discard(each for each in placements if each.get("unitType") in units or each.get("territory") in spaces)
    discard(each for each in kept.all("unitList/unit") if each.get("name") in units)
    rules: dict[str, list[str]] = {}
    for rule in (*kept.all("production/productionRule"), *kept.all("production/repairRule")):
        results = [result.get("resourceOrUnit", "") for result in rule.iter("result")]
        if results and units.issuperset(results):
            rules.setdefault(results[0], []).append(rule.get("name", ""))
            discard([rule])
    gone = {name for names in rules.values() for name in names}
    discard(
        each for each in kept.document.root.iter("frontierRules", "repairRules") if each.get("name") in gone
    )
    return rules


def _mismatch(game: Ruleset, kind: str, name: str, kept: KeptGame, user: Element) -> Finding:
    return KEPT_MISMATCH.found(
        f'the YAML has no {kind} "{name}", but the TripleA game still names it',
        at=kept.span(user, name),
        related=[(game.map.at if kind == "space" else game.at, f"no {name} here")],
        help="put it back, or remove it from triplea.xml too, importing the map first if need be",
        subjects=[name],
    )
