"""A board from real geography, stage by stage."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from shapely import MultiPolygon

from scengen.board.drawing.claims import check_claims, stake_claims
from scengen.board.drawing.coast import trace_coast
from scengen.board.drawing.overlay import Owner, overlay
from scengen.board.drawing.pane import lay_out_panes
from scengen.board.drawing.planar import contacts
from scengen.board.drawing.recipe import Geography, Locate, Recipe
from scengen.board.drawing.scenery import outlines, set_scene
from scengen.board.drawing.sea import rule_sea
from scengen.board.shapes import Box, Shapes, SpaceShape
from scengen.diagnostics import Fault, Finding, Severity, Span, loose, raise_on_errors

NOTHING_TO_DRAW = Fault(
    "territory-without-land",
    Severity.ERROR,
    """A drawing leaves a territory with no land on the board.

    Its provinces lie off the board or outside its `within` or `disc`, an earlier claim took them all, or it is
    an island too small to see. The first claim wins, so put the smaller territory first; give an island
    `enlarge` or `thicken`.
    """,
)
NAME_TAKEN = Fault(
    "space-name-taken",
    Severity.ERROR,
    """A drawing gives one name to a territory and a sea zone, or spells one name in two ways.

    Names that differ only in case, spaces or hyphens count as the same. Rename one of the two.
    """,
)


@dataclass(frozen=True)
class Drawing:
    """What any source of a board comes to: outlines, as yet with no labels or slots, and their borders."""

    shapes: Shapes
    borders: Mapping[tuple[str, str], float]
    """The length in pixels of each border. The space that `shapes` lists first comes first."""
    origins: Mapping[str, Span]
    """Where the recipe first names each space."""


def draw_geography(recipe: Recipe, locate: Locate) -> Drawing:
    """Raises `InputError` if the recipe cannot be drawn."""
    geography = recipe.geography
    board = Box(0, 0, *recipe.size)
    origins = _origins(geography, locate)
    raise_on_errors([*check_claims(geography, locate), *_clashing_names(origins)])

    panes = lay_out_panes(geography, board)
    main = panes[None]
    holdings = stake_claims(geography, panes)
    coast = trace_coast(holdings, geography, main)
    sea = rule_sea(geography.sea, coast.land, main, locate)
    raise_on_errors([*_landless(origins, {Owner(held.name, False) for held in holdings}), *sea.findings])
    parts = overlay(holdings, coast.land, sea, main)
    raise_on_errors(_landless(origins, set(parts)))

    spaces = {owner.name: owner for owner in parts if owner.name is not None}
    names = list(spaces)
    lengths = contacts([parts[owner] for owner in spaces.values()], board.width if main.wraps else None)
    shapes = Shapes(
        width=board.width,
        height=board.height,
        wraps=main.wraps,
        spaces={name: SpaceShape(outlines(parts[owner]), owner.sea) for name, owner in spaces.items()},
        scenery=set_scene(geography, panes, coast, parts.get(Owner(None, False), MultiPolygon())),
    )
    borders = {(names[a], names[b]): row[b] for a, row in enumerate(lengths) for b in sorted(row) if a < b}
    return Drawing(shapes, borders, {name: origins[owner] for name, owner in spaces.items()})


def _origins(geography: Geography, locate: Locate) -> dict[Owner, Span]:
    origins: dict[Owner, Span] = {}
    for index, claim in enumerate(geography.land):
        if claim.name is not None:
            origins.setdefault(Owner(claim.name, False), locate("land", index, "name"))
        for name in claim.split:
            origins.setdefault(Owner(name, False), locate("land", index, "split", name))
    return origins | {Owner(name, True): locate("sea", "zones", name) for name in geography.sea.zones}


def _clashing_names(origins: Mapping[Owner, Span]) -> Iterator[Finding]:
    seen: dict[str, Span] = {}
    for owner, at in origins.items():
        name = owner.name or ""
        if loose(name) in seen:
            yield NAME_TAKEN.found(
                f"the name {name} is already taken",
                at=at,
                help="rename one of the two, or spell a territory's name the same way each time",
                subjects=[name],
                related=[(seen[loose(name)], "first used here")],
            )
        seen.setdefault(loose(name), at)


def _landless(origins: Mapping[Owner, Span], drawn: set[Owner]) -> Iterator[Finding]:
    for owner, at in origins.items():
        if not owner.sea and owner not in drawn:
            yield NOTHING_TO_DRAW.found(
                f"no land on the board is left for {owner.name}",
                at=at,
                help="check that it lies in view, and claim it before any territory that takes the same land",
                subjects=[owner.name or ""],
            )
