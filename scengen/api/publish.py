"""A versioned release of a game, for players and for other designers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from scengen.api.build import TARGETS, Compiled, Progress, compile_game
from scengen.api.check import checked_game
from scengen.api.diff import base_of, differences
from scengen.diagnostics import Fault, Finding, InputError, Severity
from scengen.game import Game
from scengen.release import documents
from scengen.release.map_zip import SUFFIX, map_zip
from scengen.release.source_package import source_files
from scengen.storage.archive import zip_bytes
from scengen.storage.naming import slug
from scengen.storage.updates import write_folder
from scengen.triplea.reading import open_map

SOMEBODY_ELSES_MAP = Fault(
    "nothing-of-your-own",
    Severity.ERROR,
    """An imported TripleA game is being published as a whole, which would hand out its authors' art.

    Write your changes as a variant and publish that: only the variant is released. If the map is yours, or its
    authors allow it, give `--bundle-base`.""",
)


@dataclass(frozen=True)
class Release:
    """What `publish` wrote."""

    name: str
    version: str
    folder: Path
    paths: tuple[Path, ...]
    overlay_only: bool
    """It changes somebody else's map, and holds none of that map's files."""
    findings: tuple[Finding, ...]
    """Warnings and notes."""


def publish(
    scenario: str | Path,
    variants: Iterable[str | Path] = (),
    *,
    out: str | Path = "build",
    bundle_base: bool = False,
    progress: Progress | None = None,
) -> Release:
    """Write a release into a folder `NAME-VERSION` under `out`. The same sources always give the same bytes.

    A variant of a TripleA map is released as the variant alone, unless `bundle_base` is true. Raises
    `InputError` if the sources have errors or reach outside their project, and then writes nothing.
    """
    game, findings = checked_game(scenario, variants)
    with_base = bundle_base or not game.is_imported
    if not with_base and not game.variants:
        raise InputError([_nothing_to_release(game)])
    sources = source_files(game, with_base=with_base, triplea_map=_triplea_map(game) if with_base else {})
    # An overlay is compiled too, since only that shows whether the engines can hold it.
    compiled = compile_game(game, TARGETS if with_base else ("triplea", "vassal"), progress)

    version = game.scenario.version
    stem = f"{game.name}-{version if re.fullmatch(r'[0-9A-Za-z]+([.-][0-9A-Za-z]+)*', version) else slug(version)}"
    texts = {
        "CREDITS.txt": documents.credits_text(game),
        "DIFFERENCES.txt": documents.list_of_differences(
            game, differences(base_of(game), game) if game.variants else []
        ),
    }
    notices = {name: text.encode("utf-8") for name, text in texts.items()}
    files = _for_players(game, stem, compiled) if with_base else {}
    files[f"{stem}-source.zip"] = zip_bytes({f"{stem}/{n}": data for n, data in (sources | notices).items()})
    files["README.txt"] = documents.readme(game, version, list(files), with_base=with_base).encode("utf-8")
    files |= notices
    files[documents.CHECKSUMS] = documents.checksums(files).encode("utf-8")
    folder = Path(out) / stem
    write_folder(folder, files)
    paths = tuple(folder / name for name in files)
    return Release(game.name, version, folder, paths, not with_base, (*findings, *compiled.findings))


def map_folder_of(compiled: Compiled) -> tuple[str, dict[str, bytes]]:
    """The name of the TripleA map's folder, and the files in it."""
    inside = {path: content for path, content in compiled.files["triplea"].items() if "/" in path}
    name = next(iter(inside)).partition("/")[0]
    return name, {path.removeprefix(f"{name}/"): content for path, content in inside.items()}


def _for_players(game: Game, stem: str, compiled: Compiled) -> dict[str, bytes]:
    folder, files = map_folder_of(compiled)
    (module,), (rulebook,) = compiled.files["vassal"].values(), compiled.files["rulebook"].values()
    return {
        f"{folder}{SUFFIX}.zip": map_zip(game, game.scenario.version, folder, files, compiled.board_art),
        f"{stem}.vmod": module,
        f"{stem}-rulebook.html": rulebook,
    }


def _triplea_map(game: Game) -> dict[str, bytes]:
    """The zip, or else the whole folder, of a base that is read in place."""
    path = game.sources.foreign
    if path is None:
        return {}
    if path.is_file() and path.suffix.lower() == ".zip":
        return {path.name: path.read_bytes()}
    with open_map(path) as found:
        return {
            f"{found.tree.path.resolve().name}/{name}": found.tree.read(name) for name in found.tree.names
        }


def _nothing_to_release(game: Game) -> Finding:
    return SOMEBODY_ELSES_MAP.found(
        f"{game.title} is a TripleA map with no variant, so a release would consist of its authors' work",
        at=game.scenario.span,
        help="publish a variant of it, or give --bundle-base if you may pass on its art",
        subjects=[game.title],
    )
