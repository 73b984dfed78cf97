from pathlib import Path

import click

from scengen.cli.options import game_option, scenario_argument, variant_option


@click.command("export")
@scenario_argument
@click.argument("table", type=click.Choice(["setup", "units", "borders"], case_sensitive=False))
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), required=True, help="A .csv or .xlsx file."
)
@click.option("--overwrite", is_flag=True, help="Replace that file if it exists.")
@variant_option
@game_option
def command(
    scenario: str, table: str, out: Path, overwrite: bool, variants: tuple[str, ...], game: str | None
) -> None:
    """Write the set-up, the units or the borders as a spreadsheet.

    To use it, put it beside the scenario and write `setup: FILE` there. `units` and the map's `borders` go likewise.

    \b
    Example:
      scengen export my-game setup --out my-game/setup.xlsx
    """
    from scengen.api.export import export

    click.echo(export(scenario, table, variants, out=out, game=game, overwrite=overwrite))
