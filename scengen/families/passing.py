"""Whatever a scenario says to one engine only."""

from collections.abc import Iterator, Mapping

from scengen.diagnostics import span_of
from scengen.families.family import Family, clause_ids
from scengen.model.passing import TripleAGame, VassalPart
from scengen.ruleset import Ruleset, passed
from scengen.ruleset.clauses import Clause
from scengen.ruleset.wording import capitalised

SECTION = "For one engine only"
Place = tuple[passed.Subject, str]


class Passing(Family):
    game: TripleAGame | None
    triplea: Mapping[Place, Mapping[str, tuple[str, ...]]]
    vassal: Mapping[Place, VassalPart]

    def expand(self, game: Ruleset) -> Ruleset:
        if self.game:
            attachments = tuple(
                passed.RawAttachment(each.java_class, each.name, each.on, dict(each.options), at=each.span)
                for each in self.game.attachments
            )
            properties = {name: (value,) for name, value in self.game.properties.items()}
            game = game.having(
                passed.ForTripleA("triplea.game", "game", "", properties, attachments, at=self.game.span)
            )
        ids = clause_ids("triplea", (" ".join(place) for place in self.triplea))
        for place, options in self.triplea.items():
            at = span_of(next(iter(options)))
            game = game.having(passed.ForTripleA(ids[" ".join(place)], *place, dict(options), (), at=at))
        ids = clause_ids("vassal", (" ".join(place) for place in self.vassal))
        for place, part in self.vassal.items():
            traits = tuple((each.definition, each.state) for each in part.traits)
            game = game.having(
                passed.ForVassal(ids[" ".join(place)], *place, dict(part.properties), traits, at=part.span)
            )
        return game

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        for each in game.every(passed.ForTripleA):
            said = [f"{name} = {', '.join(values)}" for name, values in each.settings.items()]
            said += [f"the attachment {one.name} on {one.on}" for one in each.attachments]
            yield _clause(each.clause, each.name, "TripleA", said)
        for part in game.every(passed.ForVassal):
            said = [f"{name} = {value}" for name, value in part.properties.items()]
            yield _clause(
                part.clause, part.name, "VASSAL", [*said, *(f"the trait {text}" for text, _ in part.traits)]
            )


def _clause(clause: str, name: str, engine: str, said: list[str]) -> Clause:
    title = f"{capitalised(name) or 'The game'}, in {engine} only"
    return Clause(clause, SECTION, title, f"{engine} is told: {'; '.join(said) or 'nothing'}.")
