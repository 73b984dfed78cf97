"""Units that others carry: cargo and aircraft follow their ship, and aircraft must end the turn where they can land."""

from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Deck, LandsOnCarriers, Transports
from scengen.ruleset.geography import Domain
from scengen.vassal.language.expressions import Expression, ListVariable, Variable, greatest, least, total
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call, Set, Steps, Tell, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import ACTOR_SIDE, QUOTA, relation
from scengen.vassal.lower.target import Hook, Target, ids

GOAL, SENT, CARRIED = Variable("Goal", ""), "sent", "carried"
"""A unit that is sent goes to the goal. One that is carried does so if it fits in `QUOTA`."""
VISITED, ROLL_CALL = ListVariable("Visited"), "roll_call"
DROWN, DROWNED = Call("drown_cargo"), "drowned"
_ROOM, _EACH = Variable("Room"), Variable("EachAirfield", "")


def lower(target: Target) -> None:
    game, friends = target.game, s.units_at(s.HERE).where(s.SIDE, s.WHO_SIDE)
    behind = s.units_at(s.ORIGIN).where(s.SIDE, s.WHO_SIDE)
    for name, hold in game.abilities(Transports).items():
        free = friends.sum(s.CAPACITY) - friends.sum(s.SIZE)
        _follow(target, name, behind.where(s.DOMAIN, "land"), least(hold.room, free))
    for name, deck in game.abilities(Deck).items():
        parked = behind.among(s.TYPE, ids(game.units_with(LandsOnCarriers)))
        _follow(target, name, parked, least(deck.room, _free_decks(game, friends)))
    _drown(target)
    if game.units_in(Domain.AIR):
        _landing(target)


def roll_call(domain: Domain) -> Steps:
    """Lists in `VISITED` each space where the acting power has units of this element."""
    own = s.ON_BOARD.where(s.KIND, "unit").where(s.POWER, s.ACTOR).where(s.DOMAIN, domain.value)
    return [Set(VISITED, ""), Tell(own, ROLL_CALL)]


def _free_decks(game: Ruleset, friends: Pieces) -> Expression:
    decks = total(
        friends.where(s.TYPE, identifier(name)).count() * deck.room
        for name, deck in game.abilities(Deck).items()
    )
    return decks - friends.among(s.TYPE, ids(game.units_with(LandsOnCarriers))).count()


def _follow(target: Target, ship: str, cargo: Pieces, room: Expression) -> None:
    """If some cargo is in the same drag, the player has chosen what goes."""
    carry = target.define(
        target.unused("carry"),
        when(
            cargo.exist() & ~cargo.where(s.SPACE, s.HERE).exist(),
            [Set(_ROOM, room), Set(QUOTA, _ROOM), Set(GOAL, s.HERE)],
            Tell(cargo.where(s.SPACE, s.ORIGIN), CARRIED),
            when(QUOTA < _ROOM, say("What it carries goes with it.")),
        ),
    )
    at_sea = s.IS_SEA[s.ORIGIN].equals(1) & s.IS_SEA[s.HERE].equals(1)
    target.hook(Hook.ARRIVED, when(s.WHAT.equals(identifier(ship)) & at_sea, carry))


def _drown(target: Target) -> None:
    friends = s.units_at(s.HERE).where(s.SIDE, s.WHO_SIDE)
    sink = target.define(
        "drown_for_side",
        Set(QUOTA, friends.sum(s.SIZE) - friends.sum(s.CAPACITY)),
        when(QUOTA > 0, say("Cargo is lost with its ship."), Tell(friends.where(s.DOMAIN, "land"), DROWNED)),
    )
    each_side: Steps = [[Set(s.WHO_SIDE, key), sink] for key in ids(target.game.sides)]
    target.define(
        "drown_cargo",
        when(s.units_at(s.HERE).where(s.DOMAIN, "land").exist() & s.IS_SEA[s.HERE].equals(1), each_side),
    )


def _landing(target: Target) -> None:
    game = target.game
    own = s.units_at(_EACH).where(s.POWER, s.ACTOR).where(s.DOMAIN, "air")
    naval = own.among(s.TYPE, ids(game.units_with(LandsOnCarriers))).count()
    lacking = greatest(0, Expression("0") - _free_decks(game, s.units_at(_EACH).where(s.SIDE, ACTOR_SIDE)))
    is_friendly = s.SIDE_OF[s.OWNER[_EACH]].equals(ACTOR_SIDE) | relation(s.ACTOR, s.OWNER[_EACH]).equals(
        "alliance"
    )
    count: Steps = [
        Set(_ROOM, 0),
        when(s.IS_SEA[_EACH].equals(1), Set(_ROOM, own.count() - naval + least(naval, lacking))),
        when(s.IS_SEA[_EACH].equals(0) & (~is_friendly | s.CONQUERED.holds(_EACH)), Set(_ROOM, own.count())),
        when(
            _ROOM > 0, say("~{} aircraft cannot land in {}. Move or remove them.", _ROOM, s.SPACE_NAME[_EACH])
        ),
    ]
    check = target.define(
        "check_landings",
        roll_call(Domain.AIR),
        for_each(_EACH, VISITED, count),
    )
    is_due = s.PHASE.among((s.NON_COMBAT_MOVE, s.PLACEMENT)) & s.MOVE_CHECKS.differs("off")
    target.hook(Hook.PHASE_START, when(is_due, check))
