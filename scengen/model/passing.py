"""The way out: what a designer says to one engine, in that engine's own terms."""

from typing import Any, TypeAlias

from pydantic import Field

from scengen.model.base import Keyed, Many, Model, Name

TripleAOptions: TypeAlias = Keyed[Name, Many[str]]


class TripleAAttachment(Model):
    """An attachment of TripleA's. Names in it are those of the built game's XML."""

    java_class: Name = Field(alias="class")
    """Such as `UnitSupportAttachment`."""
    name: Name
    on: Name
    """The unit, territory, player or other thing that it hangs on."""
    options: TripleAOptions = Field(min_length=1)


class TripleAGame(Model):
    """It goes to TripleA as it is written."""

    properties: Keyed[Name, str] = Field(default_factory=dict)
    attachments: Many[TripleAAttachment] = ()


class VassalTrait(Model):
    """A trait as a module's build file has it."""

    definition: Name
    """Such as `immob;n;V;`."""
    state: str = ""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"definition": value}


class VassalPart(Model):
    """It goes to VASSAL as it is written."""

    properties: Keyed[Name, str] = Field(default_factory=dict)
    """Global properties of a game, zone properties of a space, and markers of a unit or a power's units."""
    traits: Many[VassalTrait] = ()
    """For a unit, a power's units, or all units of a game."""
