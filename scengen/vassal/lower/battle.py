"""Dice for the units in a space, and the commands that only roll, for players who fight by hand."""

from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import AntiAir
from scengen.ruleset.combat import ROLES
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import MassedGuns
from scengen.ruleset.options import LowLuck
from scengen.vassal.language.expressions import (
    Expression,
    ListVariable,
    Lookup,
    Variable,
    die,
    joined,
    least,
    repeated,
    sentence,
)
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call, Set, Steps, Store, Tell, as_long_as, repeat, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import ACTOR_SIDE, enemies_at, movers_at
from scengen.vassal.lower.facts import counted
from scengen.vassal.lower.target import Hook, Order, Target, run

ENLISTED, ENLIST = ListVariable("Enlisted"), "enlist"
HITS, NUMBER, FACES, PIPS = Variable("Hits"), Variable("Number"), Variable("Faces", ""), Variable("Pips")
IS_TARGET = Variable("IsTarget")
STOOD_DOWN = "stood_down"
TOTAL, SHOTS = Variable("TotalHits"), Variable("Shots")
SHOT_DOWN = ListVariable("ShotDown")
ROLLED, CLEAR_DICE = Lookup("Rolled"), Call("clear_dice")
"""By role: the dice of this stage of a battle, as HTML."""
_PAIRED, _ALONE = Variable("Paired"), Variable("Alone")
_POOL, _IS_POOLED = Variable("PooledStrength"), Variable("IsPooled")
ASSESS, THROW, FIRE, GUNS = Call("assess"), Call("throw"), Call("fire"), Call("fire_guns")
SHOOT = Call("shoot")
MUSTER_SUPPORT, BY_HAND = Call("muster_support"), "Dice only"


def attackers(game: Ruleset) -> Pieces:
    return movers_at(game, s.HERE)


def defenders() -> Pieces:
    return enemies_at(s.HERE, ACTOR_SIDE)


def each_force(pieces: Pieces, *steps: Steps) -> Steps:
    """Runs the steps once for each kind of counter among the pieces, with `NUMBER` of them there."""
    return [
        Set(ENLISTED, ""),
        Tell(pieces, ENLIST),
        as_long_as(ENLISTED.differs(""), Call("next_force"), steps),
    ]


def volley(game: Ruleset, pieces: Pieces, role: str, title: str) -> Steps:
    low_luck = game.mechanism(LowLuck)
    return [
        Set(s.ROLE, role),
        Set(TOTAL, 0),
        [Set(_IS_POOLED, s.OPTION[identifier(low_luck.name)]), Set(_POOL, 0)] if low_luck else (),
        each_force(pieces.where(s.FIGHTS, 1), FIRE),
        when(_IS_POOLED.equals(1), Call("score_pool")) if low_luck else (),
        say("<b>{}: {}.</b>", title, hits_text(TOTAL)),
    ]


def lower(target: Target) -> None:
    game = target.game
    target.define(
        "next_force",
        Set(s.WHAT_FORCE, ENLISTED.first()),
        Set(NUMBER, ENLISTED.tally(s.WHAT_FORCE)),
        Set(ENLISTED, ENLISTED.without(s.WHAT_FORCE)),
        Set(s.WHAT, s.FORCE_TYPE[s.WHAT_FORCE]),
        Set(s.WHO, s.FORCE_POWER[s.WHAT_FORCE]),
        Set(s.IS_MINOR, s.FORCE_IS_MINOR[s.WHAT_FORCE]),
    )
    target.define(
        "assess",
        Set(s.STRENGTH, s.ROLE.equals("attack").then(s.ATTACK[s.WHAT], s.DEFENCE[s.WHAT])),
        Set(s.DICE, 1),
        run(Hook.STRENGTH),
    )
    is_hit = s.ROLL <= s.STRENGTH
    target.fill(ROLLED, dict.fromkeys(ROLES, ""))
    target.hook(Hook.PHASE_START, CLEAR_DICE)
    target.define("clear_dice", [Store(ROLLED, role, "") for role in ROLES])
    target.define(
        "throw",
        [Set(FACES, ""), Set(HITS, 0), Set(PIPS, 0)],
        repeat(
            s.COUNTER,
            s.AMOUNT,
            Set(s.ROLL, die(game.dice_sides)),
            Set(FACES, joined(FACES, "&#32;", is_hit.then(joined("<b>", s.ROLL, "</b>"), joined(s.ROLL)))),
            Set(PIPS, PIPS + s.ROLL),
            when(is_hit, Set(HITS, HITS + 1)),
        ),
        Store(ROLLED, s.ROLE, joined(ROLLED[s.ROLE], FACES)),
    )
    shot: Steps = [
        THROW,
        [Set(TOTAL, TOTAL + HITS), Set(SHOTS, SHOTS + s.AMOUNT)],
        say("{} at {}:{} &#8594; {}", counted(NUMBER, s.WHAT_FORCE), s.STRENGTH, FACES, hits_text(HITS)),
    ]
    target.define(
        "shoot", Set(s.AMOUNT, NUMBER * s.DICE), _or_pooled(target, shot) if game.mechanism(LowLuck) else shot
    )
    _battle(target)
    _single_rolls(target)
    _guns(target)


def hits_text(count: Variable) -> Expression:
    return sentence("{} {}", count, count.equals(1).then("hit", "hits"))


def _battle(target: Target) -> None:
    def round_of(attacking: Pieces, defending: Pieces) -> Steps:
        return [
            volley(target.game, attacking, "attack", "The attacker scores"),
            volley(target.game, defending, "defence", "The defender scores"),
        ]

    at_sea = [side.unless(s.DOMAIN, "land") for side in (attackers(target.game), defenders())]
    target.define(
        "battle",
        say("<b>Battle in {}</b>", s.SPACE_NAME[s.HERE]),
        MUSTER_SUPPORT,
        when(
            s.IS_SEA[s.HERE].equals(0),
            target.define("land_battle", round_of(attackers(target.game), defenders())),
        ),
        when(s.IS_SEA[s.HERE].equals(1), target.define("sea_battle", round_of(*at_sea))),
    )
    for menu in (target.menus.land, target.menus.sea):
        menu.append(Order("Fight a round of battle", "battle", group=BY_HAND))


def _or_pooled(target: Target, shot: Steps) -> Steps:
    sides = target.game.dice_sides
    target.define(
        "score_pool",
        [Set(TOTAL, _POOL // sides), Set(s.STRENGTH, _POOL % sides), Set(_IS_POOLED, 0)],
        [Set(s.AMOUNT, least(1, s.STRENGTH)), THROW, Set(TOTAL, TOTAL + HITS)],
        say("Low luck: a strength of {}, and a die for the last {}:{}", _POOL, s.STRENGTH, FACES),
    )
    pool: Steps = [
        [Set(_POOL, _POOL + s.AMOUNT * least(s.STRENGTH, sides)), Set(SHOTS, SHOTS + s.AMOUNT)],
        say("{} at {}.", counted(NUMBER, s.WHAT_FORCE), s.STRENGTH),
    ]
    return [when(_IS_POOLED.equals(1), pool), when(_IS_POOLED.equals(0), shot)]


def _single_rolls(target: Target) -> None:
    """For bombardment, a submarine's first strike, and whatever else one unit does alone."""
    target.define("roll_one", Set(s.ROLE, s.CHOICE), Set(NUMBER, 1), ASSESS, SHOOT)
    for name, unit in target.game.units.items():
        if unit.attack or unit.defence or not unit.has(AntiAir):
            target.menus.by_unit[name] += [
                Order(f"Roll its {role}", "roll_one", role, BY_HAND) for role in ("attack", "defence")
            ]


def _guns(target: Target) -> None:
    game = target.game
    guns = {name: gun.strength for name, gun in game.abilities(AntiAir).items() if not gun.is_limited}
    if not guns or not game.units_in(Domain.AIR):
        return
    cumulative = game.mechanism(MassedGuns) is not None
    steps = []
    for name, strength in sorted(guns.items(), key=lambda gun: -gun[1]):
        firing = defenders().where(s.TYPE, identifier(name)).count()
        fire: Steps = [
            Set(s.AMOUNT, _ALONE * (_PAIRED if cumulative else 1)),
            Set(s.STRENGTH, strength),
            THROW,
            say(
                "Guns fire at {}, at {}:{} &#8594; {}",
                counted(NUMBER, s.WHAT_FORCE),
                strength,
                FACES,
                hits_text(HITS),
            ),
            [Set(TOTAL, TOTAL + HITS), Set(SHOTS, SHOTS + s.AMOUNT)],
            Set(SHOT_DOWN, joined(SHOT_DOWN, repeated(s.WHAT_FORCE, HITS))),
            () if cumulative else Set(_ALONE, 0),
        ]
        steps += [Set(_PAIRED, firing), when((_PAIRED > 0) & (_ALONE > 0), fire)]
    aim = target.define(
        "aim_guns", Set(IS_TARGET, 1), run(Hook.AIM_GUNS), Set(_ALONE, NUMBER * IS_TARGET), steps
    )
    target.define(
        "fire_guns",
        [Set(s.ROLE, "defence"), Set(TOTAL, 0), Set(SHOTS, 0), Set(SHOT_DOWN, "")],
        each_force(attackers(target.game).where(s.DOMAIN, "air").unless(s.STATUS, s.IS_OUT), aim),
        when(SHOTS > 0, say("<b>{} guns score: {}.</b>", s.SPACE_NAME[s.HERE], hits_text(TOTAL))),
    )
    target.define("guns", GUNS, when(SHOTS.equals(0), say("The guns have nothing to fire at.")))
    target.menus.land.append(Order("Fire anti-aircraft guns", "guns", group=BY_HAND))
