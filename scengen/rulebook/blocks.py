"""The parts that the rulebook is made of. They hold plain text, which each way of setting them escapes."""

from dataclasses import dataclass
from typing import TypeAlias

from scengen.art import CardFace
from scengen.model.clauses import Clause, Fidelity


@dataclass(frozen=True)
class Heading:
    text: str
    power: str | None = None
    """Whose roundel stands beside it."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""
    """A few words in bold before it."""

    @property
    def run_in(self) -> str:
        return self.lead if self.lead.endswith((".", "!", "?")) else f"{self.lead}."


@dataclass(frozen=True)
class Steps:
    steps: tuple[Paragraph, ...]


@dataclass(frozen=True)
class PowerCell:
    power: str


Cell: TypeAlias = str | int | PowerCell


@dataclass(frozen=True)
class Grid:
    headings: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    def is_figures(self, column: int) -> bool:
        cells = [row[column] for row in self.rows if row[column] != ""]
        return bool(cells) and all(isinstance(cell, int) for cell in cells)


@dataclass(frozen=True)
class Rule:
    clause: Clause
    carried: tuple[tuple[str, Fidelity], ...]
    """How each engine, by its display name, carries the clause."""


@dataclass(frozen=True)
class UnitCard:
    name: str
    picture: str
    kind: str
    figures: tuple[tuple[str, str], ...]
    """Such as `("Attack", "3")`."""
    text: str
    composition: str = ""


@dataclass(frozen=True)
class UnitCards:
    cards: tuple[UnitCard, ...]


@dataclass(frozen=True)
class EventCards:
    cards: tuple[tuple[CardFace, Rule], ...]


@dataclass(frozen=True)
class Board:
    """The picture of the starting position. An engine shows the board itself."""


@dataclass(frozen=True)
class Diagram:
    svg: str


Block: TypeAlias = Diagram | Heading | Paragraph | Steps | Grid | Rule | UnitCards | EventCards | Board


@dataclass(frozen=True)
class Chapter:
    title: str
    blocks: tuple[Block, ...]
