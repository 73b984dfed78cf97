"""Every clause of a game, and how each engine carries it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from scengen.api.boards import game_layout
from scengen.api.check import checked_game
from scengen.ruleset.clauses import Fidelity, Level
from scengen.triplea import lower as triplea
from scengen.vassal import lower as vassal


@dataclass(frozen=True)
class Carried:
    """How one engine carries a clause."""

    level: Level
    note: str
    """How play differs from the rule, what players must do, or why the engine cannot."""


@dataclass(frozen=True)
class Rule:
    id: str
    section: str
    title: str
    text: str
    ours: str
    """What had to be chosen, because the rule set is silent."""
    triplea: Carried
    vassal: Carried


def list_rules(scenario: str | Path, variants: Iterable[str | Path] = ()) -> list[Rule]:
    """Every clause in force. The levels come from exporting the game. Raises `InputError`."""
    game, _ = checked_game(scenario, variants)
    layout = game_layout(game)
    in_triplea = _by_clause(triplea.lower_game(game.ruleset, layout).fidelity)
    in_vassal = _by_clause(vassal.lower_game(game.ruleset, layout).fidelity)
    return [
        Rule(c.listed_id, c.section, c.title, c.text, c.ours, in_triplea[c.id], in_vassal[c.id])
        for c in game.ruleset.clauses
    ]


def _by_clause(statements: Iterable[Fidelity]) -> dict[str, Carried]:
    return {each.clause: Carried(each.level, each.note) for each in statements}
