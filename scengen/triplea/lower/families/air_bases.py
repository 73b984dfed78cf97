"""Air bases: constructions from which fighters scramble, and without which aircraft are held back from attacks."""

from scengen.ruleset.buildings import AirBases, AirBaseSize
from scengen.ruleset.geography import Domain
from scengen.triplea.attachment import Value, joined
from scengen.triplea.lower.families.buildings import UPGRADE_NOTE, SizeTypes, create_sizes
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target


def lower(target: Target, rules: AirBases) -> None:
    game = target.game
    sizes = {name: _size(target, size) for name, size in rules.sizes.items()}
    created = create_sizes(target, "air", sizes, rules.repair_cost)
    for territory, size in rules.standing.items():
        target.put(territory, created[size][0], game.owner(territory))
    bases = [name for names in created.values() for name in names]
    _defend(target, rules)
    _mark_ruins(target, rules, bases)
    if rules.attacks_need_base:
        _ground(target, rules, bases)
    _state(target, rules)


def _size(target: Target, size: AirBaseSize) -> SizeTypes:
    options: dict[str, Value] = {
        "isAirBase": True,
        "maxScrambleCount": size.capacity,
        "maxOperationalDamage": size.capacity - 1,
        "maxDamage": size.capacity + 1,
        "canDieFromReachingMaxDamage": True,
    }
    piece = Piece(
        size.name,
        target.everyone,
        picture=size.picture,
        tooltip=f"Holds {size.capacity} aircraft. More damage than that destroys it.",
    )
    return SizeTypes(piece, size.cost, size.upgrade_cost, options)


def _defend(target: Target, rules: AirBases) -> None:
    game, pieces = target.game, target.pieces
    target.document.switch_on(
        "Scramble Rules In Effect",
        "Scrambled Units Return To Base",
        "Can Scramble Into Air Battles",
        "Raids May Be Preceeded By Air Battles",  # as the engine spells it
    )
    for fighter in rules.fighters:
        for name in pieces.types([fighter]):
            own = game.units[fighter].figures(pieces.by_name[name].owners[0])
            pieces.options(name).set(
                canIntercept=True, canEscort=True, airAttack=own.attack, airDefense=own.defence
            )
            if rules.defence_range:
                pieces.options(name).set(canScramble=True, maxScrambleDistance=rules.defence_range)
    for name in pieces.types(rules.bombers):
        pieces.options(name).set(defense=0, canBeDamaged=True, maxDamage=1, canDieFromReachingMaxDamage=True)


def _mark_ruins(target: Target, rules: AirBases, bases: list[str]) -> None:
    game, logic = target.game, target.logic
    piece = Piece(
        "destroyed air base", target.everyone, picture="destroyed base", tooltip="It must be bought anew."
    )
    ruin = target.pieces.create(piece, isInfrastructure=True)
    # A script can build one between two placements.
    built, fought = (
        [*after(target.phase("Place")), *before(target.phase("Battle"))],
        after(target.phase("Battle")),
    )
    for territory in _open_land(target):
        stands = target.has(None, [territory], bases)
        stood = logic.switch(f"air base in {territory}", on=territory in rules.standing)
        is_new = logic.all_of(stands, logic.none_of(stood))
        place = f"1:{target.space(territory)}:{ruin}"
        clear = logic.routine("rebuilt", {"players": joined(target.players()), "removeUnits": place})
        logic.trigger(f"air base in {territory}", built, is_new, logic.turn(stood), then=[clear])
        markers = [
            logic.routine(
                "ruin",
                {"players": target.player(power), "placement": place},
                only_if=target.holds([power], [territory]),
            )
            for power in game.turn_order
        ]
        is_gone = logic.all_of(stood, logic.none_of(stands))
        logic.trigger(
            f"air base lost in {territory}", fought, is_gone, logic.turn(stood, on=False), then=markers
        )


def _ground(target: Target, rules: AirBases, bases: list[str]) -> None:
    """Aircraft keep their real range in tooltips and for the AI, and lose it only where they have no base."""
    logic, steps = target.logic, target.steps
    aircraft = target.pieces.types(rules.aircraft)
    if not aircraft:
        return
    stopper = target.movement_stopper("no air base", aircraft, at_sea=False)
    bonus_steps = [steps.bonus_movement_step(move) for move in target.phase("CombatMove")]
    for move in target.phase("NonCombatMove"):
        steps.bonus_movement_step(move)  # with no marker there, it gives their movement back
    for territory in _open_land(target):
        stranded = logic.all_of(
            target.has(None, [territory], aircraft), logic.none_of(target.has(None, [territory], bases))
        )
        logic.trigger(
            f"no air base in {territory}", before(bonus_steps), stranded, target.drop(stopper, territory)
        )
    target.sweep_up(stopper, bonus_steps)


def _open_land(target: Target) -> list[str]:
    return list(target.game.graph.view(Domain.LAND))


def _state(target: Target, rules: AirBases) -> None:
    exact = (
        "sizes",
        "adjacent-defence",
        "interception",
        "no-base-defence",
        "bombers-never-defend",
        "combat-move",
    )
    target.enforce(*(f"air-base.{name}" for name in (*exact, "raid", "destruction", "repair", "rebuild")))
    target.approximate("air-base.upgrade", UPGRADE_NOTE.format("base"))
    target.approximate(
        "air-base.capacity",
        "The size limits how many fighters fly out to defend, and none do once the damage equals it. Lesser damage "
        "takes no places away, and any number of aircraft may attack from a base.",
    )
    target.approximate(
        "air-base.parked-bombers",
        "Each raider picks the base or one bomber before it rolls, and damage to spare is lost. The engine also "
        "offers bombers that have no base as targets: do not pick those.",
    )
    if not rules.defends_sea:
        target.approximate(
            "air-base.adjacent-defence", "The engine also offers fighters for sea battles: decline."
        )
