"""Prices, the checks of a site, and the command that buys a unit and places it at once."""

from scengen.ruleset.abilities import Produces
from scengen.ruleset.buildings import Factories
from scengen.ruleset.geography import Domain
from scengen.ruleset.realms import Levies
from scengen.vassal.language.expressions import ALWAYS, Expression, Lookup, Variable, greatest, joined
from scengen.vassal.language.steps import Call, Set, Steps, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import ACTOR_SIDE, enemies_at, holds_capital, pay
from scengen.vassal.lower.target import REFUSE, Hook, Order, Target, fault, ids, if_no_fault, run

PRICES = Lookup("Price", 0)
_SHORE, _BEST_FAULT, _FOUND = Variable("Shore", ""), Variable("BestFault", ""), Variable("Found", "")
QUOTE, CHECK_SITE = Call("quote"), Call("check_site")
NOT_BEGUN = "Start the game first."


def transaction(
    *, checks: Steps, price: Expression | int, done: Steps, report: Expression, needs_capital: bool = True
) -> Steps:
    """The acting power pays, unless a check finds a fault. With purchase checks off, only money is checked."""
    return [
        Set(s.FAULT, ""),
        checks,
        fault(~holds_capital(s.ACTOR), "{} has lost its capital.", s.POWER_NAME[s.ACTOR])
        if needs_capital
        else (),
        when(s.PURCHASE_CHECKS.equals("off"), Set(s.FAULT, "")),
        fault(s.ACTOR.equals(s.NOBODY), NOT_BEGUN),
        Set(s.PRICE, price),
        fault(
            s.CASH[s.ACTOR] < s.PRICE,
            "It costs {}, and {} has {}.",
            s.PRICE,
            s.POWER_NAME[s.ACTOR],
            s.CASH[s.ACTOR],
        ),
        REFUSE,
        if_no_fault(
            pay(s.ACTOR, s.PRICE),
            say(
                "{} pays {} for {}, and has {} left.", s.POWER_NAME[s.ACTOR], s.PRICE, report, s.CASH[s.ACTOR]
            ),
            done,
        ),
    ]


def new_unit(target: Target) -> Steps:
    spent = 0 if target.game.new_units_move else s.ALL_SPENT
    return [spots.make(s.WHAT_FORCE, s.HERE, spent=spent), run(Hook.PURCHASED)]


def check_held(space: Variable, must_wait: Expression = ALWAYS) -> Steps:
    return [
        fault(
            s.OWNER[space].differs(s.ACTOR),
            "{} does not hold {}.",
            s.POWER_NAME[s.ACTOR],
            s.SPACE_NAME[space],
        ),
        fault(must_wait & s.CONQUERED.holds(space), "{} was taken in this turn.", s.SPACE_NAME[space]),
    ]


def fill_prices(target: Target) -> dict[tuple[str, str], int]:
    game = target.game
    prices = {(power, unit): game.price(power, unit) or 0 for power in game.powers for unit in game.units}
    target.fill(
        PRICES, {f"{identifier(power)}_{identifier(unit)}": cost for (power, unit), cost in prices.items()}
    )
    return prices


def lower(target: Target) -> None:
    game, prices = target.game, fill_prices(target)
    levying = ids(each.power for each in game.every(Levies))
    check_source = target.define(
        "check_source",
        Set(s.IS_MINOR, 0),
        check_held(s.SOURCE, ~s.ACTOR.among(levying)),
        run(Hook.CHECK_PURCHASE),
    )
    if not (game.is_imported or game.mechanism(Factories) or game.units_with(Produces) or game.every(Levies)):
        target.hook(Hook.CHECK_PURCHASE, fault(ALWAYS, "This game has no factories."))
    quote = target.define(
        "quote",
        Set(s.PRICE, PRICES[joined(s.ACTOR, "_", s.WHAT)]),
        fault(s.PRICE.equals(0), "{} cannot buy that.", s.POWER_NAME[s.ACTOR]),
        run(Hook.PRICE),
        Set(s.WHAT_FORCE, joined(s.ACTOR, "_", s.IS_MINOR, "_", s.WHAT)),
    )
    checks = target.define(
        "check_site",
        [Set(s.WHO, s.ACTOR), Set(s.WHAT, s.CHOICE), Set(s.SOURCE, s.HERE)],
        when(s.IS_SEA[s.HERE].equals(0), check_source),
        when(s.IS_SEA[s.HERE].equals(1), _find_port(target, check_source)),
        quote,
    )
    done = [run(Hook.PAID), new_unit(target)]
    report = joined(s.FORCE_NAME[s.WHAT_FORCE], " in ", s.SPACE_NAME[s.HERE])
    target.define(
        "buy",
        transaction(checks=[checks, run(Hook.AFFORD)], price=greatest(1, s.PRICE), done=done, report=report),
    )
    for name, unit in game.units.items():
        if costs := {cost for (_, each), cost in prices.items() if each == name and cost}:
            label = f"Buy {name} ({min(costs)})" if len(costs) == 1 else f"Buy {name}"
            menu = target.menus.sea if unit.domain is Domain.SEA else target.menus.land
            menu.append(Order(label, "buy", identifier(name), "Buy and place at once"))
    for mode, label in (("refuse", "on"), ("off", "off")):
        target.define(
            f"purchase_checks_{label}", Set(s.PURCHASE_CHECKS, mode), say("Purchase checks: {}.", label)
        )
        target.menus.settings.append(Order(f"Purchase checks: {label}", f"purchase_checks_{label}"))


def _find_port(target: Target, check_source: Call) -> Call:
    """The first of the power's shores that can launch the ship. Failing that, the fault of one that it holds."""
    try_shore: Steps = [
        [Set(s.FAULT, ""), Set(s.SOURCE, _SHORE), check_source],
        if_no_fault(Set(_FOUND, _SHORE)),
        when(s.FAULT.differs("") & ~_BEST_FAULT.method("contains", "base"), Set(_BEST_FAULT, s.FAULT)),
    ]
    is_candidate = _FOUND.equals("") & s.IS_SEA[_SHORE].equals(0) & s.OWNER[_SHORE].equals(s.ACTOR)
    return target.define(
        "find_port",
        [Set(_FOUND, ""), Set(s.IS_MINOR, 0), Set(_BEST_FAULT, "It holds no shore of that sea zone.")],
        for_each(_SHORE, s.NEIGHBOURS[s.HERE], when(is_candidate, try_shore)),
        Set(s.FAULT, _FOUND.equals("").then(_BEST_FAULT, "")),
        fault(enemies_at(s.HERE, ACTOR_SIDE).exist(), "There are enemy units there."),
    )
