"""How a script says who and where. `Game.powers_in` and `Game.spaces_in` give the names."""

from typing import Any

from scengen.model.base import Many, Model
from scengen.model.references import PlaceName, PowerName, PowerOrSideName


class Powers(Model):
    """A power, a side, or a list of them; or a mapping of these keys, all of which must hold. Empty: everyone."""

    named: Many[PowerOrSideName] = ()
    all_but: Many[PowerOrSideName] = ()
    enemies_of: PowerName | None = None

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"named": value}


class Places(Model):
    """A space, a region, or a list of them; or a mapping of these keys, all of which must hold. Empty: anywhere."""

    named: Many[PlaceName] = ()
    original_land_of: PowerName | None = None
    """The territories that this power holds at the start of the game."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"named": value}

    @property
    def is_anywhere(self) -> bool:
        return not self.named and self.original_land_of is None
