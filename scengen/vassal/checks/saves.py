"""Predefined set-ups. Each is a saved game with its own copies of the pieces, which later edits do not reach."""

import io
import zipfile
from collections.abc import Iterable, Iterator

from scengen.diagnostics import Fault, Finding, InputError, Severity
from scengen.storage.tree import ZIP_DAMAGE
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.files import find_file
from scengen.vassal.checks.keys import key_label
from scengen.vassal.checks.module import Module
from scengen.vassal.checks.repeats import listed
from scengen.vassal.checks.uses import Role, padded
from scengen.vassal.encoding import PieceFormatError, Trait, decode_piece, decode_sequence

STALE_SETUP = Fault(
    "stale-setup",
    Severity.WARNING,
    """The pieces in a predefined set-up are not those that the module now defines.

    A game that starts from it has the old commands, properties and pictures. In the editor, choose Tools, Refresh
    Predefined Setups. A piece whose definition is gone cannot be refreshed: replace it, and save the set-up again.""",
)
UNREADABLE_SETUP = Fault(
    "unreadable-setup",
    Severity.ERROR,
    """A predefined set-up is not a saved game, is damaged, or unpacks to more than 128 MB. Save it again.""",
)
_LARGEST_SAVE = 128 * 2**20
_OBFUSCATED = b"!VCSK"
# What a player would notice, and what no version of VASSAL writes in a way of its own.
_KEYS = (Role.SENDS_TO_SELF, Role.SENDS_TO_PIECES, Role.SENDS_HOTKEY)
_TEXTS = (Role.DEFINES, Role.SETS_GLOBAL, Role.IMAGE, Role.FILTER, Role.DECK, Role.ZONE, Role.REGION)


def check_setups(module: Module) -> Iterator[Finding]:
    uses = [use for use in module.uses(Role.FILE) if use.home.kind == "PredefinedSetup"]
    saves = {name: use.home for use in uses if (name := find_file(module, use.role, use.text))}
    if not saves:
        return
    comparer = _Comparer(module)
    for name, home in saves.items():
        try:
            text = _saved_game(module.read(name))
        except (InputError, KeyError, *ZIP_DAMAGE):
            at = module.span(home, name)
            yield UNREADABLE_SETUP.found(
                f"{name} cannot be read", at=at, help="save it again", subjects=[name]
            )
        else:
            yield from comparer.findings(name, home, text)


def _saved_game(archive: bytes) -> str:
    with zipfile.ZipFile(io.BytesIO(archive)) as saved, saved.open("savedGame") as file:
        data = file.read(_LARGEST_SAVE + 1)
    if len(data) > _LARGEST_SAVE:
        raise ValueError("too large")
    if data.startswith(_OBFUSCATED):  # a key, then each byte masked with it, all in hexadecimal
        masked = bytes.fromhex(data.removeprefix(_OBFUSCATED).decode("ascii"))
        data = masked[1:].translate(bytes(byte ^ masked[0] for byte in range(256))) if masked else b""
    return data.decode("utf-8", "replace")


class _Comparer:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._slots = {  # a slot's own piece comes before the markers that it defines
            piece.home["gpid"]: piece
            for piece in reversed(module.expanded)
            if piece.traits and piece.home["gpid"]
        }
        # A marker that a trait defines has that trait's id.
        self._markers = {padded(use.trait.fields)[9] for use in module.uses(Role.MARKER) if use.trait}
        self._marks: dict[str, frozenset[tuple[object, str]]] = {}
        self._is_current: dict[tuple[str, str], tuple[str, bool]] = {}

    def findings(self, name: str, home: Component, saved: str) -> Iterator[Finding]:
        gone, changed = [], []
        for command in (each.rstrip("\\") for each in saved.split("\x1b")):
            parts = decode_sequence("/", command[2:]) if command.startswith("+/") else []
            if len(parts) < 3 or "piece;" not in parts[1]:
                continue
            gpid = padded(decode_sequence(";", parts[2].rpartition("\t")[2]))[3]
            if (gpid, parts[1]) not in self._is_current:
                self._is_current[gpid, parts[1]] = self._compare(gpid, command)
            piece, is_current = self._is_current[gpid, parts[1]]
            if gpid and gpid not in self._slots and gpid not in self._markers:
                gone.append(piece)
            elif not is_current:
                changed.append(piece)
        for names, problem, remedy in (
            (gone, "that the module no longer defines", "replace them, and save the set-up again"),
            (
                changed,
                "that differ from the module's",
                "in the editor, choose Tools, Refresh Predefined Setups",
            ),
        ):
            if names:
                message = (
                    f"{name} has {len(names)} {'pieces' if names[1:] else 'piece'} {problem}: {listed(names)}"
                )
                yield STALE_SETUP.found(
                    message,
                    at=self._module.span(home, name),
                    help=remedy,
                    subjects=[name, *dict.fromkeys(names)],
                )

    def _compare(self, gpid: str, command: str) -> tuple[str, bool]:
        """The saved piece's name, and whether it is as its slot would make it."""
        try:
            traits = decode_piece(command)
        except PieceFormatError:
            return gpid, True
        name, slot = padded(traits[-1].fields)[3], self._slots.get(gpid) if gpid else None
        if slot is None:
            return name, True
        defined = [*(trait for trait, _ in self._module.expanded[slot]), slot.traits[-1]]
        is_chosen_in_play = any(each.kind == "prototype" and "$" in each.type for each in (*defined, *traits))
        return name, is_chosen_in_play or self._marks_of(traits) == self._marks_of(defined)

    def _marks_of(self, traits: Iterable[Trait]) -> set[tuple[object, str]]:
        marks: set[tuple[object, str]] = set()
        for trait in (each for each in traits if each.kind not in ("prototype", "cmt")):
            if trait.type not in self._marks:
                meanings = self._module.meanings(trait)
                found: list[tuple[object, str]] = [(role, text) for role, text in meanings if role in _TEXTS]
                found += [
                    (role, key) for role, text in meanings if role in _KEYS and (key := key_label(text))
                ]
                self._marks[trait.type] = frozenset([*found, ("kind", trait.kind)])
            marks |= self._marks[trait.type]
        return marks
