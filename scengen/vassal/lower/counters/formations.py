"""Named counters: where they wait, how they arrive, and the further set-ups."""

from scengen.board import Layout
from scengen.board.hexes.sheet import WAITING, place_in
from scengen.board.shapes import Pixel
from scengen.ruleset import Ruleset
from scengen.vassal.language.expressions import Lookup, Variable, joined
from scengen.vassal.language.steps import Set, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import relation
from scengen.vassal.lower.counters.visiting import (
    IS_SENT,
    ITS_NAME,
    NAME,
    UNITS,
    called,
    find_foes,
    foes_at,
    send_to,
    visit,
)
from scengen.vassal.lower.target import Order, Target

_START, _BENCH = Lookup("Start", ""), Lookup("Bench")
_SETUP, _GOAL = Variable("Setup", ""), Variable("Goal", "")


def benches(game: Ruleset, layout: Layout) -> dict[str, Pixel]:
    """Where each named counter lies while it is not in play. Those that arrive come first, in their order."""
    formations = game.counters.formations
    order = sorted(formations, key=lambda key: (not formations[key].arrives, formations[key].arrives or 0))
    box = layout.boxes.get(WAITING)
    return {
        key: place_in(box, index) if box else (40 + 10 * (index % 50), 40) for index, key in enumerate(order)
    }


def lower(target: Target) -> None:
    game, rules = target.game, target.game.counters
    is_closed = foes_at(_GOAL).exist() | (
        s.OWNER[_GOAL].differs(s.NOBODY) & relation(s.WHO, s.OWNER[_GOAL]).differs("alliance")
    )
    arrive = target.define(
        "arrive",
        [
            find_foes(game, s.WHO),
            when(is_closed & s.CAPITAL_OF[s.WHO].differs(""), Set(_GOAL, s.CAPITAL_OF[s.WHO])),
        ],
        when(
            is_closed, say("~{} has nowhere to arrive. Bring it on by hand when it may come.", called(game))
        ),
        when(~is_closed, send_to(_GOAL), say("{} arrives in {}.", called(game), s.SPACE_NAME[s.HERE])),
    )
    target.define(
        "enter", Set(_GOAL, s.HERE), visit(UNITS.where(NAME, spots.ENTRANT).where(s.AT, ""), arrive)
    )
    if not rules.setups:
        return
    target.fill(
        _BENCH, {identifier(key): spots.packed([at]) for key, at in benches(game, target.layout).items()}
    )
    place = _START[joined(_SETUP, "_", ITS_NAME)]
    set_up = target.define(
        "go_to_start",
        when(place.differs(""), send_to(place)),
        when(place.equals(""), Set(s.HERE, ""), spots.go_to(_BENCH[ITS_NAME]), Set(IS_SENT, 1)),
    )
    usual = {key: each.space for key, each in rules.formations.items() if each.space and not each.arrives}
    for number, (title, places) in enumerate([("the usual one", usual), *rules.setups.items()]):
        target.fill(
            _START, {f"n{number}_{identifier(key)}": identifier(space) for key, space in places.items()}
        )
        target.define(
            f"set_up_{number}",
            when(s.ACTOR.differs(s.NOBODY), say("~Refused: the game has started.")),
            when(
                s.ACTOR.equals(s.NOBODY),
                [Set(_SETUP, f"n{number}"), visit(UNITS.unless(NAME, "none"), set_up)],
                say("!<b>The set-up is: {}.</b>", title),
            ),
        )
        target.menus.options.append(Order(f"Set up: {title}", f"set_up_{number}"))
    target.enforce("hex.setups")
