"""Finding room on any shapes for names, naval bases and units."""

from dataclasses import replace

import shapely

from scengen.board.geometry import inner_pixel, to_shapely
from scengen.board.placement.coasts import place_coast_points
from scengen.board.placement.ground import Ground
from scengen.board.placement.labels import place_label
from scengen.board.placement.slots import place_overflow, place_slots
from scengen.board.shapes import Shapes

__all__ = ["place_marks"]


def place_marks(shapes: Shapes) -> Shapes:
    """Give each space a centre, a label, slots and coast points. Any that it has already are kept."""
    spaces = dict(shapes.spaces)
    areas = {name: to_shapely(space.polygons) for name, space in spaces.items()}
    ground = Ground(shapes, areas)
    # Small territories choose first, since they have the least choice.
    order = sorted(spaces, key=lambda name: (spaces[name].sea, areas[name].area, name))

    for name in order:
        space = spaces[name]
        centre = space.centre or inner_pixel(areas[name])
        label = space.label or place_label(ground, name, centre, sea=space.sea)
        ground.take(label.box, label.badge)
        spaces[name] = replace(space, centre=centre, label=label)

    zones = [name for name in spaces if spaces[name].sea]
    near = shapely.STRtree([areas[zone] for zone in zones])
    for name in order:
        if not (space := spaces[name]).sea:
            waters = {zones[index]: areas[zones[index]] for index in sorted(near.query(areas[name]))}
            points = place_coast_points(ground, areas[name], waters) | dict(space.coast_points)
            spaces[name] = replace(space, coast_points=points)

    for name in order:
        if not (space := spaces[name]).slots:
            space = replace(space, slots=place_slots(ground, name, space))
            spaces[name] = replace(space, overflow=place_overflow(ground, name, space))
    return replace(shapes, spaces=spaces)
