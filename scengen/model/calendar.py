"""Rounds as dates."""

import re
from typing import Self

from pydantic import Field, model_validator

from scengen.diagnostics import loose
from scengen.model.base import Many, Model, Name, invalid


class Calendar(Model):
    """Each round is one season. The year turns after the last season listed."""

    start: Name
    """The date of round 1, such as `Spring 1941`."""
    seasons: Many[Name] = Field(default=("Spring", "Summer", "Autumn", "Winter"), min_length=1)

    @model_validator(mode="after")
    def _starts_on_a_date(self) -> Self:
        if self._parse(self.start) is None:
            raise invalid(
                f'"{self.start}" is not a date', f"write a season and a year: {self.seasons[0]} 1900"
            )
        return self

    @property
    def first_year(self) -> int:
        return self.year_of(1)

    def season_of(self, round_number: int) -> str:
        return self.seasons[self._index(round_number) % len(self.seasons)]

    def year_of(self, round_number: int) -> int:
        return self._index(round_number) // len(self.seasons)

    def date_of(self, round_number: int) -> str:
        return f"{self.season_of(round_number)} {self.year_of(round_number)}"

    def round_of(self, date: str, *, year_end: bool = False) -> int | None:
        """The round of `Summer 1942`; for a bare year, its first round or its last. Below 1 before the start."""
        if re.fullmatch(r"[0-9]{1,6}", date.strip()):
            date = f"{self.seasons[-1 if year_end else 0]} {date}"
        index = self._parse(date)
        return None if index is None else index - self._index(1) + 1

    def _index(self, round_number: int) -> int:
        return (self._parse(self.start) or 0) + round_number - 1

    def _parse(self, date: str) -> int | None:
        """Seasons since the year 0."""
        season, _, year = loose(date).rpartition(" ")
        forms = [loose(name) for name in self.seasons]
        if season not in forms or not re.fullmatch(r"[0-9]{1,6}", year):
            return None
        return int(year) * len(forms) + forms.index(season)
