"""What the board calls a space."""

import re

_NUMBERED_ZONE = re.compile(r"(?:sz|sea[ _-]?zone)[ _-]?(\d+[a-z]?)|(\d+[a-z]?) sea zone", re.IGNORECASE)


def short_name(zone: str) -> str:
    """A numbered sea zone's number, or else the whole name."""
    match = _NUMBERED_ZONE.fullmatch(zone)
    return (match[1] or match[2]) if match else zone
