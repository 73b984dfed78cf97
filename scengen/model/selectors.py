"""How a script says who, where and which units. Each selector gives its names, and its words."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from pydantic import model_validator

from scengen.model.base import Many, Model, Word, invalid
from scengen.model.references import PlaceName, PowerName, PowerOrSideName, TerritoryName
from scengen.ruleset import Ruleset
from scengen.ruleset.actions import HolderOf, Where, Who
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import listing


class Powers(Model):
    """A power, a side, or a list of them; or a mapping of these keys, which must all hold. Empty: all."""

    named: Many[PowerOrSideName] = ()
    all_but: Many[PowerOrSideName] = ()
    enemies_of: PowerName | None = None
    """The powers of every other side."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"named": value}

    @property
    def is_everyone(self) -> bool:
        return not (self.named or self.all_but or self.enemies_of)

    def names(self, game: Ruleset) -> tuple[str, ...]:
        """In turn order."""
        chosen = _members(game, self.named) if self.named else set(game.powers)
        if self.enemies_of is not None:
            chosen &= set(game.enemies(self.enemies_of))
        chosen -= _members(game, self.all_but)
        return tuple(power for power in game.powers if power in chosen)

    def pairs(self, game: Ruleset, others: "Powers") -> tuple[tuple[str, str], ...]:
        """Each of these powers with each other one of the others."""
        return tuple((one, other) for one in self.names(game) for other in others.names(game) if one != other)

    def words(self, last: str = "and") -> str:
        """All of them; with `or`, any one of them."""
        if self.enemies_of is not None:
            chosen = f"{'the enemies' if last == 'and' else 'an enemy'} of {self.enemies_of}"
            chosen += f" among {listing(self.named)}" if self.named else ""
        else:
            chosen = (
                listing(self.named, last) if self.named else "every power" if last == "and" else "any power"
            )
        return f"{chosen} except {listing(self.all_but)}" if self.all_but else chosen

    def as_group(self, game: Ruleset) -> str:
        """All of them as one singular noun."""
        members = self.names(game)
        if len(members) == 1:
            return members[0]
        side = next((side for side, allies in game.sides.items() if allies == members), None)
        return f"the {side} side" if side else f"the group of {listing(members)}"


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

    def meaning(self) -> Who:
        return self.named or HolderOf(str(self.controller_of), at=self.span)

    def words(self) -> str:
        return self.named or f"the holder of {self.controller_of}"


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
        """Only the engine can tell which of `names` these are."""
        return any((self.held_by, self.occupied_by, self.next_to_land_of))

    @property
    def is_anywhere(self) -> bool:
        return not (self.named or self.kind or self.original_land_of or self.changes_in_play)

    def names(self, game: Ruleset) -> tuple[str, ...]:
        """Every space that they can be. If they change in play, the engine narrows these down."""
        spaces: Iterable[str] = game.expand(self.named) if self.named else game.map.spaces
        if self.kind == "sea":
            spaces = filter(game.map.is_sea, spaces)
        if self._is_land:
            spaces = (space for space in spaces if not game.map.is_sea(space))
        if self.changes_in_play:
            spaces = filter(game.map.is_passable, spaces)
        if self.original_land_of:
            spaces = (space for space in spaces if game.owner(space) == self.original_land_of)
        return tuple(spaces)

    def land(self, game: Ruleset) -> tuple[str, ...]:
        return tuple(space for space in self.names(game) if not game.map.is_sea(space))

    def meaning(self, game: Ruleset, domain: Domain = Domain.AIR) -> Where:
        """Those of them that units of an element can enter."""
        spaces = tuple(space for space in self.names(game) if space in game.graph.view(domain))
        return Where(spaces, self.held_by, self.occupied_by, self.next_to_land_of, at=self.span)

    def words(self, last: str = "and") -> str:
        """All of them as a noun; with `or`, any one of them."""
        limits = [
            *([f"that {self.original_land_of} held at the start"] if self.original_land_of else []),
            *([f"that {self.held_by} holds"] if self.held_by else []),
            *([f"in which {self.occupied_by} has a unit"] if self.occupied_by else []),
            *([f"next to land that {self.next_to_land_of} holds"] if self.next_to_land_of else []),
        ]
        if self.named and not limits and self.kind is None:
            return listing(self.named, last)
        noun = "sea zone" if self.kind == "sea" else "territory" if self._is_land else "space"
        within = [f"of {listing(self.named, 'or')}"] if self.named else []
        return " ".join(
            ["a" if last == "or" else "any", noun, *within, *([listing(limits)] if limits else [])]
        )

    @property
    def _is_land(self) -> bool:
        return bool(self.kind == "land" or self.original_land_of or self.held_by or self.next_to_land_of)


def unit_names(game: Ruleset, named: Iterable[str], domain: Domain | None = None) -> tuple[str, ...]:
    """The named units, or else all, of one element if that is given."""
    chosen = dict.fromkeys(named) or game.units
    return tuple(name for name in chosen if domain in (None, game.units[name].domain))


def _members(game: Ruleset, names: Iterable[str]) -> set[str]:
    return {power for name in names for power in ([name] if name in game.powers else game.sides[name])}
