from pathlib import Path

import click

from scengen.cli.options import scenario_argument, variant_option
from scengen.cli.reporting import progress_bar, show_without_notes


@click.command("publish")
@scenario_argument
@variant_option
@click.option("--out", type=click.Path(path_type=Path), default="build", metavar="DIR", show_default=True)
@click.option(
    "--bundle-base", is_flag=True, help="Include the TripleA map that the game is based on, with its art."
)
def command(scenario: str, variants: tuple[str, ...], out: Path, bundle_base: bool) -> None:
    """Write a release for players and for other designers.

    It is a folder NAME-VERSION with the TripleA zip, the VASSAL module, the rulebook, a source package, the
    differences from the base, credits and checksums. Nothing is uploaded. A variant of somebody else's map is
    released as the variant alone.

    \b
    Example:
      scengen publish my-game --out releases
    """
    with progress_bar() as progress:
        progress("starting", 0)
        from scengen.api.publish import publish

        release = publish(scenario, variants, out=out, bundle_base=bundle_base, progress=progress)
    show_without_notes(release.findings)
    for path in release.paths:
        click.echo(path)
    if release.overlay_only:
        click.echo(
            "The release names its base and holds none of its files; --bundle-base adds them.", err=True
        )
