"""Drawing a map's board."""

import difflib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scengen.board.drawing.borders import MapChanges, compare, lost_but_in_use
from scengen.board.drawing.map_file import MapFile
from scengen.board.drawing.overrides import apply_overrides
from scengen.board.drawing.recipe import Recipe
from scengen.board.drawing.ways import draw_outlines, read_recipe
from scengen.board.placement import place_marks
from scengen.board.schematic import draw_schematic
from scengen.board.shapes import Shapes
from scengen.board.shapes_file import FILE_NAME, shapes_json
from scengen.board.staleness import drawing_digest
from scengen.diagnostics import (
    Fault,
    Finding,
    InputError,
    NotFoundError,
    Severity,
    SourceFile,
    Span,
    raise_on_errors,
)
from scengen.loader import locating
from scengen.loader.nodes import Table, Text
from scengen.model.board_map import BoardMap
from scengen.model.declarations import map_scope, name_clashes
from scengen.model.reading import read_model
from scengen.storage.output import write_file
from scengen.storage.text import encoding_warnings

NO_RECIPE = Fault(
    "shapes-without-drawing",
    Severity.ERROR,
    """A map has a `shapes.json`, but no `drawing.yaml` from which to draw it again.

    The shapes may have been imported or made by hand, and drawing would lose them. Move the file away if you
    want a new board.
    """,
)

_SCHEMATIC_RECIPE = """\
# This board is laid out from the map's borders. After changing them, run `scengen draw` again.
# A `geography`, `picture`, `outlines` or `hexes` section here draws it in another way.
format: 1
"""


@dataclass(frozen=True)
class DrawResult:
    """What `draw` made and found."""

    shapes_file: Path
    map_file: Path
    territories: int
    sea_zones: int
    changes: MapChanges
    """How the drawing differed from the map's YAML. False if it did not."""
    diff: str
    """Those changes, as a unified diff of `map_file`."""
    findings: tuple[Finding, ...]
    """Warnings and notes."""


def draw(
    board_map: str | Path, *, write: bool = False, progress: Callable[[str, float], None] = lambda *_: None
) -> DrawResult:
    """Turn a map's `drawing.yaml` into its `shapes.json`, and compare the drawn borders with the map's own.

    `board_map` is the name of a map, or the path of a map or of a scenario. With `write`, the map's YAML is
    changed to agree with the drawing, and keeps its comments.

    Raises `InputError` or `NotFoundError`, having written nothing.
    """
    file = _find_map(board_map)
    folder, tree = file.path.parent, file.tree()
    recipe_file = locating.yaml_named(folder, "drawing")
    if recipe_file is None:
        _refuse_to_lose(folder / FILE_NAME)
    recipe, warnings = read_recipe(recipe_file) if recipe_file else (Recipe(), [])

    progress("Drawing the outlines", 0.1)
    drawing = draw_outlines(recipe, folder)
    if drawing is None:
        shapes, changes, edited = draw_schematic(_typed(tree)), MapChanges(), file
    else:
        raise_on_errors(lost_but_in_use(drawing, tree))
        shapes, changes = drawing.shapes, compare(drawing, tree)
        edited = file.changed(drawing, changes)
    progress("Placing names and units", 0.7)
    shapes = place_marks(apply_overrides(shapes, recipe))

    _write_changed(
        folder / FILE_NAME, shapes_json(shapes, drawing_digest(recipe_file) if recipe_file else None)
    )
    if recipe_file is None:
        _write_changed(folder / "drawing.yaml", _SCHEMATIC_RECIPE)
    if write and changes:
        _write_changed(file.path, edited.source.text)
    findings = (*warnings, *encoding_warnings(file.source), *(drawing.findings if drawing else ()))
    return _result(file, edited, shapes, changes, findings)


def _find_map(name_or_path: str | Path, near: Path | None = None) -> MapFile:
    path = (near or Path()) / name_or_path
    # The first drawing makes the map's file: one that a scenario names, or `map.yaml`.
    is_map_name = path.suffix.lower() in locating.YAML_SUFFIXES and (near or path.stem.lower() == "map")
    if is_map_name and locating.yaml_named(path.parent, "drawing") and not path.exists():
        return MapFile.read(path)
    path = locating.find("map", name_or_path, locating.maps(near), near)
    folder = path if path.is_dir() else path.parent
    is_map_file = path.suffix.lower() in locating.YAML_SUFFIXES and path.stem.lower() not in (
        "drawing",
        "scenario",
    )
    if own := path if path.is_file() and is_map_file else locating.yaml_named(folder, "map"):
        holds_a_map = isinstance(MapFile.read(own).tree().like("map"), Table)
        return MapFile.read(own, "map" if holds_a_map else None)
    if near is None and locating.yaml_named(folder, "scenario"):
        for part in locating.yaml_files(folder):
            if (written := MapFile.read(part).tree().like("map")) is not None:
                return _find_map(written, folder) if isinstance(written, Text) else MapFile.read(part, "map")
    if locating.yaml_named(folder, "drawing"):
        return MapFile.read(folder / "map.yaml")
    raise NotFoundError(f"{folder} holds neither a map.yaml nor a drawing.yaml")


def _typed(tree: Table) -> BoardMap:
    findings = list(name_clashes(map_scope(tree)))
    typed = read_model(BoardMap, tree, findings, map_scope)
    if typed is None:
        raise InputError(findings)
    raise_on_errors(findings)
    return typed


def _refuse_to_lose(shapes_file: Path) -> None:
    if shapes_file.exists():
        message = f"there is no drawing.yaml beside {shapes_file.name}, so it is left as it is"
        remedy = "for a schematic board, move this file away; for any other, write a drawing.yaml"
        raise InputError([NO_RECIPE.found(message, at=Span(SourceFile.at(shapes_file)), help=remedy)])


def _write_changed(path: Path, text: str) -> None:
    content = text.encode("utf-8")
    if path.is_file() and path.read_bytes() == content:
        return
    if "_bundled" in path.resolve().parts:
        raise NotFoundError(f"{path.parent} is part of scengen itself: copy that folder, and draw the copy")
    write_file(path, content)


def _result(
    before: MapFile, after: MapFile, shapes: Shapes, changes: MapChanges, findings: tuple[Finding, ...]
) -> DrawResult:
    old, new = (file.source.text.splitlines() for file in (before, after))
    diff = difflib.unified_diff(old, new, before.source.name, before.source.name, n=1, lineterm="")
    zones = sum(space.sea for space in shapes.spaces.values())
    shapes_file = before.path.parent / FILE_NAME
    return DrawResult(
        shapes_file, before.path, len(shapes.spaces) - zones, zones, changes, "\n".join(diff), findings
    )
