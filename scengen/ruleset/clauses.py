"""Clauses, and how faithfully an engine carries each."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

ORDINARY_SECTION = "How to play"
CALENDAR_SECTION = "Seasons"
VICTORY_SECTION = "Victory"


@dataclass(frozen=True)
class Clause:
    """One testable statement of the rules, with the game's own numbers filled in."""

    id: str
    section: str
    """The heading that it stands under in the rulebook."""
    title: str
    text: str
    ours: str = ""
    """What had to be chosen, because the rule set is silent."""
    renamed: str | None = None
    """The id that the scenario gives it in place of ours."""

    @property
    def listed_id(self) -> str:
        """The id that users see."""
        return self.renamed or self.id


class Level(StrEnum):
    """A promise to the player, from the strongest to the weakest."""

    ENFORCED = "enforced"
    """The engine applies the rule by itself, exactly, or refuses or undoes what breaks it."""
    APPROXIMATED = "approximated"
    """The engine applies something close to the rule. The note says how play differs."""
    ASSISTED = "assisted"
    """The engine offers a command, a counter or a warning; players decide to use it."""
    MANUAL = "manual"
    """Only text carries it. The note says why."""


@dataclass(frozen=True)
class Fidelity:
    clause: str
    level: Level
    note: str = ""


def weakest(clause: str, parts: Iterable[Fidelity]) -> Fidelity:
    """The statement for a clause that is carried in parts: the lowest level, and every distinct note."""
    stated = list(parts)
    level = max((part.level for part in stated), key=list(Level).index, default=Level.ENFORCED)
    return Fidelity(clause, level, " ".join(dict.fromkeys(part.note for part in stated if part.note)))


def fidelity_of(clauses: Iterable[Clause], stated: Iterable[Fidelity]) -> list[Fidelity]:
    """One statement for each clause: the weakest over its nodes.

    A back end may state clauses that are not in force. One that it omits is a bug, and is never taken as carried.
    """
    parts: dict[str, list[Fidelity]] = {}
    for part in stated:
        parts.setdefault(part.clause, []).append(part)
    return [weakest(clause.id, parts[clause.id]) for clause in clauses]


class Statements:
    """What a back end says of each clause, as it lowers a game."""

    def __init__(self) -> None:
        self.stated: list[Fidelity] = []

    def enforce(self, *clauses: str) -> None:
        self.stated += [Fidelity(clause, Level.ENFORCED) for clause in clauses]

    def approximate(self, clause: str, note: str) -> None:
        self.stated.append(Fidelity(clause, Level.APPROXIMATED, note))

    def assist(self, clause: str, note: str) -> None:
        self.stated.append(Fidelity(clause, Level.ASSISTED, note))

    def leave(self, clause: str, note: str) -> None:
        self.stated.append(Fidelity(clause, Level.MANUAL, note))
