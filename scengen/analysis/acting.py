"""The meaning of each action. Wherever a player has a choice, the first option that is open is taken."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import assert_never

from scengen.analysis.fortune import Fortune
from scengen.analysis.position import Force, Position
from scengen.ruleset import actions as do
from scengen.ruleset.actions import SCRIPT_DIE, Action
from scengen.ruleset.geography import Domain
from scengen.ruleset.modifiers import ByHand


@dataclass(frozen=True)
class Acting:
    start: Position
    """As the moment began. Conditions see this."""
    now: Position
    fortune: Fortune
    matters: Callable[[Action], bool]
    """An action that does not matter to the question at hand is skipped, with its dice."""

    def rolls(self, faces: int) -> bool:
        return faces >= SCRIPT_DIE or (faces > 0 and self.fortune.succeeds(faces, SCRIPT_DIE))

    def act(self, actions: Iterable[Action]) -> None:
        for action in filter(self.matters, actions):
            self._act(action)

    def _act(self, action: Action) -> None:
        now, game = self.now, self.now.game
        match action:
            case do.Place():
                self._place(action)
            case do.Remove():
                self._remove(action)
            case do.Give():
                for territory in self._places(action.where):
                    now.set_owner(territory, action.power)
            case do.Pay():
                if power := self._who(action.who):
                    now.pay(power, -action.amount)
            case do.Gain():
                for resource, amount in action.amounts.items() if (power := self._who(action.who)) else ():
                    now.gain(str(power), resource, amount)
            case do.Count():
                now.set_count(action.counter, action.amount + now.count(action.counter) * action.is_relative)
            case do.Build():
                sites = (
                    t
                    for t in self._places(action.where)
                    if now.owner(t) == action.power and not now.factory(t)
                )
                if site := next(sites, None):
                    now.note("factory", site, value=action.size, usual=now.game.start_of(site).factory)
            case do.LayMines():
                if zone := next(self._places(action.where), None):
                    now.note("mines", zone, action.power, value=True)
            case do.Learn():
                now.learn(action.power, action.advance)
            case do.Discover():
                for _ in range(action.count):
                    known = now.advances(action.power)
                    lacking = [
                        n for n, each in game.advances.items() if n not in known and known >= set(each.needs)
                    ]
                    if lacking and (not action.must_roll or self.rolls(1)):
                        now.learn(action.power, lacking[self.fortune.pick(len(lacking))])
            case do.CopyAdvance():
                theirs = {name for source in action.sources for name in now.advances(source)}
                if new := [name for name in game.advances if name in theirs - now.advances(action.power)]:
                    now.learn(action.power, new[0])
            case do.Apply():
                now.note("applied", id(action), value=action.lasts)
            case do.Choose():
                self.act(next(iter(action.options.values())).actions)
            case do.Relate():
                for pair in action.pairs:
                    if action.only_from in (None, now.relation(*pair), now.relation_kind(*pair)):
                        now.relate(*pair, action.relation, action.kind)
            case do.Clear():
                for space in action.spaces:
                    for force, count in now.forces(space).items():
                        if force.power == action.power and force.unit in action.units:
                            now.add(space, force, -count)
            case do.Restock() | do.Release() | do.Recruit():
                pass  # nobody buys or moves here
            case do.Join():
                self._join(action)
            case do.Restore():
                for territory in filter(self._is_free, action.land):
                    self._disband(territory)
                    for force, count in Position(game).forces(territory).items():
                        now.add(territory, force, count if force.power is None else 0)
            case do.Maybe():
                if action.condition.holds(self.start):
                    self.act(action.actions if self.rolls(action.roll) else action.otherwise)
            case do.Cancel():
                now.set_in_effect(action.event, False)
            case do.Win():
                now.note("winner", value=now.winner or action.side)
            case do.PlayBefore() | ByHand():
                pass  # players carry these out
            case _:
                assert_never(action)

    def _who(self, who: do.Who) -> str | None:
        return self.now.owner(who.territory) if isinstance(who, do.HolderOf) else who

    def _places(self, where: do.Where) -> Iterator[str]:
        now, graph = self.now, self.now.game.graph
        for space in where.spaces:
            near = (now.owner(other) for other in graph.whole[space] if not graph.map.is_sea(other))
            if (
                where.held_by in (None, now.owner(space))
                and (
                    where.occupied_by is None or any(f.power == where.occupied_by for f in now.forces(space))
                )
                and (where.next_to_land_of is None or where.next_to_land_of in near)
            ):
                yield space

    def _place(self, action: do.Place) -> None:
        now, game = self.now, self.now.game
        if (power := self._who(action.who)) is None:
            return

        def is_open(space: str) -> bool:
            return (
                action.if_fallen == "attack"
                or game.map.is_sea(space)
                or now.owner(space) not in game.enemies(power)
            )

        space = next(filter(is_open, self._places(action.where)), None)
        capital, is_ashore = game.powers[power].capital, not all(map(game.map.is_sea, action.where.spaces))
        if space is None and action.if_fallen == "capital" and is_ashore and capital and is_open(capital):
            space = capital
        for unit, count in action.units.items() if space else ():
            now.add(str(space), Force(power, unit, is_borrowed=action.lasts == "round"), count)

    def _remove(self, action: do.Remove) -> None:
        now, game = self.now, self.now.game
        if action.who is not None:
            owners = [self._who(action.who)]
        else:
            owners = [*(game.enemies(action.chosen_by) if action.chosen_by else game.powers)]
        left = action.count
        for space in self._places(action.where):
            there = now.forces(space)
            losers = [
                force
                for force in there
                if force.power and force.power in owners and force.unit in action.units
            ]
            losers.sort(
                key=lambda force: (
                    game.units[force.unit].cost or 0,
                    action.units.index(force.unit),
                    force[2:],
                )
            )
            for force in losers:
                now.add(space, force, -min(left, there[force]))
                left -= min(left, there[force])
            if not left or (losers and action.from_one_place):
                return

    def _join(self, action: do.Join) -> None:
        for territory in filter(self._is_free, action.land):
            for force, count in self._disband(territory).items():
                self.now.add(
                    territory, force._replace(power=action.power), count if action.with_forces else 0
                )
            self.now.set_owner(territory, action.power)
            self.now.note("first owner", territory, value=action.power)

    def _is_free(self, territory: str) -> bool:
        units = self.now.game.units
        invaders = (f for f in self.now.forces(territory) if f.power and units[f.unit].domain is Domain.LAND)
        return self.now.owner(territory) is None and not any(invaders)

    def _disband(self, territory: str) -> dict[Force, int]:
        natives = {force: count for force, count in self.now.forces(territory).items() if force.power is None}
        for force, count in natives.items():
            self.now.add(territory, force, -count)
        return natives
