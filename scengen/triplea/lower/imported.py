"""Somebody else's game, as a target for our rules."""

from scengen.art.choosing import unit_picture
from scengen.board import Layout
from scengen.diagnostics import Finding
from scengen.game import Game
from scengen.triplea.lift.faults import RULE_COLLISION
from scengen.triplea.lift.kept_game import KeptGame
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.target import Target
from scengen.triplea.names import Names


def adopt(game: Game, layout: Layout, kept: KeptGame) -> Target:
    """The YAML of an imported game uses the engine's own names."""
    spaces, powers, units = (
        {name: name for name in names} for names in (game.map.spaces, game.powers, game.units)
    )
    target = Target(game, layout, kept.document, Names(spaces, powers, units))
    for name, unit in game.units.items():
        picture = unit_picture(target.game, name) if unit.names_its_art else None
        target.pieces.register(Piece(name, target.everyone, name, picture=picture))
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
