"""Who holds each hex: taking it, joining a power, and surrender."""

from scengen.vassal.language.expressions import ListVariable, Lookup, Variable, joined, listing
from scengen.vassal.language.steps import Call, Create, Set, Steps, Tell, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import (
    DISBANDED,
    GIVE,
    HOISTED,
    LOSER,
    TAKER,
    change_owner,
    define_collecting,
    give,
    giving_orders,
    relation,
)
from scengen.vassal.lower.counters.ground import IS_HELD
from scengen.vassal.lower.counters.visiting import ITS_LEVEL, find_foes, foes_at, visit
from scengen.vassal.lower.families.neutrals import KEEPS_FORCES, NATIVES, is_free
from scengen.vassal.lower.target import Target, ids

FLAG = "flag"
_VICTOR, _JOINED = Variable("Victor", ""), Variable("Joined", "")
_RECRUITS, _RECRUIT = ListVariable("Recruits"), Variable("Recruit", "")
_IS_CITY, _SURRENDER = Lookup("IsCity", 0), Lookup("Surrender", "")


def lower(target: Target) -> None:
    game, grid = target.game, target.game.map.grid
    target.fill(_IS_CITY, dict.fromkeys(ids(grid.cities if grid else game.map.territories), 1))
    flags = s.ON_BOARD.where(s.AT, s.HERE).where(s.KIND, FLAG)
    change = target.define(
        "change_hands",
        change_owner(),
        when(~flags.exist(), Create(spots.marker_path(FLAG), HOISTED)),
        Tell(flags, HOISTED),
        when(
            _IS_CITY[s.HERE].equals(1),
            say("<b>{}</b> now belongs to {}.", s.SPACE_NAME[s.HERE], s.POWER_NAME[TAKER]),
        ),
    )
    target.define("give", when(IS_HELD[s.HERE].equals(1), change))
    target.define(
        "give_by_hand",
        give(s.CHOICE),
        say("{} is given to {} by hand.", s.SPACE_NAME[s.HERE], s.POWER_NAME[TAKER]),
    )
    target.menus.land += giving_orders(game)
    define_collecting(target)
    _settle(target)
    _join(target)
    target.enforce("hex.control", "hex.surrender")


def _settle(target: Target) -> None:
    game, first = target.game, s.FIRST_OWNER[s.HERE]
    invaders = s.units_at(s.HERE).where(s.POWER, s.ACTOR).where(s.DOMAIN, "land")
    is_foreign = IS_HELD[s.HERE].equals(1) & relation(s.ACTOR, s.OWNER[s.HERE]).equals("war")
    conquer = target.define(
        "conquer",
        [Set(TAKER, relation(s.ACTOR, first).equals("alliance").then(first, s.ACTOR)), GIVE],
        Set(s.CONQUERED, s.CONQUERED.including(s.HERE)),
        when(
            LOSER.equals(s.NOBODY) & _SURRENDER[s.HERE].differs(""),
            Set(_VICTOR, _SURRENDER[s.HERE]),
            Call(_VICTOR),
        ),
    )
    take: Steps = [find_foes(game, s.ACTOR), when(invaders.exist() & ~foes_at(s.HERE).exist(), conquer)]
    target.define(
        "settle", when(s.AUTOMATION.equals("on") & is_foreign, take) if game.counters.is_refereed else ()
    )
    occupiers = [
        when(s.units_at(s.HERE).where(s.POWER, key).exist(), Set(TAKER, key)) for key in ids(game.powers)
    ]
    for name, country in game.counters.countries.items():
        if "cede" not in target.routines:
            target.define("cede", Tell(NATIVES, DISBANDED), Set(TAKER, s.ACTOR), occupiers, GIVE)
        routine = target.define(
            f"surrender_{identifier(name)}",
            say("!<b>{} surrenders to {}.</b>", name, s.POWER_NAME[s.ACTOR]),
            for_each(
                s.HERE, listing(ids(country.land)), when(s.OWNER[s.HERE].equals(s.NOBODY), Call("cede"))
            ),
        )
        target.fill(_SURRENDER, {identifier(country.capital): str(routine.routine)})


def _join(target: Target) -> None:
    """A neutral's counters are made anew for the power, with the steps that they had."""
    enlist = target.define(
        "enlist", Set(_RECRUITS, _RECRUITS.plus(joined(s.WHAT, ".", ITS_LEVEL))), Set(s.IS_GONE, 1)
    )
    raise_one: Steps = [
        Set(spots.NEW_STEPS, _RECRUIT.after(".")),
        spots.make(joined(TAKER, "_0_", _RECRUIT.before(".")), _JOINED),
    ]
    take_over = target.define(
        "take_over",
        [Set(_RECRUITS, ""), Set(_JOINED, s.HERE), visit(NATIVES, enlist)],
        when(KEEPS_FORCES.equals(1), for_each(_RECRUIT, _RECRUITS, raise_one)),
        [Set(spots.NEW_STEPS, -1), Set(s.HERE, _JOINED)],
    )
    target.properties[KEEPS_FORCES.code] = 0
    target.define("join", when(is_free(), when(NATIVES.exist(), take_over), GIVE))
