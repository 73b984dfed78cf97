"""The named polygons of a GeoJSON file."""

import json
import math
from dataclasses import replace
from typing import Any

import numpy as np
import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from scengen.board.drawing.named_shapes.sheet import (
    MOST_SHAPES,
    NamedShape,
    Sheet,
    area_within,
    one_line,
    unnamed,
    unreadable,
)
from scengen.board.drawing.planar import Points
from scengen.diagnostics import SourceFile, Span, loose, suggest
from scengen.loader.nodes import Text

_WIDER_THAN_AN_OCEAN = 90  # degrees, so that a world map keeps its edges


def read_geojson(source: SourceFile, name_from: str) -> Sheet:
    """North is up. Raises `InputError`."""
    shapes, nameless, keys, at = [], [], set[str](), Span(source)
    for number, feature in enumerate(_features(source), start=1):
        try:
            properties = {loose(key): value for key, value in (feature.get("properties") or {}).items()}
            area = _area(feature.get("geometry") or {})
        except (AttributeError, TypeError, ValueError, IndexError, KeyError, OverflowError, RecursionError):
            raise unreadable(
                f"feature {number} is malformed", at, "export the file again as GeoJSON"
            ) from None
        keys.update(properties)
        name = one_line("" if (written := properties.get(loose(name_from))) is None else written)
        if area.area and name:
            is_sea = str(properties.get("sea")).lower() in ("true", "yes", "1")
            shapes.append(NamedShape(Text(name, at), area, is_sea))
        elif area.area:
            nameless.append(at)
    if not shapes:
        remedy = (
            f"set `name_from`: {suggest(name_from, sorted(keys), 'it is the property that holds the names')}"
        )
        raise unreadable(f'no polygon has the property "{name_from}"', at, remedy)

    west, south, east, north = shapely.total_bounds([shape.area for shape in shapes]).tolist()
    in_degrees = max(abs(west), abs(east)) <= 360 and max(abs(south), abs(north)) <= 90
    if in_degrees:
        shapes = _joined_across_180(shapes)
        west, _, east, _ = shapely.total_bounds([shape.area for shape in shapes]).tolist()
    narrowing = max(0.1, math.cos(math.radians((south + north) / 2))) if in_degrees else 1
    upright = [replace(shape, area=scale(shape.area, narrowing, -1, origin=(0, 0))) for shape in shapes]
    bounds = (west * narrowing, -north, east * narrowing, -south)
    return Sheet(upright, bounds, unnamed(nameless, f'give each feature a "{name_from}"'))


def _features(source: SourceFile) -> list[Any]:
    try:
        document = json.loads(source.text)
    except json.JSONDecodeError as error:
        at = Span(source, error.lineno, error.colno)
        raise unreadable(f"this is not JSON: {error.msg}", at, "export the file again as GeoJSON") from None
    except (RecursionError, ValueError):
        document = None
    document = document if isinstance(document, dict) else {}
    features = [document] if document.get("type") == "Feature" else document.get("features")
    if not isinstance(features, list) or len(features) > MOST_SHAPES:
        message = f"this is not a FeatureCollection of up to {MOST_SHAPES:,} features"
        raise unreadable(message, Span(source), "export the spaces as GeoJSON, one feature for each")
    return features


def _area(geometry: dict[str, Any]) -> BaseGeometry:
    match geometry.get("type"):
        case "Polygon":
            rings = geometry["coordinates"]
            return area_within([np.array([point[:2] for point in ring], dtype=float) for ring in rings])
        case "MultiPolygon":
            parts = [{"type": "Polygon", "coordinates": part} for part in geometry["coordinates"]]
        case "GeometryCollection":
            parts = geometry["geometries"]
        case _:
            parts = []
    return shapely.union_all([_area(part) for part in parts])


def _joined_across_180(shapes: list[NamedShape]) -> list[NamedShape]:
    """GeoJSON cuts a map at 180°. If the widest gap between its shapes lies elsewhere, that is its real edge."""
    spans = sorted(part.bounds[::2] for shape in shapes for part in shapely.get_parts(shape.area))
    reached = np.maximum.accumulate([east for _, east in spans])
    gaps = [(west - edge, west) for (west, _), edge in zip(spans[1:], reached, strict=False)]
    width, edge = max(gaps, default=(0, 0))
    if not -180.001 <= spans[0][0] < 0 < reached[-1] <= 180.001 or width <= max(
        _WIDER_THAN_AN_OCEAN, 360 - (reached[-1] - spans[0][0])
    ):
        return shapes

    def moved(points: Points) -> Points:
        return np.where(points[:, :1] < edge, points + np.array([360, 0]), points)

    return [
        replace(shape, area=shapely.union_all(shapely.get_parts(shapely.transform(shape.area, moved))))
        for shape in shapes
    ]
