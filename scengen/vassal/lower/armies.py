"""The two sides of the open battle: who they are, and the losses proposed for them.

The counters on the board stay the truth. The lists here are made from them again before each stage.
"""

from dataclasses import replace

from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Becomes, TakesHits
from scengen.ruleset.combat import ROLES, procedure
from scengen.ruleset.mechanisms import Together
from scengen.vassal.language.expressions import (
    Expression,
    ListVariable,
    Lookup,
    Value,
    Variable,
    joined,
    least,
    repeated,
)
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call, Set, Steps, Store, Tell, as_long_as, say, when
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import NUMBER, TOTAL, each_force
from scengen.vassal.lower.control import QUOTA, SACRIFICED, powers_in
from scengen.vassal.lower.facts import counted
from scengen.vassal.lower.target import Target, ids

ARMY, UNHIT, LOSSES = Lookup("Army"), Lookup("Unhit"), Lookup("Losses")
"""Lists with a force for each unit, by role. Losses are by role and `AIM`, with the next to be spared first."""
AIM, ANY, AIMS = Variable("Aim", ""), "any", ("sea", "any")
"""The element of the units on which some hits must fall."""
MUSTER, PROPOSE, SWAP, BURY = Call("muster"), Call("propose_losses"), Call("swap_loss"), Call("bury")
REMOVE, DOOMED, ABSORBED = Call("remove_doomed"), ListVariable("Doomed"), "absorbed"
_BAND, _BYSTANDERS = Variable("Band", ""), Variable("Bystanders", "")
_WEAKER, _REDUCED = Lookup("Weaker", ""), Variable("Reduced")
_SORTED, _REST, _SPARED = ListVariable("Sorted"), ListVariable("Unpicked"), Variable("Spared", "")


def side(role: Value) -> Steps:
    """Makes `troops` those of this role in the space `HERE`."""
    return [Set(s.ROLE, role), Call("pick_side")]


def troops(game: Ruleset) -> Pieces:
    here = s.units_at(s.HERE).matching(s.POWER, _BAND).unless(s.STATUS, s.IS_OUT)
    return here.unless(s.DOMAIN, _BYSTANDERS).among(s.TYPE, ids(procedure(game).combatants))


def all_losses(role: Value) -> Expression:
    return joined(*(LOSSES[joined(role, "_", aim)] for aim in AIMS))


def lower(target: Target) -> None:
    game = target.game
    for table in (ARMY, UNHIT):
        target.fill(table, dict.fromkeys(ROLES, ""))
    target.fill(LOSSES, {f"{role}_{aim}": "" for role in ROLES for aim in AIMS})
    foes = powers_in(game, "war", s.ACTOR, with_neutrals=True)
    target.define(
        "pick_side",
        Set(_BAND, s.ROLE.equals("attack").then(s.MOVERS if game.mechanism(Together) else s.ACTOR, foes)),
        Set(_BYSTANDERS, s.IS_SEA[s.HERE].equals(1).then("land", "sea")),
    )
    # Sorting is by a list with a place for each kind of unit.
    place = joined("(", s.WHAT, ")")
    line_up = target.define(
        "line_up",
        Set(_SORTED, "".join(f"({key})" for key in ids(procedure(game).combatants))),
        each_force(
            troops(game),
            Set(_SORTED, _SORTED.method("replace", place, joined(repeated(s.WHAT_FORCE, NUMBER), place))),
        ),
        Store(ARMY, s.ROLE, _SORTED.method("replaceAll", "[(][^)]*[)]", "")),
    )
    target.define("muster", [[side(role), line_up] for role in ROLES])
    _propose(target)
    _swap(target)
    _bury(target)


def _propose(target: Target) -> None:
    """For `TOTAL` hits on the side that has been picked."""
    game, key = target.game, joined(s.ROLE, "_", AIM)
    sturdy = troops(game).among(s.TYPE, ids(game.units_with(TakesHits)))
    absorb: Steps = [
        when(AIM.equals(ANY), Tell(sturdy, ABSORBED)),
        when(AIM.differs(ANY), Tell(sturdy.where(s.DOMAIN, AIM), ABSORBED)),
        when(QUOTA < TOTAL, say("Hits taken as damage: {}.", TOTAL - QUOTA)),
    ]
    pick: Steps = [
        Store(LOSSES, key, joined("[", s.WHAT_FORCE, "]", LOSSES[key])),
        Store(UNHIT, s.ROLE, UNHIT.listing(s.ROLE).without_one(s.WHAT_FORCE)),
        Set(QUOTA, QUOTA - 1),
    ]
    target.define(
        "propose_losses",
        Set(QUOTA, TOTAL),
        absorb if game.units_with(TakesHits) else (),
        Set(_REST, UNHIT[s.ROLE]),
        as_long_as(
            (QUOTA > 0) & _REST.differs(""),
            [Set(s.WHAT_FORCE, _REST.first()), Set(_REST, _REST.rest())],
            when(_can_be_hit(), pick),
        ),
    )


def _can_be_hit() -> Expression:
    return AIM.equals(ANY) | s.DOMAIN_OF[s.FORCE_TYPE[s.WHAT_FORCE]].equals(AIM)


def _swap(target: Target) -> None:
    """One of `WHAT_FORCE` is to be lost in place of a unit of another force."""
    key, unhit = joined(s.ROLE, "_", AIM), UNHIT.listing(s.ROLE)
    exchange = target.define(
        "exchange_loss",
        Set(_REST, LOSSES.listing(key).without(s.WHAT_FORCE)),
        when(
            _SPARED.equals("") & _REST.differs("") & unhit.holds(s.WHAT_FORCE) & _can_be_hit(),
            Set(_SPARED, _REST.first()),
            Store(LOSSES, key, joined(LOSSES.listing(key).without_one(_SPARED), "[", s.WHAT_FORCE, "]")),
            Store(UNHIT, s.ROLE, joined(unhit.without_one(s.WHAT_FORCE), "[", _SPARED, "]")),
        ),
    )
    target.define("swap_loss", Set(_SPARED, ""), [[Set(AIM, aim), exchange] for aim in reversed(AIMS)])


def _bury(target: Target) -> None:
    fallen = s.units_at(s.HERE).where(s.FORCE, s.WHAT_FORCE).unless(s.STATUS, s.IS_OUT)
    steps = target.game.abilities(Becomes)
    weaker = {
        force.id: replace(force, unit=steps[force.unit].unit).id
        for force in target.forces
        if force.unit in steps
    }
    target.fill(_WEAKER, weaker)
    replacements: Steps = [
        say("In their place: {}.", counted(_REDUCED, _WEAKER[s.WHAT_FORCE])),
        spots.make(_WEAKER[s.WHAT_FORCE], s.HERE, _REDUCED, spent=s.ALL_SPENT),
    ]
    target.define(
        "remove_doomed",
        as_long_as(
            DOOMED.differs(""),
            Set(s.WHAT_FORCE, DOOMED.first()),
            Set(QUOTA, least(DOOMED.tally(s.WHAT_FORCE), fallen.count())),
            Set(DOOMED, DOOMED.without(s.WHAT_FORCE)),
            Set(_REDUCED, QUOTA) if steps else (),
            when(QUOTA > 0, say("Lost: {}.", counted(QUOTA, s.WHAT_FORCE)), Tell(fallen, SACRIFICED)),
            when(_WEAKER[s.WHAT_FORCE].differs(""), replacements) if steps else (),
        ),
    )
    target.define(
        "bury",
        Set(DOOMED, joined(*map(all_losses, reversed(ROLES)))),
        [Store(LOSSES, f"{role}_{aim}", "") for role in ROLES for aim in AIMS],
        REMOVE,
    )
