"""The pieces of a game of counters or blocks.

From the outside in, a block has: its state and the commands that routines send it; the face that all see once it has
fought; the mask; and then its own menu, its picture and its name. So nothing outside the mask shows what it is.
"""

from functools import partial

from scengen.art.chits import block_back_png, chit_of, chit_png
from scengen.board.hexes.sheet import COUNTER_SIZE
from scengen.ruleset.actions import Place
from scengen.ruleset.counter_game import Formation
from scengen.ruleset.ruleset import SOLITAIRE
from scengen.ruleset.wording import capitalised
from scengen.vassal.encoding import Trait
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import Expression, Own
from scengen.vassal.language.program import Program
from scengen.vassal.language.steps import Call, MoveTo, Press, Set, Steps, Vanish, when
from scengen.vassal.language.text import as_plain, identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import DISBANDED
from scengen.vassal.lower.counters import moving, supplying
from scengen.vassal.lower.counters import visiting as v
from scengen.vassal.lower.counters.ground import hex_under
from scengen.vassal.lower.facts import force_name, power_id
from scengen.vassal.lower.scripts.choices import CHOOSE_UNIT
from scengen.vassal.lower.scripts.running import BORROWED
from scengen.vassal.lower.target import Force, Target
from scengen.vassal.module.builder import Builder, Element
from scengen.vassal.module.counters import LAYER, MOVED
from scengen.vassal.module.furniture import blank_png
from scengen.vassal.module.menus import OBEY, PICKED, offer
from scengen.vassal.module.passing import traits_of

UNITS_LAYER = "units"
_PICK, _HEX_PICK = Own("Pick"), Own("HexPick")
_LOAD, _STORE, _CLEAR_TRAIL, _ORDERED = "load", "store", "clear_trail", "ordered"
_BADGES = ("", "moved", "moved", "picked", "out", "active", "out")


class Chits:
    def __init__(self, builder: Builder, target: Target) -> None:
        self._builder, self._target = builder, target
        self._program = self._behave()
        for unit in target.game.units:
            orders = [each for each in target.menus.by_unit[unit] if each.label != CHOOSE_UNIT]
            menu = builder.program("m")
            offer(menu, _PICK, orders, [Set(PICKED, _PICK), Press(_ORDERED)])
            builder.prototype(
                f"menu {identifier(unit)}", [*traits_of(target.game, "unit", unit), *menu.traits()]
            )

    def add(
        self, parent: Element, force: Force, space: str | None = None, formation: Formation | None = None
    ) -> None:
        game, rules = self._target.game, self._target.game.counters
        troop, key = rules.troops[force.unit], identifier(formation.key) if formation else ""
        start: dict[Own, str | int] = {
            s.AT: identifier(space) if space else "",
            v.LEVEL: formation.steps if formation else troop.steps,
        }
        marks = {
            **{s.KIND.code: "unit", s.POWER.code: power_id(force.power), LAYER: UNITS_LAYER},
            **{s.SIDE.code: identifier(game.side_of(force.power)) if force.power else s.NOBODY},
            **{s.FORCE.code: force.id, s.TYPE.code: identifier(force.unit), v.NAME.code: key or "none"},
            s.DOMAIN.code: game.units[force.unit].domain.value,
        }
        faces = [
            self._builder.image(
                f"chit-{key or force.id}-{level}.png",
                partial(chit_png, chit_of(game, force.unit, force.power, level, formation), COUNTER_SIZE),
            )
            if level >= rules.least_steps(force.unit)
            else ""
            for level in range(troop.steps + 1)
        ]
        parts = [
            *(self._program.own_trait(name, value) for name, value in start.items()),
            traits.markers(marks),
            traits.prototype("counter"),
            *self._hiding(force.power, faces),
            *traits_of(game, "power", force.power),
            traits.prototype(f"menu {identifier(force.unit)}"),
            traits.layer("Face", faces, v.LEVEL.code, first=0),
        ]
        name = capitalised(force_name(game, force)) + (f" {formation.name}" if formation else "")
        self._builder.slot(parent, key or force.id, as_plain(name), self._blank(), parts)

    def _blank(self) -> str:
        return self._builder.image("chit-blank.png", lambda: blank_png(COUNTER_SIZE))

    def _hiding(self, power: str | None, faces: list[str]) -> list[Trait]:
        game = self._target.game
        if not game.counters.is_hidden:
            return []
        friends = (seat for ally in game.allies(power) for seat in game.seats(ally)) if power else [SOLITAIRE]
        seats = list(dict.fromkeys(map(as_plain, friends)))
        colour = chit_of(game, next(iter(game.units)), power, 1).colour
        back = self._builder.image(
            f"back-of-{power_id(power)}.png", lambda: block_back_png(colour, COUNTER_SIZE)
        )
        return [
            traits.layer("Revealed", ["", *faces], v.SHOWN.code, first=0),
            traits.restricted(seats),
            traits.mask(back, self._blank(), as_plain(v.block_name(game, power)), seats),
        ]

    def _behave(self) -> Program:
        game, program = self._target.game, self._builder.program(shares_calls=True)
        for own, initial in ((v.USED, 0), (s.STATUS, v.Status.FRESH.value), (v.CUT, 0), (v.SHOWN, 0)):
            program.keeps(own, initial)
        known = {s.FORCE: s.WHAT_FORCE, v.NAME: v.ITS_NAME, **v.STATE}
        program.on_at_once(_LOAD, (Set(variable, own) for own, variable in known.items()))
        program.on_at_once(_STORE, (Set(own, variable) for own, variable in v.STATE.items()))
        program.on(
            v.VISIT,
            [Press(_LOAD), v.RUN_VISITOR, Press(_STORE)],
            when(v.IS_SENT.equals(1), MoveTo(s.BOARD, spots.X, spots.Y)),
            when(v.IS_SENT.equals(1) | v.IS_RESTED.equals(1), Press(_CLEAR_TRAIL)),
            when(s.IS_GONE.equals(1), Vanish()),
        )
        under, box = hex_under(game), Expression("CurrentZone")
        drop: Steps = [
            Set(moving.DROPPED_IN, under),
            Set(moving.DROPPED_ON, box),
            _visit(moving.JUDGE),
            v.FOLLOW_UP,
        ]
        # The map sends this after a scripted move too, but `At` is right by then.
        program.on(MOVED, when(under.differs(s.AT), drop))
        is_lent = any(isinstance(each, Place) and each.lasts == "round" for each in game.actions)
        if is_lent:
            program.keeps(BORROWED, 0)
        program.on(spots.BORN, Set(BORROWED, spots.IS_BORROWED) if is_lent else (), _visit(Call("be_born")))
        program.on(_ORDERED, _visit(OBEY))
        program.on(DISBANDED, Vanish())
        if game.counters.supply:
            program.on(supplying.ROLL_CALL, Set(supplying.CALLED, supplying.CALLED.plus(s.AT)))
        self._offer_to_all(program)
        corner = COUNTER_SIZE // 2 - 4
        badges = [name and self._builder.badge(name) for name in _BADGES]
        cut = self._builder.badge("cut")
        shown = [
            traits.layer("Mark", badges, s.STATUS.code, at=(-corner, -corner)),
            *[traits.layer("Supply", ["", cut], v.CUT.code, first=0, at=(corner, -corner))]
            * bool(game.counters.supply),
        ]
        trail = traits.trail(_CLEAR_TRAIL, "150,40,30")
        self._builder.prototype("counter", [*program.traits(), *traits_of(game, "game"), trail, *shown])
        return program

    def _offer_to_all(self, program: Program) -> None:
        """The enemy may use these too, so they are the same for every kind of unit."""
        menus = self._target.menus
        choices = [
            each
            for each in (*menus.land, *next(iter(menus.by_unit.values())))
            if each.routine.startswith("choose_")
        ]
        is_of_unit = _HEX_PICK.method("startsWith", "choose_unit")
        run: Steps = [
            Set(PICKED, _HEX_PICK),
            when(is_of_unit, Press(_ORDERED)),
            when(~is_of_unit, Set(s.HERE, s.AT), OBEY),
        ]
        offer(program, _HEX_PICK, [*menus.battle, *choices], when(s.AT.differs(""), run))


def _visit(visitor: Call) -> Steps:
    return [Set(v.VISITOR, str(visitor.routine)), Press(v.VISIT)]
