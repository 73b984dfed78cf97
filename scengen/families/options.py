"""The options that players settle when a game starts."""

from collections.abc import Iterator, Mapping

from scengen.diagnostics import loose
from scengen.families.family import Family, clause_ids
from scengen.model.base import Model
from scengen.ruleset import Ruleset
from scengen.ruleset.clauses import Clause
from scengen.ruleset.options import Bids, LowLuck, OptionalRule
from scengen.ruleset.wording import capitalised

SECTION = "Players’ options"
LOW_LUCK, BIDS = "low luck", "bids"


class Option(Model):
    """A rule that players turn on or off when a game starts. Scripts ask about it with `option`.

    The options called `low luck` and `bids` need no script.
    """

    text: str = ""
    default: bool = False


class Options(Family):
    options: Mapping[str, Option]

    def expand(self, game: Ruleset) -> Ruleset:
        for name, clause in clause_ids("option", self.options).items():
            each = self.options[name]
            if loose(name) == LOW_LUCK:
                game = game.having(LowLuck(clause, name, each.default, at=each.span))
            elif loose(name) == BIDS:
                game = game.having(Bids(clause, name, at=each.span))
            else:
                game = game.having(OptionalRule(clause, name, each.default, at=each.span))
        return game

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        for name, clause in clause_ids("option", self.options).items():
            each, sides = self.options[name], game.dice_sides
            rule = {
                LOW_LUCK: f"In each volley of a battle, add up the strengths. Every full {sides} is a hit, and one die "
                "is rolled for what is left.",
                BIDS: "Before the first round, a power may be given a bid. It spends that on units, which it places "
                "in its own territories or beside its own ships. It keeps the rest.",
            }.get(loose(name), "The rules that depend on it name it.")
            usual = (
                ""
                if loose(name) == BIDS
                else f"It is {'on' if each.default else 'off'} unless the players say so."
            )
            yield Clause(clause, SECTION, capitalised(name), " ".join(filter(None, (each.text, rule, usual))))
