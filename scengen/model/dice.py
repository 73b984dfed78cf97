"""A script's die."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from scengen.model.base import invalid


def _highest_success(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if not (faces := re.fullmatch(r"1(?: *[-–] *([1-6]))?", value.strip())):
        raise invalid(
            f'"{value}" is not a range of die faces', "low rolls succeed: write `1`, or `1-2` up to `1-6`"
        )
    return int(faces[1] or 1)


Roll = Annotated[int, BeforeValidator(_highest_success)]
"""Written as `1-4`, and held as the highest face that succeeds."""
