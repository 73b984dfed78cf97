"""A game's board as a web page."""

import os
import secrets
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import ValidationError

from scengen.api.boards import game_art, game_layout, own_unit_pictures
from scengen.api.check import checked_game, foreign_reader, read_checked
from scengen.board import BoardArt
from scengen.diagnostics import Finding, InputError, NotFoundError, SourceFile, Span, raise_on_errors
from scengen.editing.history import Edit, History
from scengen.editing.owners import Drafts
from scengen.editing.strokes import Stroke, changes_of
from scengen.editing.values import CannotEditError
from scengen.game import Game
from scengen.game.mentions import adopt_names
from scengen.loader import locating
from scengen.loader.sources import MISSING_SOURCE, read_sources
from scengen.markup import data_uri
from scengen.preview.board_data import Data, board_data
from scengen.preview.page import findings_data, page_html
from scengen.preview.totals import choices, totals
from scengen.storage.naming import slug
from scengen.storage.output import write_marked

_WIDEST_ART = 3600
# A set-up that is still being made has these, and can be drawn all the same.
_UNFINISHED = (
    *(
        "illegal-setup",
        "wrong-element",
        "base-off-coast",
        "broken-route",
        "victory-at-start",
        "script-never-fires",
    ),
    "impossible-rule",
)
_MARK = b'<meta name="generator" content="scengen preview">'


def preview_page(
    scenario: str | Path, variants: Iterable[str | Path] = (), *, out: str | Path, game: str | None = None
) -> Path:
    """Write the board as one HTML file that needs no other. Raises `InputError` and `NotFoundError`."""
    checked, findings = checked_game(scenario, variants, game)
    board, art = _drawn(checked)
    state = {
        "board": board | {"art": data_uri("image/jpeg", _jpeg(board, art))},
        "findings": findings_data(findings, full_paths=False),
    }
    write_marked(Path(out), page_html(state).encode("utf-8"), _MARK, "a preview")
    return Path(out)


class LiveGame:
    """A game that is read again whenever one of its files has changed. Errors leave the last good board."""

    def __init__(
        self, scenario: str | Path, variants: Iterable[str | Path] = (), game: str | None = None
    ) -> None:
        """Raises `NotFoundError`."""
        self._scenario, self._variants, self._title = scenario, list(variants), game
        self._spare = Path(f"{slug(Path(scenario).resolve().stem)}-edits.yaml").absolute()
        """The variant that takes the edits of a game, or a map, that is not the user's own."""
        self._history = History()
        self._game: Game | None = None
        self._reading, self._painting = threading.RLock(), threading.Lock()
        self._watched = {
            locating.find("scenario", scenario, locating.scenarios()),
            *map(Path, self._variants),
            self._spare,
        }
        self._good: tuple[Data, BoardArt] | None = None
        self._stamps = self._stamps_now()
        self._state = self._read()

    def state(self) -> Data:
        with self._reading:
            if (stamps := self._stamps_now()) != self._stamps:
                self._stamps = stamps
                try:
                    self._state = self._read()
                except (NotFoundError, OSError) as error:  # as when an editor moves a file aside to save it
                    at = Span(SourceFile(str(self._scenario)))
                    self._state = self._stating(
                        [MISSING_SOURCE.found(str(error), at=at, help="put it back")], True
                    )
            return self._state

    def edit(self, version: str, request: bytes | str) -> None:
        """`request` is a stroke as JSON, or `undo` or `redo`. Raises `CannotEditError`."""
        with self._reading:
            if version != self.state()["version"]:
                raise CannotEditError("the files have just been changed, so look at the board and try again")
            try:
                if isinstance(request, str):
                    self._history.step(back=request == "undo")
                else:
                    self._history.make(self._edit_for(Stroke.model_validate_json(request)))
            except (InputError, NotFoundError, OSError, ValidationError) as error:
                raise CannotEditError(str(error)) from None
            self._stamps = {}

    def _edit_for(self, stroke: Stroke) -> Edit:
        if self._game is None:
            raise CannotEditError("mend the errors in an editor first")
        sources = read_sources(self._scenario, self._in_force(), [], foreign_reader(self._title), adopt_names)
        rules, path = self._game.ruleset, Path(self._scenario)
        drafts = Drafts(
            sources, self._spare, Path(os.path.relpath(path)).as_posix() if path.exists() else str(path)
        )
        for keys, value in changes_of(stroke, rules, sources.tree, choices(rules)):
            drafts.set(keys, value)
        return drafts.changes()

    def _in_force(self) -> list[str | Path]:
        return [*self._variants, *[self._spare] * self._spare.is_file()]

    def art(self) -> bytes | None:
        """Painting can take seconds, so the page draws plain shapes until this comes."""
        with self._painting:
            try:
                return self._good and _jpeg(*self._good)
            except InputError:
                return None

    def _read(self) -> Data:
        findings: list[Finding] = []
        game = read_checked(self._scenario, self._in_force(), findings, self._title)
        self._watch([*(Path(each.at.file) for each in findings), *(_homes(game) if game else ())])
        self._game = None
        try:
            raise_on_errors(each for each in findings if each.code not in _UNFINISHED)
            if game is not None:
                self._game = game
                board, art = _drawn(game)
                self._good = board | {"art": f"art?{art.key or secrets.token_hex(8)}"}, art
        except InputError as error:
            return self._stating([*findings, *error.findings], True)
        return self._stating(findings, False)

    def _stating(self, findings: list[Finding], has_errors: bool) -> Data:
        return {
            "version": secrets.token_hex(8),
            "board": self._good and self._good[0],
            "findings": findings_data(dict.fromkeys(findings)),
            "stale": has_errors,
            "undo": bool(self._history.done),
            "redo": bool(self._history.undone),
            "written": [path.name for edit in self._history.done[-1:] for path in edit],
        }

    def _watch(self, paths: Iterable[Path]) -> None:
        self._watched.update(paths)
        self._stamps = self._stamps_now() | self._stamps

    def _stamps_now(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for watched in self._watched:
            try:
                for path in watched.iterdir() if watched.is_dir() else [watched]:
                    if path.is_file() and not path.name.startswith("."):
                        stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
            except OSError:
                continue
        return stamps


def _homes(game: Game) -> Iterator[Path]:
    yield from (game.sources.folder, game.map_folder)
    yield from (variant.path.parent for variant in game.variants)


def _drawn(game: Game) -> tuple[Data, BoardArt]:
    layout = game_layout(game)
    rules = game.ruleset
    data = board_data(rules, layout, own_unit_pictures(game)) | {
        "totals": totals(rules),
        "choices": choices(rules),
    }
    return data, game_art(game, layout)


def _jpeg(board: Data, art: BoardArt) -> bytes:
    return art.small_jpeg(min(board["size"][0], _WIDEST_ART))
