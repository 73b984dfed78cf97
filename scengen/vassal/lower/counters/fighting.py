"""A round of dice for each step, and weapons that strike from afar."""

from scengen.ruleset.counter_game import StepDice, Strike
from scengen.ruleset.ground import Terrain
from scengen.vassal.language.expressions import ListVariable, Variable, die, joined, listing
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call, Set, Steps, Store, as_long_as, for_each, repeat, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import SETTLE, count_value, relation
from scengen.vassal.lower.counters.commanding import RANGE
from scengen.vassal.lower.counters.ground import CELL, apart
from scengen.vassal.lower.counters.visiting import (
    ITS_STATUS,
    LEVEL,
    LOSE_A_STEP,
    UNITS,
    Status,
    called,
    find_foes,
    foes_at,
    reveal,
    strength,
    visit,
)
from scengen.vassal.lower.families.ground import add_strength
from scengen.vassal.lower.target import REFUSE, Hook, Order, Target, fault, ids, if_no_fault

FIELD, FOUGHT = Variable("Field", ""), ListVariable("FoughtOver")
# A key goes to every counter of a stack, so the hex that has just been fought for says nothing more.
REFUSE_TO_FIGHT = when(~FOUGHT.method("endsWith", joined("[", FIELD, "]")), REFUSE)
_HITS, _SCORED, _FACES, _RANK = Variable("Hits"), Variable("Scored"), Variable("Faces", ""), Variable("Rank")
_IS_DUE, _HOLDER = Variable("IsDue"), Variable("Holder", "")
_MOST_STEPS = 4


def may_fight() -> Steps:
    """For the hex `HERE`."""
    return [
        [Set(FIELD, s.HERE), Set(s.FAULT, ""), Call("find_enemies")],
        fault(s.PHASE.differs(s.BATTLES), "Attacks are made in the combat phase."),
        fault(FOUGHT.holds(FIELD), "That hex has been attacked in this turn."),
        fault(~foes_at(FIELD).exist(), "No enemy of {} is there.", s.POWER_NAME[s.ACTOR]),
    ]


def lower(target: Target) -> None:
    game, rules = target.game, target.game.counters
    if not (rules.combat or rules.strikes):
        return
    target.define("find_enemies", find_foes(game, s.ACTOR))
    target.hook(Hook.UPKEEP, Set(FOUGHT, ""))
    for terrain in game.every(Terrain):
        add_strength(target, terrain)
    face = [Set(s.ROLL, die(game.dice_sides)), Set(_FACES, joined(_FACES, " ", s.ROLL))]
    count = when(s.ROLL <= s.STRENGTH, Set(_SCORED, _SCORED + 1))
    target.define("roll_steps", Set(_FACES, ":"), Set(_SCORED, 0), repeat(s.COUNTER, s.DICE, face, count))
    target.define(
        "take_a_hit",
        LOSE_A_STEP,
        when(s.IS_GONE.equals(1), say("{} is eliminated.", called(game))),
        when(s.IS_GONE.equals(0), say("{} loses a step.", called(game))),
    )
    if isinstance(rules.combat, StepDice):
        _step_dice(target)
    for strike in rules.strikes:
        _strike(target, strike)


def _step_dice(target: Target) -> None:
    game = target.game
    attackers, defenders = s.units_at(FIELD).where(s.POWER, s.ACTOR), foes_at(FIELD)
    told = say("{} at {}{}. Hits: {}.", called(game), s.STRENGTH, _FACES, _SCORED)
    fire = target.define("fire", reveal(game), Call("roll_steps"), Set(_HITS, _HITS + _SCORED), told)
    attack, defend = (
        target.define(f"fire_in_{role}", strength(role, FIELD), fire) for role in ("attack", "defence")
    )
    show = target.define("show_in_battle", reveal(game))
    hit = target.define("take_next_hit", when(_IS_DUE.equals(1), Set(_IS_DUE, 0), Call("take_a_hit")))
    hurt_attackers, hurt_defenders = (
        target.define(f"hurt_{name}", _spread_hits(side, hit))
        for name, side in (("attackers", attackers), ("defenders", defenders))
    )
    fight = target.define(
        "fight_a_round",
        [Set(FOUGHT, FOUGHT.plus(FIELD)), say("!<b>The battle for {}.</b>", s.SPACE_NAME[FIELD])],
        visit(s.units_at(FIELD), show) if game.counters.is_hidden else (),
        _from_the_air(target, fire, hurt_defenders),
        [Set(_HITS, 0), visit(defenders, defend), hurt_attackers],
        when(defenders.exist(), Set(_HITS, 0), visit(attackers, attack), hurt_defenders),
        [Set(s.HERE, FIELD), SETTLE],
    )
    unmanned = fault(~attackers.exist(), "{} has no unit there.", s.POWER_NAME[s.ACTOR])
    target.define("fight", may_fight(), unmanned, REFUSE_TO_FIGHT, if_no_fault(fight))
    target.menus.battle.append(Order("Fight for this hex", "fight", shortcut="Ctrl+R"))
    target.enforce("hex.combat")


def _spread_hits(side: Pieces, hit: Call) -> Steps:
    """Each hit goes to one of the units with the most steps."""
    return as_long_as(
        (_HITS > 0) & side.exist(),
        Set(_RANK, _MOST_STEPS),
        as_long_as(~side.where(LEVEL, _RANK).exist(), Set(_RANK, _RANK - 1)),
        [Set(_HITS, _HITS - 1), Set(_IS_DUE, 1), visit(side.where(LEVEL, _RANK), hit)],
    )


def _from_the_air(target: Target, fire: Call, hurt: Call) -> Steps:
    rules = target.game.counters
    if not (flying := ids(unit for unit, troop in rules.troops.items() if troop.air_strike)):
        return ()
    is_ready = (
        ITS_STATUS.equals(Status.ACTIVE)
        if rules.command and rules.command.activation
        else ITS_STATUS < Status.STRUCK
    )
    sortie: Steps = [
        Set(_IS_DUE, 0),
        Set(ITS_STATUS, Status.STRUCK),
        say("An air strike:"),
        strength("attack", FIELD),
        fire,
    ]
    is_near = apart(CELL[s.HERE], CELL[FIELD]) <= RANGE[s.WHAT]
    fly = target.define(
        "air_strike", when(_IS_DUE.equals(1) & is_ready & s.HERE.differs(""), when(is_near, sortie))
    )
    return [
        Set(_HITS, 0),
        Set(_IS_DUE, 1),
        visit(UNITS.where(s.POWER, s.ACTOR).among(s.TYPE, flying), fly),
        hurt,
    ]


def _strike(target: Target, strike: Strike) -> None:
    game, key, stock = target.game, identifier(strike.name), s.COUNT[identifier(strike.counter)]
    is_base = relation(s.ACTOR, s.OWNER[s.HERE]).equals("alliance") & (
        apart(CELL[s.HERE], CELL[FIELD]) <= strike.reach
    )
    suffer = target.define(
        f"suffer_{key}",
        [reveal(game), Set(s.DICE, strike.dice), Set(s.STRENGTH, strike.strength), Call("roll_steps")],
        say("Against {} at {}{}. Hits: {}.", called(game), s.STRENGTH, _FACES, _SCORED),
        as_long_as((_SCORED > 0) & s.IS_GONE.equals(0), Set(_SCORED, _SCORED - 1), Call("take_a_hit")),
    )
    ruin: Steps = [Set(_HOLDER, s.OWNER[s.HERE]), count_value(_HOLDER, -1), Store(s.VALUE, s.HERE, 0)]
    hit = target.define(
        f"hit_with_{key}",
        Store(s.COUNT, identifier(strike.counter), stock - 1),
        say("!<b>{} strikes {}: {}.</b>", s.POWER_NAME[s.ACTOR], s.SPACE_NAME[FIELD], strike.name),
        [Call("find_enemies"), visit(foes_at(FIELD), suffer), Set(s.HERE, FIELD)],
        when(s.VALUE[s.HERE] > 0, ruin, say("It is worth nothing from now on.")) if strike.ruins else (),
    )
    target.define(
        f"strike_{key}",
        [Set(FIELD, s.HERE), Set(s.FAULT, ""), Set(_IS_DUE, 0)],
        for_each(s.HERE, listing(ids(strike.bases)), when(is_base, Set(_IS_DUE, 1))),
        fault(~s.ACTOR.among(ids(strike.powers)) | (stock < 1), "{} has none to use.", s.POWER_NAME[s.ACTOR]),
        fault(_IS_DUE.equals(0), "No friendly base is in range."),
        REFUSE,
        if_no_fault(hit),
    )
    target.menus.battle.append(Order(f"Strike this hex: {strike.name}", f"strike_{key}", shown_if=stock > 0))
    target.enforce(strike.clause)
