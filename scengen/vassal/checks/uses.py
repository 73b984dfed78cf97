"""What the fields of traits and the attributes of components mean. The positions are VASSAL 3.7's."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from scengen.vassal.checks.build_file import Component
from scengen.vassal.encoding import Trait, decode_sequence


class Role(Enum):
    """What a piece of text is to the engine."""

    DEFINES = auto()
    """The name of a property that now exists."""
    DEFINES_FAMILY = auto()
    """The start of such names: a layer `Step` gives `Step_Level` and others."""
    READS = auto()
    """The name of a property, or an expression that gives its value."""
    SETS_GLOBAL = auto()
    FORMAT = auto()
    """Text with `$Name$` in it, or `{BeanShell}`."""
    FILTER = auto()
    """`Name = value && ...`, or `{BeanShell}`."""
    RECEIVES = auto()
    SENDS_TO_SELF = auto()
    SENDS_TO_PIECES = auto()
    SENDS_HOTKEY = auto()
    MAP = auto()
    BOARD = auto()
    ZONE = auto()
    REGION = auto()
    DECK = auto()
    MARKER = auto()
    """A path to a piece, or a whole piece."""
    IMAGE = auto()
    ICON = auto()
    FILE = auto()
    SOUND = auto()


Meaning = tuple[Role, str]

_KEY = re.compile(r"\d{1,9},\d{1,9}(,[^,]*)?")
_PLACE_MARKER = {2: Role.MARKER, 4: Role.FORMAT, 5: Role.FORMAT, 7: Role.SENDS_TO_PIECES}
_FIELDS: dict[str, dict[int, Role]] = {
    "AreaOfEffect": {10: Role.DEFINES_FAMILY},
    "PROP": {0: Role.DEFINES},
    "attach": {0: Role.DEFINES_FAMILY, 6: Role.FILTER, 15: Role.FILTER},
    "button": {0: Role.SENDS_TO_SELF},
    "calcProp": {0: Role.DEFINES},
    "emb2": {11: Role.FORMAT, 18: Role.DEFINES_FAMILY},
    "globalhotkey": {2: Role.SENDS_HOTKEY},
    "globalkey": {2: Role.SENDS_TO_PIECES, 3: Role.FILTER, 10: Role.FORMAT},
    "hideCmd": {2: Role.FILTER},
    "label": {11: Role.FORMAT, 15: Role.DEFINES},
    "locCommand": {2: Role.FILTER, 3: Role.FORMAT},
    "locmsg": {0: Role.DEFINES},
    "macro": {3: Role.FILTER, 14: Role.DEFINES},
    "markmoved": {0: Role.ICON},
    "obs": {1: Role.IMAGE},
    "piece": {2: Role.IMAGE},
    "placemark": _PLACE_MARKER,
    "playSound": {0: Role.SOUND},
    "replace": _PLACE_MARKER,
    "report": {1: Role.FORMAT},
    "setpieceprop": {5: Role.FILTER},
    "setprop": {0: Role.SETS_GLOBAL},
    "translate": dict.fromkeys((2, 3, 5, 6, 7, 8), Role.FORMAT),
}
_ATTRIBUTES = {
    **dict.fromkeys(("filter", "include", "match", "matchExpression"), Role.FILTER),
    **dict.fromkeys(("format", "report", "deckCount"), Role.FORMAT),
    "indexProperty": Role.DEFINES,
    "moveKey": Role.SENDS_TO_PIECES,
    "pdfFile": Role.FILE,
    "logfile": Role.FILE,
}
_OWN_ATTRIBUTES = {
    ("AboutScreen", "fileName"): Role.ICON,
    ("Board", "image"): Role.IMAGE,
    ("Chart", "fileName"): Role.IMAGE,
    ("CounterTurnLevel", "property"): Role.DEFINES,
    ("HtmlChart", "fileName"): Role.FILE,
    ("ListTurnLevel", "property"): Role.DEFINES,
    ("SpecialDieFace", "icon"): Role.IMAGE,
    ("TurnGlobalHotkey", "hotkey"): Role.SENDS_HOTKEY,
}
# The editor keeps the value of an option that is switched off. Each is used only while (attribute, value).
_SWITCHED = {
    "deckExpression": (Role.DECK, "variableDeck", "true"),
    "disabledIcon": (Role.ICON, "canDisable", "true"),
    "emptyHotkey": (Role.SENDS_HOTKEY, "hotkeyOnEmpty", "true"),
    "file": (Role.FILE, "useFile", "true"),
    "fileName": (Role.FILE, "fileType", "archive"),
    "globalHotkey": (Role.SENDS_HOTKEY, "hotkeyOrKeyCommand", "sendHotkey"),
    "highlightProperty": (Role.READS, "useHighlight", "true"),
    "image": (Role.IMAGE, "useImage", "true"),
    "propertyFilter": (Role.FILTER, "display", "by using a property filter"),
    "propertyGate": (Role.READS, "canDisable", "true"),
    "reshuffleTarget": (Role.DECK, "reshufflable", "true"),
    "restrictExpression": (Role.FILTER, "restrictOption", "true"),
    "soundClip": (Role.SOUND, "doSound", "true"),
    "targetDeck": (Role.DECK, "variableDeck", "false"),
    "untilExpression": (Role.FILTER, "loopType", "until"),
    "whileExpression": (Role.FILTER, "loopType", "while"),
}
_NAMED_PROPERTY = ("Property", "Preference", "GlobalTranslatableMessage")
_NAMED_FAMILY = ("DiceButton", "RandomTextButton", "DrawPile", "TurnTracker", "Map", "PlayerHand")


def padded(fields: list[str]) -> list[str]:
    """Older versions wrote fewer fields."""
    return fields + [""] * 32


def trait_meanings(trait: Trait) -> list[Meaning]:
    fields = padded(trait.fields)
    found = [(role, fields[position]) for position, role in _FIELDS.get(trait.kind, {}).items()]
    found += _special_fields(trait, fields)
    if trait.kind not in ("hideCmd", "macro", "mark", "prototype"):
        roles = _FIELDS.get(trait.kind, {})
        # Before named keys, one letter stood for that letter with Ctrl.
        keys = (text for position, text in enumerate(fields) if position not in roles)
        found += [(Role.RECEIVES, text) for text in keys if _KEY.fullmatch(text) or len(text) == 1]
    return [(role, text) for role, text in found if text.strip()]


def component_meanings(component: Component) -> list[Meaning]:
    found = [
        (role, value)
        for attribute, value in component.attributes.items()
        if (role := _role_of(component, attribute)) is not None
    ]
    if component.kind.endswith(_NAMED_PROPERTY):
        found.append((Role.DEFINES, component.name))
    elif component.kind.endswith(_NAMED_FAMILY):
        found.append((Role.DEFINES_FAMILY, component.name))
    if component.is_on("doHotkey"):
        found += _each(Role.SENDS_HOTKEY, component["hotkeys"])
    found += [*_target(component["target"]), *_parameters(component["parameters"])]
    found += _change(component["propChanger"])
    return [(role, text) for role, text in found if text.strip()]


def _role_of(component: Component, attribute: str) -> Role | None:
    if role := _OWN_ATTRIBUTES.get((component.kind, attribute)) or _ATTRIBUTES.get(attribute):
        return role
    if attribute in _SWITCHED:
        role, switch, position = _SWITCHED[attribute]
        return role if component[switch] == position else None
    if attribute == "hotkey" and component.kind.endswith(("GlobalKeyCommand", "MassKeyCommand")):
        return None if component["hotkeyOrKeyCommand"] == "sendHotkey" else Role.SENDS_TO_PIECES
    if attribute.endswith("Format"):
        return Role.FORMAT
    if attribute.lower().endswith(("icon", "iconname")):
        return Role.ICON
    return Role.RECEIVES if _KEY.fullmatch(component[attribute]) and "key" in attribute.lower() else None


def _special_fields(trait: Trait, fields: list[str]) -> Iterator[Meaning]:
    match trait.kind:
        case "mark":
            yield from _each(Role.DEFINES, trait.type.partition(";")[2])
        case "calcProp" if expression := fields[1].strip():
            yield Role.FORMAT, expression if expression.startswith("{") else f"{{{expression}}}"
        case "PROP" | "setprop" | "setpieceprop":
            for command in decode_sequence(",", fields[2]):
                _menu, key, change, *_ = padded(decode_sequence(":", command))
                yield Role.RECEIVES, key
                yield from _change(change)
            if trait.kind == "setprop" and fields[4] in ("Named Zone", "Named Map"):
                yield Role.ZONE if fields[4] == "Named Zone" else Role.MAP, fields[5]
        case "macro":
            yield from _trigger(fields)
        case "report":
            yield from (*_keys(Role.RECEIVES, fields[0]), *_keys(Role.RECEIVES, fields[2]))
            yield from _each(Role.FORMAT, fields[3])
        case "globalkey":
            yield from (*_target(fields[11]), *_parameters(fields[13]))
        case "sendto":
            yield from _destination(fields)
        case "return" if fields[6] != "true":
            yield Role.DECK, fields[7] if fields[6] else fields[2]
        case "emb2":
            yield from _each(Role.IMAGE, fields[15])
            yield from ((Role.RECEIVES, letter) for letter in fields[2] + fields[5] + fields[8])
            if fields[21] == "true":
                yield Role.READS, fields[22]
        case "emb":
            yield from ((Role.RECEIVES, letter) for letter in fields[0] + fields[2] + fields[4])
            yield from ((Role.IMAGE, decode_sequence(",", level)[0]) for level in fields[8:])
        case "obs" if fields[3].startswith("G"):
            yield Role.IMAGE, fields[3][1:]
        case "obs" if fields[3].startswith("P"):
            yield Role.RECEIVES, fields[3][1:]
        case "label":
            yield Role.FORMAT, trait.state
        case "rotate":
            yield Role.DEFINES_FAMILY, fields[5 if fields[0] == "1" else 7]
        case "propertysheet":
            yield from ((Role.DEFINES, row[1:]) for row in decode_sequence("~", fields[0]))
        case "prototype":
            yield from _parameters(fields[1])


def _trigger(fields: list[str]) -> Iterator[Meaning]:
    yield Role.RECEIVES, fields[2]
    yield from (*_keys(Role.RECEIVES, fields[4]), *_keys(Role.SENDS_TO_SELF, fields[5]))
    if fields[6] == "true":
        yield from ((Role.SENDS_TO_SELF, key) for key in fields[7:9])
        limits = {"while": (Role.FILTER, fields[10]), "until": (Role.FILTER, fields[11])}
        yield limits.get(fields[9], (Role.FORMAT, fields[12]))


def _destination(fields: list[str]) -> Iterator[Meaning]:
    yield from ((Role.FORMAT, offset) for offset in fields[8:12])
    style = fields[13][:1] or "L"
    yield (Role.MAP, fields[2]) if style in "LGZR" else (Role.FILTER, fields[16])
    yield from {
        "L": [(Role.BOARD, fields[3]), (Role.FORMAT, fields[4]), (Role.FORMAT, fields[5])],
        "G": [(Role.BOARD, fields[3]), (Role.FORMAT, fields[17])],
        "Z": [(Role.ZONE, fields[14])],
        "R": [(Role.REGION, fields[15])],
    }.get(style, [])


def _target(text: str) -> Iterator[Meaning]:
    """The "fast match" of a Global Key Command."""
    fields = padded(decode_sequence("|", text))
    if fields[1] == "true":
        yield from {
            "MAP": [(Role.MAP, fields[3])],
            "ZONE": [(Role.MAP, fields[3]), (Role.ZONE, fields[5])],
            "LOCATION": [(Role.MAP, fields[3]), (Role.FORMAT, fields[6])],
            "DECK": [(Role.DECK, fields[9])],
        }.get(fields[2], [])
    if fields[10] == "true":
        yield Role.FORMAT if is_computed(fields[11]) else Role.READS, fields[11]
        yield Role.FORMAT, fields[12]


def _change(text: str) -> Iterator[Meaning]:
    style, value, *_ = padded(decode_sequence(",", text))
    if style in ("P", "I"):
        yield Role.FORMAT, value


def _parameters(text: str) -> Iterator[Meaning]:
    return ((Role.DEFINES, re.split("[=|]", pair)[0]) for pair in decode_sequence(",", text))


def _keys(role: Role, text: str) -> Iterator[Meaning]:
    return _each(role, text) if "," in text else ((role, letter) for letter in text)


def _each(role: Role, text: str) -> Iterator[Meaning]:
    return ((role, item) for item in decode_sequence(",", text))


def is_computed(text: str) -> bool:
    """Whether a name is put together in play."""
    return text.count("$") > 1 or is_beanshell(text)


def is_beanshell(text: str) -> bool:
    return text.strip().startswith("{") and text.strip().endswith("}")
