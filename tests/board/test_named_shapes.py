"""SVG and GeoJSON as their specifications and the usual programs have them."""

import json

import pytest

import scengen
from scengen.board.drawing.named_shapes.geojson import read_geojson
from scengen.board.drawing.named_shapes.svg import read_svg
from scengen.diagnostics import SourceFile

SQUARE = 'width="10" height="10"'
OPEN = 'd="M0 0H10V10H0"'


def svg(body, page=""):
    head = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 99 99"'
    return read_svg(SourceFile("a.svg", f'{head} {page}><rect id="A" {SQUARE}/>{body}</svg>')).shapes[1:]


@pytest.mark.parametrize(
    ("body", "area"),
    [
        (f'<path id="B" {OPEN}/>', 100),
        ('<polyline id="B" points="0,0 10,0 10,10 0,10"/>', 100),
        (f'<path id="B" style="stroke: red; fill: url(#gradient)" {OPEN}/>', 100),
        (f'<path id="B" fill="none" {OPEN}/>', 0),
        (f'<g style="fill: none"><path id="B" {OPEN}/></g>', 0),
        (f'<path id="B" class="st0" {OPEN}/><style>.st1, .st0 {{\n fill: none; stroke: #000 }}</style>', 0),
        (f'<g style="display:none"><rect id="B" {SQUARE}/></g>', 0),
        (f'<defs><rect id="B" {SQUARE}/></defs>', 0),
        (f'<switch><foreignObject/><g><rect id="B" {SQUARE}/></g></switch>', 100),
        ('<path id="B" d="M0 0H10V10H0Z M5 5H15V15H5Z"/>', 175),
        ('<path id="B" d="M0 0H10V10H0Z M2 2V4H4V2Z"/>', 96),
        ('<g fill-rule="evenodd"><path id="B" d="M0 0H10V10H0Z M5 5H15V15H5Z"/></g>', 150),
    ],
)
def test_what_is_filled(body, area):
    assert sum(shape.area.area for shape in svg(body)) == pytest.approx(area)


@pytest.mark.parametrize(
    ("body", "name", "bounds"),
    [
        ('<use id="B" xlink:href="#A" x="10"/>', "B", (10, 0, 20, 10)),
        ('<use id="B" href="#A" y="5" transform="scale(2)" width="100%"/>', "B", (0, 10, 20, 30)),
        ('<use id="use12" href="#A" x="30"/>', "A", (30, 0, 40, 10)),
        ('<g id="Isles"><use href="#A" x="30"/></g>', "Isles", (30, 0, 40, 10)),
        (f'<use id="B" href="#hex" x="5"/><symbol id="hex"><rect {SQUARE}/></symbol>', "B", (5, 0, 15, 10)),
        (
            f'<symbol id="s" viewBox="0 0 10 10"><rect {SQUARE}/></symbol><use id="B" href="#s" width="20" '
            'height="20"/>',
            "B",
            (0, 0, 20, 20),
        ),
    ],
)
def test_a_clone_has_its_own_name_and_place(body, name, bounds):
    (shape,) = svg(body)
    assert (shape.name, shape.area.bounds) == (name, pytest.approx(bounds))


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("_x31_2_Sea_Zone", "12 Sea Zone"),
        ("St._John_x27_s", "St. John's"),
        ("Spain_1_", "Spain"),
        ("Sea_Zone_12", "Sea Zone 12"),
        ("_x37_", "7"),
        *((made_up, None) for made_up in ("XMLID_12_", "Vector_3", "Rectangle 4", "path812-3")),
    ],
)
def test_an_id_is_read_as_the_name_that_was_typed(written, name):
    assert [shape.name for shape in svg(f'<rect id="{written}" {SQUARE}/>')] == [name] * bool(name)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<g id="loop"><use href="#loop"/></g>', "contains itself"),
        (
            '<g id="c0"/>'
            + "".join(f'<g id="c{n + 1}">' + f'<use href="#c{n}"/>' * 9 + "</g>" for n in range(9)),
            "too large",
        ),
        ('<use href="#A"/>' * 20_000, "20,000 shapes"),
    ],
    ids=["a loop", "clones of clones", "many clones"],
)
def test_clones_without_end_are_refused(body, words):
    with pytest.raises(scengen.InputError, match=words):
        svg(body)


def box(west, east):
    return {"type": "Polygon", "coordinates": [[[west, -2], [east, -2], [east, 2], [west, 2], [west, -2]]]}


def feature(*geometries):
    geometry = {
        "type": "GeometryCollection",
        "geometries": [*geometries, {"type": "Point", "coordinates": [0, 0]}],
    }
    return {"type": "Feature", "properties": {"name": "Isle"}, "geometry": geometry}


@pytest.mark.parametrize(
    ("document", "degrees"),
    [
        (feature(box(1, 3)), 2),
        (
            {"features": [feature(box(177, 180), box(-180, -178)), feature(box(166, 170), box(-176, -173))]},
            21,
        ),
        ({"features": [feature(box(-80, -60)), feature(box(40, 60))]}, 140),
        ({"features": [feature(box(-180, -50)), feature(box(-10, 180))]}, 360),
    ],
)
def test_a_map_is_as_wide_as_the_part_of_the_earth_that_it_shows(document, degrees):
    left, _, right, _ = read_geojson(SourceFile("a.geojson", json.dumps(document)), "name").bounds
    assert right - left == pytest.approx(degrees)
