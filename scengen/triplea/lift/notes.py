"""The notes that a map's author wrote for a game."""

from contextlib import suppress

from lxml import etree

from scengen.diagnostics import InputError, SourceFile
from scengen.game import Game
from scengen.model.imported import KEPT_NOTES
from scengen.storage.text import decoded
from scengen.storage.tree import folder_tree
from scengen.triplea.reading import MapFolder, open_map


def read_notes(game: Game) -> bytes | None:
    """The game's own notes, as HTML."""
    if game.sources.foreign is not None:
        with open_map(game.sources.foreign) as folder:
            return notes_of(folder, game.sources.foreign_game)
    is_there = (game.sources.folder / KEPT_NOTES).is_file()
    return folder_tree(game.sources.folder, [KEPT_NOTES]).read(KEPT_NOTES) if is_there else None


def notes_of(folder: MapFolder, game_file: str) -> bytes | None:
    name = f"{game_file[: -len('.xml')]}.notes.html"
    return folder.tree.read(name) if name in folder.tree else None


def paragraphs(page: bytes) -> tuple[str, ...]:
    """Only the text, since a stranger's HTML does not belong in our page."""
    with suppress(InputError):
        page = decoded(SourceFile(KEPT_NOTES, ""), page).text.encode()
    root = etree.fromstring(page, etree.HTMLParser(encoding="utf-8")) if page.strip() else None
    if root is None:
        return ()
    etree.strip_elements(root, "script", "style", etree.Comment, with_tail=False)
    for each in root.iter("br", "p", "li", "tr", "div", "h1", "h2", "h3", "h4"):
        each.text = f"\u2029{each.text or ''}"
    return tuple(filter(None, (" ".join(part.split()) for part in "".join(root.itertext()).split("\u2029"))))
