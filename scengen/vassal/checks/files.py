"""Images, charts, help pages, sounds and saved games that are missing or cannot be drawn."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from scengen.diagnostics import Fault, Finding, InputError, Severity, SourceFile, Span
from scengen.vassal.checks import engine
from scengen.vassal.checks.images import Image, inspect_image
from scengen.vassal.checks.module import Module, Use
from scengen.vassal.checks.repeats import by_name, not_checked, repeated, suggester
from scengen.vassal.checks.uses import Role, is_computed

MISSING_FILE = Fault(
    "missing-module-file",
    Severity.ERROR,
    """A module names an image, chart, help page, saved game or sound that is not in it.

    VASSAL notices only when it needs the file. Capitals count in a `.vmod` on every system, so `Map.png` does
    not find `map.png`. A missing icon or sound is a warning.""",
)
UNREADABLE_IMAGE = Fault(
    "unreadable-module-image",
    Severity.ERROR,
    """An image that a module uses is damaged, or in a format that VASSAL cannot draw.

    Save it again as PNG, JPEG, GIF or SVG 1.1. WebP does not work, whatever the file is called.""",
)
SVG_FEATURE = Fault(
    "unsupported-svg-feature",
    Severity.WARNING,
    """An SVG image uses something that browsers draw, but VASSAL does not.

    VASSAL knows SVG 1.1 only. Write transparency as `fill-opacity`, links as `xlink:href` and a baseline as
    `dy`, or export the image as PNG.""",
)

_PICTURES = (Role.IMAGE, Role.ICON)
_FOLDERS = {Role.IMAGE: ["images/"], Role.ICON: ["images/"], Role.SOUND: ["sounds/", ""], Role.FILE: [""]}


def find_file(module: Module, role: Role, name: str) -> str | None:
    """The name of a file, found as VASSAL's DataArchive finds it."""
    spellings = (name, unicodedata.normalize("NFD", name), f"{name}.gif")
    paths = (folder + spelling for folder in _FOLDERS[role] for spelling in spellings)
    return next((path for path in paths if path in module.files), None)


def read_images(module: Module) -> dict[str, Image]:
    """Every image that is used and present, by its path."""
    names = {find_file(module, Role.IMAGE, use.text) for use in module.uses(Role.IMAGE, Role.ICON)}
    images = {}
    for name in sorted(filter(None, names)):
        try:
            images[name] = inspect_image(name, module.read(name))
        except InputError as error:
            module.findings += error.findings
    return images


def check_files(module: Module, images: dict[str, Image]) -> Iterator[Finding]:
    yield from _missing(module)
    features: dict[str, list[Span]] = {}
    for name, image in images.items():
        if image.problem:
            yield UNREADABLE_IMAGE.found(
                f"{name} {image.problem}",
                at=_line_of(module, name, image.problem_line),
                help="save it again as PNG, JPEG, GIF or SVG 1.1",
                subjects=[name],
            )
        for feature, line in image.features.items():
            features.setdefault(feature, []).append(_line_of(module, name, line))
    for feature, (first, *others) in features.items():
        yield SVG_FEATURE.found(
            f"{f'{len(others) + 1} images use' if others else 'this image uses'} {feature}",
            at=first,
            help="use only SVG 1.1, or export as PNG",
            subjects=[feature],
            related=[(span, "also here") for span in others[:2]],
        )


def _missing(module: Module) -> Iterator[Finding]:
    drawn = {image.name for image in module.all("GamePieceImage")}
    missing: list[Use] = []
    computed: list[Use] = []
    for use in module.uses(*_FOLDERS):
        name = use.text
        resource = name[1:] if name.startswith("/") else f"images/{name}"
        if use.role in (Role.IMAGE, Role.ICON):
            is_supplied = name in drawn or bool(engine.IMAGES & {resource, f"{resource}.gif"})
        else:
            is_supplied = name.startswith("/")
        if not (is_supplied or find_file(module, use.role, name)):
            (computed if is_computed(name) else missing).append(use)
    yield from not_checked(module, "files whose names are made in play", ((u.text, u.home) for u in computed))
    vital = {use.text for use in missing if use.role in (Role.IMAGE, Role.FILE)}
    present = (name.removeprefix("images/").removeprefix("sounds/") for name in module.files)
    remedy = suggester(present, "add the file to the module, or choose another")
    findings = {}
    for name, homes in by_name((use.text, use.home) for use in missing).items():
        message, severity = f'the module has no file "{name}"', None if name in vital else Severity.WARNING
        advice = remedy(name)
        if advice.startswith(f'write "{name}"'):
            advice = "it is in the wrong folder: images go in images/, and pages and saves at the top"
        findings[name] = repeated(module, MISSING_FILE, name, homes, message, advice, severity)
    yield from _with_one_cause(module, findings, {use.text for use in missing if use.role in _PICTURES})


def _with_one_cause(module: Module, findings: dict[str, Finding], pictures: set[str]) -> Iterator[Finding]:
    """Pictures that all lie in one wrong folder, or that are not there yet, are one mistake."""
    folders = {name.rpartition("/")[2]: name.rpartition("/")[0] for name in module.files}
    is_empty = not any(find_file(module, Role.IMAGE, use.text) for use in module.uses(*_PICTURES))
    causes: dict[str | None, list[Finding]] = {}
    for name, finding in findings.items():
        if name in pictures and (name in folders or is_empty):
            causes.setdefault(folders.get(name), []).append(finding)
        else:
            yield finding
    for folder, alike in causes.items():
        worst = min(alike, key=lambda each: each.severity.rank)
        where = "are not in the module" if folder is None else f"lie in {folder or 'the top folder'}/"
        message, remedy = f"{len(alike)} pictures {where}", "put them directly in images/"
        yield (
            replace(worst, message=message, help=remedy, related=()).standing_for(alike)
            if alike[1:]
            else worst
        )


def _line_of(module: Module, name: str, line: int | None) -> Span:
    text = "" if line is None else module.read(name).decode("utf-8", errors="replace")
    return Span(SourceFile(module.label(name).name, text), line)
