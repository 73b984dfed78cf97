"""Borders that some units may not cross. The engine has none, but a canal over land that nobody controls is one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scengen.ruleset import Ruleset
from scengen.ruleset.geography import Domain
from scengen.triplea.attachment import Value, joined
from scengen.triplea.document import CANAL
from scengen.triplea.lower.logic import Options
from scengen.triplea.lower.target import Target


@dataclass(frozen=True)
class Gate:
    ends: tuple[str, ...]
    attachment: str

    def opened_to(self, types: Iterable[str] | None) -> Options:
        """The effect that lets only these through; with `None`, all."""
        return {
            "territories": joined(self.ends),
            "territoryAttachmentName": f"{self.attachment}:{CANAL.java_class}",
            "territoryProperty": f"-reset-{_listed(types)}:excludedUnits",
        }


def add_gate(
    target: Target,
    label: str,
    link: Sequence[str],
    open_to: Iterable[str] | None,
    keys: Sequence[str] = (),
    **options: Value,
) -> Gate:
    """It also opens to a side that holds all the `keys`."""
    document = target.document
    target.needs_todays_engine()
    document.switch_on("Control All Canals Between Territories To Pass")
    name = document.new_id(label)
    gate = Gate(tuple(target.spaces(link)), f"{CANAL.name}_{name}")
    land, passing = joined(target.spaces(keys or _never_held(target.game))), _listed(open_to)
    for end in gate.ends:
        document.attach(CANAL, end, gate.attachment).set(
            canalName=name, landTerritories=land, excludedUnits=passing, **options
        )
    return gate


def aircraft(target: Target) -> list[str]:
    return target.pieces.types(target.game.units_in(Domain.AIR))


def _listed(types: Iterable[str] | None) -> str:
    return "ALL" if types is None else joined(types) or "NONE"


def _never_held(game: Ruleset) -> list[str]:
    """Failing impassable land, enough of the board that a side which holds it has won."""
    wastes = [name for name in game.map.territories if name in game.map.impassable and not game.owner(name)]
    seas = [zone for zone in game.map.sea_zones if not game.owner(zone)]
    return wastes[:1] or ([*seas[:8], *game.capitals] if seas else list(game.map.spaces))
