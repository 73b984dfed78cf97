"""The checks of a VASSAL module, ours or anybody's. They read it, and need no Java."""

from pathlib import Path

from scengen.diagnostics import Finding, InputError
from scengen.vassal.checks.destinations import check_destinations
from scengen.vassal.checks.expressions import check_expressions
from scengen.vassal.checks.files import check_files, read_images
from scengen.vassal.checks.keys import check_keys
from scengen.vassal.checks.module import open_module
from scengen.vassal.checks.prototypes import check_prototypes
from scengen.vassal.checks.stacks import check_stacks
from scengen.vassal.checks.structure import check_structure
from scengen.vassal.checks.zones import check_zones

__all__ = ["check_module"]


def check_module(path: Path) -> list[Finding]:
    """Everything found in a `.vmod`, an unpacked module or its build file. Raises `NotFoundError`."""
    try:
        with open_module(path) as module:
            images = read_images(module)
            return [
                *module.findings,
                *check_structure(module),
                *check_prototypes(module),
                *check_expressions(module),
                *check_keys(module),
                *check_destinations(module),
                *check_files(module, images),
                *check_stacks(module, images),
                *check_zones(module),
            ]
    except InputError as error:
        return list(error.findings)
