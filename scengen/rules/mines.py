"""Minefields at sea."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.model.units import Domain
from scengen.rules.wording import a, capitalised, faces, kinds, listing, money

SECTION = "Sea mines"


def spared_ships(game: Game) -> list[str]:
    spares = game.rules.mines is not None and game.rules.mines.spares_submarines
    return [name for name in game.units_in(domain=Domain.SEA) if spares and game.units[name].submerges]


def endangered_ships(game: Game) -> list[str]:
    return [name for name in game.units_in(domain=Domain.SEA) if name not in spared_ships(game)]


def clauses(game: Game) -> Iterator[Clause]:
    if (mines := game.rules.mines) is None:
        return
    if laying := mines.laying:
        yield Clause(
            "mines.laying",
            SECTION,
            "Laying",
            f"Only {a(listing(laying.by, 'or'))} lays a minefield: in the zone where it starts the turn, for "
            f"{money(game, laying.cost)}. It does not move in that turn. The field shows whose it is.",
        )
    yield Clause(
        "mines.strike",
        SECTION,
        "Striking a mine",
        "Each enemy ship that enters a mined zone, to stop or to pass, rolls a die and sinks on "
        f"{faces(mines.sinks_on)}.",
    )
    if spared := spared_ships(game):
        yield Clause(
            "mines.submarines", SECTION, "Submarines", f"{capitalised(kinds(game, spared))} never roll."
        )
    if mines.charts:
        text = "A field's owner may share its charts with an ally. An ally without them rolls like an enemy."
        yield Clause("mines.charts", SECTION, "Charts", text)
    if sweeping := mines.sweeping:
        yield Clause(
            "mines.sweeping",
            SECTION,
            "Sweeping",
            f"{capitalised(a(listing(sweeping.by, 'or')))} clears an enemy field by entering it and surviving its "
            f"roll. That takes its whole turn and {money(game, sweeping.cost)}.",
        )
