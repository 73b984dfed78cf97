"""The purchase window. Bought units wait in it until the placement phase."""

from scengen.vassal.language.expressions import (
    Expression,
    ListVariable,
    Lookup,
    Variable,
    greatest,
    joined,
    listing,
)
from scengen.vassal.language.steps import Call, Hotkey, Set, Steps, Store, as_long_as, for_each, say, when
from scengen.vassal.lower import guiding
from scengen.vassal.lower import state as s
from scengen.vassal.lower.buying import CHECK_SITE, QUOTE, new_unit, transaction
from scengen.vassal.lower.control import pay
from scengen.vassal.lower.facts import counted
from scengen.vassal.lower.target import REFUSE, Hook, Order, Target, fault, ids, if_no_fault, run

WAITING = Lookup("Waiting")
"""By power: a unit's id for each that it has bought and not placed."""
ASKING = Lookup("Asking")
"""By unit: what the acting power would pay, or 0 if it cannot buy one."""
SITE = Variable("PlacingIn", "")
TILE_CLICKED, GIVE_BACK, PLACE_ALL = Call("tile_clicked"), Call("give_back"), Call("place_all_at_site")
QUOTE_ALL = Call("quote_all")
_NEW, _KINDS = ListVariable("BoughtThisTurn"), ListVariable("KindsToPlace")
_PAID, _PLACED, _MOST = Variable("Paid"), Variable("Placed"), Variable("MostToPlace")
_EACH, _LAST = Variable("EachOnSale", ""), Variable("LastPlaced", "")
_ONE = Expression("1")
_EVERY_ONE = 400


def on_sale(target: Target) -> list[str]:
    game = target.game
    return [unit for unit in game.units if any(game.price(power, unit) for power in game.powers)]


def _quote(unit: Variable) -> Steps:
    return [
        Set(s.WHO, s.ACTOR),
        Set(s.WHAT, unit),
        Set(s.IS_MINOR, 0),
        QUOTE,
        Set(s.PRICE, greatest(1, s.PRICE)),
    ]


def lower(target: Target) -> None:
    units, waiting = ids(on_sale(target)), WAITING.listing(s.ACTOR)
    target.fill(WAITING, dict.fromkeys((*ids(target.game.powers), s.NOBODY), ""))
    target.fill(ASKING, dict.fromkeys(units, 0))
    ask: Steps = [Set(s.FAULT, ""), _quote(_EACH), Store(ASKING, _EACH, s.FAULT.equals("").then(s.PRICE, 0))]
    target.define("quote_all", for_each(_EACH, listing(units), ask))
    order = transaction(
        checks=[
            _quote(s.CHOICE),
            fault(s.PHASE.differs(s.PURCHASE), "Units are bought in the Purchase phase."),
            run(Hook.AFFORD),
        ],
        price=s.PRICE,
        done=[
            Store(WAITING, s.ACTOR, waiting.plus(s.WHAT)),
            Set(_NEW, _NEW.plus(joined(s.WHAT, "=", s.PRICE))),
            run(Hook.PAID),
        ],
        report=counted(_ONE, s.WHAT_FORCE),
    )
    is_placing = s.PHASE.equals(s.PLACEMENT)
    place_one: Steps = [Set(s.HERE, SITE), Set(_MOST, 1), _place(target)]
    target.define(
        "tile_clicked",
        when(is_placing, place_one),
        when(~is_placing, target.define("order_unit", order), QUOTE_ALL),
    )
    _give_back(target)
    show = Hotkey(guiding.showing(s.SHOP))
    target.define("choose_site", Set(SITE, s.HERE), show)
    target.define("place_all_at_site", Set(s.HERE, SITE), Call("place_all"))
    for menu in (target.menus.land, target.menus.sea):
        menu += [
            Order("Place all bought units here", "place_all", shortcut="Ctrl+P"),
            Order("Place some bought units here", "choose_site", shortcut="Ctrl+L"),
        ]
    target.hook(
        Hook.PHASE_START,
        when(s.PHASE.equals(s.PURCHASE), QUOTE_ALL, show),
        when(
            is_placing, Set(SITE, guiding.HOME[s.ACTOR]), when(waiting.differs(""), guiding.LOOK_HOME, show)
        ),
    )
    left_over = say("~{} keeps what it has not placed until its next turn.", s.POWER_NAME[s.ACTOR])
    target.hook(
        Hook.PHASE_END,
        Set(_NEW, ""),
        Hotkey(guiding.hiding(s.SHOP)),
        when(is_placing & waiting.differs(""), left_over),
    )


def _give_back(target: Target) -> None:
    """At the price that was paid, which research may have changed since."""
    entry, waiting = joined("[", s.CHOICE, "="), WAITING.listing(s.ACTOR)
    onward = _NEW.method("substring", _NEW.method("indexOf", entry))
    is_new = _NEW.method("contains", entry)
    target.define(
        "give_back",
        when(~is_new, say("~Refused: none of those was bought in this phase.")),
        when(
            is_new,
            [Set(_PAID, onward), Set(_PAID, _PAID.before("]")), Set(_PAID, _PAID.after("="))],
            Set(_NEW, _NEW.without_one(joined(s.CHOICE, "=", _PAID))),
            Store(WAITING, s.ACTOR, waiting.without_one(s.CHOICE)),
            Store(s.CASH, s.ACTOR, s.CASH[s.ACTOR] + _PAID),
            run(Hook.REFUNDED),
            say(
                "{} gives back {}, and has {}.",
                s.POWER_NAME[s.ACTOR],
                counted(_ONE, joined(s.ACTOR, "_0_", s.CHOICE)),
                s.CASH[s.ACTOR],
            ),
        ),
    )


def _place(target: Target) -> Call:
    """Up to `_MOST` of the kind `CHOICE`, in the space `HERE`."""
    waiting = WAITING.listing(s.ACTOR)
    fits = s.DOMAIN_OF[s.CHOICE].equals("sea").then(1, 0).equals(s.IS_SEA[s.HERE])
    # A minor nation has no part in its controller's discounts, and only the site shows whose a unit is.
    surcharge = greatest(0, s.PRICE - _PAID)
    check = target.define(
        "check_placement",
        [_quote(s.CHOICE), Set(_PAID, s.PRICE), Set(s.FAULT, "")],
        fault(s.PHASE.differs(s.PLACEMENT), "Units are placed in the Placement phase."),
        if_no_fault(CHECK_SITE),
        when(s.PURCHASE_CHECKS.equals("off"), Set(s.FAULT, "")),
        fault(~fits, "Ships are placed at sea, and other units on land."),
        fault(s.CASH[s.ACTOR] < surcharge, "It costs {} more there.", surcharge),
    )
    put: Steps = [
        when(surcharge > 0, say("It costs {} more there.", surcharge), pay(s.ACTOR, surcharge)),
        [Store(WAITING, s.ACTOR, waiting.without_one(s.CHOICE)), Set(_PLACED, _PLACED + 1)],
        [Set(_LAST, s.WHAT_FORCE), new_unit(target)],
    ]
    place = target.define(
        "place",
        [Set(_PLACED, 0), Set(s.FAULT, ""), fault(~waiting.holds(s.CHOICE), "None of those is waiting.")],
        as_long_as(s.FAULT.equals("") & waiting.holds(s.CHOICE) & (_PLACED < _MOST), check, if_no_fault(put)),
        when(_PLACED > 0, say("Placed in {}: {}.", s.SPACE_NAME[s.HERE], counted(_PLACED, _LAST))),
        REFUSE,
    )
    target.define(
        "place_all",
        [Set(_KINDS, waiting), Set(_MOST, _EVERY_ONE), when(waiting.equals(""), say("~Nothing is waiting."))],
        as_long_as(
            _KINDS.differs(""),
            [Set(s.CHOICE, _KINDS.first()), Set(_KINDS, _KINDS.without(s.CHOICE))],
            when(fits, place),
        ),
    )
    return place
