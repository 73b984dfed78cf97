"""Checking sources, TripleA maps and VASSAL modules. Each checker is imported only when it is needed."""

import io
from collections.abc import Sequence
from pathlib import Path

from scengen.api.inputs import Kind, identify
from scengen.api.repairing import make_repairs
from scengen.diagnostics import Finding, InputError, NotFoundError
from scengen.diagnostics.baseline import apply_baseline, baseline_text, read_baseline
from scengen.diagnostics.report import Report, in_order
from scengen.storage.output import not_ours, write_file, write_marked
from scengen.storage.text import read_source

_MOST_ROUNDS = 10
_PICTURE_MARK = ("Software", "scengen")


def validate(
    *paths: str | Path, variants: Sequence[str | Path] = (), baseline: str | Path | None = None
) -> Report:
    """Check each scenario, map, TripleA map or VASSAL module. Nothing is written.

    `variants` apply to every scenario. Findings that the file `baseline` lists are set aside.
    Raises `NotFoundError` for a path that is none of those, and `InputError` for a bad baseline.
    """
    if baseline is not None and not Path(baseline).exists():
        raise NotFoundError(f"there is no baseline {baseline}: make it with --write-baseline")
    known = None if baseline is None else read_baseline(read_source(Path(baseline)))
    findings: list[Finding] = []
    for path in paths:
        try:
            findings += _check(*identify(path), variants)
        except InputError as error:
            findings += error.findings
    return Report(in_order(findings)) if known is None else apply_baseline(in_order(findings), known)


def fix(*paths: str | Path) -> list[Finding]:
    """Make the repairs that have only one right answer, and return the findings that they mended.

    Each file is replaced whole or not at all, so an interrupted run can simply be repeated.
    Raises `NotFoundError` if a repair lies in a zip.
    """
    mended: list[Finding] = []
    for _ in range(_MOST_ROUNDS):  # one repair can bring the next fault to light
        if not (done := make_repairs(validate(*paths).findings)):
            break
        mended += done
    return mended


def write_baseline(report: Report, file: Path) -> Report:
    """Accept all of a report's findings from now on. Raises `InputError` if `file` is something else."""
    if file.exists():
        try:
            read_baseline(read_source(file))
        except InputError:
            raise not_ours(file, "a baseline") from None
    findings = in_order((*report.findings, *report.accepted))
    write_file(file, baseline_text(findings).encode("utf-8", errors="backslashreplace"))
    return Report((), findings)


def write_picture(path: str | Path, file: Path, *, variants: Sequence[str | Path] = ()) -> None:
    """Draw a map with its suspect borders marked, as a PNG.

    Raises `NotFoundError` if there are no shapes to draw, and `InputError` if `file` is something else.
    """
    from PIL import Image, PngImagePlugin

    picture = _draw(*identify(path), variants)
    if picture is None:
        raise NotFoundError(f"{path} has no drawn territories, so there is no picture of its borders")
    mark, marked = PngImagePlugin.PngInfo(), io.BytesIO()
    mark.add_text(*_PICTURE_MARK)
    Image.open(io.BytesIO(picture)).save(marked, "PNG", pnginfo=mark)
    write_marked(file, marked.getvalue(), "\0".join(_PICTURE_MARK).encode(), "a picture that scengen drew")


def _check(kind: Kind, path: Path, variants: Sequence[str | Path]) -> list[Finding]:
    if variants and kind is not Kind.SCENARIO:
        raise NotFoundError(f"{path} is not a scenario, so --variant cannot apply to it")
    match kind:
        case Kind.SCENARIO:
            from scengen.api.check import check_scenario

            return check_scenario(path, variants)
        case Kind.MAP:
            from scengen.api.check import check_map_source

            return check_map_source(path)
        case Kind.TRIPLEA_MAP:
            from scengen.triplea.checks import check_triplea_map

            return check_triplea_map(path)
        case Kind.VASSAL_MODULE:
            from scengen.vassal.checks import check_module

            return check_module(path)


def _draw(kind: Kind, path: Path, variants: Sequence[str | Path]) -> bytes | None:
    if kind is Kind.VASSAL_MODULE:
        return None
    if kind is Kind.TRIPLEA_MAP:
        from scengen.triplea.checks import triplea_map_picture

        return triplea_map_picture(path)

    from scengen.checks.map_checks import map_picture
    from scengen.game.loading import load_game, load_map

    if kind is Kind.MAP:
        return map_picture(*load_map(path))
    game = load_game(path, variants)
    return map_picture(game.map, game.map_folder)
