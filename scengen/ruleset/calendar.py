"""Rounds as dates."""

from dataclasses import dataclass

from scengen.ruleset.node import Node


@dataclass(frozen=True)
class Calendar(Node):
    """Each round is one season. The year turns after the last one."""

    seasons: tuple[str, ...]
    """One without a name, where a round is a year or more."""
    first_season: int
    """The index of round 1's season."""
    first_year: int
    """As astronomers count it: 0 is 1 BC, and -217 is 218 BC."""
    years: int = 1
    """How many pass as the year turns."""
    era: str = ""

    def season_of(self, round_number: int) -> str:
        return self.seasons[(self.first_season + round_number - 1) % len(self.seasons)]

    def year_of(self, round_number: int) -> int:
        return self.first_year + (self.first_season + round_number - 1) // len(self.seasons) * self.years

    @property
    def starts_bc(self) -> bool:
        return self.first_year < 1

    def year_name(self, round_number: int) -> str:
        """The year as players read it. Only a game that starts before the era says which side of it."""
        year = self.year_of(round_number)
        if self.starts_bc:
            return f"{year} AD" if year > 0 else f"{1 - year} BC"
        return f"{year} {self.era}".strip()

    def date_of(self, round_number: int) -> str:
        return f"{self.season_of(round_number)} {self.year_name(round_number)}".lstrip()
