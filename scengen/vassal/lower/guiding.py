"""What tells players where they are: advice for each phase, the view, and the marks of this turn's moves."""

from itertools import chain

from scengen.ruleset.abilities import TakesHits
from scengen.ruleset.geography import Domain
from scengen.vassal.language.expressions import Expression, Lookup, Value, joined
from scengen.vassal.language.steps import Call, Steps, Tell, say, when
from scengen.vassal.language.text import as_html, identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Hook, Order, Target, ids

EYE, LOOK, RESTED = "eye", "look", "rested"
HOME, LOOK_HOME = Lookup("Home"), Call("look_home")
_ADVICE = {
    s.PURCHASE: "Click units in the Purchases window. Buildings and repairs are on the menu of a flag.",
    s.COMBAT_MOVE: "Drag units to attack. To take only part of a stack, press Ctrl and a number first.",
    s.BATTLES: "Fight in the Battle window.",
    s.NON_COMBAT_MOVE: "Move units that have not fought.",
    s.PLACEMENT: "Place what you bought from the Purchases window, or from the menu of a flag.",
}
_WITH_AIRCRAFT = {s.BATTLES: " Raids are on the menu of a flag.", s.NON_COMBAT_MOVE: " Land your aircraft."}


def showing(window: str) -> str:
    return f"show{window}"


def hiding(window: str) -> str:
    return f"hide{window}"


def look_at(space: Value) -> Steps:
    return [spots.go_to(s.SPOTS[space]), Tell(s.ON_BOARD.where(s.KIND, EYE), LOOK)]


def about_space(target: Target) -> Expression:
    """For a piece under the mouse: the name, value, owner and units of its space, as HTML."""
    owner, is_owned = s.OWNER[s.SPACE], s.OWNER[s.SPACE].differs(s.NOBODY)
    lines: list[Value] = []
    for name in target.game.units:
        count = s.ON_BOARD.where(s.AT, s.SPACE).where(s.TYPE, identifier(name)).count()
        lines.append((count > 0).then(joined("<br>", as_html(name), ": ", count), ""))
    value = (s.VALUE[s.SPACE] > 0).then(joined(", worth ", s.VALUE[s.SPACE]), "")
    held = is_owned.then(joined("<br>Held by ", s.POWER_NAME[owner]), "")
    return joined("<b>", s.SPACE_NAME[s.SPACE], "</b>", value, held, *lines)


def define_home(target: Target) -> None:
    game = target.game
    homes = {
        power: game.powers[power].capital
        or next(
            chain(
                (stack.space for stack in game.stacks if stack.power == power and game.counter_game),
                (space for space in game.map.spaces if game.owner(space) == power),
                game.map.spaces,
            )
        )
        for power in game.turn_order
    }
    target.fill(HOME, {identifier(power): identifier(home) for power, home in homes.items()})
    target.fill(HOME, {s.NOBODY: identifier(homes[game.turn_order[0]])})
    target.define("look_home", look_at(HOME[s.ACTOR]))
    target.menus.settings.append(Order("Show the capital", "look_home", shortcut="Ctrl+G"))


def lower(target: Target) -> None:
    game = target.game
    define_home(target)
    units = s.ON_BOARD.where(s.KIND, "unit")
    damaged = units.among(s.TYPE, ids(game.units_with(TakesHits))).unless(s.HURT, 0)
    target.hook(
        Hook.UPKEEP,
        Tell(units.unless(s.STATUS, s.FRESH), RESTED),
        when(s.AUTOMATION.equals("on"), Tell(damaged, RESTED)) if game.units_with(TakesHits) else (),
        LOOK_HOME,
    )
    for phase, advice in _ADVICE.items():
        advice += _WITH_AIRCRAFT.get(phase, "") if target.game.units_in(Domain.AIR) else ""
        target.hook(Hook.PHASE_START, when(s.PHASE.equals(phase), say("!<i>{}</i>", advice)))
