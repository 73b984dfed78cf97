"""`scengen validate`."""

import sys
from pathlib import Path

import click

from scengen.cli.options import variant_option
from scengen.cli.reporting import show_json

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("validate")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@variant_option
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="With json, standard output is one JSON value; with github, annotations for a workflow.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--baseline", type=_FILE, help="Accept the findings that this file lists.")
@click.option(
    "--write-baseline", "new_baseline", type=_FILE, help="Accept all of today's findings, in this file."
)
@click.option("--picture", type=_FILE, help="Draw the map with its suspect borders marked, as a PNG.")
@click.option("--fix", "mends", is_flag=True, help="Make the repairs that have only one right answer.")
@click.option("--diff", "shows_repairs", is_flag=True, help="Show those repairs, and change nothing.")
@click.pass_context
def command(
    context: click.Context,
    paths: tuple[str, ...],
    variants: tuple[str, ...],
    output_format: str,
    strict: bool,
    baseline: Path | None,
    new_baseline: Path | None,
    picture: Path | None,
    mends: bool,
    shows_repairs: bool,
) -> None:
    """Check a scenario, a map, a TripleA map or a VASSAL module.

    PATH is a scenario or map (its name, folder or file), a TripleA map (folder, zip or game XML), or a VASSAL
    module (.vmod or unpacked). Nothing is changed without --fix, and no Java is needed.

    \b
    Example:
      scengen validate my-game --strict
    """
    from scengen.api.repairing import repairs_as_diff
    from scengen.api.validate import fix, validate, write_baseline, write_picture
    from scengen.diagnostics import InputError
    from scengen.diagnostics.report import Report, as_annotations, as_json, as_text
    from scengen.diagnostics.text import printable

    if picture is not None and len(paths) > 1:
        raise click.UsageError("--picture draws one map: give one PATH")
    if baseline is not None and new_baseline is not None:
        raise click.UsageError("give --baseline or --write-baseline, not both")
    if shows_repairs and (output_format != "text" or new_baseline or picture):
        raise click.UsageError(
            "--diff prints only the repairs: leave out --format, --write-baseline and --picture"
        )
    if shows_repairs:
        shown = repairs_as_diff(validate(*paths, variants=variants).findings)
        click.echo(shown or "nothing to mend", err=not shown)
        context.exit(1 if shown else 0)
    try:
        for finding in fix(*paths) if mends else ():
            click.echo(printable(f"mended {finding.at}: {finding.message}"), err=True)
        report = validate(*paths, variants=variants, baseline=baseline)
        if new_baseline is not None:
            report = write_baseline(report, new_baseline)
    except InputError as error:
        report = Report(error.findings)
    if output_format == "json":
        show_json(as_json(report))
    elif output_format == "github":
        click.echo(as_annotations(report))
    else:
        click.echo(as_text(report, colour=sys.stdout.isatty()))
    if picture is not None:
        write_picture(paths[0], picture, variants=variants)
    context.exit(0 if report.passes(strict=strict) else 1)
