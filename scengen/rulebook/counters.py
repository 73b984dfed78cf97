"""The parts of the rulebook that are different for a game of counters."""

from collections.abc import Iterator

from scengen.art.choosing import unit_picture
from scengen.rulebook.blocks import Block, Cell, Grid, Heading, Paragraph, Steps, UnitCard, UnitCards
from scengen.rulebook.ordinary import winning
from scengen.ruleset import Ruleset
from scengen.ruleset.counter_game import PHASE_NAMES, OddsTable
from scengen.ruleset.declarations import Phase
from scengen.ruleset.wording import counted, force, listing

_SUMMARIES = {
    Phase.PURCHASE: "Raise units in your cities, and buy steps.",
    Phase.COMBAT_MOVE: "Move any of your units.",
    Phase.BATTLES: "Attack, one hex after another.",
    Phase.INCOME: "Collect the value of every city that you hold.",
}


def at_a_glance(game: Ruleset) -> Iterator[Block]:
    yield Paragraph(f"The powers take their turns: {listing(game.turn_order)}.", lead="Each round")
    if game.counters.is_refereed:
        phases = (each for each in game.phases if each is not Phase.INCOME or game.land_values)
        yield Steps(tuple(Paragraph(_SUMMARIES[each], lead=PHASE_NAMES[each]) for each in phases))
    elif game.counters.sequence:
        yield Steps(tuple(map(Paragraph, game.counters.sequence)))
    yield from odds_table(game)
    yield from winning(game)


def odds_table(game: Ruleset) -> Iterator[Block]:
    if game.counter_game and isinstance(table := game.counters.combat, OddsTable):
        yield Heading("The odds table")
        yield Grid(("Die", *table.headings), tuple((face, *row) for face, row in enumerate(table.rows, 1)))
        yield from (Paragraph(text, lead=code) for code, text in table.results.items())


def geography(game: Ruleset) -> Iterator[Block]:
    grid = game.map.grid
    assert grid is not None
    yield Paragraph(f"The board is {grid.lattice.columns} hexes wide and {grid.lattice.rows} high.")
    if grid.cities:
        rows = (
            (
                city,
                _number(game, city),
                game.value(city) or "",
                "port" * (city in grid.ports),
                game.owner(city) or "",
            )
            for city in sorted(grid.cities)
        )
        yield Grid(("City", "Hex", "Value", "Port", "Held by"), tuple(rows))


def unit_cards(game: Ruleset) -> Iterator[Block]:
    yield Paragraph(
        "A counter shows its attack, defence and move. Where it has two figures, the first serves both."
    )
    yield UnitCards(tuple(_card(game, name) for name in game.units))


def _card(game: Ruleset, name: str) -> UnitCard:
    unit, troop = game.units[name], game.counters.troops[name]
    figures = {"Attack": unit.attack, "Defence": unit.defence, "Move": unit.move, "Steps": troop.steps}
    remarks = [ability.words(game, name) for ability in unit.abilities]
    if less := troop.reduced:
        remarks.append(f"Once it has lost a step, it is {less.attack}-{less.defence}-{less.move}.")
    remarks += [f"It costs {' or '.join(map(str, sorted(game.buyers(name))))} to raise."] * bool(
        game.buyers(name)
    )
    remarks += [f"A step costs {troop.step_cost}."] * bool(troop.step_cost)
    remarks += [f"It commands within {counted(troop.command, 'hex')}."] * bool(troop.command)
    remarks += ["It can strike from the air."] * troop.air_strike
    kind, text = (
        "Block" if game.counters.is_hidden else "Counter",
        " ".join([*remarks, unit.look.text]).strip(),
    )
    return UnitCard(
        name, unit_picture(game, name), kind, tuple((k, str(n)) for k, n in figures.items()), text
    )


def order_of_battle(game: Ruleset) -> Iterator[Block]:
    rules = game.counters
    for power in (*game.powers, None):
        rows: list[tuple[Cell, ...]] = [
            (
                *(each.name, each.unit, each.steps, _place(game, each.space)),
                game.date_of(each.arrives) if each.arrives else "",
                *(_place(game, places.get(key)) for places in rules.setups.values()),
            )
            for key, each in rules.formations.items()
            if each.power == power
        ]
        rows += (
            (
                "",
                force(game, {each.unit: each.count}),
                "all",
                _place(game, each.space),
                *[""] * (1 + len(rules.setups)),
            )
            for each in game.stacks
            if each.power == power and not each.formation
        )
        if rows:
            yield Heading(power or "Neutrals", power)
            yield Grid(("Name", "Unit", "Steps", "Place", "Arrives", *rules.setups), tuple(rows))


def _place(game: Ruleset, space: str | None) -> str:
    is_city = game.map.grid and space in game.map.grid.cities
    return f"{space} ({_number(game, str(space))})" if is_city else space or ""


def _number(game: Ruleset, space: str) -> str:
    grid = game.map.grid
    return grid.lattice.number(grid.cells[space]) if grid else ""
