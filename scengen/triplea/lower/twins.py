"""Unit types of their own for the powers that have their own figures, or that a script treats differently."""

from collections.abc import Iterator

from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Becomes, UsesUp
from scengen.ruleset.modifiers import Forbid, Scope, Strength
from scengen.triplea.lower.pieces import Owner, Piece
from scengen.triplea.lower.target import Target


def separate_owners(target: Target) -> None:
    game = target.game
    singled_out = list(_singled_out(game))
    for unit in game.units:
        groups: dict[object, list[Owner]] = {}
        related = _with_those_it_names(game, unit)
        for owner in _owners(game, unit):
            scopes = tuple(owner in each.powers for each in singled_out if not related.isdisjoint(each.units))
            figures = tuple(game.units[name].figures(owner) for name in sorted(related))
            groups.setdefault((scopes, figures), []).append(owner)
        for owners in sorted(groups.values(), key=len, reverse=True)[1:]:
            _give_own_type(target, unit, owners)


def _with_those_it_names(game: Ruleset, unit: str) -> set[str]:
    """A type turns into, or uses up, one other type. So it must be split wherever that is."""
    related = [unit]
    for name in related:
        step, parts = game.units[name].ability(Becomes), game.units[name].ability(UsesUp)
        named = [*([step.unit] if step else []), *(parts.units if parts else ())]
        related += [each for each in named if each not in related]
    return set(related)


def _singled_out(game: Ruleset) -> Iterator[Scope]:
    for modifier in game.modifiers:
        if isinstance(modifier, Strength) or (
            isinstance(modifier, Forbid) and _changes_types(game, modifier)
        ):
            yield modifier.scope


def _changes_types(game: Ruleset, forbid: Forbid) -> bool:
    return forbid.act in ("fight", "enter") or bars_all_attacks(game, forbid)


def bars_all_attacks(game: Ruleset, forbid: Forbid) -> bool:
    return forbid.act == "attack" and not forbid.against and len(forbid.scope.spaces) == len(game.map.spaces)


def _owners(game: Ruleset, unit: str) -> list[Owner]:
    neutral = {stack.unit for stack in game.stacks if stack.power is None}
    has_neutrals = any(unit in _with_those_it_names(game, name) for name in neutral)
    return [*game.powers, None] if has_neutrals else [*game.powers]


def _give_own_type(target: Target, unit: str, owners: list[Owner]) -> None:
    pieces, first = target.pieces, owners[0]
    original = pieces.type_of(unit, first)
    label = f"{target.game.powers[first].adjective if first else 'neutral'} {unit}"
    twin = pieces.twin(original, Piece(label, tuple(owners), tooltip=pieces.by_name[original].tooltip))
    pieces.disown(original, owners)
    players = [target.player(owner) if owner else None for owner in owners]
    for player in filter(None, players):
        target.shops.offer_twin(player, original, twin, instead=True)
    for placed in target.document.root.iterfind("initialize/unitInitialize/*"):
        if placed.get("unitType") == original and (placed.get("owner") or placed.get("player")) in players:
            placed.set("unitType", twin)
