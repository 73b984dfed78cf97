"""Every kind of finding that scengen can report, collected from the modules that report them."""

import importlib
import inspect
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from scengen.diagnostics.findings import Fault, NotFoundError
from scengen.diagnostics.names import loose, suggest

_PACKAGE = Path(__file__).parent.parent
_GENERAL = "Files and reports"
# The first folder that matches names a fault's section.
_SECTIONS = {
    "scengen.diagnostics": _GENERAL,
    "scengen.storage": _GENERAL,
    "scengen.api": _GENERAL,
    "scengen.triplea": "TripleA",
    "scengen.vassal": "VASSAL",
    "scengen": "Scenarios and maps",
}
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
    for module in _modules_with_faults():
        section = next(title for prefix, title in _SECTIONS.items() if module.startswith(prefix))
        imported = importlib.import_module(module)
        source = inspect.getsource(imported)
        for value in vars(imported).values():
            if isinstance(value, Fault) and (value not in found or f'"{value.code}"' in source):
                found[value] = section  # where it is defined, and not merely imported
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
    for section in dict.fromkeys(reversed(_SECTIONS.values())):
        parts.append(f"## {section}\n")
        parts += [
            f"### `{fault.code}` ({fault.severity})\n\n{fault.explanation}\n"
            for fault, title in faults().items()
            if title == section
        ]
    return "\n".join(parts)


def _modules_with_faults() -> Iterator[str]:
    # Reading first spares importing the painters and exporters that report nothing.
    for path in sorted(_PACKAGE.rglob("*.py")):
        parts = path.relative_to(_PACKAGE.parent).with_suffix("").parts
        if "_bundled" not in parts and b"Fault(" in path.read_bytes():
            yield ".".join(parts).removesuffix(".__init__")
