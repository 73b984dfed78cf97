"""Prototypes that are missing, include themselves, or come late."""

import re
from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, nearest
from scengen.vassal.checks.cycles import cycles
from scengen.vassal.checks.module import Module, Piece
from scengen.vassal.checks.repeats import by_name, not_checked, repeated, suggester
from scengen.vassal.checks.uses import is_computed

UNDEFINED_PROTOTYPE = Fault(
    "undefined-prototype",
    Severity.ERROR,
    """A piece uses a prototype that the module does not define.

    VASSAL never says so: the piece simply lacks those traits. Mend the name, define the prototype, or remove
    the trait. It is a note where the name is plainly a comment, such as `--- Movement ---`.""",
)
PROTOTYPE_LOOP = Fault(
    "prototype-loop",
    Severity.ERROR,
    """A prototype includes itself, directly or through others.

    VASSAL stops with an "infinite loop" dialog when such a piece is first made. Remove one link.""",
)
PROTOTYPE_AFTER_USE = Fault(
    "prototype-after-use",
    Severity.NOTE,
    """The prototypes stand later in the build file than pieces that use them.

    Some versions of VASSAL are reported to draw such pieces without their prototypes. Moving the prototype
    definitions above the palettes and maps is always safe.""",
)
_COMMENT = re.compile(r"^\s*([^\w\s]|__|(?i:comment|note|todo|rem)\b)|[.:!*=-]\s*$|(\S+\s+){5}")


def check_prototypes(module: Module) -> Iterator[Finding]:
    defined = {definition["name"]: definition for definition in module.all("PrototypeDefinition")}
    used = [(name, piece.home) for piece in module.pieces for name in _prototypes_of(piece)]
    unknown = [(name, home) for name, home in used if name not in defined]
    yield from not_checked(
        module, "prototypes chosen in play", (use for use in unknown if is_computed(use[0]))
    )
    remedy = suggester(defined, "define it, or remove the trait")
    for name, homes in by_name(use for use in unknown if not is_computed(use[0])).items():
        if _COMMENT.search(name) and not nearest(name, defined, 0.8):
            message, advice = (
                f'"{name}" is no prototype, and seems to be a comment',
                "VASSAL 3.7 has a Comment trait",
            )
            yield repeated(module, UNDEFINED_PROTOTYPE, name, homes, message, advice, Severity.NOTE)
        elif name:
            yield repeated(
                module, UNDEFINED_PROTOTYPE, name, homes, f'there is no prototype "{name}"', remedy(name)
            )
        else:
            message = "a Prototype trait names no prototype"
            yield repeated(module, UNDEFINED_PROTOTYPE, name, homes, message, "remove it", Severity.NOTE)

    for loop in cycles({name: _prototypes_of(piece) for name, piece in module.prototypes.items()}):
        yield PROTOTYPE_LOOP.found(
            f'the prototype "{loop[0]}" includes itself: {" -> ".join([*loop, loop[0]])}',
            at=module.span(defined[loop[-1]], loop[0]),
            help="remove one of these Prototype traits",
            subjects=loop,
        )

    early = (
        (name, home)
        for name, home in used
        if home.kind != "PrototypeDefinition" and name in defined and home.start < defined[name].start
        if module.span(home).file == module.span(defined[name]).file
    )
    for name, home in list(early)[:1]:
        yield PROTOTYPE_AFTER_USE.found(
            f'{home} uses "{name}" before the prototypes are defined',
            at=module.span(home, name),
            help="move the prototype definitions above the palettes and maps",
            subjects=["PrototypesContainer"],
        )


def _prototypes_of(piece: Piece) -> list[str]:
    return [trait.fields[0] for trait in piece.traits if trait.kind == "prototype"]
