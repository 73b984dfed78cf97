"""Who holds each space, and the income that follows."""

from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import CapturedAs
from scengen.ruleset.conditions import Relation
from scengen.ruleset.mechanisms import Neutrals, Together
from scengen.vassal.language.expressions import Expression, Value, Variable, greatest, joined
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call, Set, Steps, Store, Tell, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Hook, Order, Target, ids, run

TAKER, LOSER, _GUNS = Variable("Taker", ""), Variable("Loser", ""), Variable("GunsTaken")
ACTOR_SIDE = Variable("ActorSide", "")
GIVE, SETTLE, COLLECT = Call("give"), Call("settle"), Call("collect")
DISBANDED, HOISTED = "disbanded", "hoisted"
QUOTA, SACRIFICED = Variable("Quota"), "sacrificed"
"""Of the units that get this command, so many leave the game."""


def give(power: Value) -> Steps:
    """The space `HERE`."""
    return [Set(TAKER, power), GIVE]


def pay(power: Value, amount: Expression | int) -> Steps:
    return Store(s.CASH, power, greatest(0, s.CASH[power] - amount))


def holds_capital(power: Value) -> Expression:
    return s.CAPITAL_OF[power].equals("") | s.OWNER[s.CAPITAL_OF[power]].equals(power)


def neutral_fee(game: Ruleset) -> int:
    neutrals = game.mechanism(Neutrals)
    return neutrals.fee if neutrals else 0


def relation(power: Value, other: Value) -> Expression:
    """A neutral counts as at war with all."""
    return s.RELATION[joined(power, "_with_", other)]


def kind_of_relation(power: Value, other: Value) -> Expression:
    """In a game that has kinds of its own."""
    return s.RELATION_KIND[joined(power, "_with_", other)]


def powers_in(game: Ruleset, wanted: Relation, power: Value, *, with_neutrals: bool = False) -> Expression:
    """A pattern of the powers that stand in this relation to one at the moment."""
    others = (relation(power, key).equals(wanted).then(f"|{key}", "") for key in ids(game.powers))
    return joined(s.NOBODY if with_neutrals else "none", *others)


def movers_at(game: Ruleset, space: Variable) -> Pieces:
    """The units whose turn it is."""
    units = s.units_at(space)
    return units.matching(s.POWER, s.MOVERS) if game.mechanism(Together) else units.where(s.POWER, s.ACTOR)


def enemies_at(space: Variable, side: Variable) -> Pieces:
    return s.units_at(space).unless(s.SIDE, side)


def lower(target: Target) -> None:
    game = target.game
    target.define(
        "give",
        change_owner(),
        Tell(s.ON_BOARD.where(s.KIND, "flag").where(s.SPACE, s.HERE), HOISTED),
        say("<b>{}</b> now belongs to {}.", s.SPACE_NAME[s.HERE], s.POWER_NAME[TAKER]),
    )
    target.define("give_by_hand", give(s.CHOICE))
    orders = giving_orders(game)
    target.menus.land += orders
    for zone in filter(game.owner, game.map.sea_zones):
        target.menus.by_space[zone] += orders

    invaders = movers_at(game, s.HERE).where(s.DOMAIN, "land").where(s.FIGHTS, 1)
    is_foreign = s.IS_SEA[s.HERE].equals(0) & relation(s.ACTOR, s.OWNER[s.HERE]).equals("war")
    is_won = invaders.exist() & ~enemies_at(s.HERE, ACTOR_SIDE).where(s.FIGHTS, 1).exist()
    target.define(
        "settle",
        when(s.AUTOMATION.equals("on"), when(is_foreign & is_won, _conquer(target)), run(Hook.SETTLE)),
    )
    define_collecting(target)


def change_owner() -> Steps:
    """The space `HERE` and its value go to `TAKER`. Its former owner is left in `LOSER`."""
    return [
        Set(LOSER, s.OWNER[s.HERE]),
        count_value(LOSER, -1),
        count_value(TAKER, 1),
        Store(s.OWNER, s.HERE, TAKER),
    ]


def giving_orders(game: Ruleset) -> list[Order]:
    owners = {identifier(power): power for power in game.powers} | {s.NOBODY: "nobody"}
    return [Order(f"Give to {name}", "give_by_hand", key, "Control") for key, name in owners.items()]


def define_collecting(target: Target) -> None:
    target.define(
        "collect",
        Set(s.AMOUNT, s.INCOME[s.WHO]),
        run(Hook.COLLECT),
        () if target.game.counter_game else Set(s.AMOUNT, holds_capital(s.WHO).then(s.AMOUNT, 0)),
        Store(s.CASH, s.WHO, greatest(0, s.CASH[s.WHO] + s.AMOUNT)),
        say("{} collects {}, and has {}.", s.POWER_NAME[s.WHO], s.AMOUNT, s.CASH[s.WHO]),
        run(Hook.COLLECTED),
    )


def count_value(power: Variable, sign: int) -> Steps:
    """A sea zone pays only its first owner."""
    value, is_land = s.VALUE[s.HERE] * sign, s.IS_SEA[s.HERE].equals(0)
    return [
        when(is_land | s.FIRST_OWNER[s.HERE].equals(power), Store(s.INCOME, power, s.INCOME[power] + value)),
        when(is_land, Store(s.LAND_VALUE, power, s.LAND_VALUE[power] + value)),
    ]


def _conquer(target: Target) -> Call:
    game, first = target.game, s.FIRST_OWNER[s.HERE]
    fee = neutral_fee(game)
    is_liberated = s.SIDE_OF[first].equals(ACTOR_SIDE) & (
        holds_capital(first) | s.SEAT_OF[s.HERE].equals(first)
    )
    seat = s.SEAT_OF[s.HERE]
    return target.define(
        "conquer",
        when(s.OWNER[s.HERE].equals(s.NOBODY), pay(s.ACTOR, fee), say("The fee for a neutral is {}.", fee))
        if fee
        else (),
        when(
            seat.differs(s.NOBODY) & seat.equals(s.OWNER[s.HERE]),
            say("{} seizes the treasury of {}: {}.", s.POWER_NAME[s.ACTOR], s.POWER_NAME[seat], s.CASH[seat]),
            Store(s.CASH, s.ACTOR, s.CASH[s.ACTOR] + s.CASH[seat]),
            Store(s.CASH, seat, 0),
        ),
        [Set(TAKER, is_liberated.then(first, s.ACTOR)), run(Hook.TAKING), GIVE],
        Set(s.CONQUERED, s.CONQUERED.including(s.HERE)),
        [_take(game, name, unit.fate) for name, unit in game.units.items() if unit.fate],
        run(Hook.TAKEN),
    )


def _take(game: Ruleset, name: str, fate: str) -> Steps:
    units = enemies_at(s.HERE, ACTOR_SIDE).where(s.TYPE, identifier(name))
    changed = game.units[name].ability(CapturedAs)
    captured = spots.make(
        joined(TAKER, "_0_", identifier(changed.unit if changed else name)), s.HERE, _GUNS, spent=s.ALL_SPENT
    )
    return when(
        units.exist(),
        Set(_GUNS, units.count()),
        Tell(units, DISBANDED),
        captured if fate == "captured" else (),
    )
