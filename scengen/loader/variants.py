"""Variant files, and the order in which a set of them applies."""

from dataclasses import dataclass, field
from pathlib import Path

from scengen.diagnostics import Fault, Finding, NotFoundError, Severity, loose, span_of, suggest
from scengen.loader import locating
from scengen.loader.nodes import Items, Node, Table, Text, key_form, texts
from scengen.loader.overlay import VARIANT_CLASH
from scengen.loader.versions import check_format
from scengen.loader.yaml_reader import read_yaml

INVALID_VARIANT = Fault(
    "invalid-variant",
    Severity.ERROR,
    """A variant file has a key that variants do not have, or requires a variant that cannot be found.

    Beside its `title` and the like, a variant holds `add`, `change` and `remove`. Sections of the game, such
    as `units`, go under one of those three.""",
)

_TEXTS = ("format", "title", "description", "version", "licence", "base", "game")
_LISTS = ("credits", "fits", "requires", "excludes", "remove")
_TABLES = ("add", "change")


@dataclass(frozen=True)
class Variant:
    name: str
    path: Path
    tree: Table = field(repr=False, compare=False)
    title: str
    description: str
    version: str | None
    credits: tuple[str, ...]
    licence: str | None
    base: Text | None
    """The game that it changes, if it can be built by itself."""
    game: str | None
    """Which game of the base, where that is a TripleA map with several."""
    fits: tuple[Text, ...]
    """The scenarios that it was written for, which `scengen list` shows. It may work with others."""
    requires: tuple[Text, ...]
    excludes: tuple[Text, ...]


def is_variant(tree: Table) -> bool:
    return any(tree.like(key) is not None for key in ("base", "add", "change", "remove"))


def read_variant(name: str, path: Path, tree: Table, findings: list[Finding]) -> Variant:
    check_format(tree, findings, required=False)
    for key, value in tree.items():
        if problem := _problem(key, value):
            findings.append(
                INVALID_VARIANT.found(problem[0], at=span_of(key), help=problem[1], subjects=[key])
            )

    def text(key: str) -> Text | None:
        return next(iter(texts(tree.like(key))), None)

    return Variant(
        name=name,
        path=path,
        tree=tree,
        title=text("title") or name,
        description=text("description") or "",
        version=text("version"),
        credits=tuple(texts(tree.like("credits"))),
        licence=text("licence"),
        base=text("base"),
        game=text("game"),
        fits=tuple(texts(tree.like("fits"))),
        requires=tuple(texts(tree.like("requires"))),
        excludes=tuple(texts(tree.like("excludes"))),
    )


def _problem(key: str, value: Node) -> tuple[str, str] | None:
    form = key_form(key)
    if form in _TEXTS:
        return None if isinstance(value, Text) else (f"{key} must be text", "put it in quotes")
    if form in _LISTS:
        fits = isinstance(value, Text) or (
            isinstance(value, Items) and all(isinstance(i, Text) for i in value)
        )
        example = "units.bomber, setup.Ford.air_base" if form == "remove" else "first, second"
        return None if fits else (f"{key} must be a list of texts", f"write it like `{key}: [{example}]`")
    if form in _TABLES:
        fits = isinstance(value, Table) or not value
        return None if fits else (f"{key} must be a mapping", "write sections of the game under it, indented")
    remedy = suggest(key, (*_TEXTS, *_LISTS, *_TABLES) * 2, "put it under `add` or `change`")
    return f'a variant has no key "{key}"', remedy


@dataclass
class VariantSet:
    """The variants asked for, with all that they require."""

    homes: list[Path]
    findings: list[Finding]
    _variants: dict[str, Variant] = field(default_factory=dict)
    _builds_on: dict[str, set[str]] = field(default_factory=dict)
    _chain: list[str] = field(default_factory=list)

    def include_chain(self, chain: list[Variant]) -> None:
        """Include variants of which each is the base of the next. All that follow build on them."""
        for variant in chain:
            if (namesake := self._variants.get(variant.name)) and not namesake.path.samefile(variant.path):
                self.findings.append(
                    VARIANT_CLASH.found(
                        f"{namesake.path} is left out, since this variant is called {variant.name} too",
                        at=variant.tree.span,
                        help="rename one of them",
                        subjects=[variant.name],
                        severity=Severity.WARNING,  # such sources built in the first release
                    )
                )
            self._include(variant)
            self._chain = list(self._variants)

    def include(self, name_or_path: str | Path, required_by: Variant | None = None) -> str:
        folder = None if required_by is None else required_by.path.parent
        known = self._beside_the_scenario(name_or_path) | locating.variants(self.homes)
        # A shared variant may require one of which a scenario has its own version.
        if folder is not None and folder != locating.bundled_root() / "sources" / "variants":
            known |= {path.stem: path for path in locating.yaml_files(folder)}
        known |= {name: variant.path for name, variant in self._variants.items()}
        path = locating.find("variant", name_or_path, known, folder)
        if path.is_dir():
            path = locating.yaml_named(path, "scenario") or path
        name = path.resolve().parent.name if path.stem.lower() == "scenario" else path.stem
        if name not in self._variants:
            self._include(read_variant(name, path, read_yaml(path, self.findings), self.findings))
        elif not self._variants[name].path.samefile(path):
            raise NotFoundError(f"{self._variants[name].path} and {path} are both called {name}: rename one")
        return name

    def in_order(self) -> list[tuple[Variant, set[str]]]:
        """Each variant after those that it builds on, and otherwise by name: the order given is no matter."""
        self._report_exclusions()
        names = sorted(self._variants, key=lambda name: (len(self._builds_on[name]), name))
        return [(self._variants[name], self._builds_on[name]) for name in names]

    def _beside_the_scenario(self, name: str | Path) -> dict[str, Path]:
        """The variant of this name in the scenario's own folder, if there is one."""
        named = [file for file in locating.yaml_files(self.homes[-1]) if loose(file.stem) == loose(str(name))]
        return {file.stem: file for file in named if is_variant(read_yaml(file, []))}

    def _include(self, variant: Variant) -> None:
        self._variants[variant.name] = variant
        builds_on = self._builds_on[variant.name] = set(self._chain)
        for required in variant.requires:
            try:
                name = self.include(required, variant)
            except NotFoundError as error:
                message, remedy = locating.problem_and_remedy(error, required)
                self.findings.append(
                    INVALID_VARIANT.found(message, at=required.span, help=remedy, subjects=[required])
                )
            else:
                builds_on |= {name, *self._builds_on[name]}

    def _report_exclusions(self) -> None:
        reported: set[frozenset[str]] = set()
        for variant in self._variants.values():
            for excluded in variant.excludes:
                for other in self._variants.values():
                    pair = frozenset((variant.name, other.name))
                    if loose(other.name) == loose(excluded) and pair not in reported:
                        reported.add(pair)
                        self.findings.append(
                            VARIANT_CLASH.found(
                                f"{excluded.span.file} excludes {other.tree.span.file}",
                                at=excluded.span,
                                related=[(other.tree.span, other.title)],
                                help=f"leave out {variant.name} or {other.name}",
                                subjects=[variant.name, other.name],
                            )
                        )
