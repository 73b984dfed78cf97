"""Key commands that nothing receives, and triggers that set themselves off."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from scengen.diagnostics import Fault, Finding, Severity
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.cycles import cycles
from scengen.vassal.checks.module import Module, Use
from scengen.vassal.checks.repeats import by_name, not_checked, repeated, suggester
from scengen.vassal.checks.uses import Role, padded
from scengen.vassal.encoding import Trait, decode_sequence, key_name

KEY_NOT_RECEIVED = Fault(
    "key-not-received",
    Severity.WARNING,
    """A trigger, button or map sends a key command that nothing listens for.

    VASSAL never says so: that step does nothing. A trigger's keys reach only its own piece, a Global Key
    Command's reach other pieces, and a hotkey reaches only toolbar buttons, decks and the like. A prototype's
    key that only unrelated pieces act on is often optional, and is a note.""",
)
TRIGGER_LOOP = Fault(
    "trigger-loop",
    Severity.ERROR,
    """Triggers or action buttons set each other off in a circle, with no condition that could end it.

    VASSAL stops with an "infinite loop" dialog when the command is used. Remove a link, or add a
    condition.""",
)

# Java writes each modifier as an old bit, a new bit or both.
_MODIFIERS = {"Ctrl": 2 | 128, "Alt": 8 | 512, "Meta": 4 | 256, "Shift": 1 | 64}
_KEY_NAMES = {
    **dict(enumerate(["Space", "Page Up", "Page Down", "End", "Home", "Left", "Up", "Right", "Down"], 32)),
    **{111 + number: f"F{number}" for number in range(1, 13)},
}
BY_EVERY_PIECE = frozenset(("Up", "Down", "Left", "Right"))
"""They move a piece within its stack."""
_Links = dict[str, dict[str, Component]]


def check_keys(module: Module) -> Iterator[Finding]:
    yield from _unreceived(module)
    yield from _loops(module)


def key_label(key: str) -> str:
    """A key's name, or the keystroke as a player would write it; nothing for no key."""
    if len(key) == 1:
        return f"Ctrl+{key}"
    stroke = re.match(r"(\d{1,9}),(\d{1,9})", key)
    if (name := key_name(key)) or stroke is None or int(stroke[1]) == 0:
        return name or ""
    code, held = int(stroke[1]), int(stroke[2])
    letter = chr(code) if 44 <= code <= 93 else _KEY_NAMES.get(code, f"key {code}")
    return "+".join([*(word for word, bits in _MODIFIERS.items() if held & bits), letter])


def keys_of(module: Module, traits: Iterable[Trait], role: Role) -> set[str]:
    return {key_label(text) for trait in traits for each, text in module.meanings(trait) if each is role} - {
        ""
    }


def _unreceived(module: Module) -> Iterator[Finding]:
    receivers = module.uses(Role.RECEIVES)
    by_pieces = {key_label(use.text) for use in receivers if use.trait or use.home.kind == "DrawPile"}
    by_pieces |= BY_EVERY_PIECE
    by_components = {key_label(use.text) for use in receivers if use.trait is None}
    unanswered = _unanswered_on_own_piece(module)

    def is_lost(use: Use, key: str) -> bool:
        if use.role is Role.SENDS_HOTKEY:  # a real keystroke may be one of the player's preferences
            return key_name(use.text) is not None and key not in by_components
        return key not in by_pieces or (use.role is Role.SENDS_TO_SELF and (use.trait, key) in unanswered)

    audiences = {
        Role.SENDS_TO_SELF: ("no trait of the same piece", by_pieces),
        Role.SENDS_TO_PIECES: ("no trait of any piece", by_pieces),
        Role.SENDS_HOTKEY: ("no button or other component", by_components),
    }
    undecided = []
    for role, (audience, known) in audiences.items():
        lost = [
            (key, use.home) for use in module.uses(role) if (key := key_label(use.text)) and is_lost(use, key)
        ]
        if module.custom_classes:
            undecided += lost
            continue
        remedy = suggester(known, "give this key to what should act on it, or stop sending it")
        for key, homes in by_name(lost).items():
            message = f'{audience} receives the key "{key}"'
            advice = (
                "only other pieces have it: add the trait that acts on it" if key in known else remedy(key)
            )
            is_optional = key in known and all(home.kind == "PrototypeDefinition" for home in homes)
            yield repeated(
                module, KEY_NOT_RECEIVED, key, homes, message, advice, Severity.NOTE if is_optional else None
            )
    yield from not_checked(module, "keys that only a custom class could receive", undecided)


def _unanswered_on_own_piece(module: Module) -> set[tuple[Trait, str]]:
    """A prototype may send a key that only some of its pieces act on, so one such piece is enough."""
    sent, answered = set(), set()
    for piece in module.distinct_pieces:
        traits = [trait for trait, _ in piece]
        received = keys_of(module, traits, Role.RECEIVES) | BY_EVERY_PIECE
        is_whole = all(trait.fields[0] in module.prototypes for trait in traits if trait.kind == "prototype")
        for trait in traits:
            for key in keys_of(module, [trait], Role.SENDS_TO_SELF):
                sent.add((trait, key))
                if key in received or not is_whole:
                    answered.add((trait, key))
    return sent - answered


def _loops(module: Module) -> Iterator[Finding]:
    endless: dict[tuple[str, ...], Component] = {}
    conditional: dict[tuple[str, ...], Component] = {}
    for piece in module.distinct_pieces:
        if possible := _circles(_trigger_links(module, piece, certain=False)):
            conditional = possible | conditional
            endless = _circles(_trigger_links(module, piece, certain=True)) | endless
    buttons: _Links = defaultdict(dict)
    for use in module.uses(Role.SENDS_HOTKEY):
        button = use.home
        if button.kind == "DoActionButton" and not (button.is_on("canDisable") or button.is_on("doLoop")):
            buttons[key_label(button["hotkey"])][key_label(use.text)] = button
    buttons.pop("", None)
    for loop, home in (endless | _circles(buttons)).items():
        yield TRIGGER_LOOP.found(
            f'the key "{loop[0]}" sets itself off without end, in {home}: {" -> ".join([*loop, loop[0]])}',
            at=module.span(home, loop[0]),
            help="remove one of these keys from its trigger, or give a trigger a condition",
            subjects=loop,
        )
    doubtful = ((loop[0], home) for loop, home in conditional.items() if loop not in endless)
    yield from not_checked(
        module, "whether a condition ends the circle of triggers from these keys", doubtful
    )


def _trigger_links(module: Module, piece: Iterable[tuple[Trait, Component]], *, certain: bool) -> _Links:
    """Which key sends which. Restrict Commands can stop a key from reaching the traits inside it."""
    links: _Links = defaultdict(dict)
    restricted: set[str] = set()
    for trait, home in piece:
        if trait.kind == "hideCmd" and certain:
            restricted.update(map(key_label, decode_sequence(",", padded(trait.fields)[3])))
        elif trait.kind == "macro":
            if certain and any(role in (Role.FILTER, Role.FORMAT) for role, _ in module.meanings(trait)):
                continue
            for key in keys_of(module, [trait], Role.RECEIVES) - restricted:
                links[key].update(dict.fromkeys(keys_of(module, [trait], Role.SENDS_TO_SELF), home))
    return links


def _circles(links: Mapping[str, Mapping[str, Component]]) -> dict[tuple[str, ...], Component]:
    return {tuple(loop): links[loop[-1]][loop[0]] for loop in cycles(links)}
