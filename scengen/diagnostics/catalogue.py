"""Every kind of finding that scengen can report, collected from the modules that report them."""

import importlib
from functools import cache

from scengen.diagnostics.findings import Fault, NotFoundError
from scengen.diagnostics.names import loose, suggest

MODULES = {
    "Files and reports": (
        "api.draw",
        "api.publish",
        "diagnostics.baseline",
        "storage.neighbours",
        "storage.output",
        "storage.text",
        "storage.tree",
    ),
    "Scenarios and maps": (
        "analysis.faults",
        "board.drawing.borders",
        "board.drawing.geography.claims",
        "board.drawing.geography.sea",
        "board.drawing.hexes",
        "board.drawing.map_file",
        "board.drawing.named_shapes",
        "board.drawing.named_shapes.sheet",
        "board.drawing.outcome",
        "board.drawing.overrides",
        "board.drawing.painted",
        "board.loading",
        "board.shapes_file",
        "board.staleness",
        "checks.area_checks",
        "checks.border_checks",
        "checks.graph_checks",
        "checks.map_checks",
        "checks.scenario.aircraft",
        "checks.scenario.counters",
        "checks.scenario.lettering",
        "checks.scenario.pictures",
        "checks.scenario.production",
        "checks.scenario.routes",
        "checks.scenario.scripts",
        "checks.scenario.setup",
        "checks.scenario.units",
        "checks.scenario.victory",
        "editing.renaming",
        "families.air_bases",
        "families.convoys",
        "families.naval_bases",
        "game.absorbing",
        "game.gridding",
        "loader.cells",
        "loader.inheriting",
        "loader.naming",
        "loader.overlay",
        "loader.packages",
        "loader.roles",
        "loader.sources",
        "loader.standard",
        "loader.variants",
        "loader.versions",
        "loader.yaml_reader",
        "model.base",
        "model.declarations",
        "model.reading",
        "model.references",
        "playtesting.records",
        "release.installing",
    ),
    "TripleA": (
        "triplea.checks.assets",
        "triplea.checks.companions",
        "triplea.checks.conventions",
        "triplea.checks.elements",
        "triplea.checks.geography",
        "triplea.checks.images",
        "triplea.checks.look",
        "triplea.checks.options",
        "triplea.checks.points",
        "triplea.checks.references",
        "triplea.checks.settings",
        "triplea.checks.setup",
        "triplea.checks.texts",
        "triplea.checks.triggers",
        "triplea.checks.turns",
        "triplea.kept.faults",
        "triplea.lift.board",
        "triplea.lower.scripts.script",
        "triplea.reading.attachments",
        "triplea.reading.encoding",
        "triplea.reading.game_xml",
        "triplea.reading.map_description",
        "triplea.reading.map_folder",
        "triplea.reading.point_files",
        "triplea.reading.properties",
    ),
    "VASSAL": (
        "vassal.checks.build_file",
        "vassal.checks.destinations",
        "vassal.checks.expressions",
        "vassal.checks.passed",
        "vassal.checks.files",
        "vassal.checks.filters",
        "vassal.checks.keys",
        "vassal.checks.leaks",
        "vassal.checks.module",
        "vassal.checks.parts",
        "vassal.checks.prototypes",
        "vassal.checks.repeats",
        "vassal.checks.saves",
        "vassal.checks.stacks",
        "vassal.checks.structure",
        "vassal.checks.zones",
    ),
}
"""The modules that define a `Fault`, by section of the manual. A test fails if one is missing."""

_PAGE_ORDER = ("Scenarios and maps", "VASSAL", "TripleA", "Files and reports")
_PREAMBLE = """\
# Findings

Every code that scengen reports, with its usual severity. `scengen explain CODE` prints one entry.
An error means that the game will not load or a rule cannot work; a warning, that it plays but probably not
as meant; a note is worth knowing. See [Validating](validating.md).

This page is made from the checks: `scengen explain --all > docs/findings.md`.
"""


@cache
def faults() -> dict[Fault, str]:
    """Each kind of finding, by code, with the title of its section."""
    found: dict[Fault, str] = {}
    for section, modules in MODULES.items():
        for module in modules:
            for value in vars(importlib.import_module(f"scengen.{module}")).values():
                if isinstance(value, Fault):
                    found.setdefault(value, section)  # a later section may merely import it
    return dict(sorted(found.items(), key=lambda item: item[0].code))


def explain(code: str) -> Fault:
    """The kind of finding that has this code. Raises `NotFoundError`."""
    for fault in faults():
        if loose(fault.code) == loose(code):
            return fault
    remedy = suggest(code, [fault.code for fault in faults()], "`scengen explain` lists them all")
    raise NotFoundError(f'there is no finding "{code}": {remedy}')


def catalogue_page() -> str:
    """The manual's list of findings, in Markdown."""
    parts = [_PREAMBLE]
    for section in _PAGE_ORDER:
        parts.append(f"## {section}\n")
        parts += [
            f"### `{fault.code}` ({fault.severity})\n\n{fault.explanation}\n"
            for fault, title in faults().items()
            if title == section
        ]
    return "\n".join(parts)
