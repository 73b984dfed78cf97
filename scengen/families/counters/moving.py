"""What helps and hinders a move over hexes: zones of control, command, supply and the sea."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding
from scengen.families.counters.family import GridFamily
from scengen.model.base import Count, Keyed, Many, Positive, Word
from scengen.model.references import LandName, PowerName
from scengen.ruleset import Ruleset
from scengen.ruleset import counter_game as core
from scengen.ruleset.wording import counted, kinds, listing, money


class ZonesOfControl(GridFamily):
    """A unit stops on entering a hex next to an enemy."""

    zone_to_zone: bool = False
    """It may move straight from one such hex to another."""

    def parts(self, game: Ruleset) -> dict[str, Any]:
        return {"zones": core.Zones(self.zone_to_zone, at=self.span)}

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        without = [name for name, troop in game.counters.troops.items() if not troop.exerts_zone]
        text = "The six hexes round a power’s unit are its zone of control. A unit stops on entering an enemy’s zone. "
        text += f"It may {'' if self.zone_to_zone else 'not '}move straight from one such hex to another"
        text += ", unless it attacks there." if isinstance(game.counters.combat, core.StepDice) else "."
        yield (
            "hex.zones",
            "Zones of control",
            text + f" These have none: {kinds(game, without)}." * bool(without),
        )


class Command(GridFamily):
    """Units need a headquarters: a unit with `command`."""

    needed_to: Word[Literal["attack", "move"]] = "attack"
    activation: bool = False
    """A headquarters commands only in a turn in which it has spent a step."""

    def parts(self, game: Ruleset) -> dict[str, Any]:
        return {"command": core.Command(self.needed_to == "move", self.activation, at=self.span)}

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        text = (
            "A unit may move only if it starts within the range of a headquarters of its own power."
            if self.needed_to == "move"
            else "A power may attack a hex only within the range of one of its headquarters."
        )
        if self.activation:
            text += (
                " That headquarters must have been activated in this movement phase. It then moves no further, and "
                "loses a step at the end of the turn. With no steps it stays in play, but cannot be activated."
            )
        else:
            text += " The range is counted from where that stood as the movement phase began."
        yield "hex.command", "Command", text

    def faults(self, game: Ruleset) -> Iterator[Finding]:
        if not any(troop.command for troop in game.counters.troops.values()):
            yield IMPOSSIBLE_RULE.found(
                "no unit is a headquarters", at=self.span, help="give one `command: 3`"
            )


class Supply(GridFamily):
    """A unit needs a chain of friendly hexes to a source. Without, it cannot gain steps, and attacks at half odds."""

    sources: Keyed[PowerName, Many[LandName]] = Field(min_length=1)
    """A power that is not listed needs none."""
    reach: Positive | None = Field(default=None, alias="range")
    """The longest chain, in hexes."""
    by_sea: bool = False
    """The chain may go from any friendly port to any other."""
    attrition: bool = False
    """A unit that is cut off loses a step at the end of its turn."""

    def parts(self, game: Ruleset) -> dict[str, Any]:
        sources = {power: game.expand(places) for power, places in self.sources.items()}
        return {"supply": core.Supply(sources, self.reach, self.by_sea, self.attrition, at=self.span)}

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        sources = "; ".join(f"{listing(places, 'or')} for {power}" for power, places in self.sources.items())
        length = f"at most {self.reach} " if self.reach else ""
        zones = ", or lie next to an enemy unit that has a zone of control and is not engaged" * bool(
            game.counters.zones
        )
        effects = [
            *["loses a step"] * self.attrition,
            *["attacks with half its strength, rounded up"]
            * isinstance(game.counters.combat, core.OddsTable),
            "cannot gain steps",
        ]
        yield "hex.supply", "Supply", (
            f"At the {'end' if self.attrition else 'start'} of its turn, a power at war traces a chain of "
            f"{length}hexes "
            f"from each of its units to a source: {sources}. Unless a friendly unit stands in it, no hex of the chain "
            f"may be held by anybody but an ally, or have an enemy unit{zones}."
            + " It may go from any friendly port to any other." * self.by_sea
            + f" A unit that is cut off {listing(effects)}."
        )  # fmt: skip


class SeaMoves(GridFamily):
    """A land unit in a friendly port may spend its whole move to go to another port."""

    cost: Count = 0
    landing_range: Count = 0
    """How many hexes away a port may be that is not friendly."""

    def parts(self, game: Ruleset) -> dict[str, Any]:
        return {"sea_moves": core.SeaMoves(self.cost, self.landing_range, at=self.span)}

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        text = "A land unit that starts in a friendly port may spend its whole move to go to any other friendly port."
        if self.landing_range:
            text += (
                f" It may attack any other port that is at most {counted(self.landing_range, 'hex')} away."
            )
        text += f" Each such move costs {money(game, self.cost)}." * bool(self.cost)
        yield "hex.sea-moves", "Moving by sea", text

    def faults(self, game: Ruleset) -> Iterator[Finding]:
        if game.map.grid and len(game.map.grid.ports) < 2:
            yield IMPOSSIBLE_RULE.found(
                "the map has no two ports", at=self.span, help="list them under `ports`"
            )
