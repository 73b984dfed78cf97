"""How a script says who, where and which units. `Game.powers_in`, `spaces_in` and `units_in` give the names."""

from typing import Any, Literal, Self

from pydantic import model_validator

from scengen.model.base import Many, Model, Word, invalid
from scengen.model.references import PlaceName, PowerName, PowerOrSideName, TerritoryName


class Powers(Model):
    """A power, a side, or a list of them; or a mapping of these keys, which must all hold. Empty: all."""

    named: Many[PowerOrSideName] = ()
    all_but: Many[PowerOrSideName] = ()
    enemies_of: PowerName | None = None
    """The powers of every other side."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"named": value}


class OnePower(Model):
    """A power's name, or `{controller_of: a territory}`. If nobody holds that territory, nothing happens."""

    named: PowerName | None = None
    controller_of: TerritoryName | None = None
    """Whoever holds this territory at that moment."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"named": value}

    @model_validator(mode="after")
    def _is_one(self) -> Self:
        if (self.named is None) == (self.controller_of is None):
            raise invalid("this must be one power", "write its name, or {controller_of: a territory}")
        return self


class Places(Model):
    """A space, a region, or a list of them; or a mapping of these keys, which must all hold. Empty: all."""

    named: Many[PlaceName] = ()
    kind: Word[Literal["land", "sea"]] | None = None
    original_land_of: PowerName | None = None
    """The territories that this power holds at the start of the game."""
    held_by: PowerName | None = None
    """The territories that this power holds at that moment."""
    occupied_by: PowerName | None = None
    """The spaces in which this power has a unit at that moment."""
    next_to_land_of: PowerName | None = None
    """The territories that border one which this power holds at that moment."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"named": value}

    @property
    def changes_in_play(self) -> bool:
        """Only the engine can tell which of `Game.spaces_in` these are."""
        return any((self.held_by, self.occupied_by, self.next_to_land_of))

    @property
    def is_anywhere(self) -> bool:
        return not (self.named or self.kind or self.original_land_of or self.changes_in_play)
