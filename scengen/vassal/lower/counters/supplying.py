"""Tracing supply: a flood from the sources, ring by ring, that stops once it has found every unit."""

from scengen.ruleset.mechanisms import Peace
from scengen.vassal.language.expressions import (
    ALWAYS,
    ListVariable,
    Lookup,
    Variable,
    any_of,
    joined,
    listing,
)
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Set, Steps, Tell, as_long_as, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import powers_in, relation
from scengen.vassal.lower.counters.ground import IS_HELD, IS_PORT
from scengen.vassal.lower.counters.visiting import (
    CUT,
    FOES,
    IS_CUT,
    LOSE_A_STEP,
    UNITS,
    called,
    find_foes,
    visit,
)
from scengen.vassal.lower.target import Hook, Order, Target, ids

_SOURCES, _IS_OPEN = Lookup("Sources", ""), Lookup("IsOpenLand", 0)
_FRIENDS, _WANTED, _BLOCKED = ListVariable("Friends"), ListVariable("Unreached"), ListVariable("Blocked")
_RING, _NEXT, _SEEN = ListVariable("Ring"), ListVariable("NextRing"), ListVariable("Seen")
_HEX, _LENGTH, _HAS_SAILED = Variable("Traced", ""), Variable("ChainLength"), Variable("HasSailed")
_ALLIES = Variable("Allies", "")
_LONGEST_CHAIN = 400
ROLL_CALL = "roll_call"
"""A counter adds its hex to `CALLED`. That is much quicker than a visit."""
CALLED = ListVariable("CalledHexes")


def lower(target: Target) -> None:
    game, rule = target.game, target.game.counters.supply
    if rule is None:
        return
    target.fill(_SOURCES, {identifier(power): listing(ids(spaces)) for power, spaces in rule.sources.items()})
    target.fill(_IS_OPEN, dict.fromkeys(ids(filter(game.map.is_passable, game.map.territories)), 1))
    own = UNITS.where(s.POWER, s.ACTOR).where(s.DOMAIN, "land")
    mark = target.define(
        "mark_supply",
        Set(IS_CUT, (s.HERE.differs("") & _WANTED.holds(s.HERE)).then(1, 0)),
        when(IS_CUT.equals(1), say("~{} in {} is out of supply.", called(game), s.SPACE_NAME[s.HERE])),
    )
    cut_off = own.matching(s.AT, _HEX)
    trace = target.define(
        "trace_supply",
        when(
            _SOURCES[s.ACTOR].differs(""),
            [_muster(target), _flood(target), visit(own.where(CUT, 1), mark)],
            Set(_HEX, joined(_WANTED.method("replace", "[", "").method("replace", "]", "|"), "none")),
            visit(cut_off.where(CUT, 0), mark),
        ),
    )
    target.define("trace_by_hand", trace, say("The supply of {} has been traced.", s.POWER_NAME[s.ACTOR]))
    target.menus.toolbar.append((Order("Supply", "trace_by_hand"), "repair"))
    at_war = (
        any_of(relation(s.ACTOR, key).equals("war") for key in ids(game.powers))
        if game.mechanism(Peace)
        else ALWAYS
    )
    starve = target.define(
        "starve", LOSE_A_STEP, when(s.IS_GONE.equals(1), say("{} is eliminated.", called(game)))
    )
    losses: Steps = visit(own.where(CUT, 1), starve) if rule.attrition else ()
    target.hook(Hook.TURN_END if rule.attrition else Hook.TURN_START, when(at_war, trace, losses))
    target.enforce("hex.supply")


def _muster(target: Target) -> Steps:
    game, rules = target.game, target.game.counters
    placed = UNITS.unless(s.AT, "")
    foes = placed.matching(s.POWER, FOES)

    def call_roll(pieces: Pieces, into: ListVariable) -> Steps:
        return [Set(CALLED, ""), Tell(pieces, ROLL_CALL), Set(into, CALLED)]

    exerting = ids(unit for unit, troop in rules.troops.items() if troop.exerts_zone)
    zones: Steps = [
        call_roll(foes.unless(s.POWER, s.NOBODY).among(s.TYPE, exerting), _RING),
        _each_in_ring(when(~_FRIENDS.holds(_HEX), Set(_BLOCKED, joined(_BLOCKED, s.NEIGHBOURS[_HEX])))),
    ]
    return target.define(
        "muster_for_supply",
        [find_foes(game, s.ACTOR), Set(_ALLIES, powers_in(game, "alliance", s.ACTOR))],
        call_roll(placed.where(s.POWER, s.ACTOR).where(s.DOMAIN, "land"), _WANTED),
        call_roll(placed.matching(s.POWER, _ALLIES), _FRIENDS),
        call_roll(foes, _BLOCKED),
        zones if rules.zones else (),
    )


def _flood(target: Target) -> Steps:
    rule, grid = target.game.counters.supply, target.game.map.grid
    assert rule and grid
    is_ours = IS_HELD[_HEX].equals(0) | relation(s.ACTOR, s.OWNER[_HEX]).equals("alliance")
    is_passable = _IS_OPEN[_HEX].equals(1) & (_FRIENDS.holds(_HEX) | (is_ours & ~_BLOCKED.holds(_HEX)))
    sail = when(
        _HAS_SAILED.equals(0) & IS_PORT[_HEX].equals(1),
        Set(_HAS_SAILED, 1),
        Set(_NEXT, joined(_NEXT, listing(ids(grid.ports)))),
    )
    enter: Steps = [Set(_WANTED, _WANTED.without(_HEX)), Set(_NEXT, joined(_NEXT, s.NEIGHBOURS[_HEX]))]
    return target.define(
        "flood",
        [Set(_RING, _SOURCES[s.ACTOR]), Set(_SEEN, ""), Set(_LENGTH, 0), Set(_HAS_SAILED, 0)],
        as_long_as(
            _RING.differs("")
            & _WANTED.differs("")
            & (min(rule.reach or _LONGEST_CHAIN, _LONGEST_CHAIN) >= _LENGTH),
            Set(_NEXT, ""),
            _each_in_ring(
                when(
                    ~_SEEN.holds(_HEX),
                    Set(_SEEN, _SEEN.plus(_HEX)),
                    when(is_passable, enter, sail if rule.by_sea else ()),
                )
            ),
            [Set(_RING, _NEXT), Set(_LENGTH, _LENGTH + 1)],
        ),
        [Set(each, "") for each in (_SEEN, _NEXT, _BLOCKED, _FRIENDS)],
    )


def _each_in_ring(*steps: Steps) -> Steps:
    """Each hex once. The outer loop is there because the engine ends one after 500 passes."""
    batch = Variable("Batch")
    take: Steps = [Set(_HEX, _RING.first()), Set(_RING, _RING.without(_HEX)), Set(batch, batch + 1)]
    return as_long_as(
        _RING.differs(""), Set(batch, 0), as_long_as(_RING.differs("") & (batch < 400), take, steps)
    )
