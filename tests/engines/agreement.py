"""Plays one game in the evaluator, TripleA and VASSAL in step, with the same orders and the same luck."""

import contextlib
import random
from collections import Counter

from scengen.analysis.conquest import conquer
from scengen.analysis.economy import buy, price
from scengen.analysis.evaluator import Evaluator
from scengen.analysis.position import Force, Position
from scengen.board import load_layout
from scengen.ruleset.abilities import AntiAir, Blockades, BuildingAbility, NeverAttacks, StackLimit
from scengen.ruleset.buildings import Factories
from scengen.ruleset.declarations import Phase
from scengen.ruleset.geography import Domain
from scengen.ruleset.ground import KamikazeZones, Stacking
from scengen.ruleset.mechanisms import Convoys, Minors
from scengen.ruleset.realms import BlockadeZones, Outputs
from scengen.ruleset.scripts import Moment
from scengen.triplea.lower import lower_game
from scengen.vassal.language.text import as_plain, identifier
from scengen.vassal.lower.scripts.conditions import HAPPENED
from tests.engines.vassal.table import is_legal

ROUNDS = 3
MOST_CHOICES = 200


class NeedsPlayersError(Exception):
    """The game has come to a battle, or to something else that an engine leaves to its players."""


class _OverError(Exception):
    """The last comparison has been made."""


class Luck:
    """Every die succeeds, or every die fails. A lot falls where TripleA's dice then put it."""

    is_good = True

    def succeeds(self, faces, sides):
        return self.is_good

    def pick(self, count):
        return 2 ** (count.bit_length() - 1) - 1 if self.is_good else 0


class Lockstep:
    def __init__(self, game, triplea, table, seed):
        self.game, self.triplea, self.table = game.ruleset, triplea, table
        self.target = lower_game(self.game, load_layout(game)).target
        self.whim, self.luck, self.done = random.Random(seed), Luck(), Counter()
        self._bought = None

    def play(self):
        """Requires the three to agree at each purchase phase, and after the last round. Gives what was done."""
        self._change_luck()
        for _ in range(MOST_CHOICES):
            self.table.ask("answer", 1)
        self.table.press("Start game")
        now, evaluator = Position(self.game), Evaluator(self.game, players=self._phase)
        with contextlib.suppress(_OverError):
            while True:
                evaluator.play_round(now, self.luck)
        return self.done + Counter(events=sum(map(now.is_in_effect, self.game.events)))

    def _phase(self, now, power, phase):
        self._require_no_players(now, power)
        if phase is Phase.PURCHASE:
            self.triplea.before(self._step("Purchase", power), now.round)
            self._track(power, phase, now.round)
            views = self._in_evaluator(now), self._in_triplea(), self._in_vassal()
            values = {key: [view.get(key) for view in views] for view in views for key in view}
            differing = {key: each for key, each in values.items() if len(set(each)) > 1}
            assert not differing, f"round {now.round}, {power}: [evaluator, TripleA, VASSAL] {differing}"
            if now.round > ROUNDS:
                raise _OverError
            self._change_luck()
            self._buy(now, power)
        elif phase is Phase.COMBAT_MOVE:
            self._advance(now, power)
        elif phase is Phase.PLACEMENT and self._bought:
            self._place(now, power, *self._bought)

    def _change_luck(self):
        self.luck.is_good = self.whim.random() < 0.7
        self.triplea.dice(then=int(self.luck.is_good))
        self.table.ask("luck", self.luck.is_good)

    def _step(self, phase, power):
        return self.target.phase(phase, power)[0].get("name")

    def _track(self, power, phase, round):
        self.table.go_to(power, phase.value, round)

    # Orders

    def _buy(self, now, power):
        """VASSAL pays and places at once, so nothing is bought where an event comes between the two.

        The evaluator knows no limits on placing, so nothing is bought that has one.
        """
        game, self._bought = self.game, None
        is_interrupted = any(event.when is Moment.AFTER_COMBAT_MOVE for event in game.events.values())
        if is_interrupted or game.mechanism(Stacking):
            return
        factories, minors = game.required(Factories), game.mechanism(Minors)
        options = [
            (unit, site)
            for site, size in factories.standing.items()
            if now.owner(site) == game.owner(site) == power and game.value(site)
            if not (minors and site in minors.land)
            if all(each.limits.get(site) != 0 for each in game.every(Outputs))
            for unit in game.units_in(Domain.LAND)
            if not game.units[unit].fate
            if not any(isinstance(each, BuildingAbility | StackLimit) for each in game.units[unit].abilities)
            if unit in factories.sizes[size].builds and (price(now, power, unit) or 10**9) <= now.cash(power)
        ]
        if options:
            self._bought = unit, _ = self.whim.choice(options)
            self.triplea.during(self._step("Purchase", power))
            assert self.triplea.buy({self.target.pieces.type_of(unit, power): 1})

    def _place(self, now, power, unit, site):
        self.triplea.during(self._step("Place", power))
        assert self.triplea.place(self.target.space(site), {self.target.pieces.type_of(unit, power): 1})
        self._track(power, Phase.PLACEMENT, now.round)
        flag = next(
            row[0]
            for row in self.table.ask("pieces", "", "Kind", "Space")
            if row[1:] == ["flag", identifier(site)]
        )
        assert is_legal(self.table.choose(flag, f"Buy {as_plain(unit)}"))
        buy(now, Force(power, unit), site)
        self.done["purchases"] += 1

    def _advance(self, now, power):
        """One unit walks into undefended land, if TripleA lets it."""
        game = self.game
        moves = [
            (force, start, end)
            for start, force, _ in now.all_forces()
            if force == Force(power, force.unit) and self._fights_ashore(force) and now.owner(start) == power
            if not game.units[force.unit].has(NeverAttacks)
            for end in game.graph.view(Domain.LAND).adj.get(start, ())
            if now.owner(end) is None or now.relation(power, now.owner(end)) == "war"
            if all(game.units[other.unit].has(AntiAir) for other in now.forces(end))
        ]
        if not moves:
            return
        force, start, end = self.whim.choice(moves)
        self.triplea.during(self._step("CombatMove", power))
        if not self.triplea.move(
            self.target.spaces((start, end)), {self.target.pieces.type_of(force.unit, power): 1}
        ):
            return
        self._track(power, Phase.COMBAT_MOVE, now.round)
        wanted = [identifier(start), f"{identifier(power)}_0_{identifier(force.unit)}"]
        rows = self.table.ask("pieces", "", "At", "Force", "Borrowed")
        piece = next(row[0] for row in rows if row[1:3] == wanted and row[3] != "1")
        self.table.ask("drag", "Board", *self.table.point(end), piece)
        now.add(start, force, -1)
        now.add(end, force, 1)
        conquer(now, power, end)
        self.done["conquests"] += 1

    def _fights_ashore(self, force):
        unit = self.game.units[force.unit]
        return unit.domain is Domain.LAND and not unit.fate

    def _require_no_players(self, now, power):
        game, convoys = self.game, self.game.mechanism(Convoys)
        for space, force, _ in now.all_forces():
            if force.power is None:
                continue
            holder = now.owner(space)
            friends = [
                each
                for each in game.allies(force.power)
                if each == force.power or now.relation(force.power, each) == "alliance"
            ]
            if force.power == power and any(other.power not in friends for other in now.forces(space)):
                raise NeedsPlayersError(f"a battle in {space}")
            if game.units[force.unit].domain is Domain.AIR and holder not in friends:
                raise NeedsPlayersError(f"aircraft that must land in {space}")
            if convoys and space in convoys.zones and holder not in friends:
                raise NeedsPlayersError(f"a raider in {space}")
            if game.units[force.unit].has(Blockades) and any(
                space in each.zones for each in game.every(BlockadeZones)
            ):
                raise NeedsPlayersError(f"a blockade, which the evaluator does not play, in {space}")
            if any(space in each.zones and each.power not in friends for each in game.every(KamikazeZones)):
                raise NeedsPlayersError(f"a target for kamikazes in {space}")

    # Money, owners, units and events, in the game's own names

    def _in_evaluator(self, now):
        units = Counter()
        for space, force, count in now.all_forces():
            units[space, force.power, force.unit] += count
        return _state(self.game, now.cash, now.owner, units, now.is_in_effect)

    def _in_triplea(self):
        target, running = self.target, self.triplea
        powers, owners = {player: power for power, player in target.names.powers.items()}, running.owners()
        units = Counter(
            (space, powers.get(piece.owner), unit)
            for space in self.game.map.spaces
            for piece in running.pieces(target.space(space))
            if (unit := target.pieces.by_name[piece.type].unit)
        )
        return _state(
            self.game,
            lambda power: running.cash(target.player(power)),
            lambda space: powers.get(owners[target.space(space)]),
            units,
            lambda event: running.is_on(target.player(self.game.turn_order[0]), target.event_switches[event]),
        )

    def _in_vassal(self):
        game, table = self.game, self.table
        spaces, powers, kinds = (
            {identifier(n): n for n in names} for names in (game.map.spaces, game.powers, game.units)
        )
        rows = table.ask("pieces", "", "Kind", "At", "Power", "Type", "CurrentMap")
        units = Counter(
            (spaces[r[2]], powers.get(r[3]), kinds[r[4]]) for r in rows if (r[1], r[5]) == ("unit", "Board")
        )
        return _state(
            game,
            table.cash,
            lambda space: powers.get(table.owner(space)),
            units,
            lambda event: table.number(HAPPENED.name, event) == 1,
        )


def _state(game, cash, owner, units, is_in_effect):
    return {
        **{("cash", power): cash(power) for power in game.powers},
        **{("owner", space): owner(space) for space in game.map.territories},
        **{("units", *key): count for key, count in units.items()},
        **{("event", name): is_in_effect(name) for name in game.events},
    }
