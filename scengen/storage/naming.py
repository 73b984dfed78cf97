"""Users' names as file names."""

import hashlib
import re
import unicodedata

RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")


def slug(name: str) -> str:
    """Lower-case ASCII that any file system accepts. Where letters are lost, a digest keeps names apart."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c)
    )
    plain = re.sub(r"[^a-z0-9_]+", "-", letters).strip("-")
    if plain and letters.isascii() and len(plain) <= 60 and not RESERVED_BY_WINDOWS.fullmatch(plain):
        return plain
    digest = hashlib.sha256(letters.encode("utf-8", "surrogatepass")).hexdigest()[:6]
    return f"{plain[:40] or 'game'}-{digest}"
