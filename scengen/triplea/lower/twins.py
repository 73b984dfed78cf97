"""Unit types of their own for the powers that a script treats differently: territory effects know no owners."""

from collections.abc import Iterator

from scengen.ruleset import Ruleset
from scengen.ruleset.modifiers import Forbid, Scope, Strength
from scengen.triplea.lower.pieces import Owner, Piece
from scengen.triplea.lower.target import Target


def separate_owners(target: Target) -> None:
    game = target.game
    singled_out = list(_singled_out(game))
    for unit in game.units:
        groups: dict[tuple[bool, ...], list[Owner]] = {}
        for owner in _owners(game, unit):
            groups.setdefault(
                tuple(owner in each.powers for each in singled_out if unit in each.units), []
            ).append(owner)
        for owners in sorted(groups.values(), key=len, reverse=True)[1:]:
            _give_own_type(target, unit, owners)


def _singled_out(game: Ruleset) -> Iterator[Scope]:
    for modifier in game.modifiers:
        if isinstance(modifier, Strength) or (
            isinstance(modifier, Forbid) and _changes_types(game, modifier)
        ):
            yield modifier.scope


def _changes_types(game: Ruleset, forbid: Forbid) -> bool:
    return forbid.act == "fight" or bars_all_attacks(game, forbid)


def bars_all_attacks(game: Ruleset, forbid: Forbid) -> bool:
    return forbid.act == "attack" and not forbid.against and len(forbid.scope.spaces) == len(game.map.spaces)


def _owners(game: Ruleset, unit: str) -> list[Owner]:
    has_neutrals = any(stack.unit == unit and stack.power is None for stack in game.stacks)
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
