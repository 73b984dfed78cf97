"""The paths by which a marker or an extension names a component."""

from collections.abc import Sequence

from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.uses import padded
from scengen.vassal.encoding import decode_sequence


def path_steps(path: str) -> list[list[str]]:
    """A class and a name for each."""
    return [padded(decode_sequence(":", step))[:2] for step in decode_sequence("/", path)] if path else []


def follow(parent: Component, steps: Sequence[list[str]]) -> Component | None:
    """As VASSAL's ComponentPathBuilder does: without a child of that name, any of that class will do."""
    if not steps:
        return parent
    tag, name = steps[0]
    candidates = [child for child in parent.children if child.tag == tag]
    for candidate in [child for child in candidates if child.name == name][:1] or candidates:
        if (found := follow(candidate, steps[1:])) is not None:
            return found
    return None
