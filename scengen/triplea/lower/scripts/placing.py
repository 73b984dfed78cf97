"""Effects that put units, factories and minefields on the board."""

from collections.abc import Callable

from scengen.ruleset.actions import Build, LayMines, Place, Where
from scengen.ruleset.buildings import Factories
from scengen.ruleset.wording import a, force
from scengen.triplea.attachment import joined
from scengen.triplea.lower.families import factories, mines
from scengen.triplea.lower.logic import Options, Routine
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.scripts.choices import Option, first_of, offer
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage

LATER_BATTLE = "Units that arrive among enemies fight them in their owner's next battle phase, not at once."
_ALL = 9999
_BORROWED = "borrowed"


def place(script: ScriptLowering, effect: Place, stage: Stage) -> list[Routine]:
    stage.makes_units = True
    return [
        script.logic.routine(script.title, then=_place_for(script, effect, power, stage), only_if=is_it)
        for power, is_it in script.conditions.candidates(effect.who)
    ]


def build(script: ScriptLowering, effect: Build, stage: Stage) -> list[Routine]:
    target, logic = script.target, script.logic

    def is_open(space: str) -> str:
        built = target.has(None, [space], factories.types(target), fresh=True)
        return logic.all_of(target.holds([effect.power], [space], fresh=True), logic.none_of(built))

    types = {target.pieces.with_role(factories.role(effect.size))[0]: 1}
    options = _options(script, effect.where, is_open, effect.power, types)
    return _settle(
        script, stage, effect.power, a(target.game.required(Factories).sizes[effect.size].name), options
    )


def lay_mines(script: ScriptLowering, effect: LayMines, stage: Stage) -> list[Routine]:
    target = script.target
    types = {target.pieces.with_role(mines.ROLE)[0]: 1}
    options = _options(script, effect.where, lambda _: script.logic.always, effect.power, types)
    return _settle(script, stage, effect.power, "a minefield", options)


def _place_for(script: ScriptLowering, effect: Place, power: str, stage: Stage) -> list[Routine]:
    target, game, logic = script.target, script.target.game, script.logic
    types = {_type(script, unit, power, effect): count for unit, count in effect.units.items()}
    spaces = effect.where.spaces
    if (effect.if_fallen == "attack" or any(map(game.map.is_sea, spaces))) and not game.is_card(
        script.clause
    ):
        script.approximate(LATER_BATTLE)

    def is_open(space: str) -> str:
        if effect.if_fallen == "attack" or game.map.is_sea(space):
            return logic.always
        return logic.none_of(target.holds(game.enemies(power), [space], fresh=True))

    options = _options(script, effect.where, is_open, power, types)
    routines = _settle(script, stage, power, force(game, effect.units), options)
    capital = game.powers[power].capital
    if effect.if_fallen == "capital" and capital and not all(map(game.map.is_sea, spaces)):
        nowhere = logic.all_of(logic.none_of(*(option.condition for option in options)), is_open(capital))
        routines.append(logic.routine(script.title, _arrival(script, capital, power, types), only_if=nowhere))
    return routines


def _type(script: ScriptLowering, unit: str, power: str, effect: Place) -> str:
    """Units that leave again are a type of their own, so that the right ones do."""
    return script.target.pieces.type_of(unit, power, _BORROWED if effect.lasts == "round" else "")


def create_borrowed_type(script: ScriptLowering, unit: str, power: str) -> None:
    target, pieces = script.target, script.target.pieces
    if not set(pieces.types([unit], [power])).intersection(pieces.with_role(_BORROWED)):
        tooltip = "It leaves at the end of the round."
        piece = Piece(f"borrowed {unit}", (power,), role=_BORROWED, badge="1", tooltip=tooltip)
        twin = pieces.twin(pieces.type_of(unit, power), piece)
        effect = {"players": target.player(power), "removeUnits": f"{_ALL}:all:{twin}"}
        script.logic.trigger(f"{twin} leaves", script.clock.round_over(), None, effect)


def _options(
    script: ScriptLowering,
    places: Where,
    is_open: Callable[[str], str],
    power: str,
    types: dict[str, int],
) -> list[Option]:
    return [
        Option(
            space,
            script.logic.all_of(script.conditions.fits(places, space), is_open(space)),
            effect=_arrival(script, space, power, types),
        )
        for space in places.spaces
    ]


def _arrival(script: ScriptLowering, space: str, power: str, types: dict[str, int]) -> Options:
    target = script.target
    placements = [joined((str(count), target.space(space), name)) for name, count in types.items()]
    return {"players": target.player(power), "placement": placements}


def _settle(
    script: ScriptLowering, stage: Stage, power: str, what: str, options: list[Option]
) -> list[Routine]:
    if len(options) <= 1:
        return first_of(script.logic, options)
    return offer(script.target, stage, power, f"{script.title}: choose where to put {what}.", options)
