"""A script's conditions, as the engine's."""

from collections import Counter
from functools import cached_property
from typing import assert_never

from scengen.ruleset.actions import Cancel, HolderOf, Where, Who
from scengen.ruleset.conditions import (
    Allied,
    AllOf,
    AnyOf,
    AtLeast,
    AtWar,
    Chosen,
    Condition,
    Counted,
    HoldsFactory,
    InEffect,
    InRounds,
    InSeason,
    Knows,
    NoneOf,
    Present,
    Related,
)
from scengen.triplea.attachment import joined
from scengen.triplea.lower.families import factories, relations, tallies
from scengen.triplea.lower.scripts.turn_clock import LAST_DATED_ROUND
from scengen.triplea.lower.steps import after
from scengen.triplea.lower.target import Target


class Conditions:
    def __init__(self, target: Target) -> None:
        self._target = target

    def happened(self, event: str) -> str:
        switches = self._target.event_switches
        if event not in switches:
            switches[event] = self._target.logic.switch(f"{event} has happened")
        return switches[event]

    @cached_property
    def cancelled(self) -> set[str]:
        """The events that some script may cancel."""
        return {action.event for action in self._target.game.actions if isinstance(action, Cancel)}

    def holds(self, condition: Condition) -> str:
        target, logic = self._target, self._target.logic
        match condition:
            case InEffect():
                return self.happened(condition.event)
            case InRounds():
                return self._between(condition.first or 1, condition.last)
            case InSeason():
                return self._in_season(condition.seasons)
            case AtLeast():
                return self._at_least(condition)
            case Present():
                return self._present(condition)
            case HoldsFactory():
                return target.has(condition.powers, condition.land, factories.types(target))
            case Related():
                kind = relations.any_relation(target, condition.kind)
                return logic.any_of(*(self._stand(pair, kind) for pair in condition.pairs))
            case Knows():
                return target.knows(condition.power, condition.advance)
            case AtWar():
                return logic.any_of(*(self._stand(pair, "anyWar") for pair in condition.pairs))
            case Allied():
                return logic.any_of(*(self._stand(pair, "anyAllied") for pair in condition.pairs))
            case Counted():
                return tallies.stands(target, condition)
            case Chosen():
                return target.chosen(condition.option)
            case AllOf():
                return logic.all_of(*map(self.holds, condition.parts))
            case AnyOf():
                return logic.any_of(*map(self.holds, condition.parts))
            case NoneOf():
                return logic.none_of(*map(self.holds, condition.parts))
        assert_never(condition)

    def fits(self, places: Where, space: str) -> str:
        """Whether one of their `spaces` is one of the places at this moment."""
        target, parts = self._target, []
        if places.held_by:
            parts.append(target.holds([places.held_by], [space], fresh=True))
        if places.occupied_by:
            parts.append(
                target.has([places.occupied_by], [space], target.pieces.types(target.game.units), fresh=True)
            )
        if places.next_to_land_of:
            neighbours = set(target.game.graph.neighbours(space))
            land = [each for each in target.game.map.territories if each in neighbours]
            parts.append(target.holds([places.next_to_land_of], land, fresh=True))
        return target.logic.all_of(*parts)

    def candidates(self, who: Who) -> list[tuple[str, str]]:
        """Each power that it can be, and the condition under which it is."""
        target = self._target
        if not isinstance(who, HolderOf):
            return [(who, target.logic.always)]
        return [
            (power, target.holds([power], [who.territory], fresh=True)) for power in target.game.turn_order
        ]

    def _present(self, test: Present) -> str:
        target, logic, types = self._target, self._target.logic, self._target.pieces.types(test.units)
        own = [target.has(test.powers, test.spaces, types)] if test.circle in ("own", "friends") else []
        relation = "anyWar" if test.circle == "enemies" else "anyAllied"
        others = (
            logic.all_of(
                logic.any_of(*(self._stand((power, other), relation) for power in test.powers)),
                target.has([other], test.spaces, types),
            )
            for other in target.game.powers
            if other not in test.powers and test.circle != "own"
        )
        return logic.any_of(*own, *others) if test.circle != "own" else own[0]

    def _at_least(self, condition: AtLeast) -> str:
        target, logic, first = self._target, self._target.logic, condition.terms[0]
        if len(condition.terms) == 1 and {first.times, *first.points.values()} == {1} and condition.bound > 0:
            if first.circle == "own" or not first.powers or condition.bound > len(first.points):
                return target.holds(first.powers, first.points, condition.bound)
            spaces = f"{condition.bound}:{joined(target.spaces(first.points))}"
            players = joined(target.players(first.powers))
            return logic.condition("allies hold", {"players": players, "alliedOwnershipTerritories": spaces})
        weights: Counter[str] = Counter()
        bound = condition.bound
        for term in condition.terms:
            for space, points in term.points.items():
                held, weight = target.holds(term.powers, [space]), points * term.times
                # The engine cannot subtract, so it adds what is not held.
                weights[held if weight > 0 else logic.none_of(held)] += abs(weight)
                bound -= min(weight, 0)
        return logic.at_least(bound, weights)

    def _in_season(self, seasons: tuple[str, ...]) -> str:
        logic, calendar = self._target.logic, self._target.game.calendar
        if calendar is None or set(calendar.seasons) <= set(seasons):
            return logic.always
        rounds = [str(n) for n in range(1, LAST_DATED_ROUND + 1) if calendar.season_of(n) in seasons]
        listed = logic.condition(seasons[0], {"rounds": joined(rounds)}) if rounds else logic.never
        return logic.any_of(listed, *(switch for season, switch in self._late_seasons if season in seasons))

    @cached_property
    def _late_seasons(self) -> list[tuple[str, str]]:
        """After the rounds that are listed, a ring of switches keeps the season, and moves on as each round ends."""
        target, logic, calendar = self._target, self._target.logic, self._target.game.calendar
        assert calendar is not None
        seasons = [calendar.season_of(LAST_DATED_ROUND + 1 + n) for n in range(len(calendar.seasons))]
        ring = [logic.switch(f"late {season}") for season in seasons]
        moment = after([target.steps.round_end()])
        logic.trigger(
            seasons[0], moment, self._between(LAST_DATED_ROUND, LAST_DATED_ROUND), logic.turn(ring[0])
        )
        for season, now, following in zip(seasons, ring, [*ring[1:], ring[0]], strict=True):
            begin = logic.routine(f"after {season}", logic.turn(following))
            logic.trigger(f"{season} ends", moment, now, logic.turn(now, on=False), then=[begin])
        return list(zip(seasons, ring, strict=True))

    def _stand(self, pair: tuple[str, str], relation: str) -> str:
        players = sorted(self._target.players(pair))
        return self._target.logic.condition("relation", {"relationship": joined((*players, relation))})

    def _between(self, first: int, last: int | None) -> str:
        logic = self._target.logic
        if last is not None and last < first:
            return logic.never
        span = str(first) if first == last else f"{first}-{'+' if last is None else last}"
        return logic.condition(f"from round {first}", {"rounds": span})
