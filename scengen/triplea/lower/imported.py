"""Somebody else's game, as a target for our rules."""

from scengen.art.choosing import unit_picture
from scengen.board import Layout
from scengen.diagnostics import Finding
from scengen.ruleset import Ruleset
from scengen.ruleset.clauses import ORDINARY_SECTION
from scengen.triplea.kept.faults import RULE_COLLISION
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.original import Said
from scengen.triplea.kept.technology import own_advances
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.target import Target
from scengen.triplea.names import Names


def adopt(game: Ruleset, layout: Layout, kept: KeptGame, said: Said) -> Target:
    """The YAML of an imported game uses the engine's own names."""
    spaces, powers, units = (
        {name: name for name in names} for names in (game.map.spaces, game.powers, game.units)
    )
    target = Target(game, layout, kept.document, Names(spaces, powers, units))
    target.said = said
    target.new_powers = [
        each.get("name", "") for each in kept.all("playerList/player") if not each.sourceline
    ]
    target.technologies = {name: name for name in own_advances(kept) if name in game.advances}
    target.option_properties = {
        name: name for name in game.switches if kept.document.property(name) is not None
    }
    for name, unit in game.units.items():
        picture = unit_picture(target.game, name) if unit.look.picture else None
        target.pieces.register(Piece(name, target.everyone, name, picture=picture, look_alike=unit.look.like))
    return target


def collisions(target: Target, kept: KeptGame) -> list[Finding]:
    """Each value of the imported game that a rule of ours has replaced."""
    return [
        RULE_COLLISION.found(
            f'{clash.second_author} sets {clash.setting} to "{clash.second_value}", where the imported game has '
            f'"{clash.first_value}"',
            at=kept.span(clash.element),
            help="check that the imported game's own rule still works without its value",
        )
        for clash in target.document.clashes
        if clash.first_author is None and clash.element.sourceline is not None
    ]


def state(target: Target) -> None:
    game = target.game
    target.enforce(*(game.opaque.parts if game.opaque else ()))
    stated = {each.clause for each in target.stated}
    target.enforce(
        *(clause.id for clause in game.clauses if clause.id not in stated)
    )  # in their author's wording
    for clause in game.clauses:
        if clause.section == ORDINARY_SECTION:
            target.approximate(clause.id, "The imported game's own options may change this rule.")
