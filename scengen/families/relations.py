"""Kinds of relation between powers, and how they stand at the start."""

from collections.abc import Iterator

from pydantic import Field

from scengen.families.family import Family
from scengen.model.base import Keyed, Many, Model, Name, Word
from scengen.model.references import RelationName
from scengen.model.selectors import Powers
from scengen.ruleset import Ruleset, realms
from scengen.ruleset.clauses import Clause
from scengen.ruleset.conditions import Relation
from scengen.ruleset.wording import listing, standing

SECTION = "Politics"
_BASES = {"war": "a state of war", "peace": "a peace", "alliance": "an alliance"}
_RIGHTS = {
    "enter": "march into each other’s land",
    "enter_in_combat": "enter it in the combat move",
    "fly_over": "fly over it",
    "land": "land aircraft in it",
    "take_over": "take it over by entering",
    "fire_rockets_over": "fire rockets over it",
}


class RelationKind(Model):
    """`war`, `peace` or `alliance` alone, or with what two such powers may do otherwise than usual."""

    base: Word[Relation] = Field(alias="is")
    enter: bool | None = None
    enter_in_combat: bool | None = None
    fly_over: bool | None = None
    land: bool | None = None
    take_over: bool | None = None
    fire_rockets_over: bool | None = None

    @classmethod
    def shorthand(cls, value: object) -> object:
        return {"is": value}

    def meaning(self) -> realms.RelationKind:
        may = {right: is_given for right in _RIGHTS if (is_given := getattr(self, right)) is not None}
        return realms.RelationKind(self.base, may, at=self.span)


class Standing(Model):
    first: Powers = Field(alias="between")
    second: Powers = Field(alias="and")
    kind: RelationName = Field(alias="as")


class Relations(Family):
    """Powers that `start` does not list are allied if they are on one side, and otherwise at war."""

    kinds: Keyed[Name, RelationKind] = Field(default_factory=dict)
    start: Many[Standing] = ()
    """A later entry overrules an earlier one."""

    def set_up(self, game: Ruleset) -> Ruleset:
        basic = {
            each.kind: RelationKind.model_validate(each.kind) for each in self.start if each.kind in _BASES
        }
        kinds = {name: each.meaning() for name, each in (basic | self.kinds).items()}
        start = {
            frozenset(pair): each.kind for each in self.start for pair in each.first.pairs(game, each.second)
        }
        return game.having(realms.Relations(kinds, start, at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        usual = "Powers at peace may not enter each other’s land. Allies share theirs."
        kinds = (_described(name, game.relation_kinds[name]) for name in self.kinds)
        yield Clause("relations.kinds", SECTION, "Kinds of relation", " ".join((usual, *kinds)))
        if self.start:
            lines = (line for power in game.turn_order if (line := _at_the_start(game, power)))
            yield Clause("relations.start", SECTION, "At the start", " ".join(lines))


def _described(name: str, kind: realms.RelationKind) -> str:
    text = f"“{name.replace('_', ' ')}” is {_BASES[kind.base]}"
    for is_given, verb, last in ((True, "may", "and"), (False, "may not", "or")):
        if rights := [_RIGHTS[right] for right, each in kind.may.items() if each is is_given]:
            text += f"; the two {verb} {listing(rights, last)}"
    return f"{text}."


def _at_the_start(game: Ruleset, power: str) -> str:
    others: dict[str, list[str]] = {}
    for other in game.powers:
        if kind := game.starting_kind(power, other):
            others.setdefault(kind, []).append(other)
    parts = "; ".join(f"{standing(kind)} with {listing(names)}" for kind, names in others.items())
    return parts and f"{power} is {parts}."
