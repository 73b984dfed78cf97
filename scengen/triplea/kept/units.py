"""The options of a `unitAttachment` that have a counterpart in the YAML."""

from scengen.ruleset.geography import Domain
from scengen.triplea.attachment import Attachment
from scengen.triplea.kept.fields import Field, flag, positive, truth, whole_number

FIELDS = {
    "attack": Field("attack", 0),
    "defence": Field("defense", 0),
    "move": Field("movement", 0),
    "hits": Field(
        "hitPoints", 1, positive, other_spelling=Field("isTwoHit", 1, lambda text: 1 + truth(text))
    ),
    "size": Field("transportCost", 2, positive),
    "blitzes": flag("canBlitz"),
    "raids": flag("isStrategicBomber"),
    "lands_on_carriers": Field(
        "carrierCost",
        False,
        lambda text: whole_number(text) is not None,
        lambda lands: "1" if lands else "-1",
    ),
    "capacity": Field("transportCapacity", 0),
    "deck": Field("carrierCapacity", 0),
    "submerges": flag("isSub"),
    "detects_submarines": flag("isDestroyer"),
    "bombards": flag("canBombard"),
}
AIR, SEA = flag("isAir"), flag("isSea")
# These leave no gaps: the YAML's one value stands for two options, or for options of two units.
GUN, GUN_STRENGTH = flag("isAA"), Field("attackAA", 1)
BATTLE_GUN = flag("isAAforCombatOnly")
ARTILLERY, SUPPORTABLE = flag("artillery"), flag("artillerySupportable")
LIFTED_OPTIONS = frozenset(
    [field.option for field in (*FIELDS.values(), AIR, SEA, GUN, ARTILLERY, SUPPORTABLE)] + ["isTwoHit"]
)


def domain_of(attachment: Attachment | None) -> Domain:
    return Domain.AIR if AIR.read(attachment) else Domain.SEA if SEA.read(attachment) else Domain.LAND


def anti_air_of(attachment: Attachment | None) -> int:
    """A gun that fires in battles only counts if it is otherwise like the engine's usual one."""
    is_usual = attachment and not any(map(attachment.get, ("targetsAA", "attackAAmaxDieSides")))
    is_gun = GUN.read(attachment) or (is_usual and BATTLE_GUN.read(attachment))
    return GUN_STRENGTH.read(attachment) if is_gun else 0
