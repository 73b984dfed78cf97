"""What tells players where they are in a game of counters, and hurries them through quiet rounds."""

from scengen.board.hexes.sheet import track_cell
from scengen.ruleset.counter_game import OddsTable
from scengen.ruleset.ground import Terrain
from scengen.ruleset.mechanisms import Peace
from scengen.vassal.language.expressions import Expression, Lookup, Variable, joined, least
from scengen.vassal.language.steps import Hotkey, Set, Tell, as_long_as, say, when
from scengen.vassal.language.text import as_html, identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.clock import NEXT_PHASE
from scengen.vassal.lower.counters.visiting import (
    IS_RESTED,
    IS_SHOWN,
    ITS_STATUS,
    SHOWN,
    UNITS,
    Status,
    find_foes,
    foes_at,
    visit,
)
from scengen.vassal.lower.guiding import LOOK, LOOK_HOME, define_home
from scengen.vassal.lower.scripts.choices import IS_WAITING, WAITING_LISTS
from scengen.vassal.lower.target import Hook, Order, Target

TURN_TRACK, TURN_MARKER = "Turn", "turn_marker"
_GROUND, _LEFT_BEHIND = Lookup("Ground", ""), Variable("RoundLeftBehind")


def about_space() -> Expression:
    """For a piece under the mouse. It reads nothing that a mask hides."""
    owner = s.OWNER[s.AT]
    held = (owner.differs(s.NOBODY) & owner.differs("")).then(joined("<br>Held by ", s.POWER_NAME[owner]), "")
    return joined("<b>", s.SPACE_NAME[s.AT], "</b>", _GROUND[s.AT], held)


def lower(target: Target) -> None:
    game, rules = target.game, target.game.counters
    for terrain in game.every(Terrain):
        target.fill(_GROUND, dict.fromkeys(map(identifier, terrain.spaces), f", {as_html(terrain.name)}"))
    define_home(target)
    target.properties[_LEFT_BEHIND.code] = 0
    hide = [find_foes(game, s.WHO), when(~foes_at(s.HERE).exist(), Set(IS_SHOWN, 0))]
    rest = target.define("rest", Set(ITS_STATUS, Status.FRESH), Set(s.SPENT, 0), Set(IS_RESTED, 1))
    target.hook(
        Hook.UPKEEP,
        visit(UNITS.unless(s.STATUS, Status.FRESH.value), rest),
        visit(UNITS.unless(SHOWN, 0), target.define("hide", hide))
        if rules.is_hidden and rules.is_refereed
        else (),
        when(s.ROUND.differs(_LEFT_BEHIND), LOOK_HOME),
    )
    if game.map.grid and (cells := game.map.grid.tracks.get(TURN_TRACK)):
        middles = spots.packed(
            [target.layout.boxes[track_cell(TURN_TRACK, n + 1)].middle for n in range(cells)]
        )
        go = spots.go_to(joined(middles), least(cells, s.ROUND) - 1)
        target.hook(Hook.UPKEEP, go, Tell(s.ON_BOARD.where(s.KIND, TURN_MARKER), LOOK))
    if rules.is_refereed:
        _advise(target)
    if game.mechanism(Peace):
        target.define(
            "next_round",
            when(
                IS_WAITING,
                say("~Refused: an event is waiting for a choice. Make it, or go on phase by phase."),
            ),
            Set(_LEFT_BEHIND, IS_WAITING.then(0, s.ROUND)),
            as_long_as(s.ROUND.equals(_LEFT_BEHIND), Hotkey(NEXT_PHASE)),
        )
        target.properties |= dict.fromkeys(WAITING_LISTS, "")
        target.menus.toolbar.append((Order("Next round", "next_round", shortcut="Ctrl+M"), "next"))


def _advise(target: Target) -> None:
    rules = target.game.counters
    activating = rules.command and rules.command.activation
    advice = {
        s.PURCHASE: "Right-click a unit to buy a step, or the flag of a city to raise a unit.",
        s.COMBAT_MOVE: "Drag your units."
        + " Activate a headquarters (Ctrl+A) before you attack." * bool(activating),
        s.BATTLES: "Right-click an enemy to attack it with all your units next to it, or first pick some (Ctrl+P)."
        if isinstance(rules.combat, OddsTable)
        else "Right-click a hex that you share with an enemy, to fight for it (Ctrl+R).",
    }
    for phase, text in advice.items():
        target.hook(
            Hook.PHASE_START,
            when(s.PHASE.equals(phase) & s.ROUND.differs(_LEFT_BEHIND), say("!<i>{}</i>", text)),
        )
