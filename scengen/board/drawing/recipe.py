"""The content of `drawing.yaml`."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from scengen.board.drawing.geography.recipe import Geography
from scengen.model.base import Keyed, Many, Model, Name, invalid

Side = Annotated[int, Field(ge=200, le=16_000)]
Coordinate = Annotated[int, Field(ge=0, le=16_000)]


class LabelOverride(Model):
    at: tuple[Coordinate, Coordinate]
    """The middle of the name, in pixels."""
    size: int = Field(30, ge=8, le=200)
    """The height of the type, in pixels."""
    lines: Many[Name] = ()
    """The text to print, line by line, if it is not the name."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"at": value}


class Recipe(Model):
    """How to draw a map's board. With no source of outlines, it is laid out from the map's borders."""

    format: int = 1
    size: tuple[Side, Side] | None = None
    """Width and height, in pixels."""
    geography: Geography | None = None
    """Outlines from the provinces of the real world."""
    labels: Keyed[Name, LabelOverride] = Field(default_factory=dict)
    """Where a space's name is printed."""
    slots: Keyed[Name, Annotated[list[tuple[Coordinate, Coordinate]], Field(min_length=1)]] = Field(
        default_factory=dict
    )
    """The middles of the places where a space's units stand, best first."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.geography and not self.size:
            raise invalid("a board from geography needs a size", "add `size: [width, height]`, in pixels")
        return self
