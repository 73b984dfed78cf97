import click

from scengen.cli.options import scenario_argument


@click.command("rename")
@scenario_argument
@click.argument("old")
@click.argument("new")
@click.option(
    "--kind", type=click.Choice(["space", "unit", "power"]), help="Which is meant, if two have that name."
)
def command(scenario: str, old: str, new: str, kind: str | None) -> None:
    """Rename a space, unit or power in every file of a scenario.

    Its variants, drawing and spreadsheets follow. Texts and comments stay as they are.

    \b
    Example:
      scengen rename my-game "Green Isle" Emerald
    """
    from scengen.api.rename import rename

    for path in rename(scenario, old, new, kind=kind):
        click.echo(path)
