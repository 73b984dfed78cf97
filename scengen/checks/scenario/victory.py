"""Games that are over at once, or can never be decided."""

from collections.abc import Iterator

from scengen.checks.scenario.conditions import holds_at_start
from scengen.checks.scenario.reach import conquerable
from scengen.diagnostics import Fault, Finding, Severity
from scengen.game import Game
from scengen.loader.nodes import span_of
from scengen.model.dice import DIE_SIDES
from scengen.model.effects import Win
from scengen.rules.scripts import all_effects

UNREACHABLE_CAPITAL = Fault(
    "unreachable-capital",
    Severity.WARNING,
    """No enemy can ever reach a capital.

    No chain of borders leads there from enemy land, or the way is by sea and the game has no transports.""",
)
VICTORY_AT_START = Fault(
    "victory-at-start",
    Severity.ERROR,
    """A side's victory condition holds before anyone has moved.

    The game would end at once. Ask for more, or give the condition a `from` date.""",
)
NO_VICTORY = Fault(
    "no-victory",
    Severity.NOTE,
    """No script lets a side win, so it must play until its enemies give up.

    To change that, add an event with `do: [{win: the side}]`.""",
)


def check(game: Game) -> Iterator[Finding]:
    for capital, power in game.capitals.items():
        if (enemies := game.enemies(power)) and capital not in conquerable(game, tuple(enemies)):
            yield UNREACHABLE_CAPITAL.found(
                f"no enemy of {power} can reach {capital}",
                at=span_of(capital),
                help="add a border, or a ship that carries land units",
                subjects=[capital, power],
            )
    for name, event in game.scenario.events.items():
        if event.wins and event.roll == DIE_SIDES and holds_at_start(game, event.condition):
            message, remedy = f"{name} wins the game in the first round", "ask for more, or add `from:`"
            yield VICTORY_AT_START.found(message, at=event.span_of("if"), help=remedy, subjects=[name])
    winners = {effect.side for effect in all_effects(game) if isinstance(effect, Win)}
    for side in game.sides:
        if side not in winners:
            remedy = f"add an event with `do: [{{win: {side}}}]`"
            yield NO_VICTORY.found(f"nothing lets {side} win", at=span_of(side), help=remedy, subjects=[side])
