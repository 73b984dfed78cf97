"""Minefields: guns that float, and fire at the ships that pass."""

from scengen.ruleset.declarations import Phase
from scengen.ruleset.mechanisms import Mines, MineWork
from scengen.ruleset.wording import a
from scengen.triplea.attachment import joined
from scengen.triplea.lower.buttons import OFFERS
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target

ROLE = "minefield"
_STEP = "Mines"
_WHOLE_STACK = "Every ship of that kind in the zone loses its move, not only the one that did the work."


def lower(target: Target, rules: Mines) -> None:
    tooltip = f"Each enemy ship that enters is sunk on {rules.sinks_on} or less."
    field = target.pieces.create(
        Piece("minefield", target.everyone, picture="mine", role=ROLE, tooltip=tooltip),
        isSea=True,
        isInfrastructure=True,
        isAAforFlyOverOnly=True,
        typeAA="mine",
        attackAA=rules.sinks_on,
        attackAAmaxDieSides=6,
        maxAAattacks=-1,
    )
    # The engine refuses an empty list, and a field never moves.
    target.pieces.options(field).set(targetsAA=joined(target.pieces.types(rules.endangered)) or field)
    target.document.switch_on(
        "Always on AA",
        "Force AA Attacks For Last Step Of Fly Over",
        "Ignore Transport In Movement",  # or 1.9 lets a field block non-combat moves
    )
    if rules.laying:
        _offer(target, field, rules.laying, lays=True)
    if rules.sweeping:
        _offer(target, field, rules.sweeping, lays=False)
    _state(target, rules)


def _offer(target: Target, field: str, work: MineWork, *, lays: bool) -> None:
    game, logic, steps = target.game, target.logic, target.steps
    ships = target.pieces.types(work.by)
    stopper = target.movement_stopper("laying mines" if lays else "sweeping mines", ships, at_sea=True)
    bonus_steps = [
        steps.bonus_movement_step(move)
        for phase in ("CombatMove", "NonCombatMove")
        for move in target.phase(phase)
    ]
    # One dialog in a turn is better than two, but offers come before an early income.
    kind = (
        OFFERS
        if any(each.offer for each in game.events.values()) and game.phases[0] is not Phase.INCOME
        else _STEP
    )
    for power in game.turn_order if kind == _STEP else ():
        _add_mine_step(target, power)
    starts, ends = before(bonus_steps), after(target.phase("NonCombatMove"))
    for zone in game.map.sea_zones:
        busy = logic.switch(f"{stopper} in {zone}")
        occupy = logic.routine(f"{stopper} in {zone}", logic.turn(busy))
        logic.trigger(f"{stopper} in {zone}", starts, busy, target.drop(stopper, zone))
        logic.trigger(f"{stopper} done", ends, busy, logic.turn(busy, on=False))
        label = f"{'Lay' if lays else 'Sweep'} mines in {zone}"
        key = target.texts.action(label, f"It takes the whole turn of {a(' or '.join(work.by))} there.")
        for power in game.turn_order:
            condition, effect = _work(target, field, power, zone, lays=lays)
            able = logic.each(target.buttons.is_time_for(kind), target.has([power], [zone], ships), condition)
            logic.button(key, target.player(power), able, [effect, occupy], {"costPU": work.cost})
    target.sweep_up(stopper, bonus_steps)


def _work(target: Target, field: str, power: str, zone: str, *, lays: bool) -> tuple[str, Routine]:
    logic, place = target.logic, f"1:{target.space(zone)}:{field}"
    if lays:
        effect = logic.routine(f"{power} mines {zone}", {"players": target.player(power), "placement": place})
        return logic.none_of(target.has(target.game.allies(power), [zone], [field])), effect
    enemies = target.game.enemies(power)
    effect = logic.routine(
        f"{power} sweeps {zone}", {"players": joined(target.players(enemies)), "removeUnits": place}
    )
    return target.has(enemies, [zone], [field]), effect


def _add_mine_step(target: Target, power: str) -> None:
    player = target.player(power)
    for purchase in target.phase("Purchase", power)[:1]:
        name = f"{purchase.get('name', '').removesuffix('Purchase')}MinesUserActions"
        if not target.steps.of(player, name):
            purchase.addprevious(target.buttons.step(name, _STEP, player))


def _state(target: Target, rules: Mines) -> None:
    target.approximate("mines.laying", f"Lay them before you buy. {_WHOLE_STACK}")
    target.approximate("mines.sweeping", f"Sweep them before you buy. {_WHOLE_STACK}")
    target.approximate(
        "mines.strike",
        "One die is rolled for each ship, and their owner picks which sink. An enemy field also keeps new ships out "
        "of its zone, and ships may sail past lone enemy transports.",
    )
    target.enforce("mines.submarines", "mines.charts")
    if rules.charts:
        target.approximate(
            "mines.charts", "Charts are always shared: allies never roll, and every field is visible."
        )
