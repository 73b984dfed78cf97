"""What factories and bases share: being raided and repaired."""

from dataclasses import dataclass

from scengen.ruleset.abilities import Expended, Raids
from scengen.vassal.language.expressions import Expression, Lookup, Value, Variable, joined
from scengen.vassal.language.steps import Ask, Call, Set, Steps, Store, Tell, say, when
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import ASSESS, FACES, NUMBER, PIPS, STOOD_DOWN, THROW, attackers, each_force
from scengen.vassal.lower.buying import transaction
from scengen.vassal.lower.control import DISBANDED, SETTLE
from scengen.vassal.lower.target import REFUSE, Target, fault, ids, if_no_fault

DAMAGE_DEALT = Variable("DamageDealt")


@dataclass(frozen=True)
class Building:
    """One in the space `HERE`."""

    noun: str
    damage: Lookup
    key: Value
    tag: Value
    exists: Expression

    @property
    def harm(self) -> Expression:
        return self.damage[self.key]

    def set_damage(self, amount: Expression | int) -> Steps:
        return [Store(self.damage, self.key, amount), spots.annotate(s.HERE, self.tag, self.harm)]

    def repair(self, cost: int) -> Steps:
        checks = [
            fault(~self.exists, "There is no {} there.", self.noun),
            fault(s.OWNER[s.HERE].differs(s.ACTOR), "{} does not hold it.", s.POWER_NAME[s.ACTOR]),
            fault(self.harm.equals(0), "It has no damage."),
        ]
        done = when(self.harm > 0, self.set_damage(self.harm - 1))
        return transaction(
            checks=checks, price=cost, done=done, report=joined("a repair in ", s.SPACE_NAME[s.HERE])
        )

    def raid(self, target: Target, *outcome: Steps) -> Steps:
        """Every raider of the acting power in the space rolls, and `outcome` applies `DAMAGE_DEALT`."""
        raiders = attackers(target.game).among(s.TYPE, ids(target.game.units_with(Raids)))
        expended = raiders.among(s.TYPE, ids(target.game.units_with(Expended)))
        roll: Steps = [
            ASSESS,
            Set(s.AMOUNT, NUMBER * s.DICE),
            THROW,
            Set(DAMAGE_DEALT, DAMAGE_DEALT + PIPS),
            say("{} {} raid:{}", NUMBER, s.FORCE_NAME[s.WHAT_FORCE], FACES),
        ]
        bomb = target.define(
            "bomb",
            Set(DAMAGE_DEALT, 0),
            Set(s.ROLE, "attack"),
            each_force(raiders, roll),
            Tell(expended, DISBANDED),
            Tell(raiders, STOOD_DOWN),
        )
        report = say("<b>The {} in {} has {} damage.</b>", self.noun, s.SPACE_NAME[s.HERE], self.harm)
        return [
            Set(s.FAULT, ""),
            fault(~self.exists, "There is no {} there.", self.noun),
            fault(~raiders.exist(), "{} has nothing there that can raid.", s.POWER_NAME[s.ACTOR]),
            REFUSE,
            if_no_fault(bomb, outcome, when(self.exists, report), SETTLE),
        ]


def by_hand(target: Target, name: str, building: Building) -> Call:
    """The players' override."""
    return target.define(
        name,
        Set(s.AMOUNT, building.harm),
        Ask(s.AMOUNT, f"How much damage should the {building.noun} have?"),
        building.set_damage(s.AMOUNT),
        say("The damage on the {} in {} is set to {}.", building.noun, s.SPACE_NAME[s.HERE], s.AMOUNT),
    )
