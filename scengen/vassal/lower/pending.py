"""The battles that are still to be fought in this turn. Each is marked on the board."""

from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import ShortBattles
from scengen.vassal.language.expressions import ListVariable, Variable, joined
from scengen.vassal.language.steps import Call, Set, Steps, for_each, say, when
from scengen.vassal.lower import armies, spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle_sheet import FIELD, SHOW
from scengen.vassal.lower.carrying import VISITED, roll_call
from scengen.vassal.lower.target import Hook, Marker, Target

PENDING, FOUGHT = ListVariable("Battles"), ListVariable("Fought")
"""Sea battles stand first, since a landing waits for them."""
NAMES, LIST, UNMARK = Variable("BattleNames", ""), Call("list_battles"), Call("unmark_battle")
MARKER_NAME = "battle to be fought"
_IS_CONTESTED, _EACH = Variable("IsContested"), Variable("EachBattle", "")
_TAG = "battle"


def lower(target: Target) -> None:
    game, is_sea = target.game, s.IS_SEA[s.HERE].equals(1)
    for key, kind in (("battle_0", Domain.LAND), ("battle_1", Domain.SEA)):
        target.markers[key] = Marker(key, MARKER_NAME, "explosion", "#e8401c", kind is Domain.SEA)
    mark = target.define(
        "mark_battle",
        Set(PENDING, is_sea.then(joined("[", s.HERE, "]", PENDING), PENDING.plus(s.HERE))),
        spots.show(joined("battle_", s.IS_SEA[s.HERE]), s.HERE, _TAG),
    )
    target.define("unmark_battle", Set(PENDING, PENDING.without(s.HERE)), spots.hide(s.HERE, _TAG))
    is_present = Set(_IS_CONTESTED, armies.troops(game).exist().then(1, 0))
    watch = target.define(
        "watch_for_battle",
        [armies.side("defence"), is_present],
        when(_IS_CONTESTED.equals(1), armies.side("attack"), is_present),
        when(_IS_CONTESTED.equals(1) & ~PENDING.holds(s.HERE) & ~FOUGHT.holds(s.HERE), mark),
        when(_IS_CONTESTED.equals(0) & PENDING.holds(s.HERE), UNMARK),
        when(s.HERE.equals(FIELD), armies.MUSTER, SHOW),
    )
    target.hook(Hook.SETTLE, when(s.PHASE.among((s.COMBAT_MOVE, s.BATTLES)), watch))
    name = Set(NAMES, joined(NAMES, NAMES.equals("").then("", ", "), s.SPACE_NAME[_EACH]))
    target.define("list_battles", Set(NAMES, ""), for_each(_EACH, PENDING, name))
    # Enemies can share a space from the start of the turn, with no move to show it.
    lingering = (Domain.SEA, Domain.LAND) if game.mechanism(ShortBattles) else (Domain.SEA,)
    standing: Steps = [
        [roll_call(domain), for_each(_EACH, VISITED, Set(s.HERE, _EACH), watch)]
        for domain in lingering
        if game.units_in(domain)
    ]
    announce = target.define(
        "announce_battles",
        when(s.AUTOMATION.equals("on"), standing),
        LIST,
        when(NAMES.differs(""), say("<b>Battles to fight: {}.</b>", NAMES)),
    )
    target.hook(Hook.PHASE_START, when(s.PHASE.equals(s.BATTLES), announce))
    forget = target.define(
        "forget_battles",
        [LIST, say("~Not fought in the battle window: {}.", NAMES)],
        for_each(_EACH, PENDING, Set(s.HERE, _EACH), UNMARK),
    )
    target.hook(
        Hook.PHASE_START, when(PENDING.differs("") & ~s.PHASE.among((s.COMBAT_MOVE, s.BATTLES)), forget)
    )
    target.hook(Hook.UPKEEP, Set(FOUGHT, ""))
