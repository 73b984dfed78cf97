"""Keys for the cache."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_LIBRARIES = ("numpy", "pillow", "resvg_py", "shapely")


def fingerprint(*inputs: object) -> bytes:
    """A digest of plain data, and of the code that turns it into a board."""
    return hashlib.sha256(_code() + repr(inputs).encode("utf-8", "backslashreplace")).digest()


@cache
def _code() -> bytes:
    from importlib.metadata import version

    digest = hashlib.sha256(" ".join(map(version, _LIBRARIES)).encode())
    for path in sorted([*(_PACKAGE / "board").rglob("*.py"), *(_PACKAGE / "art").glob("*.py")]):
        digest.update(path.read_bytes())
    return digest.digest()
