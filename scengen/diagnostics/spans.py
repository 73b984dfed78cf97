"""Places in the files that a user wrote."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

CELL_MARK = " ¦ "


@dataclass(frozen=True)
class SourceFile:
    """A file as a report names it. It keeps its text, so that a line can be quoted even from an archive."""

    name: str
    text: str = field(default="", repr=False, compare=False)
    is_windows_1252: bool = field(default=False, repr=False, compare=False)
    """The file is not Unicode, so its letters may have been misread."""
    sheet: str | None = None
    """For a spreadsheet, whose rows are the lines of `text`. That of a CSV file has no name."""

    @classmethod
    def at(cls, path: Path, text: str = "") -> "SourceFile":
        """Name a file by the shortest way to it from the current folder."""
        absolute = path.absolute()
        here = Path.cwd()
        return cls(
            (absolute.relative_to(here) if absolute.is_relative_to(here) else absolute).as_posix(), text
        )

    @cached_property
    def _lines(self) -> list[str]:
        return re.split(r"\r\n|\r|\n", self.text) if self.text else []

    def line(self, number: int) -> str | None:
        """The text of a line, counted from 1."""
        return self._lines[number - 1] if 1 <= number <= len(self._lines) else None


@dataclass(frozen=True, slots=True)
class Span:
    """A file, a line of it, or a stretch of one line. Lines and columns count from 1."""

    source: SourceFile
    line: int | None = None
    column: int | None = None
    length: int = 1

    @property
    def file(self) -> str:
        return self.source.name

    @property
    def quoted_line(self) -> str | None:
        return None if self.line is None else self.source.line(self.line)

    @property
    def cell(self) -> int:
        """In a spreadsheet: the column, from 0."""
        return (self.quoted_line or "")[: (self.column or 1) - 1].count(CELL_MARK)

    def __str__(self) -> str:
        if self.source.sheet is not None and self.line:
            first, last = divmod(self.cell, 26)
            letters = chr(64 + first) * bool(first) + chr(65 + last)
            sheet = f', sheet "{self.source.sheet}"' * bool(self.source.sheet)
            return f"{self.file}{sheet}, row {self.line}" + f", column {letters}" * bool(self.column)
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)


NOWHERE = Span(SourceFile("<generated>"))


def span_of(value: object) -> Span:
    """Where a name, list, mapping or model was written."""
    span = getattr(value, "span", NOWHERE)
    return span if isinstance(span, Span) else NOWHERE
