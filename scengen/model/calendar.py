"""A calendar, and dates as designers write them."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from scengen.diagnostics import loose
from scengen.model.base import Many, Model, Name, invalid
from scengen.ruleset import calendar

# A dash is a minus only if it touches the digits and not the season: `Spring-1941` is no year BC.
_DATE = re.compile(
    r"(?P<season>.*?)(?:^|[\s_-])(?:(?<!\S)(?P<minus>[-−–])|(?P<before>a\.?d\.?\s+))?(?P<year>[0-9]{1,6})"
    r"\s*(?:(?P<bc>b\.?c\.?(?:e\.?)?)|(?P<after>a\.?d\.?|c\.?e\.?))?",
    re.IGNORECASE,
)


@lru_cache(maxsize=256)
def _parts(date: str) -> re.Match[str] | None:
    return _DATE.fullmatch(" ".join(unicodedata.normalize("NFKC", date).split()))


class Calendar(Model):
    """Each round is one season. The year turns after the last season listed."""

    start: Name
    """The date of round 1, such as `Spring 1941` or `Spring 218 BC`."""
    seasons: Many[Name] = Field(default=("Spring", "Summer", "Autumn", "Winter"), min_length=1)
    """Or months, or any other parts of a year. With a bare year as `start`, a round is a year."""
    years: Annotated[int, Field(ge=1, le=9999)] = 1
    """How many years pass as the year turns."""
    era: Name | None = None
    """What follows the year, such as `AC` or `of the Third Age`."""

    @model_validator(mode="after")
    def _starts_on_a_date(self) -> Self:
        if self._parse(self.start) is None:
            raise invalid(
                f'"{self.start}" is not a date', f"write a season and a year: {self.seasons[0]} 1900"
            )
        return self

    @property
    def _seasons(self) -> tuple[str, ...]:
        date = self._parts(self.start)
        is_yearly = date and not date["season"] and "seasons" not in self.model_fields_set
        return ("",) if is_yearly else self.seasons

    def _parts(self, date: str) -> re.Match[str] | None:
        has_era = self.era and date.casefold().endswith(self.era.casefold())
        return _parts(date[: -len(self.era or "")] if has_era else date)

    @property
    def starts_bc(self) -> bool:
        date = self._parts(self.start)
        return bool(date and (date["minus"] or date["bc"]))

    @property
    def first_year(self) -> int:
        return self._index(1) // len(self._seasons)

    def round_of(self, date: str, *, year_end: bool = False) -> int | None:
        """The round of `Summer 1942`; for a bare year, its first round or its last. Below 1 before the start.

        `None` if it is no date, or if it does not say BC or AD in a game that starts BC.
        """
        parts = self._parts(date)
        if parts is None or (self.starts_bc and not any(parts.group("minus", "bc", "before", "after"))):
            return None
        index = self._parse(date if parts["season"] else f"{self._seasons[-1 if year_end else 0]} {date}")
        if index is None:
            return None
        # A year between two that are played counts as the later one, or with `year_end` as the earlier.
        year, season = divmod(index, len(self._seasons))
        turned, rest = divmod(year - self.first_year, self.years)
        if rest:
            season = len(self._seasons) - year_end
        return turned * len(self._seasons) + season - self._index(1) % len(self._seasons) + 1

    def _index(self, round_number: int) -> int:
        return (self._parse(self.start) or 0) + round_number - 1

    def _parse(self, date: str) -> int | None:
        """The number of seasons since the year 0."""
        parts, forms = self._parts(date), [loose(name) for name in self._seasons]
        if parts is None or loose(parts["season"]) not in forms:
            return None
        year = int(parts["year"])
        if parts["minus"] or parts["bc"]:
            if not year or parts["before"] or parts["after"]:
                return None
            year = 1 - year
        return year * len(forms) + forms.index(loose(parts["season"]))

    def meaning(self) -> calendar.Calendar:
        first_season = self._index(1) % len(self._seasons)
        return calendar.Calendar(
            self._seasons, first_season, self.first_year, self.years, self.era or "", at=self.span
        )
