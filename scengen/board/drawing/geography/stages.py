"""A board from real geography, stage by stage."""

from collections.abc import Iterable, Iterator

from shapely import MultiPolygon

from scengen.board.drawing.geography.claims import check_claims, stake_claims
from scengen.board.drawing.geography.coast import trace_coast
from scengen.board.drawing.geography.overlay import Owner, overlay
from scengen.board.drawing.geography.pane import lay_out_panes
from scengen.board.drawing.geography.recipe import Geography
from scengen.board.drawing.geography.scenery import set_scene
from scengen.board.drawing.geography.sea import rule_sea
from scengen.board.drawing.outcome import Drawing, assemble, clashing_names, undrawn
from scengen.board.shapes import Box
from scengen.diagnostics import Finding, raise_on_errors


def draw_geography(geography: Geography, size: tuple[int, int]) -> Drawing:
    """Raises `InputError` if the recipe cannot be drawn."""
    names = [name for claim in geography.land for name in (claim.name, *claim.split) if name is not None]
    raise_on_errors([*check_claims(geography), *clashing_names(names, geography.sea.zones)])

    panes = lay_out_panes(geography, Box(0, 0, *size))
    main = panes[None]
    holdings = stake_claims(geography, panes)
    raise_on_errors(_landless(names, {held.name for held in holdings}))
    coast = trace_coast(holdings, geography, main)
    sea = rule_sea(geography.sea, coast.land, main)
    raise_on_errors(sea.findings)
    parts = overlay(holdings, coast.land, sea, main)
    raise_on_errors(_landless(names, {owner.name for owner in parts}))

    return assemble(
        size,
        land={owner.name: part for owner, part in parts.items() if owner.name and not owner.sea},
        sea={zone: parts[Owner(zone, True)] for zone in geography.sea.zones if Owner(zone, True) in parts},
        scenery=set_scene(
            geography, panes, coast, *(parts.get(Owner(None, wet), MultiPolygon()) for wet in (False, True))
        ),
        wraps=main.wraps,
    )


def _landless(names: Iterable[str], drawn: set[str | None]) -> Iterator[Finding]:
    remedy = "check that it lies in view, and claim it before any territory that takes the same land"
    return undrawn((name for name in dict.fromkeys(names) if name not in drawn), remedy)
