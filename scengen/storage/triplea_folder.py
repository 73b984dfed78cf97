"""Where TripleA keeps a player's maps."""

import re
from pathlib import Path

from scengen.storage.java_preferences import user_preference


def maps_folder() -> Path:
    """As `ClientFileSystemHelper` finds it. It may not exist."""
    moved = user_preference("games.strategy.triplea.settings", "MAP_FOLDER_OVERRIDE")
    if moved and Path(moved).is_dir():
        return Path(moved)
    in_documents = Path.home() / "Documents" / "triplea"
    return (in_documents if in_documents.exists() else Path.home() / "triplea") / "downloadedMaps"


def map_key(name: str) -> str:
    """A map's name, or that of its folder or zip, as TripleA compares them."""
    return re.sub(r"[_ -]", "", name.lower().removesuffix(".zip").removesuffix("-master"))


def namesakes(name: str, folder: Path) -> list[Path]:
    """The folders and zips in `folder` that TripleA would take for the map of this name."""
    if not folder.is_dir():
        return []
    candidates = (path for path in sorted(folder.iterdir()) if path.is_dir() or path.suffix.lower() == ".zip")
    return [path for path in candidates if map_key(path.name) == map_key(name)]
