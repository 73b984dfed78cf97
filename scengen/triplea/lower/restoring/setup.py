"""Owners, values, capitals and starting units, written back into a kept game."""

from collections import Counter
from collections.abc import Iterable

from scengen.ruleset import Ruleset
from scengen.triplea.document import TERRITORY
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.setup import (
    INCOME,
    OWNERS,
    UNITS,
    StackKey,
    is_damaged,
    placements_by_stack,
    quantity_of,
)
from scengen.triplea.reading import Element


def restore_setup(game: Ruleset, kept: KeptGame) -> None:
    document = kept.document
    for space in game.map.spaces:
        start = game.start_of(space)
        if INCOME.differs(document.find_attachment(TERRITORY, space), start.value):
            INCOME.write(document.attachment(TERRITORY, space), start.value)
        if start.owner:
            document.add(OWNERS, "territoryOwner", territory=space, owner=start.owner)
    for name, power in game.powers.items():
        if power.capital:
            document.attachment(TERRITORY, power.capital).set(capital=name)
    wanted: Counter[StackKey] = Counter()
    for stack in game.stacks:
        if stack.minor is None:  # the family places these, as units of their own kinds
            wanted[stack.space, stack.power or "", stack.unit] += stack.count
    for key, placements in placements_by_stack(kept, game.powers).items():
        if key[1] or not game.start_of(key[0]).owner:
            _count_damaged(key, filter(is_damaged, placements), wanted)
    for (space, owner, unit), count in (+wanted).items():
        placement = document.add(UNITS, "unitPlacement", unitType=unit, territory=space, quantity=count)
        if owner:
            placement.set("owner", owner)


def _count_damaged(key: StackKey, placements: Iterable[Element], wanted: Counter[StackKey]) -> None:
    """Units that start damaged are kept, and are among those that the YAML counts."""
    for placement in placements:
        count = min(quantity_of([placement]), wanted[key])
        wanted[key] -= count
        placement.set("quantity", str(count))
        if not count:
            discard([placement])
