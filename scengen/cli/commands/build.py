from pathlib import Path

import click

from scengen.cli.options import game_option, scenario_argument, variant_option
from scengen.cli.reporting import progress_bar, show_without_notes

_TARGETS = ("triplea", "vassal", "rulebook")


@click.command("build")
@scenario_argument
@variant_option
@click.option(
    "--target",
    "targets",
    multiple=True,
    type=click.Choice((*_TARGETS, "print"), case_sensitive=False),
    default=_TARGETS,
    help="Write only this. May be given several times. print gives PDFs, and comes only when asked for.",
)
@click.option("--out", type=click.Path(path_type=Path), default="build", metavar="DIR", show_default=True)
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", help="For print."
)
@game_option
def command(
    scenario: str,
    variants: tuple[str, ...],
    targets: tuple[str, ...],
    out: Path,
    game: str | None,
    paper: str,
) -> None:
    """Write a game for TripleA and VASSAL, with its rulebook.

    SCENARIO is a name that `scengen list` shows, or a path. It is checked first, and nothing is written if it
    has errors.

    \b
    Example:
      scengen build my-game --variant cheap-tanks --target triplea
    """
    with progress_bar() as progress:
        progress("starting", 0)
        from scengen.api.build import build

        built = build(scenario, variants, targets=targets, out=out, game=game, progress=progress, paper=paper)
    show_without_notes(built.findings)
    for path in built.paths:
        click.echo(path)
