"""Air bases: what they hold, what they defend, and how they are raided."""

from collections.abc import Iterator
from itertools import pairwise

from pydantic import Field

from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.families.family import Family, in_element
from scengen.families.sizes import check_sizes, size_picture
from scengen.model.base import Count, Keyed, Model, Name, Positive
from scengen.model.references import Units
from scengen.ruleset import Ruleset, buildings
from scengen.ruleset.abilities import Expended, Raids
from scengen.ruleset.clauses import Clause
from scengen.ruleset.geography import Domain
from scengen.ruleset.reach import defended_from
from scengen.ruleset.wording import a, capitalised, counted, kinds, listing, money

SECTION = "Air bases"

BASE_OVER_CAPACITY = Fault(
    "base-over-capacity",
    Severity.WARNING,
    """More aircraft start in a territory than its air base holds.

    The rest have no base, so they can neither attack nor cover their neighbours in the first turn. Make the
    base larger, or move some of them.""",
)
BASE_COVERS_NOTHING = Fault(
    "base-covers-nothing",
    Severity.WARNING,
    """An air base has no other space within its defence range.

    It is on an island while `defends_sea` is off, or all its neighbours are impassable. Move it, or raise
    `defence_range`.""",
)


class AirBaseSize(Model):
    cost: Positive
    capacity: Positive
    """The aircraft that it holds. More damage than this destroys it."""
    upgrade_cost: Positive | None = None
    """The price of making one out of the size listed before it."""


class AirBases(Family):
    sizes: Keyed[Name, AirBaseSize] = Field(min_length=1)
    """From the smallest to the largest."""
    defence_range: Count = 1
    """How many spaces away based fighters defend and intercept."""
    defends_sea: bool = True
    """Based fighters also join battles in sea zones."""
    repair_cost: Positive = 1
    attacks_need_base: bool = True
    """An aircraft may make a combat move only from a base or a carrier."""
    fighters: Units | None = None
    """By default, the aircraft that do not raid."""
    bombers: Units | None = None
    """They never fire in defence, and may be hit at a raided base. By default, the aircraft that raid."""

    def expand(self, game: Ruleset) -> Ruleset:
        aircraft = tuple(name for name in game.units_in(Domain.AIR) if not game.units[name].has(Expended))
        raiders = tuple(name for name in aircraft if game.units[name].has(Raids))
        others = tuple(name for name in aircraft if name not in raiders)
        bases = buildings.AirBases(
            sizes={name: self._size(name, size) for name, size in self.sizes.items()},
            standing={space: start.air_base for space, start in game.starts.items() if start.air_base},
            aircraft=aircraft,
            fighters=others if self.fighters is None else tuple(dict.fromkeys(self.fighters)),
            bombers=raiders if self.bombers is None else tuple(dict.fromkeys(self.bombers)),
            defence_range=self.defence_range,
            defends_sea=self.defends_sea,
            attacks_need_base=self.attacks_need_base,
            repair_cost=self.repair_cost,
            at=self.span,
        )
        return game.having(bases)

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        bases = game.required(buildings.AirBases)
        for name, title, text in (*_building(game, bases), *_flying(game, bases), *_raiding(game, bases)):
            yield Clause(f"air-base.{name}", SECTION, title, text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        bases = game.required(buildings.AirBases)
        yield from in_element(game, (*bases.fighters, *bases.bombers), Domain.AIR)
        yield from check_sizes(self.sizes)
        for territory, size in bases.standing.items():
            if game.map.is_sea(territory):
                continue
            parked = sum(stack.count for stack in game.stacks_in(territory) if stack.unit in bases.aircraft)
            if parked > (capacity := bases.sizes[size].capacity):
                yield BASE_OVER_CAPACITY.found(
                    f"{parked} aircraft start in {territory}, but its base holds {capacity}",
                    at=span_of(size),
                    help="make the base larger, or move some aircraft",
                    subjects=[territory],
                )
            if bases.defence_range and len(defended_from(game, territory)) < 2:
                yield BASE_COVERS_NOTHING.found(
                    f"the base in {territory} defends no other space",
                    at=span_of(size),
                    help="move it, raise `defence_range`, or write `defends_sea: true`",
                    subjects=[territory],
                )

    def _size(self, name: str, size: AirBaseSize) -> buildings.AirBaseSize:
        noun = (
            name
            if "air base" in name.casefold()
            else f"{name} air base"
            if len(self.sizes) > 1
            else "air base"
        )
        picture = size_picture("air base", name, self.sizes)
        return buildings.AirBaseSize(noun, picture, size.cost, size.upgrade_cost, size.capacity, at=size.span)


def _building(game: Ruleset, bases: buildings.AirBases) -> Iterator[tuple[str, str, str]]:
    sizes = " ".join(
        f"{capitalised(a(name))} air base costs {money(game, size.cost or 0)} and has size {size.capacity}."
        for name, size in bases.sizes.items()
    )
    yield "sizes", "Sizes", f"{sizes} A territory holds one at most."
    upgrades = [
        f"{capitalised(a(smaller))} base becomes {a(larger)} one for {money(game, cost)}."
        for smaller, larger in pairwise(bases.sizes)
        if (cost := bases.sizes[larger].upgrade_cost)
    ]
    if upgrades:
        yield "upgrade", "Upgrading", " ".join(upgrades)
    yield (
        "capacity",
        "Capacity",
        "A base holds as many aircraft as its size, in any mix, and one fewer for each point of damage. More "
        "may stand in the territory, but they have no base.",
    )


def _flying(game: Ruleset, bases: buildings.AirBases) -> Iterator[tuple[str, str, str]]:
    defenders = kinds(game, bases.fighters)
    near = "next to it" if bases.defence_range == 1 else f"within {counted(bases.defence_range, 'space')}"
    spaces = "territory or sea zone" if bases.defends_sea else "territory"
    if bases.fighters:
        text = f"Based {defenders} may join the defence of their own territory or of any {spaces} {near}."
        yield "adjacent-defence", "Air cover", text
        text = f"Based {defenders} may intercept a raid on their own territory or on any territory {near}."
        text += (
            " They fire once at their defence, and the raid's escorts at their attack, before the guns do."
        )
        yield "interception", "Interception", text
        text = f"{capitalised(defenders)} without a base defend and intercept only in their own territory."
        yield "no-base-defence", "Without a base", text
    if bases.bombers:
        text = f"{capitalised(kinds(game, bases.bombers))} never fire in defence, with a base or without."
        yield "bombers-never-defend", "Bombers in defence", text
    if bases.attacks_need_base:
        text = (
            "An aircraft may make a combat move only from a base, or from the carrier that it is on. Non-combat "
            "moves may start anywhere."
        )
        yield "combat-move", "Taking off", text


def _raiding(game: Ruleset, bases: buildings.AirBases) -> Iterator[tuple[str, str, str]]:
    if not (raiders := game.units_with(Raids)):
        return
    yield (
        "raid",
        "Raids",
        f"{capitalised(kinds(game, raiders))} may raid a base. Each that survives the guns and interceptors "
        "rolls a die, and the total is the damage.",
    )
    fatal = listing(f"{size.capacity + 1} on {a(name)} one" for name, size in bases.sizes.items())
    text = f"Damage up to its size stays on a base. More ({fatal}) destroys it, and a marker shows the ruin."
    yield "destruction", "Destruction", text
    text = f"In the purchase phase, {money(game, bases.repair_cost)} removes one point of damage from a base."
    yield "repair", "Repair", text
    text = "A destroyed base cannot be repaired. It can be bought again at the full price, and is then undamaged."
    yield "rebuild", "Rebuilding", text
    if bases.bombers:
        yield (
            "parked-bombers",
            "Bombers on the ground",
            f"The raider may spend points of damage on the {kinds(game, bases.bombers)} at the raided base "
            "instead: one point destroys one. Aircraft without a base cannot be hit in this way.",
        )
