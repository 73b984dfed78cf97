"""Minefields: a ship's commands lay and sweep them, and a ship rolls where its drag ends in one."""

from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.mechanisms import Mines, MineWork
from scengen.vassal.language.expressions import Lookup, Value, Variable, die, joined, sentence
from scengen.vassal.language.steps import Set, Steps, Store, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.buying import transaction
from scengen.vassal.lower.target import Hook, Marker, Order, Target, fault, ids

_FIELDS, _CHARTS = Lookup("Minefields"), Lookup("ChartsSharedBy")
_LAYER = Variable("MineLayer", "")


def lay(power: Value) -> Steps:
    """In the space `HERE`."""
    marker = joined("mine_", power)
    return [
        Store(_FIELDS, s.HERE, _FIELDS.listing(s.HERE).including(power)),
        spots.show(marker, s.HERE, marker),
    ]


def lower(target: Target, rules: Mines) -> None:
    game = target.game
    target.fill(_FIELDS, dict.fromkeys(ids(game.map.sea_zones), ""))
    target.fill(_CHARTS, dict.fromkeys(ids(game.powers), ""))
    for power in game.powers:
        key = f"mine_{identifier(power)}"
        target.markers[key] = Marker(
            key, f"{game.powers[power].adjective} minefield", "mine", game.colour(power), is_at_sea=True
        )
    fields, is_enemy = _FIELDS.listing(s.HERE), s.SIDE_OF[_LAYER].differs(s.WHO_SIDE)
    if rules.laying:
        _offer(
            target,
            "Lay mines",
            rules.laying,
            fault(fields.holds(s.ACTOR), "It is mined already."),
            lay(s.ACTOR),
        )
    if rules.sweeping:
        clear = [Store(_FIELDS, s.HERE, fields.without(_LAYER)), spots.hide(s.HERE, joined("mine_", _LAYER))]
        sweep = for_each(_LAYER, fields, clear)
        _offer(
            target,
            "Sweep mines",
            rules.sweeping,
            fault(fields.equals(""), "There are no mines there."),
            sweep,
        )

    is_blind = (
        is_enemy | (_LAYER.differs(s.WHO) & ~_CHARTS.listing(_LAYER).holds(s.WHO))
        if rules.charts
        else is_enemy
    )
    strike = [
        Set(s.ROLL, die(SCRIPT_DIE)),
        Set(s.IS_GONE, (rules.sinks_on >= s.ROLL).then(1, 0)),
        say(
            "Mines: {} rolls {}{}.",
            s.FORCE_NAME[s.WHAT_FORCE],
            s.ROLL,
            s.IS_GONE.equals(1).then(" and sinks", ""),
        ),
    ]
    run_the_field = target.define(
        "strike_mines", for_each(_LAYER, fields, when(is_blind & s.IS_GONE.equals(0), strike))
    )
    is_endangered = s.WHAT.among(ids(rules.endangered)) & s.IS_SEA[s.HERE].equals(1)
    target.hook(Hook.MOVED, when(is_endangered, run_the_field))
    if rules.charts:
        _share_charts(target)
    target.enforce("mines.laying", "mines.sweeping", "mines.submarines", "mines.charts")
    target.assist("mines.strike", "Automatic where a drag ends. Drop a ship in each zone that it passes.")


def _offer(target: Target, label: str, work: MineWork, check: Steps, done: Steps) -> None:
    checks = [
        fault(s.WHO.differs(s.ACTOR), "It is the turn of {}.", s.POWER_NAME[s.ACTOR]),
        fault(s.SPENT > 0, "That takes a whole turn, and this ship has moved."),
        check,
    ]
    routine = identifier(label)
    report = sentence("the order to {} in {}", label.lower(), s.SPACE_NAME[s.HERE])
    finish = [Set(s.SPENT, s.ALL_SPENT), done]
    target.define(
        routine, transaction(checks=checks, price=work.cost, done=finish, report=report, needs_capital=False)
    )
    for unit in work.by:
        target.menus.by_unit[unit].append(Order(f"{label} ({work.cost})", routine))


def _share_charts(target: Target) -> None:
    target.define(
        "share_charts",
        Store(_CHARTS, s.WHO, _CHARTS.listing(s.WHO).including(s.CHOICE)),
        say("{} shares its mine charts with {}.", s.POWER_NAME[s.WHO], s.POWER_NAME[s.CHOICE]),
    )
    for power in target.game.turn_order:
        is_ally = s.SIDE_OF[s.POWER].equals(s.SIDE_OF[identifier(power)]) & s.POWER.differs(identifier(power))
        target.menus.power.append(
            Order(f"Share mine charts with {power}", "share_charts", identifier(power), "", is_ally)
        )
