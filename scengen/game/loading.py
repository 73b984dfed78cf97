"""From files to a `Game`."""

from collections.abc import Iterable
from pathlib import Path

from scengen.diagnostics import Finding, InputError, raise_on_errors
from scengen.game.absorbing import merge_territories
from scengen.game.game import Game
from scengen.game.gridding import expand_grid
from scengen.game.mentions import adopt_names
from scengen.game.scenario import Scenario
from scengen.loader import locating
from scengen.loader.forgetting import forget_removed
from scengen.loader.inheriting import inherit
from scengen.loader.naming import move_regions_to_the_map, order_conditions
from scengen.loader.nodes import Table
from scengen.loader.roles import Roles
from scengen.loader.sources import ForeignReader, read_map_tree, read_sources
from scengen.loader.standard import default_to_land
from scengen.model.board_map import BoardMap
from scengen.model.declarations import map_scope, name_clashes, scenario_scope
from scengen.model.reading import read_model
from scengen.model.references import UNKNOWN_NAME


def read_game(
    scenario: str | Path,
    variants: Iterable[str | Path],
    findings: list[Finding],
    read_foreign: ForeignReader | None = None,
) -> Game | None:
    """As much of a game as can be read. If errors were added to `findings`, what they are about is left out."""
    try:
        sources = read_sources(scenario, variants, findings, read_foreign, adopt_names)
        move_regions_to_the_map(sources.tree)
        expand_grid(sources.tree.table("map"), sources.tree)
    except InputError as error:
        findings += error.findings
        return None
    merge_territories(sources.tree, findings)
    forget_removed(sources.tree, [each.tree.span.file for each in sources.variants])
    roles = Roles(sources.tree)
    roles.bind()
    order_conditions(sources.tree, findings)
    inherit(sources.tree, findings)
    default_to_land(sources.tree)
    findings += name_clashes(scenario_scope(sources.tree))
    typed = read_model(Scenario, sources.tree, findings, scenario_scope)
    findings[:] = roles.gather(findings, UNKNOWN_NAME.code)
    return None if typed is None else Game(typed, sources)


def load_game(
    scenario: str | Path, variants: Iterable[str | Path] = (), read_foreign: ForeignReader | None = None
) -> Game:
    """Read a game and resolve its names, without the checks of its meaning. Raises `InputError`."""
    findings: list[Finding] = []
    game = read_game(scenario, variants, findings, read_foreign)
    if game is None:
        raise InputError(findings)
    raise_on_errors(findings)
    return game


def read_map(name_or_path: str | Path, findings: list[Finding]) -> tuple[BoardMap, Path] | None:
    """As much of a map as can be read, and its folder."""
    try:
        tree, folder = read_map_tree(locating.find("map", name_or_path, locating.maps()), findings)
        expand_grid(tree, Table())
    except InputError as error:
        findings += error.findings
        return None
    findings += name_clashes(map_scope(tree))
    board_map = read_model(BoardMap, tree, findings, map_scope)
    return None if board_map is None else (board_map, folder)


def load_map(name_or_path: str | Path) -> tuple[BoardMap, Path]:
    """A map and its folder. Raises `InputError`."""
    findings: list[Finding] = []
    found = read_map(name_or_path, findings)
    if found is None:
        raise InputError(findings)
    raise_on_errors(findings)
    return found
