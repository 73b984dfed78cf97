"""A ruleset written back into the kept game, which makes that a whole TripleA game again."""

from scengen.diagnostics import Finding
from scengen.ruleset import Ruleset
from scengen.triplea.kept.heading import dice_sides, version
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.original import Said, original_of
from scengen.triplea.lower.restoring.geography import restore_geography
from scengen.triplea.lower.restoring.powers import restore_powers
from scengen.triplea.lower.restoring.prices import restore_prices
from scengen.triplea.lower.restoring.removals import follow_removals
from scengen.triplea.lower.restoring.setup import restore_setup
from scengen.triplea.lower.restoring.units import restore_units
from scengen.triplea.names import folder_form, version_number


def restore(game: Ruleset, kept: KeptGame, said: Said) -> list[Finding]:
    """Everything but rule families and scripts. Returns what could not be written."""
    findings = list(follow_removals(game, kept))
    restore_geography(game, kept)
    findings += restore_units(game, kept, said)
    findings += restore_powers(game, kept)
    restore_prices(game, kept)
    restore_setup(game, kept)
    _restore_heading(game, kept)
    for attachment in kept.all("attachmentList/attachment"):
        for gap in attachment.findall("option"):
            if gap.get("value") is None:  # such as the place of a capital that has moved
                attachment.remove(gap)
    return findings


def map_name(game: Ruleset) -> str:
    """The original's name for the original game. A variant needs its own, to be installed beside that."""
    original = original_of(game)
    return original.map_name if original and not game.about.variants else folder_form(game.name)


def _restore_heading(game: Ruleset, kept: KeptGame) -> None:
    document = kept.document
    document.section("info").set("name", game.title)
    if version(kept) != game.about.version:
        document.section("info").set("version", version_number(game.about.version))
    if dice_sides(kept) != game.dice_sides:
        document.section("diceSides").set("value", str(game.dice_sides))
    if game.about.variants or document.property("mapName") not in (None, map_name(game)):
        document.set_property("mapName", map_name(game))
