"""What a ruleset carries of the TripleA game that it began as."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from scengen.ruleset import Ruleset
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.reading import MapFolder


@dataclass(frozen=True)
class Original:
    """The content of an imported game's opaque node. The importer knows where each part lies."""

    map_name: str
    read_kept: Callable[[], KeptGame]
    """What the YAML does not say, fresh and with its gaps."""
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
