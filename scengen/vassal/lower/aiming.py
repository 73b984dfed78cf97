"""Aimed fire with a limit: guns with few shots or few targets, and opening fire."""

from itertools import product

from scengen.ruleset import abilities as can
from scengen.ruleset.combat import ROLES, Fire, Role, Salvo, opponent, salvos
from scengen.ruleset.geography import Domain
from scengen.vassal.language.expressions import (
    NEVER,
    Variable,
    joined,
    least,
    repeated,
)
from scengen.vassal.language.steps import Call, Set, Steps, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import armies, battle
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import HITS, NUMBER, SHOT_DOWN, TOTAL
from scengen.vassal.lower.facts import counted
from scengen.vassal.lower.target import Hook, Order, Target, ids, run

_SHOTS_LEFT = Variable("ShotsLeft")
_NO_LIMIT = 999


def fire(role: Role, kind: Fire) -> Call:
    """It leaves those that are hit in `SHOT_DOWN`."""
    return Call(f"aimed_fire_{role}" if kind is Fire.AIMED else f"repeated_fire_{role}")


def lower(target: Target) -> None:
    for role, kind in product(ROLES, (Fire.AIMED, Fire.AIMED_EACH_ROUND)):
        if each := [_salvo(target, salvo, role) for salvo in salvos(target.game, role, kind)]:
            target.define(str(fire(role, kind).routine), Set(TOTAL, 0), Set(SHOT_DOWN, ""), each)
    if any(gun.is_limited for gun in target.game.abilities(can.AntiAir).values()) and salvos(
        target.game, "defence"
    ):
        target.menus.land.append(
            Order("The defender's opening fire", "aimed_fire_defence", group=battle.BY_HAND)
        )


def _salvo(target: Target, salvo: Salvo, role: Role) -> Call:
    game = target.game
    own = (battle.attackers(game) if role == "attack" else battle.defenders()).where(
        s.TYPE, identifier(salvo.unit)
    )
    is_cargo = s.IS_SEA[s.HERE].equals(1) if game.units[salvo.unit].domain is Domain.LAND else NEVER
    shoot: Steps = [
        [
            Set(_SHOTS_LEFT, _SHOTS_LEFT - s.AMOUNT),
            Set(s.STRENGTH, salvo.strength),
            Set(s.ROLE, role),
            battle.THROW,
        ],
        say(
            "Opening fire by {} at {}, at {}:{} &#8594; {}",
            *(
                salvo.unit,
                counted(s.AMOUNT, s.WHAT_FORCE),
                salvo.strength,
                battle.FACES,
                battle.hits_text(HITS),
            ),
        ),
        [Set(TOTAL, TOTAL + HITS), Set(SHOT_DOWN, joined(SHOT_DOWN, repeated(s.WHAT_FORCE, HITS)))],
    ]
    aim: Steps = [
        Set(battle.IS_TARGET, 1),
        run(Hook.AIM_GUNS) if game.units[salvo.unit].has(can.AntiAir) else (),
        Set(s.AMOUNT, least(_SHOTS_LEFT, (NUMBER - SHOT_DOWN.tally(s.WHAT_FORCE)) * battle.IS_TARGET)),
        when(s.AMOUNT > 0, shoot),
    ]
    return target.define(
        target.unused("salvo"),
        Set(
            _SHOTS_LEFT, is_cargo.then(0, own.unless(s.STATUS, s.IS_OUT).count() * (salvo.shots or _NO_LIMIT))
        ),
        when(
            _SHOTS_LEFT > 0,
            armies.side(opponent(role)),
            battle.each_force(armies.troops(game).among(s.TYPE, ids(salvo.targets)), aim),
        ),
    )
