"""The tabs of the purchase window, and its tooltips."""

import textwrap

from scengen.markup import escaped
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Minors
from scengen.ruleset.wording import capitalised
from scengen.triplea.lower.pieces import MINOR, Piece
from scengen.triplea.lower.target import Target

_OF_UNITS = {Domain.LAND: "Army", Domain.AIR: "Army", Domain.SEA: "Navy"}
_LONGEST_LINE = 70


def purchase_tabs(target: Target, power: str) -> dict[str, list[str]]:
    """The engine refuses tabs that leave out anything which is ever on sale."""
    tabs: dict[str, list[str]] = {name: [] for name in _OF_UNITS.values()}
    for name in target.shops.ever_sold(target.player(power)):
        tabs.setdefault(_tab_of(target, target.pieces.by_name.get(name)), []).append(name)
    titles = {"Army": "Army and air"} if target.game.units_in(Domain.AIR) else {}
    return {titles.get(name, name): types for name, types in tabs.items() if types}


def _tab_of(target: Target, piece: Piece | None) -> str:
    if piece is None:
        return "Other"
    if piece.role == MINOR:
        return f"{capitalised(target.game.required(Minors).name)} units"
    return _OF_UNITS[target.game.units[piece.unit].domain] if piece.unit else piece.tab


def tooltip(target: Target, piece: Piece) -> dict[str, str]:
    """The entry of `tooltips.properties`, in short lines since the engine wraps none.

    The engine's own text lists every type that a unit works with. It stays only where an imported game may need it.
    """
    game, sentences = target.game, [piece.tooltip]
    if piece.unit and not game.is_imported:
        unit = game.units[piece.unit]
        own = unit.figures(piece.owners[0])
        figures = f"Attack {own.attack}, defence {own.defence}, move {own.move}, before any advance or event."
        sentences = [figures, *(each.words(game, piece.unit) for each in unit.abilities), *sentences]
    text = "".join(f"<br>{escaped(line)}" for line in textwrap.wrap(" ".join(sentences), _LONGEST_LINE))
    return {f"tooltip.unit.{piece.name}{'.append' if game.is_imported else ''}": text} if text else {}
