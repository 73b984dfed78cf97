"""Which of an imported game's lifted rules are still as its author wrote them."""

from collections.abc import Iterator
from typing import Any

from scengen.families.family import clause_ids
from scengen.game import Game
from scengen.loader.inheriting import bases_of
from scengen.ruleset import Ruleset, realms
from scengen.ruleset.abilities import Ability, Sways
from scengen.ruleset.ground import KamikazeZones
from scengen.ruleset.mechanisms import Mechanism, VictoryPoints
from scengen.ruleset.options import OptionalRule
from scengen.ruleset.tallies import Track
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.original import Said
from scengen.triplea.kept.wording import Path, digests_of, drop, marked
from scengen.triplea.lift.rules.entries import digest, entry_at, words_in, written_out

_MECHANISMS: dict[str, type[Mechanism]] = {
    "victory_points": VictoryPoints,
    "belongs_to": realms.Homelands,
    "output": realms.Outputs,
    "home_site": realms.Outputs,
    "stays_in": realms.Confined,
    "keeps_out_of": realms.Confined,
    "places_anywhere": realms.Levies,
    "hands_over": realms.HandsOver,
    "conquers_for": realms.ConquersFor,
    "relations": realms.Relations,
    "recruiting": realms.Recruiting,
    "blockades": realms.BlockadeZones,
    "kamikaze": KamikazeZones,
}
_GOALS = ("rules", "objectives", "goals")
_OUTPUTS = {("setup", "*", "output"), ("setup", "*", "home_site")}


def keep_unchanged(game: Game, kept: KeptGame) -> set[Path]:
    """Drops the wording of all that the YAML now says otherwise. Gives the entries whose wording is left."""
    tree, root = game.sources.tree, kept.document.root
    named: dict[str, Any] = {**tree.table("map", "regions"), **tree.table("conditions")}
    # A unit that is based on another joins it in each list, so that the list has changed.
    named |= {base: unit for unit, base in bases_of(tree.table("units")).items()}
    stored = {path: each for element in marked(root) for path, each in digests_of(element).items()}
    changed = {path for path, each in stored.items() if digest(entry_at(tree, path), named) != each}
    if entry_at(tree, (*_GOALS[:2], "tested")) != "turn-end":
        changed.update(path for path in stored if path[:3] == _GOALS)
    if any(path in changed or (path not in stored and entry_at(tree, path)) for path in _OUTPUTS):
        changed |= _OUTPUTS
    # A script that is lowered anew cannot see the state of one that is not, so they go together.
    scripts = {path: set(words_in(written_out(entry_at(tree, path), named))) for path in _scripts(tree)}
    states = {path for path in stored if path[0] in ("events", "counters")}
    while True:
        changed = drop(root, changed, keep_marks=True)
        mentioned = {
            word for path, words in scripts.items() if path in changed or path not in stored for word in words
        }
        live = {path for path in states if path in changed or path[1] in mentioned}
        names = {path[1] for path in live}
        if not (more := (live | {path for path in stored if scripts.get(path, set()) & names}) - changed):
            break
        changed |= more
    drop(root, ())
    kept.reindex()
    return stored.keys() - changed


def _scripts(tree: Any) -> Iterator[Path]:
    for section in (("events",), ("standing",), ("decks",), _GOALS):
        yield from ((*section, name) for name in entry_at(tree, section) or ())


def said_by(game: Game, kept: KeptGame, paths: set[Path], rules: Ruleset) -> Said:
    goals = clause_ids("objective", entry_at(game.sources.tree, _GOALS) or ())
    clauses = {goals[path[3]] for path in paths if path[:3] == _GOALS}
    mechanisms: list[Mechanism] = [
        each
        for path in paths
        if path[0] in ("setup", "powers", "rules") and len(path) < 4 and path[-1] in _MECHANISMS
        for each in rules.mechanisms
        if isinstance(each, _MECHANISMS[path[-1]])
        if path[0] != "powers" or getattr(each, "power", None) == path[1]
    ]
    mechanisms += (each for each in rules.every(Track) if ("counters", each.name) in paths)
    mechanisms += (each for each in rules.every(OptionalRule) if _is_set_so(kept, each))
    return Said(
        events={
            name for name, each in rules.events.items() if ("events", name) in paths or each.clause in clauses
        },
        abilities=[
            (path[1], each) for path in paths if path[0] == "units" for each in _abilities(game, *path[1:])
        ],
        mechanisms=mechanisms,
        advances={path[3] for path in paths if path[:3] == ("rules", "research", "advances")},
    )


def _is_set_so(kept: KeptGame, option: OptionalRule) -> bool:
    return (kept.document.property(option.name) or "").lower() == str(option.is_on).lower()


def _abilities(game: Game, unit: str, key: str) -> list[Ability]:
    written = game.scenario.units[unit]
    if key == "support":
        return [each for each in written.all_abilities() if isinstance(each, Sways)]
    return [each for name, each in written.abilities().items() if name == {"shots": "anti_air"}.get(key, key)]
