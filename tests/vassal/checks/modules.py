"""A small sound module, with room for one more thing in each part."""

import io
from xml.sax.saxutils import escape, quoteattr

from PIL import Image

from scengen.storage.archive import zip_bytes
from scengen.vassal.checks.engine import ATTRIBUTES
from scengen.vassal.encoding import Trait, basic_piece, encode_piece, encode_sequence, named_key

CLASSES = {name.rpartition(".")[2]: name for name in ATTRIBUTES}


def element(kind, *children, **attributes):
    tag = CLASSES.get(kind, kind)
    written = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{tag}{written}>{''.join(children)}</{tag}>\n"


def trait(*fields, state=""):
    return Trait(encode_sequence(";", fields), state)


def keys(*names):
    return encode_sequence(",", map(named_key, names))


def use(name):
    return trait("prototype", name)


def mark(name, value=""):
    return trait("mark", name, state=value)


def calculated(expression):
    return trait("calcProp", "Result", expression)


def trigger(on, *actions, condition=""):
    return trait("macro", "", "Go", named_key(on), condition, "", keys(*actions))


def delete(on):
    return trait("delete", "Delete", named_key(on))


def send(style, *, to_map="World", board="Board", name=""):
    return trait("sendto", "Send", "", to_map, board, 0, 0, "", "", 0, 0, 0, 0, "", style, name, name)


def place(marker, gpid=""):
    return trait("placemark", "Place", "", marker, "null", 0, 0, False, "", "", gpid)


def palette_path(name, panel="Red"):
    steps = [("PieceWindow", "Units"), ("PanelWidget", panel), ("PieceSlot", name)]
    return encode_sequence("/", (encode_sequence(":", [CLASSES[kind], step]) for kind, step in steps))


def slot(*traits, name="Piece", image="unit.png", gpid=""):
    text = encode_piece([*traits, basic_piece(name, image)])
    return element("PieceSlot", escape(text), entryName=name, gpid=gpid)


def prototype(name, *traits):
    return element("PrototypeDefinition", escape(encode_piece([*traits, basic_piece()])), name=name)


def stack(*slots, **attributes):
    return element("SetupStack", *(slots or [slot()]), **{"name": "Army", "x": 5, "y": 5, **attributes})


def zone(name, path, *children):
    return element("Zone", *children, name=name, path=path, locationFormat="$name$")


def picture(size=(8, 8), form="PNG"):
    buffer = io.BytesIO()
    Image.new("RGB", size).save(buffer, form)
    return buffer.getvalue()


def svg(body):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {namespaces} width="8" height="8">\n{body}</svg>'.encode()


def module_files(
    traits=(), prototypes="", palette="", on_map="", zones="", top="", files=(), version="3.7.0"
):
    """`traits` go on a piece of the palette; each other text is added to the part that it is named after."""
    towns = element("RegionGrid", element("Region", name="Town", originx=9, originy=9))
    grid = element("ZonedGrid", zone("West", "0,0;100,0;100,100;0,100", towns), zones)
    pieces = slot(use("Unit"), *traits, name="Tank", gpid=1), slot(name="Gun", gpid=2)
    root = element(
        "GameModule",
        element("GlobalProperties", element("GlobalProperty", name="Cash", initialValue=5)),
        element("PlayerRoster", "<entry>Red</entry>"),
        element("PrototypesContainer", prototype("Unit", mark("Strength", "2")), prototypes),
        element("PieceWindow", element("PanelWidget", *pieces, palette, entryName="Red"), name="Units"),
        element(
            "Map",
            element("BoardPicker", element("Board", grid, name="Board", image="board.png")),
            element("DrawPile", name="Cards", owningBoard="Board", x=150, y=50),
            element("LayeredPieceCollection", property="Layer", layerOrder="low,high"),
            on_map,
            mapName="World",
            edgeWidth=20,
        ),
        top,
        name="Example",
        VassalVersion=version,
    )
    return {
        "buildFile.xml": f'<?xml version="1.0" encoding="UTF-8"?>\n{root}'.encode(),
        "moduledata": f"<data><VassalVersion>{version}</VassalVersion></data>".encode(),
        "images/board.png": picture((200, 100)),
        "images/unit.png": picture(),
        **dict(files),
    }


def write_vmod(folder, files, name="example.vmod"):
    (folder / name).write_bytes(zip_bytes(files))
    return folder / name


def write_unpacked(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
