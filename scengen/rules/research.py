"""Research, and the advances that it brings."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.game.naming import slug
from scengen.model.clauses import Clause
from scengen.model.families import Advance, Improvement
from scengen.rules.wording import capitalised, counted, kinds, listing, money, plural, signed

SECTION = "Research"


def advances(game: Game) -> dict[str, Advance]:
    return game.rules.research.advances if game.rules.research else {}


def advance_clause(advance: str) -> str:
    return f"research.{slug(advance)}"


def advance_title(game: Game, advance: str) -> str:
    return advances(game)[advance].title or capitalised(advance.replace("-", " "))


def clauses(game: Game) -> Iterator[Clause]:
    if (research := game.rules.research) is None:
        return
    yield Clause(
        "research.rolls",
        SECTION,
        "Research rolls",
        f"A research roll costs {money(game, research.roll_cost)} and succeeds one time in six. Each success "
        "gives a random advance that the power lacks.",
    )
    yield Clause(
        "research.once-a-turn",
        SECTION,
        "Once a turn",
        "A power buys all its rolls first and then rolls them together. It cannot buy more in that turn, and "
        "pays nothing for a roll that it does not make.",
    )
    for name, advance in research.advances.items():
        text = " ".join(_sentences(game, advance)) or "It has no effect of its own."
        yield Clause(advance_clause(name), SECTION, advance_title(game, name), text, advance.ours)


def _sentences(game: Game, advance: Advance) -> Iterator[str]:
    for name, improvement in advance.units.items():
        yield f"{capitalised(plural(game, name))} {listing(_gains(game, name, improvement))}."
    for name in advance.unlocks:
        unit = game.units[name]
        yield f"The power may buy {kinds(game, [name])}, for {money(game, unit.cost or 0)} each."
        if unit.expended:
            yield f"One raids up to {counted(unit.move, 'space')} away with one die, and is used up."
    if advance.discount:
        yield f"Every unit costs {money(game, advance.discount)} less. Factories and bases do not."


def _gains(game: Game, name: str, improvement: Improvement) -> Iterator[str]:
    unit = game.units[name]
    for verb, before, change in (
        ("attack at", unit.attack, improvement.attack),
        ("defend at", unit.defence, improvement.defence),
        ("move", unit.move, improvement.move),
    ):
        if change:
            yield f"{verb} {before + change} ({signed(change)})"
    if improvement.dice:
        yield f"roll {improvement.dice + 1} dice each when they attack or raid"
    if improvement.evades_guns:
        yield "are not fired on by anti-aircraft guns"
