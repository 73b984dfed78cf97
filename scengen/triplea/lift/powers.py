"""Powers, their sides, money and order of play."""

from typing import Any

from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.powers import RELATIONSHIPS, alliances_of, gifts_to, side_in, sum_of, turn_order


def lift_powers(kept: KeptGame) -> dict[str, dict[str, Any]]:
    """In turn order, and then those without a turn. A power in no alliance is a side by itself."""
    names: dict[str, str] = {name: name for name in map(kept.name, kept.all("playerList/player"))}
    has_politics = bool(kept.all(RELATIONSHIPS))
    powers: dict[str, dict[str, Any]] = {}
    for name in dict.fromkeys([*turn_order(kept), *names]):
        alliances, gifts = alliances_of(kept, name), gifts_to(kept, name)
        side, money = side_in(alliances, name), sum_of(gifts)
        powers[names[name]] = {"side": side, "money": money}
        if len(alliances) == 1 and side != name and not has_politics:
            discard(alliances)
        if money:
            discard(gifts)
    return powers
