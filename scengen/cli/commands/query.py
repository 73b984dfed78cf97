from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from scengen.cli.options import format_option, scenario_argument, variant_option
from scengen.cli.reporting import show_json

if TYPE_CHECKING:
    from scengen.api.query import Defenders, Launch, Reach, Route, Supplied

_QUESTIONS = {
    "defenders": "SPACE",
    "launch": "TERRITORY",
    "route": "FROM TO",
    "reach": "UNIT FROM",
    "supply": "POWER",
}


@click.command("query")
@scenario_argument
@click.argument("question", type=click.Choice(list(_QUESTIONS)), metavar="QUESTION")
@click.argument("names", nargs=-1)
@click.option("--by", type=click.Choice(["land", "sea", "air"]), help="How a route goes.")
@click.option("--power", help="Avoid the straits and canals that are closed to this power at the start.")
@variant_option
@format_option
def command(
    scenario: str,
    question: str,
    names: tuple[str, ...],
    by: str | None,
    power: str | None,
    variants: tuple[str, ...],
    output_format: str,
) -> None:
    """Ask the map a question.

    \b
    defenders SPACE   the air bases and fighters that can defend it
    launch TERRITORY  the sea zones that its factory launches into
    route FROM TO     a shortest way: by land if there is one, else by sea
    reach UNIT FROM   where the unit gets in one move
    supply POWER      on a grid, the hexes to which it can trace supply

    \b
    Example:
      scengen query my-game route "Green Isle" Bluehaven --by sea
    """
    if len(names) != len(_QUESTIONS[question].split()):
        raise click.UsageError(
            f"write `{question} {_QUESTIONS[question]}`, with quotes round names that hold spaces"
        )
    from scengen.api.query import Query

    query = Query(scenario, variants)
    answer: Defenders | Launch | Route | Reach | Supplied
    if question == "defenders":
        lines = _defenders(answer := query.defenders(names[0]))
    elif question == "launch":
        lines = _launch(answer := query.launch(names[0]))
    elif question == "route":
        lines = _route(answer := query.route(names[0], names[1], by, power))
    elif question == "supply":
        lines = _supply(answer := query.supply(names[0]))
    else:
        lines = _reach(answer := query.reach(names[0], names[1], power))
    if output_format == "json":
        show_json(asdict(answer))
    else:
        click.echo("\n".join(lines))


def _defenders(answer: "Defenders") -> Iterator[str]:
    yield f"{answer.space} is defended from:" if answer.defenders else f"No aircraft defend {answer.space}."
    for each in answer.defenders:
        owner = f" ({each.owner})" if each.owner else ""
        base = f"{each.base} base" if each.base else "no base"
        yield f"  {each.territory}{owner}: {base}, {each.fighters} fighter{'' if each.fighters == 1 else 's'}"
    if answer.sites:
        yield f"A base would defend it from: {', '.join(answer.sites)}"


def _launch(answer: "Launch") -> Iterator[str]:
    if answer.zones:
        yield f"{answer.territory} launches into: {', '.join(answer.zones)}"
    else:
        yield f"{answer.territory} launches nothing{'' if answer.factory else ': it has no factory'}."
    if answer.other_coasts:
        yield f"It cannot yet launch into: {', '.join(answer.other_coasts)}"


def _route(answer: "Route") -> Iterator[str]:
    if answer.moves is None:
        yield "There is no such way."
        return
    yield f"By {answer.domain}, {answer.moves} move{'' if answer.moves == 1 else 's'}: {' > '.join(answer.spaces)}"
    if answer.canals:
        yield f"It passes: {', '.join(answer.canals)}"


def _reach(answer: "Reach") -> Iterator[str]:
    yield f"From {answer.start}, {answer.unit} reaches{':' if answer.spaces else ' no other space.'}"
    for moves in sorted(set(answer.spaces.values())):
        yield f"  in {moves}: " + ", ".join(
            space for space, needed in answer.spaces.items() if needed == moves
        )


def _supply(answer: "Supplied") -> Iterator[str]:
    yield f"{answer.power} can trace supply to: {', '.join(answer.spaces) or 'no hex'}"
    yield (
        f"Its units are cut off in: {', '.join(answer.cut_off)}"
        if answer.cut_off
        else "No unit of it is cut off."
    )
