"""What differs in meaning between two games."""

from scengen.compare.changes import Change, Difference, changes
from scengen.compare.kept import KeptFacts, kept_differences
from scengen.compare.meaning import meaning
from scengen.compare.sentences import sentence
from scengen.game import Game

__all__ = ["Difference", "KeptFacts", "compare", "kept_differences"]


def compare(old: Game, new: Game) -> list[Difference]:
    """Each difference once, in the order of the sources. What went with a removed thing is not listed."""
    gone = set(old.map.spaces) - set(new.map.spaces)
    return [
        Difference(change.path, change.old, change.new, sentence(change, old, new))
        for change in changes(meaning(old, new), meaning(new, old))
        if not _follows_from(change, gone)
    ]


def _follows_from(change: Change, gone: set[str]) -> bool:
    match change.path:
        case ("map", "borders", first, second):
            return first in gone or second in gone
        case ("setup", space, *_):
            return space in gone
    return False
