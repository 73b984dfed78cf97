"""Filters that no piece can pass, and commands that none of the chosen pieces obeys."""

import re
from collections import defaultdict
from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, nearest
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.keys import BY_EVERY_PIECE, KEY_NOT_RECEIVED, key_label, keys_of
from scengen.vassal.checks.module import Module, Use
from scengen.vassal.checks.repeats import by_name, repeated, suggester
from scengen.vassal.checks.uses import Role, is_beanshell, is_computed, padded
from scengen.vassal.encoding import decode_sequence

FILTER_MATCHES_NOTHING = Fault(
    "filter-matches-nothing",
    Severity.WARNING,
    """A filter asks for a `BasicName` that no piece has, or for nearly the value of a marker.

    VASSAL never says so: the command reaches no piece, or the test always fails. Mend the value.""",
)
NOT_A_PROPERTY_NAME = Fault(
    "expression-for-a-name",
    Severity.WARNING,
    """A deck's `selectSortProperty` is an expression, where VASSAL takes only the name of a property.

    The list of cards is then not sorted. Give the cards a Calculated Property, and name that.""",
)
_NAME = "BasicName"
_QUOTED = re.compile(r'(?<![\w.$"])(\w+)\s*==\s*"([^"\\$]+)"(?!\s*[+.])')
_PLAIN = re.compile(r"\s*(\w+)\s*=(?![=~])\s*([^$]*[^$\s])\s*")
_NEARLY = 0.9


def check_filters(module: Module) -> Iterator[Finding]:
    values = _fixed_values(module)
    tests = [(test, use.home) for use in module.uses(Role.FILTER) for test in _equalities(use.text)]
    tests += [(test, use.home) for use in module.uses(Role.SENDS_TO_PIECES) for test in _fast_match(use)]
    for (name, value), homes in by_name(tests).items():
        known = values.get(name)
        if known is None or value in known:
            continue
        # A marker's other values are often for pieces that a variant or an extension adds.
        if name == _NAME or (len(known) < 500 and _is_slip(value, nearest(value, known, _NEARLY))):
            remedy = suggester(known, "name a piece that exists")(value)
            yield repeated(
                module, FILTER_MATCHES_NOTHING, value, homes, f'no piece has the {name} "{value}"', remedy
            )
    yield from _unobeyed(module)
    for deck in module.all("DrawPile"):
        if re.search(r'[{}$"+]', order := deck["selectSortProperty"]):
            message = f'"{order}" is not the name of a property'
            yield repeated(
                module, NOT_A_PROPERTY_NAME, order, [deck], message, "name one property of the cards"
            )


def _is_slip(value: str, meant: str | None) -> bool:
    """Values that differ only in a number are a series."""
    return meant is not None and re.sub(r"\d", "", value) != re.sub(r"\d", "", meant)


def _fixed_values(module: Module) -> dict[str, set[str]]:
    """Of the properties that never change in play."""
    values: dict[str, set[str]] = defaultdict(set)
    for trait in {trait for piece in module.pieces for trait in piece.traits}:
        if trait.kind == "piece":
            values[_NAME].add(padded(trait.fields)[3])
        elif trait.kind == "mark":
            names = decode_sequence(",", trait.type.partition(";")[2])
            for name, value in zip(names, decode_sequence(",", trait.state), strict=False):
                values[name].add(value)
    changing = {
        use.text for use in module.uses(Role.DEFINES) if use.trait is None or use.trait.kind != "mark"
    }
    is_renamed = any(trait.kind == "basicName" for piece in module.pieces for trait in piece.traits)
    changing |= {_NAME} if is_renamed else set()
    return {
        name: found
        for name, found in values.items()
        if name not in changing and not any(map(is_computed, found))
    }


def _equalities(text: str) -> list[tuple[str, str]]:
    if is_beanshell(text):
        return _QUOTED.findall(text)
    return [(found[1], found[2]) for part in re.split(r"&&|\|\|", text) if (found := _PLAIN.fullmatch(part))]


def _fast_match(use: Use) -> list[tuple[str, str]]:
    target = (
        padded(use.trait.fields)[11] if use.trait and use.trait.kind == "globalkey" else use.home["target"]
    )
    is_used, name, value, comparison = padded(decode_sequence("|", target))[10:14]
    if is_used != "true" or comparison != "EQUALS":
        return []
    if literal := re.fullmatch(r'\{\s*"([^"$]+)"\s*\}', value):
        value = literal[1]
    return [] if is_computed(value) or not value else [(name, value)]


def _unobeyed(module: Module) -> Iterator[Finding]:
    """Keys that some piece obeys, sent to pieces of a name that none of them has."""
    if module.custom_classes:
        return
    by_piece_name = defaultdict(list)
    for piece, traits in module.expanded.items():
        if piece.traits:
            by_piece_name[padded(piece.traits[-1].fields)[3]].append(traits)
    obeyed = {key_label(use.text) for use in module.uses(Role.RECEIVES) if use.trait} - BY_EVERY_PIECE
    lost: list[tuple[tuple[str, str], Component]] = []
    for use in module.uses(Role.SENDS_TO_PIECES):
        text = (
            padded(use.trait.fields)[3] if use.trait and use.trait.kind == "globalkey" else use.home["filter"]
        )
        tests = [*_fast_match(use), *(() if re.search(r"\|\||[!?]", text) else _equalities(text))]
        for name in (value for name, value in tests if name == _NAME and value in by_piece_name):
            own = [trait for piece in by_piece_name[name] for trait, _ in piece]
            if (key := key_label(use.text)) in obeyed and key not in keys_of(module, own, Role.RECEIVES):
                lost.append(((key, name), use.home))
    for (key, name), homes in by_name(lost).items():
        message, remedy = (
            f'"{name}" is sent the key "{key}", and does not obey it',
            "give it the trait that should act",
        )
        yield repeated(module, KEY_NOT_RECEIVED, key, homes, message, remedy)
