"""Where TripleA keeps a player's maps."""

from pathlib import Path


def maps_folder() -> Path:
    """The same on Linux, macOS and Windows (`ClientFileSystemHelper`, in 1.9 and since). It may not exist."""
    in_documents = Path.home() / "Documents" / "triplea"
    return (in_documents if in_documents.exists() else Path.home() / "triplea") / "downloadedMaps"
