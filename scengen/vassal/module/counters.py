"""The pieces that are units."""

from collections.abc import Mapping

from scengen import art
from scengen.art.choosing import unit_badge, unit_picture
from scengen.board import palette
from scengen.ruleset.abilities import LandsOnCarriers, TakesHits, Transports
from scengen.ruleset.declarations import Unit
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Minors, ShortBattles
from scengen.ruleset.wording import capitalised
from scengen.vassal.encoding import Trait
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import Own, Variable
from scengen.vassal.language.program import Program
from scengen.vassal.language.steps import Call, MoveTo, Press, Set, Steps, Vanish, as_long_as, when
from scengen.vassal.language.text import as_plain, identifier
from scengen.vassal.lower import armies, battle, carrying, guiding, moving, spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import DISBANDED, QUOTA, SACRIFICED
from scengen.vassal.lower.facts import force_name, power_id
from scengen.vassal.lower.scripts.running import BORROWED
from scengen.vassal.lower.target import Force, Order, Target
from scengen.vassal.lower.units.moving import MENDED
from scengen.vassal.module.builder import Builder, Element
from scengen.vassal.module.menus import add_menu
from scengen.vassal.module.passing import traits_of

MOVED = "moved"
LAYER = "Layer"
_MANY, _USED, _FROM, _STAMP, _PICK = map(Own, ("Many", "Used", "From", "Stamp", "Pick"))
OWN_PROPERTIES = (
    *(
        each.code
        for each in (*vars(s).values(), _MANY, _USED, _FROM, _STAMP, _PICK, BORROWED)
        if isinstance(each, Own)
    ),
    *(LAYER, "Nation", "Worth"),
)
_CLEAR_TRAIL = "clear_trail"
ForeignPictures = Mapping[tuple[str | None, str], bytes]
"""An imported map's own picture of each power's units."""


class Counters:
    def __init__(self, builder: Builder, target: Target, pictures: ForeignPictures) -> None:
        self._builder = builder
        self._target = target
        self._pictures = pictures
        self._programs = {unit: self._define(unit) for unit in target.game.units}
        target.define("remove_unit", Set(s.IS_GONE, 1))
        target.define(
            "introduce",
            [Set(s.WHAT, s.FORCE_TYPE[s.WHAT_FORCE]), Set(s.WHO, s.FORCE_POWER[s.WHAT_FORCE])],
            [Set(s.WHO_SIDE, s.SIDE_OF[s.WHO]), Set(s.IS_MINOR, s.FORCE_IS_MINOR[s.WHAT_FORCE])],
            Set(s.IS_GONE, 0),
        )

    def add(
        self, parent: Element, force: Force, space: str | None = None, slot: int = -1, many: int = 1
    ) -> None:
        game = self._target.game
        start: dict[Own, str | int] = {
            s.AT: identifier(space) if space else "",
            s.SLOT: slot,
            _MANY: _count_label(many),
        }
        marks = {
            s.FORCE.code: force.id,
            LAYER: force.id,
            s.POWER.code: power_id(force.power),
            s.SIDE.code: identifier(game.side_of(force.power)) if force.power else s.NOBODY,
            "Nation": as_plain(force.power or "Neutral"),
        }
        own = [self._programs[force.unit].own_trait(name, value) for name, value in start.items()]
        # What filters read stands outermost, where the engine looks first.
        parts = [
            *own,
            traits.markers(marks),
            *traits_of(game, "power", force.power),
            traits.prototype(f"unit {identifier(force.unit)}"),
        ]
        name = as_plain(capitalised(force_name(game, force)))
        self._builder.slot(parent, force.id, name, self.image(force), parts)

    def image(self, force: Force) -> str:
        unit = self._target.game.units[force.unit].figures(force.power)
        stats = f"{unit.attack}-{unit.defence}-{unit.move}"
        return self._builder.image(f"unit-{force.id}.png", lambda: self._picture(force, stats))

    def _picture(self, force: Force, stats: str) -> bytes:
        game = self._target.game
        picture = unit_picture(game, force.unit, force.power)
        is_own = force.power in game.units[force.unit].look.national
        if not is_own and (foreign := self._pictures.get((force.power, force.unit))):
            return foreign
        colour = game.colour(force.power) if force.power else palette.NEUTRAL_LAND
        if force.is_minor:
            colour = game.required(Minors).colour
        return art.counter_png(
            picture,
            colour,
            stats,
            size=self._target.layout.unit_size,
            badge=unit_badge(game, force.unit, force.power),
        )

    def _define(self, name: str) -> Program:
        game = self._target.game
        unit, program = game.units[name], self._builder.program(shares_calls=True)
        for own, initial in ((_USED, 0), (_FROM, ""), (_STAMP, -1), (BORROWED, 0), (s.STATUS, s.FRESH)):
            program.keeps(own, initial)
        _behave(program)
        orders = [*self._target.menus.by_unit[name], Order("Remove", "remove_unit", shortcut="Ctrl+D")]
        finish = [Set(_USED, s.SPENT), when(s.IS_GONE.equals(1), _leave())]
        add_menu(program, _PICK, orders, [_introduce(), Set(s.HERE, s.AT)], finish)
        half = self._target.layout.unit_size // 2
        shown = [
            traits.label(
                f"${_MANY.code}$", size=14, colour="255,255,255", ground="30,30,30", at=(half - 7, 8 - half)
            )
        ]
        badges = ["", self._builder.badge("moved"), self._builder.badge("out")]
        shown.append(traits.layer("Mark", badges, s.STATUS.code, at=(6 - half, 6 - half)))
        rest: list[Steps] = [Set(s.STATUS, s.FRESH), Press(_CLEAR_TRAIL)]
        if sturdy := unit.ability(TakesHits):
            program.keeps(s.HURT, 0)
            program.on("Ctrl+J", Set(s.HURT, (s.HURT + 1) % sturdy.count), menu="Mark or mend a hit")
            can_absorb = (QUOTA > 0) & (sturdy.count - 1 > s.HURT)
            program.on(
                armies.ABSORBED, as_long_as(can_absorb, Set(s.HURT, s.HURT + 1), Set(QUOTA, QUOTA - 1))
            )
            shown.append(traits.layer("Damage", ["", self._builder.badge("hit")], s.HURT.code, first=0))
            if name in game.mended_at_bases:
                program.on(MENDED, Set(s.HURT, 0))
            else:
                rest.append(Set(s.HURT, 0))
        program.on(guiding.RESTED, rest)
        _follow(program, unit)
        if unit.domain is not Domain.LAND or name in game.mended_at_bases or game.mechanism(ShortBattles):
            program.on(carrying.ROLL_CALL, Set(carrying.VISITED, carrying.VISITED.including(s.AT)))
        marks: dict[str, str | int] = {
            s.KIND.code: "unit",
            s.TYPE.code: identifier(name),
            s.DOMAIN.code: unit.domain.value,
            s.FIGHTS.code: int(not unit.fate),
            s.SIZE.code: unit.size if unit.domain is Domain.LAND else 0,
            s.CAPACITY.code: hold.room if (hold := unit.ability(Transports)) else 0,
            "Worth": unit.cost or 0,
        }
        parts: list[Trait] = [
            traits.markers(marks),
            *traits_of(game, "game"),
            *traits_of(game, "unit", name),
            traits.trail(_CLEAR_TRAIL, "255,236,120"),
            *shown,
            *program.traits(),
        ]
        self._builder.prototype(f"unit {identifier(name)}", parts)
        return program


def _count_label(count: int) -> str:
    return str(count) if count > 1 else ""


def _behave(program: Program) -> None:
    """The map sends `MOVED` after a scripted move too, but `At` is right by then."""
    drag = [
        _introduce(),
        [Set(s.ORIGIN, s.AT), Set(s.HERE, s.SPACE)],
        when(s.ORIGIN.differs(""), moving.CHECK),
        when(s.ORIGIN.equals(""), Set(_FROM, s.HERE)),
        [Set(_USED, s.SPENT), Set(spots.DESTINATION, s.HERE)],
        when(s.ORIGIN.differs("") & s.ORIGIN.differs(s.HERE), Set(s.STATUS, s.HAS_MOVED)),
        _settle_in(),
        when(s.STATUS.equals(s.FRESH), Press(_CLEAR_TRAIL)),
        when(s.ORIGIN.differs(""), _recount(s.ORIGIN)),
        when(s.IS_GONE.equals(1), _leave(moving.ARRIVE)),
        when(s.IS_GONE.equals(0), moving.ARRIVE),
    ]
    program.on(MOVED, when(s.SPACE.differs("") & s.SPACE.differs(s.AT), drag))
    fresh = [Set(_STAMP, s.TURN_NUMBER), Set(_USED, spots.NEW_SPENT), Set(BORROWED, spots.IS_BORROWED)]
    program.on(spots.BORN, fresh, Set(_FROM, spots.DESTINATION), _settle_in())
    program.on(spots.COUNTED, Set(_MANY, (spots.HOW_MANY > 1).then(spots.HOW_MANY, "")))
    program.on(battle.ENLIST, Set(battle.ENLISTED, battle.ENLISTED.plus(s.FORCE)))
    program.on(spots.TIDIED, spots.back_to_slot())
    program.on(DISBANDED, _step_off(), Vanish())
    program.on(SACRIFICED, when(QUOTA > 0, Set(QUOTA, QUOTA - 1), _step_off(), Vanish()))


def _follow(program: Program, unit: Unit) -> None:
    """The commands by which a unit is moved, or lost, with others."""
    go: Steps = [Set(s.STATUS, s.HAS_MOVED), _step_off(), Set(spots.DESTINATION, carrying.GOAL), _settle_in()]
    program.on(battle.STOOD_DOWN, Set(s.STATUS, s.IS_OUT))
    if unit.domain is not Domain.AIR:
        program.on(carrying.SENT, go)
    if unit.domain is Domain.LAND:
        program.on(carrying.CARRIED, when(QUOTA >= s.SIZE, Set(QUOTA, QUOTA - s.SIZE), go))
        program.on(carrying.DROWNED, when(QUOTA > 0, Set(QUOTA, QUOTA - s.SIZE), _step_off(), Vanish()))
    if unit.has(LandsOnCarriers):
        flown = [_stamp(), Set(_USED, _USED + s.STEPS)]
        program.on(carrying.CARRIED, when(QUOTA > 0, Set(QUOTA, QUOTA - 1), flown, go))


def _stamp() -> Steps:
    return when(_STAMP.differs(s.TURN_NUMBER), Set(_STAMP, s.TURN_NUMBER), Set(_USED, 0), Set(_FROM, s.AT))


def _introduce() -> Steps:
    return [
        _stamp(),
        [Set(s.WHAT_FORCE, s.FORCE), Set(s.BEGAN, _FROM), Set(s.SPENT, _USED)],
        Call("introduce"),
    ]


def _settle_in() -> Steps:
    return [
        [
            Set(spots.STACKED, s.FORCE),
            spots.FIND_SPOT,
            Set(s.AT, spots.DESTINATION),
            Set(s.SLOT, spots.FREE_SLOT),
        ],
        MoveTo(s.BOARD, spots.X, spots.Y),
        _recount(s.AT),
    ]


def _recount(space: Own | Variable) -> Steps:
    return [Set(spots.RECOUNTED, space), Set(spots.STACKED, s.FORCE), spots.RECOUNT]


def _step_off() -> Steps:
    return [Set(spots.RECOUNTED, s.AT), Set(s.AT, "gone"), Set(spots.STACKED, s.FORCE), spots.RECOUNT]


def _leave(*then: Steps) -> Steps:
    return [Set(s.HERE, s.AT), _step_off(), moving.LEAVE, then, Vanish()]
