"""Where TripleA keeps a player's maps."""

import re
from pathlib import Path


def maps_folder() -> Path:
    """The same on Linux, macOS and Windows (`ClientFileSystemHelper`, in 1.9 and since). It may not exist."""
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
