"""A script's conditions, as the engine's."""

from collections.abc import Iterable, Iterator

from scengen.model.conditions import Condition
from scengen.model.selectors import OnePower, Places
from scengen.triplea.attachment import joined
from scengen.triplea.lower.families.turns import LAST_DATED_ROUND
from scengen.triplea.lower.target import Target


class Conditions:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._happened: dict[str, str] = {}

    def happened(self, event: str) -> str:
        if event not in self._happened:
            self._happened[event] = self._target.logic.switch(f"{event} has happened")
        return self._happened[event]

    def holds(self, condition: Condition) -> str:
        return self._target.logic.all_of(*self._parts(condition))

    def fits(self, places: Places, space: str) -> str:
        """Whether one of `Game.spaces_in(places)` is one of the places at this moment."""
        target, parts = self._target, []
        if places.held_by:
            parts.append(target.holds([places.held_by], [space], fresh=True))
        if places.occupied_by:
            parts.append(
                target.has([places.occupied_by], [space], target.pieces.types(target.game.units), fresh=True)
            )
        if places.next_to_land_of:
            land = [t for t in target.game.map.territories if t in target.game.graph.neighbours(space)]
            parts.append(target.holds([places.next_to_land_of], land, fresh=True))
        return target.logic.all_of(*parts)

    def candidates(self, who: OnePower) -> list[tuple[str, str]]:
        """Each power that it can be, and the condition under which it is."""
        target = self._target
        if who.controller_of is None:
            return [(str(who.named), target.logic.always)]
        return [
            (power, target.holds([power], [who.controller_of], fresh=True))
            for power in target.game.turn_order
        ]

    def values_held(self, powers: Iterable[str], spaces: Iterable[str]) -> dict[str, int]:
        """A condition for each space of any value, weighted by that."""
        target, who = self._target, list(powers)
        return {target.holds(who, [space]): value for space in spaces if (value := target.game.value(space))}

    def _parts(self, condition: Condition) -> Iterator[str]:
        target, game, logic = self._target, self._target.game, self._target.logic
        yield from map(self.happened, condition.happened)
        if condition.first_round is not None or condition.last_round is not None:
            yield self._between(condition.first_round or 1, condition.last_round)
        if condition.seasons and (calendar := game.scenario.calendar):
            rounds = [
                str(n) for n in range(1, LAST_DATED_ROUND + 1) if calendar.season_of(n) in condition.seasons
            ]
            yield logic.condition(condition.seasons[0], {"rounds": joined(rounds)})
        for controls in condition.controls:
            spaces = game.spaces_in(controls.places)
            yield target.holds(game.powers_in(controls.who), spaces, controls.at_least or len(spaces))
        for occupies in condition.occupies:
            types = target.pieces.types(game.units_in(occupies.units))
            yield target.has(game.powers_in(occupies.who), game.spaces_in(occupies.places), types)
        for known in condition.has_technology:
            yield target.knows(known.who, known.advance)
        for production in condition.production:
            held = self.values_held(game.powers_in(production.who), game.map.territories)
            yield logic.at_least(production.at_least, held)
        for war in condition.at_war:
            yield logic.any_of(*(self._at_war(*pair) for pair in game.pairs(war.who, war.enemies)))
        for lead in condition.outproduces:
            own, other = (
                self.values_held(game.powers_in(w), game.map.territories) for w in (lead.who, lead.others)
            )
            # The engine cannot subtract, so it adds what the others do not hold.
            lacking = {logic.none_of(held): value * lead.times for held, value in other.items()}
            yield logic.at_least(sum(lacking.values()), own | lacking)
        if condition.any_of:
            yield logic.any_of(*map(self.holds, condition.any_of))
        yield logic.none_of(*map(self.holds, condition.none_of))

    def _at_war(self, power: str, other: str) -> str:
        pair = joined(sorted(self._target.players((power, other))))
        return self._target.logic.condition("at war", {"relationship": f"{pair}:anyWar"})

    def _between(self, first: int, last: int | None) -> str:
        logic = self._target.logic
        if last is not None and last < first:
            return logic.never
        span = str(first) if first == last else f"{first}-{'+' if last is None else last}"
        return logic.condition(f"from round {first}", {"rounds": span})
