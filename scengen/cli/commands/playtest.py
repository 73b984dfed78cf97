from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from scengen.cli.options import format_option, game_option, scenario_argument, variant_option
from scengen.cli.reporting import progress_bar, show_json
from scengen.diagnostics.text import printable

if TYPE_CHECKING:
    from scengen.playtesting.summary import Summary


@click.command("playtest")
@scenario_argument
@variant_option
@click.option("--against", metavar="VARIANT", help="Also play with this variant added, and compare.")
@game_option
@click.option("--games", type=click.IntRange(0), default=20, show_default=True, help="Earlier runs count.")
@click.option("--rounds", type=click.IntRange(1), default=12, show_default=True)
@click.option(
    "--ai", type=click.Choice(["easy", "fast", "hard", "passive"]), default="fast", show_default=True
)
@click.option("--jobs", type=click.IntRange(1), help="Games at a time.  [default: one for each core]")
@click.option(
    "--minutes", type=click.FloatRange(0), default=60, show_default=True, help="The limit for one game."
)
@click.option(
    "--merge", multiple=True, type=click.Path(exists=True, dir_okay=False), help="Count this file's games."
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on the workers of this Dask cluster.")
@click.option("--out", type=click.Path(path_type=Path), default="build", metavar="DIR", show_default=True)
@format_option
@click.pass_context
def command(
    context: click.Context, /, scenario: str, variants: tuple[str, ...], output_format: str, **options: Any
) -> None:
    """Have the real TripleA's AIs play a game, and say whether it is fair.

    An interrupted run goes on where it stopped. The exit status is 1 if a game crashed or hung.

    \b
    Example:
      scengen playtest my-game --games 60 --against cheap-tanks
    """
    from scengen.api.playtest import playtest
    from scengen.playtesting.report import report_lines

    with progress_bar() as progress:
        played = playtest(scenario, variants, progress=progress, **options)
    if output_format == "json":
        against = played.against and _as_json(played.against)
        paths = {"results": str(played.results), "report": str(played.report)}
        show_json({"summary": _as_json(played.summary), "against": against} | paths)
    else:
        click.echo(
            "\n".join(map(printable, [*report_lines(played.summary, played.against), str(played.report)]))
        )
    context.exit(1 if played.summary.failures or (played.against and played.against.failures) else 0)


def _as_json(summary: "Summary") -> dict[str, object]:
    failures = [record.model_dump(include={"id", "ending", "log"}) for record in summary.failures]
    return asdict(summary) | {"setting": summary.setting.model_dump(), "failures": failures}
