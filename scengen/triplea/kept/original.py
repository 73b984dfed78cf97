"""What a ruleset carries of the TripleA game that it began as."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass

from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Ability
from scengen.ruleset.mechanisms import Mechanism
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.reading import MapFolder


@dataclass(frozen=True)
class Said:
    """The rules that the kept game already has, in its author's wording."""

    events: Collection[str] = ()
    abilities: Collection[tuple[str, Ability]] = ()
    mechanisms: Collection[Mechanism] = ()
    advances: Collection[str] = ()


@dataclass(frozen=True)
class Original:
    """The content of an imported game's opaque node. The importer knows where each part lies."""

    map_name: str
    read_kept: Callable[[Ruleset], tuple[KeptGame, Said]]
    """What the YAML does not say, and the wording of what it has not changed: fresh, and with its gaps."""
    read_notes: Callable[[], bytes | None]
    open_art: Callable[[], AbstractContextManager[MapFolder]]


def original_of(game: Ruleset) -> Original | None:
    return game.opaque.content if game.opaque and isinstance(game.opaque.content, Original) else None


def art_files(folder: MapFolder) -> dict[str, bytes]:
    """All that a map's games share, by the names that the engine asks for."""
    return {
        name: folder.tree.read(f"{folder.content}{name}")
        for name in folder.content_names()
        if not name.startswith(("games/", ".")) and name != "map.yml" and "\\" not in name
    }
