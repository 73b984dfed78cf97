"""Games that are over at once, or can never be decided."""

from collections.abc import Iterator

from scengen.analysis.position import Position
from scengen.analysis.possible import attainable
from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.game.scenario import Scenario
from scengen.ruleset import Ruleset
from scengen.ruleset.actions import SCRIPT_DIE, Win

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


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    for capital, power in () if game.counter_game else game.capitals.items():
        if (enemies := game.enemies(power)) and capital not in attainable(game, enemies):
            yield UNREACHABLE_CAPITAL.found(
                f"no enemy of {power} can reach {capital}",
                at=span_of(capital),
                help="add a border, or a ship that carries land units",
                subjects=[capital, power],
            )
    for name, event in game.events.items():
        is_last_round = event.clause == "victory.rounds"
        if (
            event.wins
            and not is_last_round
            and event.roll == SCRIPT_DIE
            and event.condition.holds(Position(game))
        ):
            message, remedy = f"{name} wins the game in the first round", "ask for more, or add `from:`"
            yield VICTORY_AT_START.found(
                message,
                at=(scenario.rules.victory or scenario).span
                if event.is_derived
                else scenario.events[name].span_of("if"),
                help=remedy,
                subjects=[name],
            )
    winners = {game.side_of(game.members(each.side)[0]) for each in game.actions if isinstance(each, Win)}
    for side in () if game.is_imported else game.sides:  # an imported game has its own ways to win
        if side not in winners:
            remedy = f"add an event with `do: [{{win: {side}}}]`"
            yield NO_VICTORY.found(f"nothing lets {side} win", at=span_of(side), help=remedy, subjects=[side])
