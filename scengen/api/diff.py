"""What differs in meaning between two games."""

from collections.abc import Iterable
from pathlib import Path

from scengen.api.inputs import Kind, kind_of
from scengen.compare import Difference, compare, kept_differences
from scengen.diagnostics import NotFoundError
from scengen.game import Game, load_game
from scengen.loader import locating
from scengen.loader.variants import is_variant
from scengen.loader.yaml_reader import read_yaml
from scengen.triplea.lift.facts import kept_facts
from scengen.triplea.lift.foreign import foreign_reader


def diff(
    old: str | Path,
    new: str | Path | None = None,
    *,
    variants: Iterable[str | Path] = (),
    old_variants: Iterable[str | Path] = (),
    game: str | None = None,
    old_game: str | None = None,
) -> list[Difference]:
    """The differences between two scenarios, variants, source packages, TripleA games or VASSAL modules.

    `variants` are applied to `new`, and `old_variants` to `old`. Given alone, `old` is taken for the new game
    and compared with its own base. `game` picks one game of a TripleA map: of both, unless `old_game` is given.
    Raises `InputError` if either cannot be read, and `NotFoundError` if a name or path does not exist.
    """
    if _is_module(old) or _is_module(new):
        from scengen.vassal.differences import module_differences

        if new is None or not (_is_module(old) and _is_module(new)) or [*variants, *old_variants]:
            raise NotFoundError(
                "a VASSAL module can be compared only with another one, and takes no variants"
            )
        return module_differences(Path(old), Path(new))
    if new is None:
        after = _load(old, None, variants, game)
        if not after.variants:
            raise NotFoundError(f"{old} has no base to compare it with: name a second game, or a variant")
        return differences(base_of(after, old_variants), after)
    after = _load(new, old, variants, game)
    if not (old_game or game) and after.sources.foreign and _is_same(old, after.sources.foreign):
        old_game = after.sources.name
    return differences(_load(old, new, old_variants, old_game or game), after)


def differences(old: Game, new: Game) -> list[Difference]:
    return [*compare(old, new), *kept_differences(kept_facts(old), kept_facts(new))]


def base_of(game: Game, variants: Iterable[str | Path] = ()) -> Game:
    """The game without any of its variants."""
    sources = game.sources
    if sources.foreign is not None:
        return load_game(sources.foreign, variants, foreign_reader(sources.name))
    return load_game(sources.files[0] if len(sources.files) == 1 else sources.folder, variants)


def _load(
    name: str | Path, other: str | Path | None, variants: Iterable[str | Path], game: str | None
) -> Game:
    """A variant that names no base is applied to the scenario that holds it, or else to the `other` game."""
    variant = _variant_without_base(name, other)
    if variant is None:
        return load_game(name, variants, foreign_reader(game))
    home = variant.absolute().parent.parent
    if locating.yaml_named(home, "scenario") and variant.parent.absolute().name == "variants":
        base: str | Path = home
    elif other is not None and _variant_without_base(other, None) is None:
        base = other
    else:
        raise NotFoundError(
            f"the variant {name} names no game: write `scengen diff GAME GAME --old-variant ONE --variant "
            "OTHER`"
        )
    return load_game(base, [variant, *variants], foreign_reader(game))


def _variant_without_base(name: str | Path, other: str | Path | None) -> Path | None:
    scenarios = locating.scenarios()
    if str(name) in scenarios and not Path(name).is_file():
        return None
    nearest = [] if other is None else [scenarios.get(str(other), Path(other))]
    try:
        path = locating.find("variant", name, locating.variants([*nearest, *scenarios.values()]))
    except NotFoundError:
        return None
    if not path.is_file() or path.suffix.lower() not in locating.YAML_SUFFIXES:
        return None
    tree = read_yaml(path, [])
    return path if is_variant(tree) and tree.like("base") is None else None


def _is_module(name: str | Path | None) -> bool:
    return name is not None and Path(name).exists() and kind_of(Path(name)) is Kind.VASSAL_MODULE


def _is_same(name: str | Path, path: Path) -> bool:
    return Path(name).resolve() == path.resolve()
