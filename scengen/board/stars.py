"""The outline of a star, for capitals and victory points."""

import math


def star_points(rays: int, outer: float, inner: float) -> str:
    """The `points` of an SVG polygon round the origin, with one ray straight up."""
    return " ".join(
        f"{radius * math.sin(step * math.pi / rays):.1f},{-radius * math.cos(step * math.pi / rays):.1f}"
        for step, radius in enumerate((outer, inner) * rays)
    )
