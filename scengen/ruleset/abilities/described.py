"""What every ability of a unit states."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from scengen.ruleset.geography import Domain
from scengen.ruleset.node import Node

if TYPE_CHECKING:
    from scengen.ruleset.ruleset import Ruleset


@dataclass(frozen=True)
class Described(Node, ABC):
    """What every ability states."""

    clause: ClassVar[str]
    title: ClassVar[str]
    domain: ClassVar[Domain | None] = None
    """The only element whose units can have it."""
    procedure: ClassVar[str] = ""
    """What its clause says first, of all units that have it."""

    @abstractmethod
    def words(self, game: Ruleset, unit: str) -> str:
        """The rule for one unit, as whole sentences about "it"."""
