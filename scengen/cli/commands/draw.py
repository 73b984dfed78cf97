"""`scengen draw`."""

import click

from scengen.cli.reporting import progress_bar, show_findings
from scengen.diagnostics.text import printable

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@click.command("draw")
@click.argument("board_map", metavar="MAP")
@click.option("--write", is_flag=True, help="Change the map's YAML to agree with the drawing.")
def command(board_map: str, write: bool) -> None:
    """Draw a map's board, and compare its borders with the map's YAML.

    MAP is a map, or a scenario that holds one. Its drawing.yaml says how: from geography, a picture, outlines
    or hexes. Without one, the board is laid out from the borders.

    \b
    Example:
      scengen draw my-game --write
    """
    from scengen.api.draw import draw

    with progress_bar() as progress:
        result = draw(board_map, write=write, progress=progress)
    show_findings(result.findings)
    for line in result.diff.splitlines():
        click.secho(printable(line), fg=_COLOURS.get(line[:1]))
    click.echo(f"{result.shapes_file}: {result.territories} territories and {result.sea_zones} sea zones")
    if result.changes and not write:
        click.echo(f"{result.map_file} is unchanged. To make these changes, run this again with --write.")
