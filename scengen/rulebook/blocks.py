"""The parts that the rulebook is made of. They hold plain text, which the templates escape.

A new kind of block needs a macro of its name in `templates/page_blocks.html` and `plain_blocks.html`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import TypeAlias

from scengen.art import CardFace
from scengen.ruleset.clauses import Clause, Fidelity
from scengen.ruleset.scripts import Words
from scengen.ruleset.wording import capitalised


@dataclass(frozen=True)
class Heading:
    text: str
    power: str | None = None
    """The power whose roundel stands beside the heading."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""
    """A few words in bold before the text."""


@dataclass(frozen=True)
class Steps:
    steps: tuple[Paragraph, ...]


@dataclass(frozen=True)
class PowerCell:
    power: str


@dataclass(frozen=True)
class Capital:
    space: str

    def __str__(self) -> str:
        return f"{self.space} ★"


@dataclass(frozen=True)
class Link:
    text: str
    anchor: str


Cell: TypeAlias = str | int | PowerCell | Capital | Link


@dataclass(frozen=True)
class Grid:
    headings: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    @property
    def figure_columns(self) -> set[int]:
        """The columns that hold nothing but numbers."""
        columns = ([cell for cell in column if cell != ""] for column in zip(*self.rows, strict=True))
        return {at for at, cells in enumerate(columns) if cells and all(isinstance(c, int) for c in cells)}


@dataclass(frozen=True)
class Rule:
    id: str
    """The id that users see, which a scenario may have changed from the clause's own."""
    clause: Clause
    carried: tuple[tuple[str, Fidelity], ...]
    """How each engine, by its display name, carries the clause."""


@dataclass(frozen=True)
class EventEntry:
    anchor: str
    words: Words
    leads_to: tuple[Link, ...]


@dataclass(frozen=True)
class EventRule:
    """A clause that is made of events. Each is set out in parts."""

    rule: Rule
    events: tuple[EventEntry, ...]
    others: str
    """What the clause says beside them."""
    anchors: Mapping[str, str]
    """Of every event in the book, by its title."""

    def linked(self, text: str) -> list[str | Link]:
        """The text in pieces, with a link for each event that it names in quotation marks."""
        pieces = re.split("(?<=“)(.+?)(?=”)", text)
        return [
            Link(each, self.anchors[each]) if n % 2 and each in self.anchors else each
            for n, each in enumerate(pieces)
        ]


@dataclass(frozen=True)
class UnitCard:
    name: str
    picture: str
    kind: str
    figures: tuple[tuple[str, str], ...]
    """Each figure with its label, such as `("Attack", "3")`."""
    text: str
    composition: str = ""

    @property
    def title(self) -> str:
        return capitalised(self.name)


@dataclass(frozen=True)
class UnitCards:
    cards: tuple[UnitCard, ...]

    def as_grid(self) -> Grid:
        """The cards as one table, for a page without pictures."""
        labels = list(dict.fromkeys(label for card in self.cards for label, _ in card.figures))
        rows = (
            (
                card.title,
                *(dict(card.figures).get(label, "") for label in labels),
                card.text + (f" Made of: {card.composition}." if card.composition else ""),
            )
            for card in self.cards
        )
        return Grid(("Name", *labels, "Notes"), tuple(rows))


@dataclass(frozen=True)
class EventCards:
    cards: tuple[tuple[CardFace, Rule], ...]


@dataclass(frozen=True)
class Board:
    """The picture of the starting position. An engine shows the board itself."""


@dataclass(frozen=True)
class Box:
    """One box of a diagram. Columns and rows count from 0."""

    title: str
    column: int
    row: int
    dashed: bool = False

    @property
    def lines(self) -> list[str]:
        return wrap(self.title, 19, max_lines=2, placeholder="…")


@dataclass(frozen=True)
class Diagram:
    boxes: tuple[Box, ...]
    arrows: tuple[tuple[Box, Box], ...]


Block: TypeAlias = (
    Diagram | Heading | Paragraph | Steps | Grid | Rule | EventRule | UnitCards | EventCards | Board
)


@dataclass(frozen=True)
class Chapter:
    title: str
    blocks: tuple[Block, ...]
    is_a_sheet: bool = False
    """It is printed on a page of its own."""


@dataclass(frozen=True)
class Cover:
    title: str
    version: str
    variants: Sequence[str]
    """The titles of the variants in force."""
    sides: Mapping[str, Sequence[str]]
    """The powers of each side."""
