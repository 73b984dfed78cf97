"""Whether a map's `shapes.json` was drawn from its `drawing.yaml` as that is now.

Files' dates say nothing after a copy or a checkout, so the shapes record a digest of the drawing.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from scengen.board.shapes_file import DRAWN_FROM, parse_shapes
from scengen.diagnostics import Fault, Finding, InputError, Severity, SourceFile, Span, loose, span_of
from scengen.loader.locating import yaml_named
from scengen.loader.nodes import Items, Table, texts
from scengen.loader.yaml_reader import INVALID_YAML, read_yaml
from scengen.storage.neighbours import find_beside
from scengen.storage.text import decoded

STALE_BOARD = Fault(
    "stale-board",
    Severity.WARNING,
    """A map's `drawing.yaml`, or the file that it draws from, has changed since the board was last drawn.

    A build uses `shapes.json`, so it would show the old board. Run `scengen draw --write` on the map.""",
)

_RECORDED = re.compile(rf'"{DRAWN_FROM}"\s*:\s*"(\w+)"')


def drawn_files(recipe: Table, folder: Path) -> list[Path]:
    """The picture or the file of outlines that a recipe names. Raises `InputError` if it is missing."""
    names = [name for way in ("picture", "outlines") for name in texts(recipe.table(way).like("file"))]
    return [find_beside(name, [folder], name.span) for name in names]


def drawing_digest(recipe_file: Path) -> str:
    """A digest of what a drawing says, whatever its comments, encoding and line ends. Raises `InputError`."""
    recipe = read_yaml(recipe_file, [])
    return digest_of_drawing(recipe, [path.read_bytes() for path in drawn_files(recipe, recipe_file.parent)])


def digest_of_drawing(recipe: Table, drawn: Iterable[bytes]) -> str:
    digest = hashlib.sha256(json.dumps(recipe).encode())
    for data in drawn:
        is_text = bool(recipe.table("outlines"))
        digest.update(
            " ".join(decoded(SourceFile("outlines"), data).text.split()).encode() if is_text else data
        )
    return digest.hexdigest()[:16]


def check_freshness(shapes: SourceFile, folder: Path) -> list[Finding]:
    """A warning if the drawing in `folder` has changed since these shapes were drawn."""
    if (recipe_file := yaml_named(folder, "drawing")) is None:
        return []
    try:
        if recorded := _RECORDED.search(shapes.text):
            is_stale = recorded[1] != drawing_digest(recipe_file)
            places = [Span(SourceFile.at(recipe_file))] if is_stale else []
        else:  # older shapes have no digest, but a new name shows
            drawn = set(map(loose, parse_shapes(shapes).spaces))
            places = [
                span_of(name) for name in _names(read_yaml(recipe_file, [])) if loose(name) not in drawn
            ]
    except InputError as error:
        # A board may be shared without its picture. Damaged shapes are reported by their own check.
        places = [each.at for each in error.findings if each.code == INVALID_YAML.code]
    message = "the drawing has changed since the board was drawn, so the old board is used"
    remedy = "run `scengen draw --write` on this map"
    return [STALE_BOARD.found(message, at=at, help=remedy) for at in places[:1]]


def _names(recipe: Table) -> Iterator[str]:
    """The spaces that a recipe names itself."""
    claims = recipe.table("geography").like("land")
    for claim in claims if isinstance(claims, Items) else ():
        if isinstance(claim, Table):
            yield from (*texts(claim.like("name")), *claim.table("split"))
    for path in ("geography.sea.zones", "picture.territories", "picture.sea_zones", "hexes.names"):
        yield from recipe.table(*path.split("."))
