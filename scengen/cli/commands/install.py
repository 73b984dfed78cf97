from pathlib import Path

import click

from scengen.cli.options import variant_option
from scengen.cli.reporting import progress_bar, show_without_notes
from scengen.diagnostics.text import printable

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command("install")
@click.argument("source", metavar="SCENARIO_OR_PACKAGE")
@variant_option
@click.option(
    "--maps-folder", type=_FOLDER, metavar="DIR", help="Another folder than the one in TripleA's settings."
)
@click.option(
    "--out", type=_FOLDER, default="build", metavar="DIR", show_default=True, help="For the VASSAL module."
)
def command(source: str, variants: tuple[str, ...], maps_folder: Path | None, out: Path) -> None:
    """Put a game where TripleA finds it.

    SCENARIO_OR_PACKAGE is a scenario, or what `scengen publish` wrote: the release's folder, its source package
    or its TripleA zip. A map that scengen did not write is never replaced.

    \b
    Example:
      scengen install my-game
    """
    with progress_bar() as progress:
        progress("starting", 0)
        from scengen.api.install import install

        done = install(source, variants, maps_folder=maps_folder, out=out, progress=progress)
    show_without_notes(done.findings)
    click.echo(printable(f"TripleA: installed in {done.map_folder}"))
    click.echo("  Start TripleA, or restart it, and pick the game under Select Game.")
    if done.module is None:
        click.echo("VASSAL: open the release's .vmod file with File > Open Module.")
    else:
        click.echo(printable(f"VASSAL: the module is {done.module.absolute()}"))
        click.echo("  Start VASSAL, choose File > Open Module, and pick that file.")
