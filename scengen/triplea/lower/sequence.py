"""The steps of the ordinary round."""

from typing import assert_never

from scengen.ruleset.declarations import Phase
from scengen.triplea.lower.target import Target


def add_sequence(target: Target) -> None:
    steps, game = target.steps, target.game
    steps.new("gameInitDelegate", "Initialization", "Setting up", None).set("maxRunCount", "1")
    collects_last = game.phases[-1] is Phase.INCOME
    for players in map(target.players, game.turns):
        for phase in game.phases[:-1] if collects_last else game.phases:
            for player in players:
                _add_step(target, phase, player, is_last=player == players[-1])
        for player in players:
            delegate = "EndTurn" if collects_last else "NoPUEndTurn"
            steps.new(f"{prefix_of(player)}EndTurn", delegate, "End of turn", player)
    steps.round_end()
    steps.delegate("Technology", "Research")  # the engine asks for it even in a game without research


def prefix_of(player: str) -> str:
    """The engine knows a step by its ending, and "NonCombatMove" and "BidPlace" are others."""
    prefix = player[0].lower() + player[1:]
    return prefix + "_" * prefix.endswith(("Non", "Bid", "Airborne"))


def _add_step(target: Target, phase: Phase, player: str, *, is_last: bool) -> None:
    """`is_last` is false for a power that another has yet to follow in this phase."""
    new, prefix = target.steps.new, prefix_of(player)
    match phase:
        case Phase.INCOME:
            new(f"{prefix}IncomeEndTurn", "EndTurn", "Collect income", player, skipPosting=True)
        case Phase.PURCHASE:
            new(f"{prefix}Purchase", "Purchase", phase, player)
        case Phase.COMBAT_MOVE:
            new(f"{prefix}CombatMove", "Move", phase, player)
        case Phase.BATTLES:
            new(f"{prefix}Battle", "Battle", phase, player)
        case Phase.NON_COMBAT_MOVE:
            # Its end gives every power's units their movement back.
            new(
                f"{prefix}NonCombatMove",
                "Move",
                phase,
                player,
                **({} if is_last else {"resetUnitStateAtEnd": False}),
            )
        case Phase.PLACEMENT:
            flying = {"removeAirThatCanNotLand": False} if target.game.new_units_move else {}
            new(f"{prefix}Place", "Place", "Place units", player, **flying)
        case Phase.RESEARCH:
            pass  # research adds steps of its own
        case _:
            assert_never(phase)
