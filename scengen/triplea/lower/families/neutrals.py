"""Neutrals, and powers at peace. What armed neutrals do in play comes as scripts."""

from itertools import combinations

from scengen.model.families import Neutrals
from scengen.model.units import Domain
from scengen.rules import neutrals
from scengen.triplea.attachment import joined
from scengen.triplea.lower.pieces import MINOR
from scengen.triplea.lower.target import Target

RELATIONS = {
    "war": ("At_war", "war"),
    "peace": ("At_peace", "neutral"),
    "alliance": ("In_alliance", "allied"),
}
"""The name and archetype of each."""


def lower(target: Target) -> None:
    game, document = target.game, target.document
    for first, second in combinations(game.powers, 2):
        if game.starting_relation(first, second) == "peace":
            document.add(
                "initialize/relationshipInitialize", "relationship", roundValue=1, player1=target.player(first),
                player2=target.player(second), type=target.logic.relationship(*RELATIONS["peace"]),
            )  # fmt: skip
    target.enforce("diplomacy.relations")
    if not (rules := game.rules.neutrals):
        return
    document.set_property("neutralCharge", rules.fee)
    # Today's engine ignores "Neutrals Are Impassable" on land, and a player's barred list makes the AI crawl.
    for territory in game.neutral_land if rules.closed else ():
        target.territory(territory).set(isImpassable=True)
    target.enforce("neutral.closed", "neutral.fee")
    if land := [territory for country in neutrals.countries(game) for territory in country.land]:
        _arm(target, rules, land)


def _arm(target: Target, rules: Neutrals, land: list[str]) -> None:
    game = target.game
    barred = [
        name
        for name, unit in game.units.items()
        if name not in rules.builds and unit.domain is not Domain.SEA
    ]
    for name in target.pieces.types(barred) if rules.builds else ():
        options = target.pieces.options(name)
        if options.get("unitPlacementOnlyAllowedIn") is None and target.pieces.by_name[name].role != MINOR:
            options.set(unitPlacementRestrictions=joined(target.spaces(land)))
    exact = ("inactive", "who-may-attack", "defence", "garrison", "infantry-only", "repelled", "decline")
    target.enforce(
        "country.status", *(f"neutral.{n}" for n in (*exact, "liberation", "possessions", "overflight"))
    )
    target.enforce("neutral.economic-conquest")
    target.approximate(
        "neutral.interference",
        "The enemy is asked when the roll is due, and may pay with less than the full sum.",
    )
    if rules.joins == "at-once":
        target.approximate(
            "neutral.controller",
            "A territory that is being invaded fights as a neutral, and joins at the turn's end.",
        )
    if rules.overflight == "attack":
        target.leave(
            "neutral.overflight", "The engine cannot tell a flight over a neutral, so it forbids them all."
        )
