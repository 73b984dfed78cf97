"""A small game on a board of each kind, by the recipes in the manual."""

import io
import json
import math

import yaml
from PIL import Image, ImageDraw

import scengen
from tests.manual import blocks

GEOGRAPHY, PICTURE, OUTLINES, HEXES, OVERRIDES = blocks("docs/boards.md", "yaml")
SVG = """\
<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
     width="300mm" height="220mm" viewBox="0 0 150 110">
  <g inkscape:groupmode="layer" inkscape:label="Spaces" transform="translate(10 5)">
    <path inkscape:label="Westmark" id="path1" d="M50 10C20 0 5 25 15 50L50 50z"/>
    <path id="path2" d="M50.2 10C90 5 100 30 88 50H50.2z"><title>Eastmark</title></path>
    <g id="Southmark"><path d="M15 49.5H88Q85 92 45 88T15 49.5z"/><circle cx="120" cy="85" r="9"/></g>
    <path id="river" d="M20 20L40 45L30 48" fill="none"/>
  </g>
  <rect id="North_Sea" width="150" height="40"/>
  <rect id="South_Sea" y="40" width="150" height="70"/>
</svg>
"""


def painted(*, gap=False):
    """Drawn large and shrunk, so that its lines are soft."""
    picture = Image.new("RGB", (4500, 3300), "#a9cbd8")
    pen = ImageDraw.Draw(picture)

    def shore(x, y, radius):
        turns = [n * math.tau / 200 for n in range(201)]
        radii = [radius * (1 + 0.07 * math.sin(5 * turn) + 0.03 * math.sin(13 * turn)) for turn in turns]
        return [
            (x + r * math.cos(turn), y + r * math.sin(turn)) for r, turn in zip(radii, turns, strict=True)
        ]

    pen.line([(0, 1300), (4500, 1300)], "#203040", 12)
    mainland = shore(1800, 1600, 1150)
    for ring in (mainland, shore(3990, 2700, 300)):
        pen.polygon(ring, "#e4d6a7")
        pen.line(ring, "#2b2219", 14, joint="curve")
    pen.line([mainland[100], (1300, 1750), (1800, 1700), (2400, 1850), mainland[0]], "#2b2219", 12)
    pen.line([mainland[150], (1800, 1000), (1800, 1700)], "#2b2219", 12)
    pen.polygon([(1100, 2200), (1250, 1950), (1400, 2200)], "#b9a77a", "#2b2219", 10)  # a mountain
    if gap:
        pen.rectangle((1770, 1330, 1830, 1350), "#e4d6a7")
    buffer = io.BytesIO()
    picture.resize((1500, 1100), Image.Resampling.LANCZOS).save(buffer, "PNG")
    return buffer.getvalue()


def geojson():
    def feature(name, west, south, east, north):
        ring = [[west, south], [east, south], [east, north], [west, north], [west, south]]
        return {"properties": {"NAME": name}, "geometry": {"type": "Polygon", "coordinates": [ring]}}

    boxes = {"Westmark": (2, 44, 5, 47), "Eastmark": (5, 44, 8, 47), "Southmark": (2, 42, 8, 44)}
    boxes |= {"North Sea": (0, 45, 10, 48), "South Sea": (0, 41, 10, 45)}
    return json.dumps(
        {"type": "FeatureCollection", "features": [feature(n, *box) for n, box in boxes.items()]}
    )


WAYS = {
    "graph": lambda: {"map.yaml": blocks("docs/tutorial.md", "yaml")[0]},
    "geography": lambda: {"drawing.yaml": GEOGRAPHY},
    "picture": lambda: {"drawing.yaml": PICTURE + OVERRIDES, "board.png": painted()},
    "svg": lambda: {"drawing.yaml": OUTLINES, "board.svg": SVG},
    "geojson": lambda: {"drawing.yaml": OUTLINES.replace(".svg", ".geojson"), "board.geojson": geojson()},
    "hexes": lambda: {"drawing.yaml": HEXES},
}


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def game_on(way, folder):
    """Gives two neighbours: Red's capital and Blue's."""
    scengen.draw(write(folder, WAYS[way]()), write=True)
    territories = yaml.safe_load((folder / "map.yaml").read_bytes())["territories"]
    red = next(name for name, entry in territories.items() if entry.get("borders"))
    capitals = {"Red": red, "Blue": territories[red]["borders"][0]}
    start = {"income": 4, "factory": "standard"}
    scenario = {
        "format": 1,
        "title": f"By {way}",
        "map": "map.yaml",
        "powers": {power: {"side": power, "capital": land, "money": 9} for power, land in capitals.items()},
        "setup": {
            land: start | {"owner": power, "units": {"infantry": 2, "tank": 1}}
            for power, land in capitals.items()
        },
        "events": {
            f"{power} wins": {
                "when": "round-end",
                "if": {"production": {"who": power, "at_least": 8}},
                "do": [{"win": power}],
            }
            for power in capitals
        },
    }
    (folder / "scenario.yaml").write_text(yaml.safe_dump(scenario, sort_keys=False))
    return tuple(capitals.values())
