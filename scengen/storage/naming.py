"""Users' names as file names."""

import hashlib
import re
import unicodedata

RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")
# A game's name stands twice in its longest path, and Windows allows 260 characters.
LONGEST_NAME = 70


def slug(name: str) -> str:
    """Lower-case ASCII that any file system accepts. Where letters are lost, a digest keeps names apart."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c)
    )
    plain = re.sub(r"[^a-z0-9_]+", "-", letters).strip("-")
    if plain and letters.isascii() and len(plain) <= 60 and not RESERVED_BY_WINDOWS.fullmatch(plain):
        return plain
    return f"{plain[:40] or 'game'}-{_digest(letters)}"


def joined_slugs(*names: str) -> str:
    whole = "+".join(map(slug, names))
    return whole if len(whole) <= LONGEST_NAME else f"{whole[: LONGEST_NAME - 7]}-{_digest(whole)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:6]
