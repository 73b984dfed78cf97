"""The checks of a VASSAL module, ours or anybody's. They read it, and need no Java."""

from pathlib import Path

from scengen.diagnostics import Finding, InputError
from scengen.vassal.checks.destinations import check_destinations
from scengen.vassal.checks.expressions import BAD_EXPRESSION, check_expressions
from scengen.vassal.checks.files import check_files, read_images
from scengen.vassal.checks.filters import check_filters
from scengen.vassal.checks.keys import check_keys
from scengen.vassal.checks.leaks import check_leaks
from scengen.vassal.checks.module import Module, open_module
from scengen.vassal.checks.prototypes import check_prototypes
from scengen.vassal.checks.repeats import not_checked
from scengen.vassal.checks.saves import check_setups
from scengen.vassal.checks.stacks import check_stacks
from scengen.vassal.checks.structure import check_structure
from scengen.vassal.checks.zones import check_zones

__all__ = ["check_module"]


def check_module(path: Path) -> list[Finding]:
    """Everything found in a `.vmod` or `.vmdx`, an unpacked one or its build file. Raises `NotFoundError`."""
    try:
        with open_module(path) as module:
            if module.parts[0].is_extension:
                return _alone(module)
            images = read_images(module)
            findings = [
                *module.findings,
                *check_structure(module),
                *check_prototypes(module),
                *check_expressions(module),
                *check_keys(module),
                *check_filters(module),
                *check_destinations(module),
                *check_files(module, images),
                *check_setups(module),
                *check_stacks(module, images),
                *check_zones(module),
                *check_leaks(module),
            ]
            asked = module.parts[-1]
            if asked.is_extension and asked.tree.path.resolve() in (path.resolve(), path.resolve().parent):
                folder = asked.tree.label(asked.folder).name
                return [each for each in findings if each.at.file.startswith(f"{folder}/")]
            return findings
    except InputError as error:
        return list(error.findings)


def _alone(extension: Module) -> list[Finding]:
    """Whatever an extension names may be in its module."""
    topic = "the names that this extension takes from its module; put it in GAME_ext, beside GAME.vmod"
    return [
        *extension.findings,
        *check_structure(extension),
        *(each for each in check_expressions(extension) if each.code == BAD_EXPRESSION.code),
        *check_zones(extension),
        *not_checked(extension, topic, [(extension.root["module"], extension.root)]),
    ]
