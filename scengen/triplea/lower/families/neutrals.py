"""Neutral land. What armed neutrals do in play comes as scripts."""

from scengen.ruleset.mechanisms import Neutrals
from scengen.triplea.lower.target import Target


def lower(target: Target, rules: Neutrals) -> None:
    target.document.set_property("neutralCharge", rules.fee)
    # Today's engine ignores "Neutrals Are Impassable" on land, and a player's barred list makes the AI crawl.
    for territory in target.game.neutral_land if rules.closed else ():
        target.territory(territory).set(isImpassable=True)
    target.enforce("neutral.closed", "neutral.fee")
    if rules.armed_land:
        _arm(target, rules)


def _arm(target: Target, rules: Neutrals) -> None:
    types = target.pieces.types(rules.barred_units)
    free = [name for name in types if target.pieces.options(name).get("unitPlacementOnlyAllowedIn") is None]
    target.bar(free, rules.armed_land)
    exact = ("inactive", "who-may-attack", "defence", "garrison", "infantry-only", "repelled", "decline")
    target.enforce(
        "country.status",
        "neutral.controller",
        "neutral.bribery",
        "neutral.war-readiness",
        *(f"neutral.{n}" for n in (*exact, "liberation", "possessions", "overflight")),
    )
    target.enforce("neutral.economic-conquest")
    target.approximate(
        "neutral.interference",
        "The enemy is asked when the roll is due, and may pay with less than the full sum.",
    )
    if rules.joins_at_once:
        target.approximate(
            "neutral.controller",
            "A territory that is being invaded fights as a neutral, and joins at the turn's end.",
        )
    if rules.overflight_attacks:
        target.leave(
            "neutral.overflight", "The engine cannot tell a flight over a neutral, so it forbids them all."
        )
