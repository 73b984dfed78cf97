"""War, peace and alliance, and a game's own kinds of them, as the engine's relationships."""

from itertools import combinations

from scengen.ruleset.conditions import Relation
from scengen.ruleset.realms import Relations
from scengen.triplea.document import RELATIONSHIP
from scengen.triplea.kept.kept_game import discard
from scengen.triplea.kept.relations import ARCHETYPES, RIGHTS
from scengen.triplea.lower.target import Target

_START = "initialize/relationshipInitialize"
_NAMES = {"war": "At_war", "peace": "At_peace", "alliance": "In_alliance"}


def lower(target: Target, rule: Relations) -> None:
    document = target.document
    for kind, each in rule.kinds.items():
        rights = {RIGHTS[right]: is_given for right, is_given in each.may.items()}
        options = document.attachment(RELATIONSHIP, relation_name(target, each.base, kind))
        options.set(archeType=ARCHETYPES[each.base], **rights)
    wanted = {frozenset(target.players(pair)): kind for pair, kind in rule.start.items()}
    stated = document.root.findall(f"{_START}/relationship")
    discard(each for each in stated if frozenset((each.get("player1"), each.get("player2"))) in wanted)
    for pair, kind in wanted.items():
        first, second = sorted(pair)
        name = relation_name(target, rule.kinds[kind].base, kind)
        document.add(_START, "relationship", type=name, player1=first, player2=second, roundValue=1)
    target.enforce("relations.kinds", "relations.start")


def keep_peace(target: Target) -> None:
    game, document = target.game, target.document
    for first, second in combinations(game.powers, 2):
        if game.starting_relation(first, second) == "peace":
            document.add(
                _START, "relationship", roundValue=1, player1=target.player(first),
                player2=target.player(second), type=relation_name(target, "peace"),
            )  # fmt: skip
    target.enforce("diplomacy.relations")


def relation_name(target: Target, base: Relation, kind: str | None = None) -> str:
    """The engine's name for it, declared if need be."""
    if kind is None:
        return target.logic.relationship(_NAMES[base], ARCHETYPES[base])
    if kind in target.document.names("relationshipTypes/relationshipType"):
        return kind
    return target.logic.relationship(kind, ARCHETYPES[base])


def any_relation(target: Target, kind: str | None) -> str:
    """What a condition or a change asks of the present relation."""
    if own := target.game.relation_kinds.get(kind or ""):
        return relation_name(target, own.base, kind)
    return {"war": "anyWar", "peace": "anyNeutral", "alliance": "anyAllied"}.get(kind or "", "any")
