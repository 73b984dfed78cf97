"""Effects that put things on the board, or take them off."""

from scengen.ruleset.actions import Build, HolderOf, LayMines, Place, Remove, Where
from scengen.ruleset.buildings import Factories
from scengen.ruleset.wording import a, force
from scengen.vassal.language.expressions import ALWAYS, Expression, Value, joined, listing, sentence
from scengen.vassal.language.steps import Set, Steps, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.families import factories, mines
from scengen.vassal.lower.scripts.choices import await_choice
from scengen.vassal.lower.scripts.conditions import fits, one_power
from scengen.vassal.lower.scripts.script import ScriptRoutines
from scengen.vassal.lower.target import ids

_MOST_PLACED = 200
FIGHT_AT_ONCE = "If units arrive among enemies, fight that battle at once: each unit's menu rolls for it."


def place(script: ScriptRoutines, effect: Place) -> Steps:
    game, owner = script.target.game, script.variable("")
    spaces = effect.where.spaces
    if effect.formation:
        return [
            Set(spots.ENTRANT, identifier(effect.formation)),
            Set(s.HERE, identifier(spaces[0])),
            spots.ENTER,
        ]
    if sum(effect.units.values()) > _MOST_PLACED:
        script.leave(
            f"Placing more than {_MOST_PLACED} units at once would stall VASSAL. Place them by hand."
        )
        return ()
    made = [
        spots.make(joined(owner, "_0_", identifier(unit)), s.HERE, count, borrowed=effect.lasts == "round")
        for unit, count in effect.units.items()
    ]
    is_secret = game.counter_game and game.counters.is_hidden
    is_weak = game.counter_game and effect.steps is not None
    arrive = script.routine(
        [Set(spots.NEW_STEPS, effect.steps or 0), made, Set(spots.NEW_STEPS, -1)] if is_weak else made,
        say(
            "{} gets {} in {}.",
            s.POWER_NAME[owner],
            "new blocks" if is_secret else force(game, effect.units),
            s.SPACE_NAME[s.HERE],
        ),
    )

    def is_open(space: Value) -> Expression:
        holder = s.OWNER[space]
        return (
            s.IS_SEA[space].equals(1) | holder.equals(s.NOBODY) | s.SIDE_OF[holder].equals(s.SIDE_OF[owner])
        )

    if (effect.if_fallen == "attack" or any(map(game.map.is_sea, spaces))) and not game.is_card(
        script.clause
    ):
        script.assist(FIGHT_AT_ONCE)
    is_free = ALWAYS if effect.if_fallen == "attack" else is_open(s.HERE)
    has_room = script.variable()
    look = for_each(s.HERE, listing(ids(spaces)), when(fits(game, effect.where) & is_free, Set(has_room, 1)))
    steps = _somewhere(script, effect.where, owner, force(game, effect.units), is_free, arrive)
    capital, goes_home = s.CAPITAL_OF[owner], effect.if_fallen == "capital"
    instead = when(has_room.equals(0) & capital.differs("") & is_open(capital), Set(s.HERE, capital), arrive)
    return [
        Set(owner, one_power(effect.who)),
        when(
            owner.differs(s.NOBODY),
            [Set(has_room, 0), look, when(has_room.equals(1), steps)],
            instead if goes_home and not all(map(game.map.is_sea, spaces)) else (),
        ),
    ]


def build(script: ScriptRoutines, effect: Build) -> Steps:
    game, power = script.target.game, identifier(effect.power)
    is_open = s.OWNER[s.HERE].equals(power) & factories.FACTORY[s.HERE].equals("none")
    what = a(game.required(Factories).sizes[effect.size].name)
    act = [factories.erect(identifier(effect.size)), say("{} now has {}.", s.SPACE_NAME[s.HERE], what)]
    return _somewhere(script, effect.where, power, what, is_open, script.routine(act))


def lay_mines(script: ScriptRoutines, effect: LayMines) -> Steps:
    power = identifier(effect.power)
    act = script.routine(mines.lay(power), say("{} is mined.", s.SPACE_NAME[s.HERE]))
    return _somewhere(script, effect.where, power, "a minefield", s.IS_SEA[s.HERE].equals(1), act)


def remove(script: ScriptRoutines, effect: Remove) -> Steps:
    game, owner, where = script.target.game, script.variable(""), script.variable("")
    whose = s.WHO.differs(s.NOBODY)
    if effect.who is not None:
        whose = s.WHO.equals(owner)
    elif effect.chosen_by is not None:
        whose = s.WHO.among(ids(game.enemies(effect.chosen_by)))
    same_place = (where.equals("") | where.equals(s.HERE)) if effect.from_one_place else ALWAYS
    is_valid = whose & s.WHAT.among(ids(effect.units)) & same_place
    chooser = s.POWER_NAME[identifier(effect.chosen_by) if effect.chosen_by else owner]
    prompt = (
        sentence("{} chooses up to {} to be removed.", chooser, effect.count)
        if effect.chosen_by or effect.who
        else sentence("The owners choose up to {} to be removed.", effect.count)
    )
    choice = await_choice(
        script,
        of_unit=True,
        times=effect.count,
        prompt=prompt,
        is_valid=is_valid & fits(game, effect.where),
        act=[Set(where, s.HERE), Set(s.IS_GONE, 1)],
    )
    has_owner = owner.differs(s.NOBODY) if isinstance(effect.who, HolderOf) else ALWAYS
    return [
        Set(owner, one_power(effect.who) if effect.who else s.NOBODY),
        when(has_owner, Set(where, ""), choice),
    ]


def _somewhere(
    script: ScriptRoutines,
    places: Where,
    power: Value,
    what: str,
    is_open: Expression,
    act: Steps,
) -> Steps:
    is_valid = fits(script.target.game, places) & is_open
    if len(places.spaces) < 2:
        return [[Set(s.HERE, key), when(is_valid, act)] for key in ids(places.spaces)]
    prompt = sentence("{} chooses where to put {}.", s.POWER_NAME[power], what)
    return await_choice(script, of_unit=False, times=1, prompt=prompt, is_valid=is_valid, act=act)
