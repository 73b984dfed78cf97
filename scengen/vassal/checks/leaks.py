"""Texts that tell a player what a masked piece hides from them."""

import re
from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.module import Module
from scengen.vassal.encoding import Trait, decode_sequence

MASK_LEAK = Fault(
    "mask-leak",
    Severity.WARNING,
    """A report, a stack viewer or an inventory shows what a masked piece hides.

    A mask hides a piece's picture and its display name, and nothing else. `$BasicName$` and the properties inside the
    mask are printed for all to read. In a report use `$newPieceName$`, and elsewhere `$PieceName$`. In the summary of a
    stack viewer, `$sum(Steps)$` leaves masked pieces out, but `$Steps$` does not.""",
)
_REAL_NAME = "BasicName"
_PRINTED = re.compile(r"\$(?:sum_)?([^$]+)\$")
_WINDOWS = {
    "CounterDetailViewer": ("counterReportFormat", "summaryReportFormat"),
    "Inventory": ("leafFormat", "nonLeafFormat"),
}


def check_leaks(module: Module) -> Iterator[Finding]:
    hidden: set[str] = set()
    told: dict[tuple[Component, str], str] = {}
    for piece in module.distinct_pieces:
        # A card's mask is a back, and cards are named as they are played. That of a block lets its owner see it.
        masks = [at for at, (trait, _) in enumerate(piece) if trait.kind == "obs" and _is_a_block(trait)]
        if masks:
            secrets = {_REAL_NAME, *(name for trait, _ in piece[masks[0] :] for name in _properties(trait))}
            hidden |= secrets
            for trait, home in piece:
                if (
                    trait.kind == "report"
                    and len(fields := trait.fields) > 1
                    and not _unmasks(fields[0], piece[masks[0]][0])
                ):
                    told |= {
                        (home, name): "a report of" for name in _printed(fields[1], secrets | {"PieceName"})
                    }
    for window in module.all(*_WINDOWS) if hidden else ():
        for attribute in _WINDOWS[window.kind]:
            # Under a piece, the viewer prints nothing for a property inside the mask.
            secrets = {_REAL_NAME} if attribute == "counterReportFormat" else hidden
            told |= {(window, name): f"the {attribute} of" for name in _printed(window[attribute], secrets)}
    for (home, name), where in told.items():
        yield MASK_LEAK.found(
            f"{where} {home} prints the {name} of a masked piece",
            at=module.span(home),
            help="use $newPieceName$ in a report, and $PieceName$ elsewhere",
            subjects=[home.name, name],
        )


def _is_a_block(mask: Trait) -> bool:
    return len(mask.fields) > 5 and mask.fields[5].startswith("sides:")


def _unmasks(keys: str, mask: Trait) -> bool:
    return bool(mask.fields[0]) and mask.fields[0] in decode_sequence(",", keys)


def _properties(trait: Trait) -> list[str]:
    if trait.kind == "mark":
        return decode_sequence(",", trait.type.partition(";")[2])
    return trait.fields[:1] if trait.kind in ("PROP", "calcProp") else []


def _printed(text: str, names: set[str]) -> list[str]:
    words = (
        re.findall(r"\w+", re.sub(r'"[^"]*"', "", text)) if text.startswith("{") else _PRINTED.findall(text)
    )
    return sorted(names.intersection(words))
