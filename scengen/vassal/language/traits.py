"""The piece traits that scengen uses, each in the engine's own field order."""

from collections.abc import Iterable, Mapping, Sequence

from scengen.vassal.encoding import Field, Trait, encode_sequence, named_key

_NOT_NUMERIC = encode_sequence(",", [False, 0, 100, False])


def _trait(*fields: Field, state: str = "") -> Trait:
    return Trait(encode_sequence(";", fields), state)


def _keys(names: Iterable[str]) -> str:
    return encode_sequence(",", map(named_key, names))


def prototype(name: str) -> Trait:
    return _trait("prototype", name)


def markers(values: Mapping[str, Field]) -> Trait:
    return Trait("mark;" + encode_sequence(",", values), encode_sequence(",", values.values()))


def change_to(key: str, value: str, menu: str = "") -> str:
    """One command of a property trait."""
    return encode_sequence(":", [menu, named_key(key), encode_sequence(",", ["P", value])])


def change_by_asking(key: str, question: str) -> str:
    return encode_sequence(":", ["", named_key(key), encode_sequence(",", ["R", question])])


def own_property(name: str, initial: str, changes: Sequence[str]) -> Trait:
    return _trait("PROP", name, _NOT_NUMERIC, encode_sequence(",", changes), "", state=initial)


def global_property(name: str, changes: Sequence[str], *, numeric: bool = False) -> Trait:
    limits = encode_sequence(",", [True, 0, 1_000_000, False]) if numeric else _NOT_NUMERIC
    level = "Current Zone/Current Map/Module"
    return _trait("setprop", name, limits, encode_sequence(",", changes), "", level, "")


def trigger(
    key: str,
    actions: Sequence[str],
    *,
    condition: str = "",
    menu: str = "",
    watching: Sequence[str] = (),
    loop_while: str = "",
) -> Trait:
    loop: list[Field] = [bool(loop_while), "", "", "while" if loop_while else "counted", loop_while, "", ""]
    return _trait(
        "macro", key, menu, named_key(key), condition, _keys(watching), _keys(actions), *loop, False, "", 1, 1
    )


def report(key: str, text: str) -> Trait:
    return _trait("report", _keys([key]), text, "", "", "", True, state="-1")


def hidden_commands(condition: str, keys: Sequence[str]) -> Trait:
    return _trait("hideCmd", "", "Hide", condition, _keys(keys))


def submenu(title: str, items: Sequence[str]) -> Trait:
    return _trait("submenu", title, encode_sequence(",", items), "")


def fast_match(origin: str, map_name: str, name: str = "", value: str = "") -> str:
    """The part of a global key command that the engine tests before any filter."""
    place: list[Field] = [True, "MAP", map_name, "", "", "", 0, 0, ""]
    return encode_sequence("|", [origin, *place, bool(name), name, value, "EQUALS"])


def global_key(key: str, sent: str, target: str, piece_filter: str = "", *, from_deck: int = -1) -> Trait:
    unranged: list[Field] = [False, 0, False, True, "", ""]
    return _trait(
        "globalkey", "", named_key(key), named_key(sent), piece_filter, *unranged, from_deck, target
    )


def send_to_point(key: str, map_name: str, x: str, y: str) -> Trait:
    unused: list[Field] = ["", "", 0, 0, 0, 0, ""]
    fields = [named_key(key), map_name, "", x, y, *unused, "L", "", "", "", ""]
    return _trait("sendto", "", *fields, state=";;")


def place_marker(key: str, path: Sequence[tuple[str, str]], then: str, gpid: str) -> Trait:
    """Copy a palette piece, found by the class and name of each component down to it."""
    where = encode_sequence("/", (encode_sequence(":", step) for step in path))
    return _trait(
        "placemark", "", named_key(key), where, "null", 0, 0, False, named_key(then), "", gpid, 0, False
    )


def delete(key: str) -> Trait:
    return _trait("delete", "", named_key(key), "")


def label(
    text: str,
    *,
    size: int,
    colour: str,
    at: tuple[int, int] = (0, 0),
    ground: str = "",
    left: bool = False,
    bold: bool = True,
) -> Trait:
    """Text centred on a point, or starting there. Colours are `r,g,b`."""
    position: list[Field] = ["c", at[1], "c", at[0], "c", "l" if left else "c"]
    return _trait(
        "label",
        "",
        "",
        size,
        ground,
        colour,
        *position,
        "$pieceName$",
        "SansSerif",
        int(bold),
        0,
        "",
        "",
        state=text,
    )


def layer(
    name: str, images: Sequence[str], level: str, *, first: int = 1, at: tuple[int, int] = (0, 0)
) -> Trait:
    """Show the image that a property or expression picks. An empty name shows nothing."""
    no_commands: list[Field] = ["", 0, "", "", 0, "", "", 0, "", "", "", 1, False]
    pictures = [encode_sequence(",", images), encode_sequence(",", [""] * len(images))]
    following: list[Field] = [False, name, "", "", True, level, first, 1, True, "", "", "", ""]
    return _trait("emb2", *no_commands, *at, *pictures, *following, state="1")


def fixed(*, selectable: bool = True) -> Trait:
    """The piece never stacks, moves or joins a band selection."""
    return _trait("immob", "Z" if selectable else "nZ", "V", "L", "")


def hotkey(key: str, pressed: str) -> Trait:
    return _trait("globalhotkey", "", named_key(key), named_key(pressed), "")


def button(key: str, size: tuple[int, int]) -> Trait:
    """A click on the piece presses the key."""
    width, height = size
    return _trait("button", named_key(key), -width // 2, -height // 2, width, height, "")


def trail(clearing_key: str, colour: str) -> Trait:
    look: list[Field] = [4, colour, colour, 100, 60, 20, 30, "3.0"]
    return _trait(
        "footprint", "", "", True, False, *look, "", "", named_key(clearing_key), "", state="false;;0"
    )


def scroll_into_view(key: str) -> list[Trait]:
    """A pivot by no angle. Of the traits that scroll the window, only it does so within the same undo step."""
    return [
        _trait("pivot", "", named_key(key), 0, 0, True, "0.0", ""),
        _trait("rotate", 4, "", "", "", "", "", "", "", "", state="0"),
    ]


def mask(back: str, clear: str, name: str, seats: Sequence[str]) -> Trait:
    """Only these seats see the traits inside it, or reach them with a key. It has no key, and so never comes off."""
    access = "sides:" + encode_sequence(":", seats)
    return _trait(
        "obs",
        "",
        back,
        "",
        f"G{clear}",
        name,
        access,
        "",
        "",
        False,
        state=encode_sequence(";", [seats[0], ""]),
    )


def restricted(seats: Sequence[str]) -> Trait:
    """Only these seats may drag the piece."""
    return _trait("restrict", encode_sequence(",", seats), False, True, "")
