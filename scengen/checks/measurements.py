"""What measuring a drawing found, as plain data that can be kept and judged without a geometry library."""

import json
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

Line = list[list[float]]

# Contact is the length of one outline that runs along another; a bare corner gives less than this.
CORNER_CONTACT = 8


class Meeting(NamedTuple):
    """How two spaces lie to each other, in pixels."""

    first: str
    second: str
    gap: float
    contact: float
    """Zero if they do not touch."""
    across_seam: bool
    lines: list[Line]
    """Their common border or, if they do not touch, the shortest way between them."""


class Overlap(NamedTuple):
    """One space is drawn over another."""

    upper: str
    lower: str
    area: float
    share: float
    """Of the smaller of the two."""


class Patch(NamedTuple):
    """A place on the board, and the spaces that it concerns."""

    spaces: list[str]
    x: int
    y: int
    area: float


@dataclass(frozen=True)
class Measurements:
    unlinked: list[Meeting] = field(default_factory=list)
    """Spaces that touch and have no link."""
    weak_links: list[Meeting] = field(default_factory=list)
    """Linked spaces that meet at a corner, or not at all."""
    links_cross_seam: bool = False
    overlaps: list[Overlap] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    slivers: list[Patch] = field(default_factory=list)
    gaps: list[Patch] = field(default_factory=list)

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Measurements":
        kept = json.loads(text)
        return cls(
            [Meeting(*row) for row in kept["unlinked"]],
            [Meeting(*row) for row in kept["weak_links"]],
            kept["links_cross_seam"],
            [Overlap(*row) for row in kept["overlaps"]],
            kept["hidden"],
            [Patch(*row) for row in kept["slivers"]],
            [Patch(*row) for row in kept["gaps"]],
        )
