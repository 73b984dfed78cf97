"""Small pieces of English."""

from collections.abc import Iterable, Mapping

from scengen.game import Game
from scengen.model.selectors import OnePower, Places, Powers
from scengen.model.units import Domain

_OF_DOMAIN = {Domain.LAND: "land units", Domain.SEA: "ships", Domain.AIR: "aircraft"}


def listing(items: Iterable[str], last: str = "and") -> str:
    *others, final = list(items) or ["none"]
    return f"{', '.join(others)} {last} {final}" if others else str(final)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def a(noun: str) -> str:
    return f"an {noun}" if noun[:1].lower() in "aeiou" else f"a {noun}"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def faces(highest: int) -> str:
    """The die faces on which a roll succeeds."""
    return "1" if highest == 1 else f"1–{highest}"


def money(game: Game, amount: int) -> str:
    return f"{amount} {game.scenario.currency}"


def plural(game: Game, unit: str) -> str:
    stated = game.units[unit].plural
    return stated or (unit if unit.lower().endswith(("ry", "ia", "s", "men")) else f"{unit}s")


def force(game: Game, units: Mapping[str, int]) -> str:
    return listing(f"{count} {unit if count == 1 else plural(game, unit)}" for unit, count in units.items())


def kinds(game: Game, units: Iterable[str], domain: Domain | None = None, last: str = "and") -> str:
    if names := list(units):
        return listing((plural(game, unit) for unit in game.units_in(names, domain)), last)
    return "units" if domain is None else _OF_DOMAIN[domain]


def who(powers: Powers, last: str = "and") -> str:
    if powers.enemies_of is not None:
        chosen = (
            f"the enemies of {powers.enemies_of}" if last == "and" else f"an enemy of {powers.enemies_of}"
        )
        chosen += f" among {listing(powers.named)}" if powers.named else ""
    else:
        chosen = (
            listing(powers.named, last) if powers.named else "every power" if last == "and" else "any power"
        )
    return f"{chosen} except {listing(powers.all_but)}" if powers.all_but else chosen


def one_power(power: OnePower) -> str:
    return power.named or f"the holder of {power.controller_of}"


def where(places: Places, last: str = "and") -> str:
    """Places as a noun. With `or`, any one of them."""
    limits = [
        *([f"that {places.original_land_of} held at the start"] if places.original_land_of else []),
        *([f"that {places.held_by} holds"] if places.held_by else []),
        *([f"in which {places.occupied_by} has a unit"] if places.occupied_by else []),
        *([f"next to land that {places.next_to_land_of} holds"] if places.next_to_land_of else []),
    ]
    if places.named and not limits and places.kind is None:
        return listing(places.named, last)
    is_land = places.kind == "land" or places.original_land_of or places.held_by or places.next_to_land_of
    noun = "sea zone" if places.kind == "sea" else "territory" if is_land else "space"
    within = [f"of {listing(places.named, 'or')}"] if places.named else []
    return " ".join(["a" if last == "or" else "any", noun, *within, *([listing(limits)] if limits else [])])


def building_name(kind: str, size: str, sizes: list[str]) -> str:
    return size if kind in size.casefold() else f"{size} {kind}" if len(sizes) > 1 else kind
