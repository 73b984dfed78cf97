"""Finding a map and its games in a folder, in a zip, or around one game file."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from scengen.diagnostics import (
    Fault,
    Finding,
    InputError,
    Replacement,
    Severity,
    SourceFile,
    Span,
    in_other_case,
    suggest,
)
from scengen.storage.tree import FileTree, folder_tree, open_tree
from scengen.triplea.reading.map_description import BAD_MAP_YML, MapDescription, read_map_description

_CONTENT_MARKERS = ("polygons.txt", "centers.txt", "map.properties")
_DEEPEST_GAME = 5

NOT_A_MAP = Fault(
    "not-a-triplea-map",
    Severity.ERROR,
    """A folder or zip holds no TripleA game, or holds several maps.

    A map keeps its games as XML files in a folder called `games`. Name one map's folder or zip, or one of
    its game files.""",
)
UNLISTED_GAME = Fault(
    "unlisted-game",
    Severity.WARNING,
    """A game lies in the games folder, and `map.yml` does not list it. Players cannot choose it.
    It is checked like the others.""",
)


@dataclass(frozen=True)
class GameFile:
    path: str
    """Its name in the tree."""
    listed_name: str | None = None
    """The game's name in `map.yml`, which overrides the one in the file."""


@dataclass(frozen=True, eq=False)
class MapFolder:
    tree: FileTree
    folder_name: str
    """Without the `-master` that a download adds."""
    content: str | None
    """What precedes `polygons.txt` or `units/` in the tree's names; None for a game with no map round it."""
    description: MapDescription | None
    games: Sequence[GameFile]
    """The games that were asked for: the one file, or all that the engine would offer."""
    other_games: Sequence[GameFile]
    """The map's other XML files: the one file's neighbours, or those that `map.yml` leaves out."""
    findings: Sequence[Finding]

    @property
    def omissions(self) -> list[Finding]:
        """Of the games that `map.yml` leaves out."""
        names = [game.path.rpartition("/")[2] for game in self.other_games if game.listed_name is None]
        if self.description is None or not names:
            return []
        message = f"map.yml does not list {', '.join(names)}, so TripleA does not offer {'them' if names[1:] else 'it'}"
        remedy = "add each under games, with a game_name and a file_name, unless it is a draft"
        return [UNLISTED_GAME.found(message, at=self.description.at, help=remedy, subjects=names)]

    def find(self, name: str) -> str | None:
        """The tree's name for a file of the map, such as `place.txt`, if it exists in exactly that case."""
        path = f"{self.content}{name}"
        return path if self.content is not None and path in self.tree else None

    def content_names(self) -> list[str]:
        """Every file of the map, named as the engine asks for it."""
        prefix = self.content
        if prefix is None:
            return []
        return [name.removeprefix(prefix) for name in self.tree.names if name.startswith(prefix)]


@contextmanager
def open_map(path: Path) -> Iterator[MapFolder]:
    """Open a map's folder or zip, or one game file with the map round it.

    Raises `NotFoundError` if there is no such path, and `InputError` if it holds no game.
    """
    if path.suffix.lower() == ".xml" and path.is_file():
        game = Path(os.path.normpath(path.absolute()))
        root = _root_around(game)
        if root is None:
            tree = folder_tree(game.parent, [game.name])
            yield MapFolder(tree, game.parent.name, None, None, [GameFile(game.name)], [], [])
        else:
            with open_tree(root) as tree:
                yield _find_map(tree, game.relative_to(root).as_posix())
    else:
        inner = path.resolve()
        if inner.name == "map" and inner.is_dir() and (inner.parent / "map.yml").is_file():
            path = inner.parent
        with open_tree(path) as tree:
            yield _find_map(tree, None)


def _root_around(game: Path) -> Path | None:
    for folder in game.parents[:_DEEPEST_GAME]:
        in_games = "games" in game.relative_to(folder).parts
        markers = [*_CONTENT_MARKERS, *(["map.yml", "map/polygons.txt"] if in_games else [])]
        if (in_games or folder == game.parent) and any((folder / name).is_file() for name in markers):
            return folder.parent if folder.name == "map" else folder
    return None


def _shallowest(names: Iterable[str]) -> list[str]:
    ordered = sorted(names, key=lambda name: name.count("/"))
    return [name for name in ordered if name.count("/") == ordered[0].count("/")]


def _named(tree: FileTree, file_name: str) -> list[str]:
    return _shallowest(name for name in tree.names if name.rpartition("/")[2].lower() == file_name)


def _folder_of(name: str) -> str:
    return name[: name.rfind("/") + 1]


def _find_map(tree: FileTree, wanted: str | None) -> MapFolder:
    markers = next((found for marker in _CONTENT_MARKERS if (found := _named(tree, marker))), [])
    descriptions = [name for name in _named(tree, "map.yml") if name.endswith("map.yml")]
    files = [name for name in tree.names if name.lower().endswith(".xml") and "/games/" in f"/{name}"]
    if len(descriptions or markers) > 1 or not (files or wanted):
        problem = "holds several TripleA maps" if files else "has no folder called games with a game in it"
        remedy = "name the folder or zip of one TripleA map, or one of its game files"
        at = Span(SourceFile.at(tree.path))
        raise InputError([NOT_A_MAP.found(f"{tree.path.resolve().name} {problem}", at=at, help=remedy)])
    content = _folder_of(markers[0]) if markers else (wanted or files[0]).rpartition("games/")[0]
    root = _folder_of(descriptions[0]) if descriptions else re.sub(r"(^|/)map/$", r"\1", content)
    outer = tree.path.resolve().name if tree.path.is_dir() else tree.path.stem
    folder_name = re.sub(r"-(master|main)$", "", PurePosixPath(root).name or outer)

    description = None
    findings: list[Finding] = []
    if descriptions:
        try:
            description = read_map_description(tree.source(descriptions[0]))
        except InputError as error:
            findings += error.findings
    listed = _listed_games(description, files, findings) if description else {}
    chosen = [wanted] if wanted else list(listed) or files
    games = [GameFile(name, listed.get(name)) for name in chosen]
    others = [GameFile(name, listed.get(name)) for name in files if name not in chosen]
    return MapFolder(tree, folder_name, content, description, games, others, findings)


def _listed_games(description: MapDescription, files: list[str], findings: list[Finding]) -> dict[str, str]:
    findings += description.findings
    listed: dict[str, str] = {}
    for game in description.games:
        if paths := _shallowest(name for name in files if name.endswith(f"/{game.file_name}")):
            listed.setdefault(paths[0], game.name)
        else:
            message = f'map.yml lists "{game.file_name}", which is not in the games folder'
            remedy = suggest(game.file_name, [name.rpartition("/")[2] for name in files])
            meant = in_other_case(game.file_name, (name.rpartition("/")[2] for name in files))
            column = (game.at.quoted_line or "").rfind(game.file_name) + 1
            repairs = (
                [Replacement(replace(game.at, column=column), game.file_name, meant)]
                if meant and column
                else []
            )
            findings.append(
                BAD_MAP_YML.found(
                    message, at=game.at, help=remedy, subjects=[game.file_name], repairs=repairs
                )
            )
    return listed
